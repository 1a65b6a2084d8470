package klotskifmt

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/puzzle/source"
)

// draft is a board as a file gives it, before it has a hero, a goal or letters.
type draft struct {
	rows, cols int
	line       int // where the board begins
	walls      []klotski.Cell
	pieces     []piece
	// heroFirst is set by the form that lists the hero first.
	heroFirst bool
	goal      *klotski.Cell

	title     string
	notes     []i18n.Phrase
	stretched bool
	likeness  float64
}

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

func (d draft) checkSize() error {
	if min(d.rows, d.cols) < klotski.MinSide || max(d.rows, d.cols) > klotski.MaxBoardSide {
		return source.Errorf(d.line, "the board is %dx%d, but %v", d.rows, d.cols, klotski.ErrBoard)
	}
	if most := d.rows * d.cols; len(d.pieces) > most {
		return d.pieces[most].errorf("there are more pieces than cells, so it overlaps another")
	}
	return nil
}

// finish applies the headers and the defaults, and has the engine validate the board.
func (r reader) finish(d draft) (source.Reading, error) {
	hero, noHero := r.heroOf(d)
	if len(d.pieces) == 0 {
		return source.Reading{}, noHero
	}
	l := klotski.Layout{Rows: d.rows, Cols: d.cols, Walls: d.walls}
	for _, p := range d.pieces {
		letter, ok := ownLetter(p.symbol)
		if ok && !slices.ContainsFunc(l.Pieces, func(q klotski.Piece) bool { return q.Letter == letter }) {
			p.Letter = letter
		}
		l.Pieces = append(l.Pieces, p.Piece)
	}
	if p := d.pieces[hero]; noHero == nil && r.headers["hero"].Text == "" && !d.heroFirst && p.Height*p.Width != 4 && strings.EqualFold(p.symbol, "A") {
		d.notes = append(d.notes, i18n.Text("took %s to be the hero; name another with \"hero:\"", p.symbol))
	}
	giveLetters(l.Pieces, hero)
	l.Hero = l.Pieces[hero].Letter
	if err := applyNames(l.Pieces, r.headers["names"]); err != nil {
		return source.Reading{}, err
	}
	var err error
	l.Goal, err = r.goalOf(&d, l.Pieces[hero])
	if err != nil {
		return source.Reading{}, err
	}
	// A piece of the wrong size may be why no hero was found, so its fault comes first.
	_, err = klotski.New(l)
	if _, faulty := errors.AsType[*klotski.LayoutError](err); !faulty && noHero != nil {
		return source.Reading{}, noHero
	} else if err != nil {
		return source.Reading{}, r.explain(d, l, err)
	}
	sortPieces(l.Pieces)
	p, err := klotski.New(l)
	if err == nil && !strings.Contains(p.String(), ".") {
		noRoom := i18n.Text("the board has no empty cell, which is written \".\"")
		if !r.own() {
			return source.Reading{}, source.Errorf(d.line, "%v", noRoom)
		}
		d.notes = append(d.notes, noRoom)
	}
	return source.Reading{Position: p, Title: d.title, Notes: d.notes, Stretched: d.stretched}, err
}

// heroOf finds the piece that "hero:" names, else 曹操, else the only 2x2, else A.
func (r reader) heroOf(d draft) (int, error) {
	only := func(tests ...func(piece) bool) int {
		for _, is := range tests {
			if i := slices.IndexFunc(d.pieces, is); i >= 0 && !slices.ContainsFunc(d.pieces[i+1:], is) {
				return i
			}
		}
		return -1
	}
	called := func(name string) func(piece) bool { return func(p piece) bool { return p.symbol == name } }
	h, stated := r.headers["hero"]
	var hero int
	switch {
	case stated:
		hero = only(called(h.Text), func(p piece) bool {
			return strings.EqualFold(symbolOf(p.symbol), symbolOf(h.Text)) || strings.EqualFold(p.Name, symbolOf(h.Text))
		})
		if hero < 0 {
			return 0, source.Errorf(h.Number, "the hero %q is not one piece of the board", source.Brief(h.Text))
		}
	case d.heroFirst && len(d.pieces) > 0:
	default:
		hero = only(
			func(p piece) bool { return isCaoCao(p.symbol) || isCaoCao(p.Name) || isCaoCao(p.kind) },
			func(p piece) bool { return p.Height == 2 && p.Width == 2 },
			called("A"), called("a"),
		)
		if hero < 0 {
			return 0, source.Errorf(d.line, "it is unclear which piece is the hero; name it with \"hero:\"")
		}
	}
	return hero, nil
}

func (r reader) goalOf(d *draft, hero klotski.Piece) (klotski.Cell, error) {
	if h, ok := r.headers["goal"]; ok {
		var row, col int
		var more string
		numbers := strings.FieldsFunc(h.Text, func(r rune) bool { return !strings.ContainsRune("0123456789-.", r) })
		if n, _ := fmt.Sscan(strings.Join(numbers, " "), &row, &col, &more); n != 2 || strings.HasPrefix(strings.ToLower(h.Text), "c") {
			return klotski.Cell{}, source.Errorf(h.Number, "the goal is a row and a column, such as \"4 2\", not %q", source.Brief(h.Text))
		}
		return klotski.Cell{Row: row - 1, Col: col - 1}, nil
	}
	if d.goal != nil {
		return *d.goal, nil
	}
	goal := klotski.Cell{Row: d.rows - hero.Height, Col: (d.cols - hero.Width) / 2}
	if (d.cols-hero.Width)%2 != 0 {
		d.notes = append(d.notes, i18n.Text("took the goal to be row %d, column %d, just left of centre", goal.Row+1, goal.Col+1))
	}
	return goal, nil
}

// explain puts the engine's error in the file's own terms.
func (r reader) explain(d draft, l klotski.Layout, err error) error {
	if fault, ok := errors.AsType[*klotski.LayoutError](err); ok {
		if fault.Err == klotski.ErrOverlap {
			return d.pieces[fault.Piece].errorf("it overlaps piece %s", d.pieces[fault.Other].String())
		}
		return d.pieces[fault.Piece].fault(fault.Err)
	}
	if err == klotski.ErrGoal {
		return source.Errorf(cmp.Or(r.headers["goal"].Number, d.line),
			"on the goal, row %d, column %d, the hero is off the board or overlaps a wall", l.Goal.Row+1, l.Goal.Col+1)
	}
	return source.At(d.line, err)
}
