package klotski

import (
	"slices"

	"puzzlescope/engine/klotski"
	"puzzlescope/tui/board"
)

// placeGoal keeps a draft's goal on the board, and finds a hero if there is none.
func (d draft) placeGoal() draft {
	l := &d.layout
	var targets []klotski.Target
	for _, home := range l.Homes() {
		targets = append(targets, klotski.Target{Piece: home.Letter, Cell: within(*l, home)})
	}
	if len(targets) > 0 && (d.goalSet || len(targets) > 1) {
		return d.aim(targets)
	}
	hero := l.Index(l.Hero().Piece)
	if hero == none {
		hero = slices.IndexFunc(l.Pieces, func(p klotski.Piece) bool { return p.Width == 2 && p.Height == 2 && p.Shape == "" && !l.Lengthwise })
	}
	if hero == none {
		l.Targets = nil
		return d
	}
	home := l.Pieces[hero]
	switch axis := l.AxisOf(home); {
	case d.goalSet:
		home.Cell = d.goal
	case axis == klotski.Horizontal:
		home.Col = l.Cols
	case axis == klotski.Vertical:
		home.Row = l.Rows
	default:
		home.Cell = klotski.Cell{Row: l.Rows, Col: (l.Cols - home.Width) / 2}
	}
	l.Targets = []klotski.Target{{Piece: home.Letter, Cell: within(*l, home)}}
	return d
}

// aim sets the whole goal, whose first piece is the hero.
func (d draft) aim(targets []klotski.Target) draft {
	d.layout.Targets, d.goal, d.goalSet = targets, targets[0].Cell, true
	return d
}

// crown makes the piece under the cursor the hero. If it has a place in the goal
// already, all keep theirs; otherwise it takes over the hero's.
func (d draft) crown() draft {
	if i := d.under(); i != none {
		targets := slices.Clone(d.layout.Targets)
		if part := slices.IndexFunc(targets, func(t klotski.Target) bool { return t.Piece == d.layout.Pieces[i].Letter }); part > 0 {
			targets[0], targets[part] = targets[part], targets[0]
			return d.aim(targets)
		}
	}
	return d.change(func(p *klotski.Piece, l *klotski.Layout) {
		l.Targets = withHero(l.Targets, klotski.Target{Piece: p.Letter, Cell: d.goal})
	})
}

// withHero replaces the first of some targets, of which there may be none.
func withHero(targets []klotski.Target, hero klotski.Target) []klotski.Target {
	return append([]klotski.Target{hero}, targets[min(len(targets), 1):]...)
}

// pin has the goal want the piece under the cursor where it stands or, if it does so
// already, not want it at all.
func (d draft) pin() draft {
	if d.under() == none {
		d.Remark = board.Refuse("There is no piece under the cursor.")
		return d
	}
	piece := d.layout.Pieces[d.under()]
	here, label := klotski.Target{Piece: piece.Letter, Cell: piece.Cell}, klotski.Label(piece.Letter)
	targets := slices.Clone(d.layout.Targets)
	d.Remark = board.Say("%s must end here. Now carry it to where it starts.", label)
	switch part := slices.IndexFunc(targets, func(t klotski.Target) bool { return t.Piece == piece.Letter }); {
	case part == none:
		targets = append(targets, here)
	case targets[part] == here && len(targets) > 1:
		targets, d.Remark = slices.Delete(targets, part, part+1), board.Say("%s may end anywhere.", label)
	default:
		targets[part] = here
	}
	return d.aim(targets)
}
