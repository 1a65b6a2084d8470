package lab

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
)

// boardsView is a page of one layer's boards.
type boardsView struct{ plainView }

func (boardsView) detail(s scene) timeline.Detail {
	return timeline.Detail{Part: timeline.SheetPart, Layer: s.Layer, Item: s.Item - 1}
}

func (boardsView) picked(s scene) ([]engine.Move, bool) { return s.frame.Sheet.Moves, true }

func (boardsView) keys(scene) []key.Binding {
	return []key.Binding{pageKey("page##of boards"), screen.Key("←→", "board##of a layer"), screen.Key("↑↓", "layer"), enterKey("play##a board"), screen.Bind(keymap.Watch), screen.Bind(keymap.Back)}
}

func (boardsView) press(l *Lab, press tea.KeyPressMsg) (tea.Cmd, bool) {
	k, now, by := bindings(), &l.now, screen.Direction(press)
	now.Layer, now.Item = now.frame.Sheet.Layer, now.frame.Sheet.Item+1
	switch {
	case key.Matches(press, k.page):
		now.Item = max(now.Item+by*l.painter().sheetGrid(l.viewRoom()).holds(), 1)
	case key.Matches(press, k.event):
		now.Item = max(now.Item+by, 1)
	case key.Matches(press, k.node, k.layer):
		now.Layer, now.Item = max(now.Layer+by, 0), 1
	case key.Matches(press, k.first):
		now.Item = 1
	case key.Matches(press, k.last):
		now.Item = now.frame.Sheet.Count
	case key.Matches(press, k.enter):
		l.openBoard(route.Play{})
	default:
		return nil, false
	}
	return l.refresh(), true
}

func (p painter) sheetGrid(room screen.Size) grid {
	g := p.planGrid(p.planFor(p.frame.Sheet.Count), 1, 8, under(room))
	g.cols = min(g.cols, timeline.SheetReach/min(g.rows, 5))
	g.rows = min(g.rows, timeline.SheetReach/g.cols)
	g.cell.W = max(g.cell.W, (room.W+1)/g.cols)
	return g
}

func (boardsView) draw(p painter, room screen.Size) (body, status string) {
	t, sheet := p.t, p.frame.Sheet
	title := t.T("Layer %d", sheet.Layer)
	if sheet.Count == 0 {
		return p.section(title, "", p.message(t.T("The search holds no board of this depth now."), under(room)), room), ""
	}
	g := p.sheetGrid(room)
	first := sheet.Item / g.holds() * g.holds()
	last := min(first+g.holds(), sheet.Count)
	var cards []string
	for i := first; i < last; i++ {
		node := sheet.Boards[i-sheet.First]
		label := t.Good.Render("○ " + nodeName(node.ID))
		if node.Expanded {
			label = t.Accent.Render("● " + nodeName(node.ID))
		}
		if i == sheet.Item {
			label = p.lit(g, " "+nodeName(node.ID))
		}
		cards = append(cards, p.card(g, board.Picture{Position: node.Position}, label))
	}
	span := t.T("%d-%d of %d", first+1, last, sheet.Count)
	note := firstFit(room.W-12, p.nodeLegend()+"  "+span, span)

	chosen := sheet.Boards[sheet.Item-sheet.First]
	status = t.Strong.Render(nodeName(chosen.ID)) + " " + t.Muted.Render(p.scores(chosen.Node, room.W)) + "  "
	status += p.moveList(sheet.Moves, 0, screen.Size{W: room.W - ansi.StringWidth(status), H: 1})
	return p.section(title, note, g.set(cards), room), status
}

func (p painter) nodeLegend() string {
	return p.t.Accent.Render("●") + " " + p.t.T("done##layer") + "  " + p.t.Good.Render("○") + " " + p.t.T("queued##layer")
}
