package reasons

import (
	"slices"

	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/levels/puzzle"
)

// reading is a solution as its slides.
type reading struct {
	*stage
	puzzle.Way
	slides []slide
	// By move: serves is the next move of another piece that needs a cell which this one
	// left, and again the next move of the same piece. Each is 0 if there is none.
	serves, again []int
}

// Read implements [puzzle.Reasons].
func (Slides) Read(w puzzle.Way) puzzle.Reading {
	r := read(w)
	if r.kind == cast.Numbers {
		return readTiles(r)
	}
	return r
}

func read(w puzzle.Way) *reading {
	r := &reading{stage: stageOf(w.Positions[0]), Way: w, serves: make([]int, len(w.Moves)), again: make([]int, len(w.Moves))}
	for i, move := range w.Moves {
		r.slides = append(r.slides, slideOf(layoutOf(w.Positions[i]), move))
	}
	neededBy, movedAt := map[klotski.Cell]int{}, make([]int, len(r.actors))
	for i, s := range slices.Backward(r.slides) {
		for _, cell := range s.leaves() {
			if user := neededBy[cell]; user > 0 && r.slides[user].piece != s.piece && (r.serves[i] == 0 || user < r.serves[i]) {
				r.serves[i] = user
			}
		}
		for _, cell := range s.needs() {
			neededBy[cell] = i
		}
		r.again[i], movedAt[s.piece] = movedAt[s.piece], i
	}
	return r
}

func (r *reading) piece(index, position int) klotski.Piece {
	return layoutOf(r.Positions[position]).Pieces[index]
}

// wanted reports whether the goal has a place for the piece that a move slides.
func (r *reading) wanted(move int) bool {
	_, wanted := r.gap(r.slides[move].from)
	return wanted
}

// clears reports whether a move takes a car out of the red car's way.
func (r *reading) clears(move int) bool {
	s, hero := r.slides[move], r.piece(r.hero, move)
	return r.inLane(s.from, hero) && !r.inLane(s.to, hero)
}

// rest is for how many moves a piece stays where a move put it.
func (r *reading) rest(move int) int {
	if r.again[move] == 0 {
		return len(r.slides)
	}
	return r.again[move] - move - 1
}

func (r *reading) Landmark(position int) int {
	move := position - 1
	s, rest := r.slides[move], r.rest(move)
	switch {
	case rest == 0:
		return 0
	case r.wanted(move) && rest > 2:
		return puzzle.Milestone
	case r.wanted(move), r.clears(move) && rest > 2:
		return 7
	case cast.Single(s.from):
		return 0
	case r.regionOf(s.to).corner():
		return 1 + min(rest/3, 4)
	}
	return 1 + min(rest/3, 3)
}

func (r *reading) Purpose(move int) i18n.Phrase {
	s, room := r.slides[move], r.room(move)
	gap, wanted := r.gap(s.to)
	hero := r.piece(r.hero, move)
	switch {
	case r.Positions[move+1].Solved():
		return i18n.Text("reaches %s", r.goal())
	case wanted && gap == 0 && r.again[move] == 0:
		return i18n.Text("reaches its place, and stays")
	case wanted && r.gain(s) > 0 && room != nil && r.serves[move] <= move+3:
		return i18n.Text("%s, and %s##purposes", i18n.Text("nears %s", r.goal()), r.roomFor(move))
	case wanted && r.gain(s) > 0:
		return i18n.Text("nears %s", r.goal())
	case wanted && r.gain(s) < 0 && room != nil:
		return i18n.Text("gives ground, but %s", r.roomFor(move))
	case r.clears(move) && room != nil && r.slides[r.serves[move]].piece != r.hero:
		return i18n.Text("%s, and %s##purposes", i18n.Text("leaves the exit lane"), r.roomFor(move))
	case r.clears(move):
		return i18n.Text("leaves the exit lane")
	case room != nil && r.inLane(s.to, hero) && !r.inLane(s.from, hero):
		return i18n.Text("blocks the lane for now, but %s", r.roomFor(move))
	case room != nil:
		return room
	case r.again[move] == move+1:
		return i18n.Text("is on its way, and goes %s next", heading(r.slides[move+1].from, r.slides[move+1].to))
	case r.again[move] > 0:
		return i18n.Text("waits there, to go %s later", heading(r.slides[r.again[move]].from, r.slides[r.again[move]].to))
	}
	return nil
}

