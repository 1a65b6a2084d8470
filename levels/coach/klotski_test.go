package coach_test

import (
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/levels/puzzle"
)

// who matches a piece's name within a sentence.
const who = `(the red car|(?:soldier|piece|car|truck|tile) \w+|[A-Z][a-z]+ [A-Z][a-z]+)`

func layout(p engine.Position) klotski.Layout { return p.(*klotski.Position).Layout() }

func named(p engine.Position, name string) klotski.Piece {
	l := layout(p)
	return l.Pieces[slices.IndexFunc(cast.Of(l), func(a cast.Actor) bool { return a.Within(i18n.English) == name })]
}

func mover(w puzzle.Way, move, position int) klotski.Piece {
	slide, _ := klotski.ParseSlide(w.Moves[move])
	l := layout(w.Positions[position])
	return l.Pieces[l.Index(slide.Piece)]
}

// fromHome is how far the goal's piece with a letter is from its place.
func fromHome(p engine.Position, piece klotski.Piece) int {
	homes := layout(p).Homes()
	home := homes[slices.IndexFunc(homes, func(h klotski.Piece) bool { return h.Letter == piece.Letter })]
	return max(home.Row-piece.Row, piece.Row-home.Row) + max(home.Col-piece.Col, piece.Col-home.Col)
}

func went(from, to klotski.Piece, ways string) bool {
	is := map[string]bool{"up": to.Row < from.Row, "down": to.Row > from.Row, "left": to.Col < from.Col, "right": to.Col > from.Col}
	return !slices.ContainsFunc(strings.Split(ways, " and "), func(way string) bool { return !is[way] })
}

// crosses reports whether a move takes its piece over a cell of another piece.
func crosses(w puzzle.Way, move int, other klotski.Piece) bool {
	slide, _ := klotski.ParseSlide(w.Moves[move])
	piece := mover(w, move, move)
	return slices.ContainsFunc(slide.Route(piece.Cell)[1:], func(c klotski.Cell) bool {
		piece.Cell = c
		return slices.ContainsFunc(piece.Cells(), other.Covers)
	})
}

func blocksLane(p engine.Position, piece klotski.Piece) bool {
	hero := named(p, "the red car")
	return slices.ContainsFunc(piece.Cells(), func(c klotski.Cell) bool { return c.Row == hero.Row && c.Col > hero.Col })
}

func TestWhatIsSaidOfSlidesIsTrue(t *testing.T) {
	const ways = `((?:up|down)(?: and (?:left|right))?|left|right)`
	auditStories(t, "classic pennant bent-11 mas-puzzle traffic-15 traffic-28 numbers-8 numbers-15", []claim{
		{`makes room for ` + who, func(w puzzle.Way, from, to int, words []string) bool {
			for later := to; later < len(w.Moves); later++ {
				if mover(w, later, later).Letter == named(w.Positions[0], words[0]).Letter && crosses(w, later, mover(w, from, from)) {
					return true
				}
			}
			return false
		}},
		{`move ` + who + ` ` + ways, func(w puzzle.Way, from, to int, words []string) bool {
			return went(named(w.Positions[from], words[0]), named(w.Positions[to], words[0]), words[1])
		}},
		{`(?:bring|and) (\d+) ` + ways, func(w puzzle.Way, from, to int, words []string) bool {
			return went(named(w.Positions[from], "tile "+words[0]), named(w.Positions[to], "tile "+words[0]), words[1])
		}},
		{`take ` + who + ` to the (top|bottom)? ?(left|right)?`, func(w puzzle.Way, _, to int, words []string) bool {
			l, p := layout(w.Positions[to]), named(w.Positions[to], words[0])
			at := map[string]bool{"": true, "top": p.Row == 0, "bottom": p.Row+p.Height == l.Rows, "left": p.Col == 0, "right": p.Col+p.Width == l.Cols}
			return at[words[1]] && at[words[2]]
		}},
		{`nears (?:the exit|its place)`, func(w puzzle.Way, from, to int, _ []string) bool {
			return fromHome(w.Positions[0], mover(w, from, to)) < fromHome(w.Positions[0], mover(w, from, from))
		}},
		{`gives ground`, func(w puzzle.Way, from, to int, _ []string) bool {
			return fromHome(w.Positions[0], mover(w, from, to)) > fromHome(w.Positions[0], mover(w, from, from))
		}},
		{`reaches its place, and stays`, func(w puzzle.Way, from, to int, _ []string) bool {
			for later := to; later < len(w.Positions); later++ {
				if fromHome(w.Positions[0], mover(w, from, later)) > 0 {
					return false
				}
			}
			return true
		}},
		{`leaves the exit lane`, func(w puzzle.Way, from, to int, _ []string) bool {
			return blocksLane(w.Positions[from], mover(w, from, from)) && !blocksLane(w.Positions[to], mover(w, from, to))
		}},
		{`finish(?:es)? row (\d)`, func(w puzzle.Way, _, to int, words []string) bool {
			return !slices.ContainsFunc(layout(w.Positions[to]).Pieces, func(p klotski.Piece) bool {
				return p.Row == int(words[0][0]-'1') && fromHome(w.Positions[0], p) > 0
			})
		}},
	})
}

func TestWhatIsSaidOfBadSlidesIsTrue(t *testing.T) {
	auditMistakes(t, "klotski-4 pennant traffic-5 traffic-9 bent-3 numbers-4", []claim{
		{`takes ` + who + ` (?:further from|out of)`, func(w puzzle.Way, _, _ int, words []string) bool {
			return fromHome(w.Positions[0], named(w.Positions[1], words[0])) > fromHome(w.Positions[0], named(w.Positions[0], words[0]))
		}},
		{`puts ` + who + ` in the way`, func(w puzzle.Way, _, _ int, words []string) bool {
			return blocksLane(w.Positions[1], named(w.Positions[1], words[0]))
		}},
		{`moves ` + who + `, which need not move at all`, func(w puzzle.Way, _, _ int, words []string) bool {
			l := layout(w.Positions[0])
			l.Pieces[l.Index(named(w.Positions[0], words[0]).Letter)].Axis = klotski.Fixed
			pinned, _ := klotski.New(l)
			return engine.Winnable(t.Context(), pinned, engine.Options{}) == engine.Solved
		}},
		{`nothing is quicker than to take it back`, func(w puzzle.Way, _, _ int, _ []string) bool {
			before, _ := engine.Solve(t.Context(), w.Positions[0], engine.Options{Algorithm: engine.BFS})
			after, _ := engine.Solve(t.Context(), w.Positions[1], engine.Options{Algorithm: engine.BFS})
			return after.Cost == before.Cost+1
		}},
	})
}
