package plan

import "slices"

// Slide is one move: whichever piece of a class is at From goes to To.
type Slide struct {
	Class    int
	From, To uint8
}

// Trip is one move of a particular piece, from wherever it is.
type Trip struct {
	Piece int
	To    uint8
}

// Trips finds the piece that makes each slide, from the start.
func (l *Level) Trips(slides []Slide) []Trip {
	places, trips := l.Start(), make([]Trip, len(slides))
	for i, s := range slides {
		pieces := l.Classes[s.Class].Pieces
		piece := pieces[slices.IndexFunc(pieces, func(i int) bool { return places[i] == s.From })]
		trips[i], places[piece] = Trip{piece, s.To}, s.To
	}
	return trips
}

// Spell calls write with the piece and the path of each trip, from the start.
func (l *Level) Spell(trips []Trip, write func(piece int, path string)) {
	b := l.board()
	for _, t := range trips {
		c, from := &l.Classes[l.ClassOf[t.Piece]], b.places[t.Piece]
		others := b.taken.Without(&c.Cells[from])
		write(t.Piece, c.Route(from, t.To, &others))
		b.put(t)
	}
}

// Trim returns a solution without the trips that it can do without. It leaves out each in
// turn, along with those that then cannot be made, and sees if the rest still reach a goal.
// It stops early if proceed returns false.
func (l *Level) Trim(trips []Trip, proceed func() bool) []Trip {
	before := l.board()
	var rest []Trip
	for i := 0; i < len(trips) && proceed(); {
		b := before
		rest = rest[:0]
		for _, t := range trips[i+1:] {
			if !b.solved() && b.allows(t) {
				b.put(t)
				rest = append(rest, t)
			}
		}
		if b.solved() {
			trips = append(trips[:i], rest...)
			continue
		}
		before.put(trips[i])
		i++
	}
	return trips
}

// board is a level in play.
type board struct {
	*Level
	places [MaxCells]uint8
	taken  Set
	astray int // goals with no piece
}

func (l *Level) board() board {
	start := l.Start()
	b := board{Level: l, taken: l.Taken(start)}
	copy(b.places[:], start)
	for _, c := range l.Classes {
		b.astray += len(c.Goals)
		for _, piece := range c.Pieces {
			if slices.Contains(c.Goals, start[piece]) {
				b.astray--
			}
		}
	}
	return b
}

func (b *board) solved() bool { return b.astray == 0 }

func (b *board) allows(t Trip) bool {
	var reached [MaxCells]uint8
	c, from := &b.Classes[b.ClassOf[t.Piece]], b.places[t.Piece]
	others := b.taken.Without(&c.Cells[from])
	return !c.Cells[t.To].Meets(&others) && slices.Contains(c.Reach(reached[:0], from, &others, b.Rule), t.To)
}

func (b *board) put(t Trip) {
	c, from := &b.Classes[b.ClassOf[t.Piece]], b.places[t.Piece]
	b.taken.Flip(&c.Cells[from])
	b.taken.Flip(&c.Cells[t.To])
	b.places[t.Piece] = t.To
	if slices.Contains(c.Goals, from) {
		b.astray++
	}
	if slices.Contains(c.Goals, t.To) {
		b.astray--
	}
}
