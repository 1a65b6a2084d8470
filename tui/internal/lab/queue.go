package lab

import (
	"slices"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels/explain"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// queueSlots is the fewest places that show a queue's two ends.
const queueSlots = 5

// queueView draws the frontier as a row of boards that enter and leave. Above it
// are the code, and the boards that the code calls s and c.
type queueView struct{ plainView }

func (queueView) detail(scene) timeline.Detail { return timeline.Detail{Part: timeline.QueuePart} }

func (queueView) draw(p painter, room screen.Size) (body, status string) {
	code := screen.Size{}
	for _, line := range explain.Pseudocode(p.frame.Options, p.frame.Event, false) {
		code = screen.Size{W: max(code.W, len(line.Text)+3), H: code.H + 1}
	}
	if room.W < code.W+2*cardWidth+2*gutter || room.H < 14 {
		row := screen.Size{W: room.W, H: max(room.H-code.H, min(room.H-1, 8))}
		above := screen.Size{W: room.W, H: room.H - row.H}
		return widget.Stack(widget.Fit(p.code(above), above), p.queue(row)), ""
	}
	row := p.planGrid(queueSlots, 2, 9, screen.Size{W: room.W, H: room.H - max(room.H/2, 8) - 1})
	top := screen.Size{W: room.W - code.W - gutter, H: max(room.H-row.cell.H-1, 8)}
	code.H = top.H
	return widget.Stack(
		columns(p.section(p.t.T("Code"), "", p.code(under(code)), code), p.variables(top)),
		p.queue(screen.Size{W: room.W, H: room.H - top.H}),
	), ""
}

// variables draws the node that has left the frontier, and the child being tested.
func (p painter) variables(room screen.Size) string {
	t, f := p.t, p.frame
	half := screen.Size{W: (room.W - gutter) / 2, H: room.H}
	show := func(title string, pic board.Picture, caption string) string {
		content := ""
		if pic.Position != nil {
			content = widget.Stack(p.picture(pic, screen.Size{W: half.W, H: half.H - 2}), centred(caption, half.W))
		}
		return p.section(title, "", content, half)
	}
	node, child := show("s", board.Picture{}, ""), show("c", board.Picture{}, "")
	switch {
	case p.solved():
		node = show(t.T("Goal %s", nodeName(f.Node.ID)), board.Picture{Position: f.Node.Position}, p.scores(f.Node.Node, half.W))
	case f.Event.Kind == engine.EventChild:
		c := f.Children[f.Decided()-1]
		child = show(t.T("c: child %d of %d", f.Decided(), len(f.Children)), board.Picture{Position: c.Position, Move: c.Move, Made: true}, p.verdict(c.Verdict))
		fallthrough
	case f.Event.Kind == engine.EventExpand:
		node = show("s: "+nodeName(f.Node.ID), board.Picture{Position: f.Node.Position}, p.scores(f.Node.Node, half.W))
	}
	return columns(node, child)
}

// queue draws the waiting nodes, the next to leave on the left. If there are too
// many, a count stands for those in the middle.
func (p painter) queue(room screen.Size) string {
	t, f := p.t, p.frame
	captions := 2
	if room.H < 8 { // a whole board matters more than its depth
		captions = 1
	}
	g := p.planGrid(queueSlots, captions, 9, under(room))
	g.cols, g.cell.H = max(g.cols, 2), min(g.cell.H, room.H-1)
	g.cell.W = (room.W + 1) / g.cols

	front, back := f.Front, []timeline.Board(nil)
	if f.Waiting > min(g.cols, len(front)) {
		back = f.Back[max(len(f.Back)-(g.cols-1)/2, 0):]
		front = front[:min(g.cols-1-len(back), len(front), f.Waiting-len(back)-1)]
	}
	arrived := engine.NoNode
	if f.Event.Kind == engine.EventChild && !timeline.HasTwin(f.Children[f.Decided()-1]) {
		arrived = f.Event.ID
	}
	var cards []string
	for _, node := range slices.Concat(front, back) {
		label := t.Strong.Render(nodeName(node.ID))
		if node.ID == arrived {
			label = p.lit(g, nodeName(node.ID))
		}
		cards = append(cards, p.card(g, board.Picture{Position: node.Position, Move: node.Move, Made: true}, label, t.Muted.Render(p.scores(node.Node, g.cell.W-1))))
	}
	if more := f.Waiting - len(cards); more > 0 {
		gap := screen.Size{W: max(g.mini.W, 9), H: g.mini.H + 2}
		cards = slices.Insert(cards, len(front), p.message("…\n"+t.T("%s more##nodes", widget.Number(more)), gap))
	}

	title, entrance := t.T(explain.Frontier(f.Options.Algorithm))+" ", ""
	switch f.Options.Algorithm.Traits().Frontier {
	case engine.Queue:
		title, entrance = title+t.T("◀ out at the front"), t.Good.Render(t.T("◀ in at the back"))
	case engine.Stack:
		title += t.T("◀▶ in and out at the top")
	default:
		title += t.T("◀ the least goes out")
	}
	content := g.set(cards)
	if len(cards) == 0 {
		content = p.message(t.T("empty##frontier"), under(room))
	}
	return p.section(title, firstFit(room.W-ansi.StringWidth(title)-3, entrance), content, room)
}
