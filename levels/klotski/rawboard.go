package klotski

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// rawBoard is a board as a file gives it, before it has a hero, a goal or letters.
type rawBoard struct {
	source.Reading
	rows, cols   int
	line         int // where the board begins
	walls, gates []klotski.Cell
	pieces       []piece
	// heroFirst is set by the form that lists the hero first.
	heroFirst bool
	// goal is the hero's place if JSON gives one, and homes are the places of all
	// the goal's pieces if the form shows them.
	goal  *klotski.Cell
	homes []home
	// numbered keeps numbers from 10, which are otherwise given letters.
	numbered   bool
	lengthwise bool
	// rule and hero are the form's usual ones, if it has any.
	rule engine.Rule
	hero string
}

// newRawBoard begins a raw board with what was left out round the board.
func (r reader) newRawBoard(rows, cols, line int) rawBoard {
	return rawBoard{Reading: r.table.Reading(), rows: rows, cols: cols, line: line}
}

func (d *rawBoard) note(m i18n.Msg, args ...any) { d.Notes = append(d.Notes, i18n.Text(m, args...)) }

type piece struct {
	klotski.Piece
	// symbol is what the file calls the piece, and kind is its "type" in JSON.
	symbol, kind string
	// number is its place in a JSON list, from 1.
	number, line int
}

func (p piece) String() string {
	return cmp.Or(source.Brief(p.symbol), strconv.Itoa(p.number))
}

func (p piece) fault(err error) error {
	return i18n.Errorf("line %d, piece %s: %v", p.line, p.String(), err)
}

func (p piece) errorf(m i18n.Msg, args ...any) error { return p.fault(i18n.Errorf(m, args...)) }

func (d rawBoard) checkSize() error {
	if min(d.rows, d.cols) < klotski.MinSide || max(d.rows, d.cols) > klotski.MaxBoardSide {
		return source.Errorf(d.line, "the board is %dx%d, but %v", d.rows, d.cols, klotski.ErrBoard)
	}
	if most := d.rows * d.cols; len(d.pieces) > most {
		return d.pieces[most].errorf("there are more pieces than cells, so it overlaps another")
	}
	return nil
}

// finish applies the headers and the defaults, and has the engine validate the board.
func (r reader) finish(d rawBoard) (source.Reading, error) {
	if err := cmp.Or(r.applyMoves(&d), r.readPicture(&d)); err != nil {
		return source.Reading{}, err
	}
	r.settleSlide(&d)
	if len(d.pieces) == 0 {
		return source.Reading{}, source.Errorf(d.line, "the board has no pieces, and so no hero")
	}
	hero, noHero := r.heroOf(&d)
	l, err := r.layoutOf(&d, hero)
	if err != nil {
		return source.Reading{}, cmp.Or(noHero, err)
	}
	// A piece of the wrong size may be why no hero was found, so its fault comes first.
	_, err = klotski.New(l)
	fault, faulty := errors.AsType[*klotski.LayoutError](err)
	if err != nil && (noHero == nil || faulty && fault.Err != klotski.ErrGoalFit && fault.Err != klotski.ErrGoalAxis) {
		return source.Reading{}, r.explain(d, l, hero, err)
	}
	if !slices.Contains(cellsOf(l), '.') {
		noRoom := i18n.Text("the board has no empty cell, which is written \".\"")
		if !r.own {
			return source.Reading{}, r.atBest(source.Errorf(d.line, "%v", noRoom))
		}
		d.Notes = append(d.Notes, noRoom)
	}
	if noHero != nil {
		return source.Reading{}, noHero
	}
	if r.doc.Declared() {
		d.Assumed = nil
	}
	p, _ := klotski.New(canonical(l)) // the order of its lists leaves a layout valid
	d.Position, err = p.WithRule(cmp.Or(d.rule, klotski.RuleMove))
	return d.Reading, err
}

// layoutOf gives a raw board's pieces their letters, names and places in the goal.
func (r reader) layoutOf(d *rawBoard, hero int) (klotski.Layout, error) {
	l := klotski.Layout{Rows: d.rows, Cols: d.cols, Walls: d.walls, Gates: d.gates, Lengthwise: d.lengthwise}
	for _, p := range d.pieces {
		letter, ok := ownLetter(p.symbol)
		if n, err := strconv.Atoi(p.symbol); err == nil && d.numbered {
			letter, ok = klotski.Tile(n), klotski.Tile(n) != 0
		}
		if ok && !slices.ContainsFunc(l.Pieces, func(q klotski.Piece) bool { return q.Letter == letter }) {
			p.Letter = letter
		}
		l.Pieces = append(l.Pieces, p.Piece)
	}
	giveLetters(l.Pieces, hero)
	l.Targets = []klotski.Target{{Piece: l.Pieces[hero].Letter}}
	var errAlike, errGoal error
	if l.Alike, errAlike = r.alikeOf(*d, l.Pieces); d.homes == nil {
		l.Targets[0].Cell, errGoal = r.goalOf(d, l.Pieces[hero])
	}
	for _, h := range d.homes {
		if h.piece == hero {
			l.Targets[0].Cell = h.Cell
		} else {
			l.Targets = append(l.Targets, klotski.Target{Piece: l.Pieces[h.piece].Letter, Cell: h.Cell})
		}
	}
	return l, cmp.Or(applyNames(l.Pieces, r.headers["names"]), errAlike, errGoal)
}

// explain puts the engine's error in the file's own terms.
func (r reader) explain(d rawBoard, l klotski.Layout, hero int, err error) error {
	goalLine := cmp.Or(r.headers["goal"].Number, d.line)
	fault, ok := errors.AsType[*klotski.LayoutError](err)
	switch {
	case err == klotski.ErrGoal:
		d.pieces[hero].line = goalLine
		return d.pieces[hero].errorf("on the goal, row %d, column %d, the hero is off the board or overlaps a wall", l.Hero().Row+1, l.Hero().Col+1)
	case !ok:
		return source.At(d.line, err)
	}
	p := d.pieces[fault.Piece]
	switch fault.Err {
	case klotski.ErrOverlap:
		return p.errorf("it overlaps piece %s", d.pieces[fault.Other].String())
	case klotski.ErrGoalFit, klotski.ErrGoalAxis, klotski.ErrGoalOverlap:
		p.line = goalLine
	case klotski.ErrAlikeTwice, klotski.ErrAlikeAxis:
		p.line = r.headers["alike"].Number
	}
	return p.fault(fault.Err)
}
