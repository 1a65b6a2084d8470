package lab

import (
	"cmp"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// twinView sets a child that was turned away beside the node that it repeats, each
// over its path from the start.
type twinView struct{ plainView }

func (twinView) detail(s scene) timeline.Detail {
	return timeline.Detail{Part: timeline.TwinPart, Item: cmp.Or(s.Item, timeline.Last) - 1}
}

func (twinView) keys(scene) []key.Binding {
	return []key.Binding{screen.Key("←→", "other twins"), screen.Bind(keymap.Back), bindings().command}
}

func (twinView) press(l *Lab, press tea.KeyPressMsg) (tea.Cmd, bool) {
	k, frame, by := bindings(), l.now.frame, screen.Direction(press)
	if key.Matches(press, k.event, k.page) {
		for i := frame.Twin.Child + by; i >= 0 && i < len(frame.Children); i += by {
			if timeline.HasTwin(frame.Children[i]) {
				return l.open(route.TwinView, i+1), true
			}
		}
	}
	if key.Matches(press, k.page, k.enter) {
		return l.open(route.NodeView, 0), true
	}
	return nil, key.Matches(press, k.event)
}

func (twinView) draw(p painter, room screen.Size) (body, status string) {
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
		return p.section(title, t.Muted.Render(t.T("depth %d", len(moves))), widget.Stack(picture, widget.Centre(list, text)), half)
	}
	body = columns(
		side(t.T("Child %d of %s", f.Twin.Child+1, nodeName(f.Node.ID)), child.Position, mine),
		side(t.T("Its twin, %s", nodeName(child.ID)), f.Twin.Position, theirs),
	)
	status = t.T("Two ways to the very same position. The search keeps only one.")
	if child.Verdict == engine.VerdictSymmetric {
		status = t.T("The two differ only by a symmetry, so they count as one state.")
	}
	sign, ink := verdictMark(t, child.Verdict)
	return body, ink.Render(sign) + " " + status
}
