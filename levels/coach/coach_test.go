package coach_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/engine/review/reviewtest"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/coach"
	"puzzlescope/levels/puzzle"
)

// small has levels of every kind that a plain search gets round.
var small = strings.Fields("water-3 water-9 water-20 water-30 ball-2 uneven-3 klotski-4 klotski-8 pennant traffic-5 bent-3 bent-11 numbers-1 maze-small maze-trap")

func level(t testing.TB, name string) engine.Position {
	t.Helper()
	l, ok := levels.Builtin(name)
	if !ok {
		t.Fatalf("no level is called %s", name)
	}
	return l.Start
}

var truths = map[string]reviewtest.Truth{}

// truthOf searches each level once.
func truthOf(start engine.Position) reviewtest.Truth {
	name := levels.ID(levels.Level{Start: start})
	if _, searched := truths[name]; !searched {
		truths[name] = reviewtest.Search(start)
	}
	return truths[name]
}

func retell(t testing.TB, start engine.Position) (coach.Story, *review.Judge) {
	t.Helper()
	found, err := engine.Solve(t.Context(), start, engine.Options{})
	if err != nil || !found.Optimal {
		t.Fatalf("%s has no shortest solution: %v", start, err)
	}
	j := review.New(start, engine.Options{})
	story := coach.Retell(t.Context(), j, start, found, true)
	if engine.Cost(start, story.Moves...) != found.Cost || !story.Positions[len(story.Moves)].Solved() {
		t.Fatalf("%v is no shortest solution of %s", story.Moves, start)
	}
	return story, j
}

// english also checks that a phrase is well formed in each language.
func english(t *testing.T, p i18n.Phrase) string {
	t.Helper()
	for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
		if text := p.In(lang); text == "" || strings.Contains(text, "%!") || strings.Contains(text, "  ") {
			t.Errorf("a phrase reads %q", text)
		}
	}
	return p.In(i18n.English)
}

// claim is a wording, and what must be so wherever it is used. It is given the positions
// from which the words are said and to which they lead, and what the pattern captured.
type claim struct {
	pattern string
	holds   func(w puzzle.Way, from, to int, words []string) bool
}

// audit holds words against claims, and at the end of the test checks that each was made.
func audit(t *testing.T, claims []claim) func(text string, w puzzle.Way, from, to int) {
	var patterns []*regexp.Regexp
	for _, c := range claims {
		patterns = append(patterns, regexp.MustCompile(c.pattern))
	}
	made := make([]bool, len(claims))
	t.Cleanup(func() {
		if i := slices.Index(made, false); i >= 0 {
			t.Errorf("nothing said %q", claims[i].pattern)
		}
	})
	return func(text string, w puzzle.Way, from, to int) {
		t.Helper()
		for i, pattern := range patterns {
			for _, words := range pattern.FindAllStringSubmatch(text, -1) {
				if made[i] = true; !claims[i].holds(w, from, to, words[1:]) {
					t.Errorf("%q is false of %v from %s", text, w.Moves[from:to], w.Positions[from])
				}
			}
		}
	}
}

// auditStories holds the purposes and titles of some levels' stories against claims.
func auditStories(t *testing.T, names string, claims []claim) {
	check := audit(t, claims)
	for name := range strings.FieldsSeq(names) {
		story, _ := retell(t, level(t, name))
		for i := range story.Moves {
			check(english(t, story.Purpose(i)), story.Way, i, i+1)
		}
		for _, c := range story.Chapters {
			check(english(t, c.Title), story.Way, c.From, c.To)
		}
	}
}

// auditMistakes does so for every mistake that is open along some random games.
func auditMistakes(t *testing.T, names string, claims []claim) {
	check := audit(t, claims)
	for name := range strings.FieldsSeq(names) {
		start := level(t, name)
		j := review.New(start, engine.Options{})
		for seed := range uint64(6) {
			for _, p := range puzzle.NewWay(start, reviewtest.Wander(rand.New(rand.NewPCG(seed, 2)), start, 12)).Positions {
				for _, choice := range j.Fork(t.Context(), p).Choices {
					if c, ok := coach.Criticise(t.Context(), j, []engine.Position{p}, choice); ok {
						check(english(t, c.Why), puzzle.NewWay(p, []engine.Move{choice.Move}), 0, 1)
					}
				}
			}
		}
	}
}

func TestChaptersCoverTheSolution(t *testing.T) {
	for _, name := range append(strings.Fields("classic water-120 traffic-28 numbers-8 maze-corners maze-large roads"), small...) {
		story, _ := retell(t, level(t, name))
		titles, reached := map[string]bool{}, 0
		for _, c := range story.Chapters {
			if c.From != reached || c.To <= c.From || titles[english(t, c.Title)] {
				t.Errorf("%s: after move %d comes %q, from %d to %d", name, reached, english(t, c.Title), c.From, c.To)
			}
			titles[english(t, c.Title)], reached = true, c.To
		}
		if reached != len(story.Moves) || len(titles) > 12 || len(story.Moves) > 20 && len(titles) < 3 {
			t.Errorf("%s: %d chapters have %d of %d moves", name, len(titles), reached, len(story.Moves))
		}
		for i := range story.Moves {
			english(t, story.Sentence(i))
		}
	}
}

