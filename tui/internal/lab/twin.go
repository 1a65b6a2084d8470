package lab

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/explain"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// twin sets a child that was turned away beside the node that it repeats, each
// over its path from the start.
func (p painter) twin(room screen.Size) (body, status string) {
	t, f := p.t, p.frame
	if f.Twin.Position == nil {
		return p.message(t.T("No child of this node has turned out a duplicate yet."), room), ""
	}
	child := f.Children[f.Twin.Child]
	mine, theirs := append(slices.Clone(f.Node.Moves), child.Move), f.Twin.Moves
	shared := 0
	for shared < min(len(mine), len(theirs)) && mine[shared] == theirs[shared] {
		shared++
	}
	half := screen.Size{W: (room.W - gutter) / 2, H: room.H}
	text := screen.Size{W: half.W, H: max(min(room.H/6, room.H-1-p.tallestMini(), 6), 1)}
	side := func(title string, position engine.Position, moves []engine.Move) string {
		list := p.moveList(moves, shared, text)
		if len(moves) == 0 && child.Backward {
			list = t.Muted.Render(t.T("the goal itself"))
		} else if len(moves) == 0 {
			list = t.Muted.Render(t.T("the start itself"))
		}
		picture := p.picture(board.Picture{Position: position, Letters: true}, screen.Size{W: half.W, H: room.H - 1 - text.H})
		return p.section(title, t.Muted.Render(t.T("depth %d", len(moves))), lines(picture, widget.Centre(list, text)), half)
	}
	body = columns(
		side(t.T("Child %d of %s", f.Twin.Child+1, name(f.Node.ID)), child.Position, mine),
		side(t.T("Its twin, %s", name(child.ID)), f.Twin.Position, theirs),
	)
	status = t.T("Two ways to the very same position. The search keeps only one.")
	if child.Verdict == engine.VerdictSymmetric {
		status = t.T("The two differ only by a symmetry, so they count as one state.")
	}
	sign, ink := explain.Mark(t, child.Verdict)
	return body, ink.Render(sign) + " " + status
}