// roomFor names only the piece that a move makes room for.
func (r *reading) roomFor(move int) i18n.Phrase {
	return i18n.Text("makes room for %s", r.name(r.slides[r.serves[move]].piece))
}

// room follows the room that a move makes, from one small piece to the next, to the first
// that matters. It is nil if no other piece uses that room.
func (r *reading) room(move int) i18n.Phrase {
	const farthest = 4
	first := r.serves[move]
	if first == 0 {
		return nil
	}
	next := r.slides[first]
	for last, links := first, 1; links <= farthest && last > 0; last, links = r.serves[last], links+1 {
		end := r.slides[last]
		if cast.Single(end.from) && !r.wanted(last) {
			continue
		}
		if last != first && end.piece != r.slides[move].piece {
			return i18n.Text("makes room for %s, and so for %s", r.name(next.piece), r.name(end.piece))
		}
		break
	}
	return i18n.Text("makes room for %s to go %s", r.name(next.piece), heading(next.from, next.to))
}

// Title names at most two things: the longest journey that prepares the way, and what the
// goal's piece then does.
func (r *reading) Title(from, to int) i18n.Phrase {
	last := r.slides[to-1]
	var end i18n.Phrase
	switch {
	case r.wanted(to - 1):
		end = r.advance(last.piece, from, to)
	case r.clears(to - 1):
		end = i18n.Text("get %s out of the exit lane", r.name(last.piece))
	case !cast.Single(last.from):
		end = r.journey(from, to, last.piece)
	}
	switch first := r.preparation(from, to, last.piece); {
	case first == nil && end == nil:
		return r.journey(from, to, last.piece)
	case first == nil:
		return end
	case end == nil:
		return first
	case r.piece(last.piece, from).Cell == last.to.Cell:
		return i18n.Text("%s, while %s steps aside and back", first, r.name(last.piece))
	default:
		return i18n.Text("%s, then %s##aims", first, end)
	}
}

// advance says what one of the goal's pieces does between two positions, or returns nil.
func (r *reading) advance(piece, from, to int) i18n.Phrase {
	before, after, who := r.piece(piece, from), r.piece(piece, to), r.name(piece)
	gap, _ := r.gap(after)
	switch {
	case gap == 0:
		return i18n.Text("bring %s to %s##home", who, r.goal())
	case before.Cell == after.Cell:
		return i18n.Text("move %s aside and back", who)
	}
	return i18n.Text("move %s %s", who, heading(before, after))
}

// journey says where a piece gets to between two positions, or returns nil.
func (r *reading) journey(from, to, piece int) i18n.Phrase {
	before, after := r.piece(piece, from), r.piece(piece, to)
	switch _, wanted := r.gap(after); {
	case wanted:
		return r.advance(piece, from, to)
	case before.Cell == after.Cell:
		return i18n.Text("move %s aside and back", r.name(piece))
	case r.regionOf(after).gains(r.regionOf(before)):
		return i18n.Text("take %s to %s##region", r.name(piece), r.regionOf(after).name())
	}
	return i18n.Text("move %s %s", r.name(piece), heading(before, after))
}

// preparation tells the greatest change between two positions, leaving out one piece: size
// times distance, and more if it lasts, ends in a corner or is the goal's. It is nil if none
// has moved.
func (r *reading) preparation(from, to, except int) i18n.Phrase {
	before, after := layoutOf(r.Positions[from]).Pieces, layoutOf(r.Positions[to]).Pieces
	lasts := make([]int, len(before))
	for move := from; move < to; move++ {
		lasts[r.slides[move].piece] = 1 + min(r.rest(move)/8, 3)
	}
	chosen, most := -1, 0
	for i := range before {
		change := apart(before[i].Cell, after[i].Cell) * len(before[i].Cells()) * lasts[i]
		switch _, wanted := r.gap(before[i]); {
		case wanted:
			change *= 4
		case cast.Single(before[i]):
			change = min(change, 1)
		case r.regionOf(after[i]).corner() && r.kind != cast.Traffic:
			change *= 3
		}
		if i != except && change > most {
			chosen, most = i, change
		}
	}
	if chosen < 0 {
		return nil
	}
	return r.journey(from, to, chosen)
}