func TestALongSolutionHasFewChapters(t *testing.T) {
	start := level(t, "classic")
	found, _ := engine.Solve(t.Context(), start, engine.Options{Algorithm: engine.DFS})
	story := coach.Retell(t.Context(), review.New(start, engine.Options{}), start, found, false)
	if n := len(story.Chapters); len(found.Moves) < 500 || n < 3 || n > 12 || !slices.Equal(story.Moves, found.Moves) {
		t.Errorf("%d moves are told in %d chapters", len(found.Moves), n)
	}
}

func TestDifficultyAgreesWithPlainSearch(t *testing.T) {
	for _, name := range small {
		story, j := retell(t, level(t, name))
		truth := truthOf(story.Positions[0])
		for i, p := range story.Positions[:len(story.Moves)] {
			counts := truth.Counts(p)
			choices, best, losing := counts[0], counts[1], counts[2]
			isTrue := map[string]bool{
				"The only move there is.":                                                     choices == 1,
				"The only move, but for going back.":                                          choices == 2 && engine.Reversible(p) && i > 0,
				"The better of two moves.":                                                    choices == 2 && best == 1,
				"Both moves are as good.":                                                     choices == 2 && best == 2,
				fmt.Sprintf("All %d moves are as good.", best):                                choices == best,
				fmt.Sprintf("The only move of %d that does not lose.", choices):               losing == choices-1,
				fmt.Sprintf("The only best move of %d.", choices):                             best == 1,
				fmt.Sprintf("The only best move of %d; %d would lose.", choices, losing):      best == 1,
				fmt.Sprintf("One of %d best among %d moves.", best, choices):                  true,
				fmt.Sprintf("One of %d best among %d; %d would lose.", best, choices, losing): true,
			}
			if said := english(t, story.Note(t.Context(), j, i).Difficulty().Text); !isTrue[said] {
				t.Errorf("%s, move %d: %q, but choices, best and losing are %v", name, i+1, said, counts)
			}
		}
	}
}

func TestEveryShortestSolutionCrossesAPass(t *testing.T) {
	passes := map[review.Pass]int{}
	for _, name := range append(small, "classic") {
		story, _ := retell(t, level(t, name))
		start := story.Positions[0]
		truth := truthOf(start)
		layer := map[string]engine.Position{"": start}
		exact, mirrored := engine.Identifier(start, engine.SwapSymmetry), engine.Identifier(start, engine.FullSymmetry)
		for made := 1; made <= len(story.Moves); made++ {
			next := map[string]engine.Position{}
			for _, p := range layer {
				for s := range engine.Successors(p) {
					if d := truth.Distance(s.Position); d.Winnable && d.Cost == len(story.Moves)-made {
						next[exact(s.Position)] = s.Position
					}
				}
			}
			layer = next
			c := story.Chapters[story.ChapterAt(made)]
			if c.To != made || c.Pass == review.NoPass {
				continue
			}
			passes[c.Pass]++
			for _, p := range layer {
				if mirrored(p) != mirrored(story.Positions[made]) || c.Pass == review.OnlyPass && len(layer) > 1 {
					t.Errorf("%s: %s goes round the pass after move %d", name, p, made)
				}
			}
		}
	}
	if len(passes) != 2 {
		t.Errorf("the passes were %v", passes)
	}
}

func TestACritiqueShowsItsProof(t *testing.T) {
	for _, name := range small {
		start := level(t, name)
		truth, j := truthOf(start), review.New(start, engine.Options{})
		for _, p := range puzzle.NewWay(start, reviewtest.Wander(rand.New(rand.NewPCG(3, 3)), start, 10)).Positions {
			for _, choice := range j.Fork(t.Context(), p).Choices {
				before, after := truth.Distance(p), truth.Distance(choice.Position)
				c, ok := coach.Criticise(t.Context(), j, []engine.Position{p}, choice)
				if mistake := before.Cost > 0 && (after.Lost || after.Cost >= before.Cost); ok != mistake {
					t.Fatalf("%s: %s from %s is criticised: %v", name, choice.Move, p, ok)
				}
				if !ok {
					continue
				}
				why, end := english(t, c.Why), c.Line.Positions[len(c.Line.Moves)]
				if len(c.Better.Moves) != before.Cost || end.Solved() != after.Winnable {
					t.Errorf("%s: for %s from %s, the lines are %v and %v", name, choice.Move, p, c.Better.Moves, c.Line.Moves)
				}
				if after.Winnable && (len(c.Line.Moves) != after.Cost || !strings.Contains(why, fmt.Sprintf("wastes %d ", 1+after.Cost-before.Cost))) {
					t.Errorf("%s: %s from %s leaves %d of %d, but: %s", name, choice.Move, p, after.Cost, before.Cost, why)
				}
			}
		}
	}
}

func TestGoingBackIsCalledThat(t *testing.T) {
	story, j := retell(t, level(t, "classic"))
	back, _ := j.Weigh(t.Context(), story.Positions[1], "I-l")
	if said := english(t, coach.Comment(t.Context(), j, story.Positions[:2], back).Text); said != "It only takes back the move before. That wastes 2 moves." {
		t.Error(said)
	}
}

// BenchmarkRetell is what chapters add to opening watch.
func BenchmarkRetell(b *testing.B) {
	for _, name := range strings.Fields("classic super-century water-120 ball-15 uneven-10 traffic-28 bent-11 numbers-18 maze-large") {
		start := level(b, name)
		found, _ := engine.Solve(b.Context(), start, engine.Options{})
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				coach.Retell(b.Context(), review.New(start, engine.Options{}), start, found, true)
			}
		})
	}
}
