package coach_test

import (
	"slices"
	"strconv"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/review/reviewtest"
	"puzzlescope/engine/water"
	"puzzlescope/levels/puzzle"
)

func tubes(p engine.Position) [][]string { return p.(*water.Position).Tubes() }

func tube(p engine.Position, number string) []string {
	n, _ := strconv.Atoi(number)
	return tubes(p)[n-1]
}

func top(tube []string) string {
	if len(tube) == 0 {
		return ""
	}
	return tube[len(tube)-1]
}

func pour(w puzzle.Way, move int) water.Pour {
	m, _ := water.ParsePour(w.Moves[move])
	return m
}

// together reports whether all of a colour is in one tube, and alone there.
func together(p engine.Position, colour string) bool {
	holders := slices.DeleteFunc(tubes(p), func(t []string) bool { return !slices.Contains(t, colour) })
	return len(holders) == 1 && len(slices.Compact(holders[0])) == 1
}

func hasEmpty(p engine.Position) bool {
	return slices.ContainsFunc(tubes(p), func(t []string) bool { return len(t) == 0 })
}

// nextUse is the first pour from a move on that touches a tube.
func nextUse(w puzzle.Way, move, tube int) water.Pour {
	for pour(w, move).From != tube && pour(w, move).To != tube {
		move++
	}
	return pour(w, move)
}

// ever plays every way on from a position, with the tubes kept in their places.
func ever(p engine.Position, holds func(engine.Position) bool) bool {
	seen := map[string]bool{p.String(): true}
	for queue := []engine.Position{p}; len(queue) > 0; queue = queue[1:] {
		if holds(queue[0]) {
			return true
		}
		for next := range engine.Successors(queue[0]) {
			if !seen[next.Position.String()] {
				seen[next.Position.String()], queue = true, append(queue, next.Position)
			}
		}
	}
	return false
}

func TestWhatIsSaidOfPoursIsTrue(t *testing.T) {
	auditStories(t, "water-9 water-30 water-60 water-90 water-120 ball-5 tall-5 uneven-5", []claim{
		{`frees? tube (\d+)`, func(w puzzle.Way, _, to int, words []string) bool {
			return len(tube(w.Positions[to], words[0])) == 0 && len(tube(w.Positions[to-1], words[0])) > 0
		}},
		{`^finish(?:es)? ([a-z]{3,})(?:$|,| in)`, func(w puzzle.Way, from, to int, words []string) bool {
			return together(w.Positions[to], words[0]) && !together(w.Positions[from], words[0])
		}},
		{`(?:finish|gather|and) (\w+) in tube (\d+)`, func(w puzzle.Way, _, to int, words []string) bool {
			return top(tube(w.Positions[to], words[1])) == words[0]
		}},
		{`uncovers (\w+)`, func(w puzzle.Way, from, to int, words []string) bool {
			source := pour(w, from).From
			return top(tubes(w.Positions[to])[source]) == words[0] && top(tubes(w.Positions[from])[source]) != words[0]
		}},
		{`bound for tube (\d+)`, func(w puzzle.Way, from, to int, words []string) bool {
			return strconv.Itoa(nextUse(w, to, pour(w, from).From).To+1) == words[0]
		}},
		{`more from tube (\d+)`, func(w puzzle.Way, from, to int, words []string) bool {
			return strconv.Itoa(nextUse(w, to, pour(w, from).From).From+1) == words[0]
		}},
		{`starts a tube of (\w+)`, func(w puzzle.Way, from, to int, words []string) bool {
			target := pour(w, from).To
			return len(tubes(w.Positions[from])[target]) == 0 && top(tubes(w.Positions[to])[target]) == words[0]
		}},
	})
}

func TestWhatIsSaidOfBadPoursIsTrue(t *testing.T) {
	auditMistakes(t, "water-9 water-20 water-30 water-40 water-50 ball-3 uneven-3", []claim{
		{`the last empty tube`, func(w puzzle.Way, _, _ int, _ []string) bool {
			return hasEmpty(w.Positions[0]) && !hasEmpty(w.Positions[1])
		}},
		{`while (\w+) is still buried`, func(w puzzle.Way, _, _ int, words []string) bool {
			return !slices.ContainsFunc(tubes(w.Positions[0]), func(t []string) bool { return top(t) == words[0] })
		}},
		{`splits the (\w+)`, func(w puzzle.Way, _, _ int, words []string) bool {
			after := tubes(w.Positions[1])
			return top(after[pour(w, 0).From]) == words[0] && top(after[pour(w, 0).To]) == words[0]
		}},
		{`buries the (\w+) in tube (\d+) under more (\w+)`, func(w puzzle.Way, _, _ int, words []string) bool {
			runs := slices.Compact(tube(w.Positions[1], words[1]))
			return top(runs) == words[2] && top(runs[:len(runs)-1]) == words[0]
		}},
		{`on (\w+), which has tube (\d+) already`, func(w puzzle.Way, _, _ int, words []string) bool {
			return slices.Equal(slices.Compact(tube(w.Positions[0], words[1])), words[:1])
		}},
		{`tube (\d+) should pour into tube (\d+)`, func(w puzzle.Way, _, _ int, words []string) bool {
			after, _ := w.Positions[0].Apply(engine.Move(words[0] + "-" + words[1]))
			truth := reviewtest.Search(w.Positions[0])
			return truth.Distance(after).Cost == truth.Distance(w.Positions[0]).Cost-1
		}},
		{`no move to make`, func(w puzzle.Way, _, _ int, _ []string) bool { return len(w.Positions[1].Moves()) == 0 }},
		{`no tube can ever be emptied`, func(w puzzle.Way, _, _ int, _ []string) bool { return !ever(w.Positions[1], hasEmpty) }},
		{`Whatever follows|After that`, func(w puzzle.Way, _, _ int, _ []string) bool {
			return reviewtest.Search(w.Positions[1]).Distance(w.Positions[1]).Lost
		}},
	})
}
