package reasons

import (
	"cmp"
	"slices"
	"strconv"

	"puzzlescope/i18n"
	"puzzlescope/levels/puzzle"
)

// tiles reads a solution in which every piece has its own place.
type tiles struct {
	*reading
	// settled is, by piece, the position from which it moves no more; rows and columns
	// have the position from which nothing moves in them.
	settled, rows, columns []int
}

func readTiles(r *reading) tiles {
	t := tiles{r, make([]int, len(r.actors)), make([]int, r.layout.Rows), make([]int, r.layout.Cols)}
	for move, s := range r.slides {
		t.settled[s.piece] = move + 1
		for _, cell := range s.route {
			t.rows[cell.Row], t.columns[cell.Col] = move+1, move+1
		}
	}
	return t
}

func (t tiles) Landmark(position int) int {
	switch move := position - 1; {
	case slices.Contains(t.rows, position), slices.Contains(t.columns, position):
		return puzzle.Milestone
	case t.again[move] == 0 && t.again[position] != 0:
		return 7
	case t.again[move] == 0:
		return 4
	case t.gain(t.slides[move]) > 0 && t.gain(t.slides[position]) < 0:
		return 3
	}
	return 0
}

func (t tiles) Purpose(move int) i18n.Phrase {
	s := t.slides[move]
	gap, _ := t.gap(s.to)
	switch {
	case t.Positions[move+1].Solved():
		return i18n.Text("puts the last tile in place")
	case gap == 0 && t.rows[s.to.Row] == move+1:
		return i18n.Text("finishes row %d", s.to.Row+1)
	case gap == 0 && t.columns[s.to.Col] == move+1:
		return i18n.Text("finishes column %d", s.to.Col+1)
	case gap == 0 && t.again[move] == 0:
		return i18n.Text("reaches its place, and stays")
	case gap == 0:
		return i18n.Text("reaches its place, but will have to give way")
	case t.gain(s) > 0:
		return i18n.Text("nears its place, now %s away", i18n.Count(gap, "%d cell##gap", "%d cells##gap"))
	}
	for _, later := range t.slides[move+1:] {
		if t.gain(s) < 0 && t.gain(later) > 0 && later.piece != s.piece {
			return i18n.Text("gives ground, to bring the gap to %s", t.name(later.piece))
		}
	}
	return nil
}

// Title names what is finished or placed for good, and the tiles that gain most on the way.
func (t tiles) Title(from, to int) i18n.Phrase {
	done, nearer := t.done(from, to), t.nearer(from, to)
	switch {
	case nearer == nil:
		return done
	case done == nil:
		return i18n.Text("bring %s##tiles", nearer)
	}
	return i18n.Text("%s, and %s##aims", i18n.Text("bring %s##tiles", nearer), done)
}

func (t tiles) done(from, to int) i18n.Phrase {
	within := func(times []int, label func(int) string) (labels []string) {
		for i, time := range times {
			if from < time && time <= to {
				labels = append(labels, label(i))
			}
		}
		return labels
	}
	ordinal := func(i int) string { return strconv.Itoa(i + 1) }
	rows, columns, placed := within(t.rows, ordinal), within(t.columns, ordinal), within(t.settled, t.label)
	switch solved := t.Positions[to].Solved(); {
	case len(placed) == 0 || !t.Positions[len(t.slides)].Solved():
		return nil
	case solved && len(placed) > 6:
		return i18n.Text("put the last %d tiles in place", len(placed))
	case solved:
	case len(rows) == 1:
		return i18n.Text("finish row %s", rows[0])
	case len(rows) > 1:
		return i18n.Text("finish rows %s", numbers(rows))
	case len(columns) == 1:
		return i18n.Text("finish column %s", columns[0])
	case len(columns) > 1:
		return i18n.Text("finish columns %s", numbers(columns))
	case len(placed) > 6:
		return i18n.Text("put %d more tiles in place", len(placed))
	}
	return i18n.Text("put %s in place", numbers(placed))
}

// nearer names the two tiles that gain most between two positions and have yet to settle,
// each with its way.
func (t tiles) nearer(from, to int) i18n.Phrase {
	gains := make([]int, len(t.actors))
	for _, s := range t.slides[from:to] {
		gains[s.piece] += t.gain(s)
	}
	var movers []int
	for piece, gain := range gains {
		if gain > 0 && t.settled[piece] > to {
			movers = append(movers, piece)
		}
	}
	if len(movers) == 0 {
		return nil
	}
	slices.SortStableFunc(movers, func(a, b int) int {
		return cmp.Or(cmp.Compare(gains[b], gains[a]), cmp.Compare(t.settled[a], t.settled[b]))
	})
	way := func(piece int) i18n.Msg { return mainHeading(t.piece(piece, from), t.piece(piece, to)) }
	bring := func(who any, piece int) i18n.Phrase { return i18n.Text("%s %s##tile and way", who, way(piece)) }
	switch first := movers[0]; {
	case len(movers) == 1:
		return bring(t.label(first), first)
	case way(first) == way(movers[1]):
		return bring(numbers([]string{t.label(first), t.label(movers[1])}), first)
	default:
		return i18n.Text("%s and %s##ways", bring(t.label(first), first), bring(t.label(movers[1]), movers[1]))
	}
}

func (t tiles) label(piece int) string { return t.actors[piece].Label }

// numbers lists labels, the least first.
func numbers(labels []string) i18n.Phrase {
	slices.SortFunc(labels, func(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) })
	var items []i18n.Phrase
	for _, label := range labels {
		items = append(items, i18n.Verbatim(label))
	}
	return i18n.List(items...)
}
