package maze

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/maze"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzle"
)

// walking is the [puzzle.Reasons] of mazes and graphs.
type walking struct{}

func (walking) Doom([]engine.Position) i18n.Phrase               { return i18n.Text("no goal can be reached") }
func (walking) Subject(engine.Position, engine.Move) i18n.Phrase { return nil }

// Strain prefers to keep straight on.
func (walking) Strain(_ engine.Position, last, move engine.Move) int {
	if move == last {
		return 0
	}
	return 1
}

func (walking) Flaw(m puzzle.Mistake) i18n.Phrase {
	before := m.Better.Positions[0].(*maze.Position)
	if m.Played.After.Winnable && m.Played.Cost < before.Cost(m.Better.Moves[0]) {
		return i18n.Text("is cheaper now, but dearer in the end")
	}
	return nil
}

func (walking) Read(w puzzle.Way) puzzle.Reading {
	r := walk{Way: w, left: make([]int, len(w.Positions)), aims: make([]int, len(w.Positions))}
	last := len(w.Moves)
	r.aims[last] = r.at(last).Site()
	for i := last - 1; i >= 0; i-- {
		r.left[i], r.aims[i] = r.left[i+1]+r.at(i).Cost(w.Moves[i]), r.aims[i+1]
		if r.arrives(i) {
			r.aims[i] = r.at(i + 1).Site()
		}
	}
	if w.Positions[0].Game() == maze.GameGraph {
		return journey{r}
	}
	return r
}

// walk is a way through a maze. By position, left is what the rest of it costs, and aims
// the goal that it comes to next.
type walk struct {
	puzzle.Way
	left, aims []int
}

func (w walk) at(position int) *maze.Position { return w.Positions[position].(*maze.Position) }

// arrives reports whether a move visits a goal.
func (w walk) arrives(move int) bool {
	return slices.Contains(w.at(move).Goals(), w.at(move+1).Site())
}

// gain is 1 if a step nears the next goal as the crow flies, and otherwise -1.
func (w walk) gain(move int) int {
	g := w.at(move).Grid()
	return g.Manhattan(g.Start, w.aims[move]) - g.Manhattan(w.at(move+1).Site(), w.aims[move])
}

func (w walk) Landmark(position int) int {
	switch {
	case w.arrives(position - 1):
		return puzzle.Milestone
	case w.Moves[position-1] == w.Moves[position]:
		return 0
	case w.gain(position-1) != w.gain(position):
		return 7
	}
	return 4
}

func (w walk) Purpose(move int) i18n.Phrase {
	g := w.at(move).Grid()
	switch {
	case w.at(move + 1).Solved():
		return nil
	case w.arrives(move):
		return i18n.Text("visits a goal, with %d still to visit", len(w.at(move+1).Goals()))
	case w.gain(move) > 0 && len(g.Goals) == 1:
		return i18n.Text("nears the goal")
	case w.gain(move) > 0:
		return i18n.Text("nears the goal at %s", w.at(move).PlaceName(w.aims[move]))
	}
	aim := w.aims[move]
	// One or two steps would lead nearer, and walls counts those that cannot be taken.
	walls := min(g.Manhattan(g.Start/g.Cols*g.Cols, aim/g.Cols*g.Cols), 1) + min(g.Manhattan(g.Start%g.Cols, aim%g.Cols), 1)
	dearest, open := 0, false
	for next := range engine.Successors(w.at(move)) {
		if cell := next.Position.(*maze.Position).Site(); g.Manhattan(cell, aim) < g.Manhattan(g.Start, aim) {
			came := move > 0 && cell == w.at(move-1).Site()
			walls, dearest, open = walls-1, max(dearest, next.Cost), open || !came && next.Cost == 1
		}
	}
	switch {
	case !open && dearest > 1:
		return i18n.Text("goes round ground that costs %d", dearest)
	case !open && walls > 0:
		return i18n.Text("goes round a wall")
	}
	return i18n.Text("turns away from the goal for now")
}

// Title spells out a few straight legs, and otherwise says where they lead.
func (w walk) Title(from, to int) i18n.Phrase {
	const fewLegs = 4
	ways := map[engine.Move]i18n.Msg{maze.Up: "up##slide", maze.Down: "down##slide", maze.Left: "left##slide", maze.Right: "right##slide"}
	var legs []i18n.Phrase
	for start, i := from, from+1; i <= to; i++ {
		if i == to || w.Moves[i] != w.Moves[start] {
			legs, start = append(legs, i18n.Text("%d %s##leg", i-start, ways[w.Moves[start]])), i
		}
	}
	end := i18n.Text("cell %s", w.at(to).PlaceName(w.at(to).Site()))
	if w.arrives(to - 1) {
		end = i18n.Text("the goal at %s", w.at(to).PlaceName(w.at(to).Site()))
	}
	if len(legs) > fewLegs {
		return i18n.Text("wind your way to %s", end)
	}
	return i18n.Text("go %s, to %s##legs", i18n.List(legs...), end)
}

// journey is a way through a graph.
type journey struct{ walk }

func (journey) Landmark(int) int { return 0 }

func (j journey) Purpose(move int) i18n.Phrase {
	if j.at(move + 1).Solved() {
		return nil
	}
	return i18n.Text("leaves %d to pay, of %d", j.left[move+1], j.left[0])
}

func (j journey) Title(from, to int) i18n.Phrase {
	const fewStops = 4
	var stops []i18n.Phrase
	for _, move := range j.Moves[from : to-1] {
		stops = append(stops, i18n.Verbatim(string(move)))
	}
	if len(stops) == 0 || len(stops) > fewStops {
		return i18n.Text("go on to %s", string(j.Moves[to-1]))
	}
	return i18n.Text("go by %s to %s", i18n.List(stops...), string(j.Moves[to-1]))
}
