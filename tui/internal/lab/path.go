package lab

import (
	"cmp"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine/timeline"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// pathView follows the parents from the present node back to the start, which is all
// that a search needs to keep in order to know the way.
type pathView struct{ plainView }

func (pathView) detail(scene) timeline.Detail { return timeline.Detail{Part: timeline.TrailPart} }

func (pathView) keys(s scene) []key.Binding {
	return []key.Binding{screen.Key("←→", "trace##the parents"), screen.When(s.solved(), enterKey("watch the solution")), s.viewKey(), bindings().command}
}

// press traces the path. At a goal, the page keys lead on from there to watch.
func (pathView) press(l *Lab, press tea.KeyPressMsg) (tea.Cmd, bool) {
	k, now, by := bindings(), &l.now, screen.Direction(press)
	whole, paging := len(now.frame.Node.Moves)+1, key.Matches(press, k.page) && now.solved()
	switch {
	case key.Matches(press, k.event):
		l.playback.Stop()
		now.Item = max(min(now.traced()+by, whole), 1)
	case paging && by < 0:
		return l.open(route.NodeView, 0), true
	case (paging || key.Matches(press, k.last)) && now.traced() < whole:
		l.playback.Stop()
		now.Item = 0
	case paging || key.Matches(press, k.enter):
		l.openBoard(route.Watch{})
	case key.Matches(press, k.run) && !l.moving():
		if now.traced() == whole {
			now.Item = 1
		}
		return l.trace(), true
	default:
		return nil, false
	}
	return nil, true
}

// traced is how many nodes of the path are shown, counting back from its end.
func (s scene) traced() int { return min(cmp.Or(s.Item, timeline.Last), len(s.frame.Node.Moves)+1) }

func (pathView) draw(p painter, room screen.Size) (body, status string) {
	const captions = 2
	t, f, traced := p.t, p.frame, p.traced()
	text := screen.Size{W: room.W, H: min(room.H/4, 7)}
	text.H = min(text.H, widget.Measure(p.moveList(f.Node.Moves, 0, text)).H)
	strip := room
	if room.H >= 12 {
		strip.H -= text.H + 1
	}
	count := len(f.Trail)
	if p.Slide { // no more will be traced
		count = traced
	}
	g := p.planGrid(p.planFor(count), captions, cardWidth, under(strip)).spread(p.planFor(count), under(strip))
	first := g.scroll(traced - 1)
	var cards []string
	for i := first; i < traced; i++ {
		depth := len(f.Trail) - 1 - i
		node := f.Trail[depth]
		pic, label, link := board.Picture{Position: node.Position}, t.Gold.Render(nodeName(node.ID)), t.T("start##of a path")
		if node.Backward {
			link = t.T("goal##verdict")
		}
		if depth > 0 {
			pic.Move, pic.Made, link = f.Node.Moves[depth-1], true, "→ "+nodeName(node.Parent)
		}
		if i == traced-1 {
			label = p.lit(g, nodeName(node.ID))
		}
		cards = append(cards, p.card(g, pic, label, t.Muted.Render(link)))
	}
	body = p.section(t.T("From %s back through the parents", nodeName(f.Node.ID)), "", g.set(cards), strip)
	depth := len(f.Trail) - traced
	if strip.H < room.H {
		found := f.Node.Moves[depth:]
		note := t.Muted.Render(t.T("%d of %d", len(found), len(f.Node.Moves)))
		body = widget.Stack(body, p.section(t.T("Moves recovered"), note, p.moveList(found, 0, text), screen.Size{W: room.W, H: text.H + 1}))
	}

	switch node := f.Trail[depth]; {
	case depth > 0:
		status = t.T("%s was reached from its parent, %s, by %s.", nodeName(node.ID), nodeName(node.Parent), f.Node.Moves[depth-1])
	case node.Backward:
		status = t.T("Back at the goal, which this wave spreads from.")
	case p.solved():
		status = t.Good.Render(t.T("Back at the start: that is the solution. PgDn or Enter plays it."))
	default:
		status = t.T("Back at the start: each node keeps only its parent, and that is enough.")
	}
	return body, status
}
