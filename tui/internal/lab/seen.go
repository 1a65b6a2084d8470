package lab

import (
	"cmp"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
	"puzzlescope/levels/explain"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// seenBoards returns at most some boards of the seen-set, in an order that gives nothing away.
func seenBoards(f *timeline.Frame, most int) []timeline.Board {
	boards := f.Seen.Boards[:min(len(f.Seen.Boards), most)]
	return slices.SortedFunc(slices.Values(boards), func(a, b timeline.Board) int { return cmp.Compare(a.ID, b.ID) })
}

// seenTitle names what a child is compared with, of which some boards are shown.
func seenTitle(lang i18n.Lang, f *timeline.Frame, shown int) string {
	title := lang.T("Seen-set")
	if f.Options.NoTable && f.Seen.Count > 0 {
		title = lang.T("The path so far")
	}
	if shown < f.Seen.Count {
		return lang.T("%s: %d of %s; any match is among them", title, shown, widget.Number(f.Seen.Count))
	}
	return title
}

// isTwin reports whether a question's child has turned out to be a node.
func (s scene) isTwin(q answered, id engine.NodeID) bool {
	verdict := s.frame.Event.Verdict
	return q.answer >= 0 && len(q.frame.Seen.Boards) > 0 && q.frame.Seen.Boards[0].ID == id &&
		(verdict == engine.VerdictDuplicate || verdict == engine.VerdictSymmetric || verdict == engine.VerdictImproved)
}

// seenCards sets the child that is asked about beside the seen-set.
func (p painter) seenCards(q answered, room screen.Size) string {
	t, f := p.t, q.frame
	child := f.Children[f.Decided()]
	g := p.planMinis(usualChildren+1, 2, cardWidth, under(room))
	left := screen.Size{W: min(g.cell.W-1, room.W/2), H: room.H}
	rest := screen.Size{W: room.W - left.W - gutter, H: room.H}
	g.cols = max((rest.W+1)/g.cell.W, 1)
	card := func(position engine.Position, node engine.Node, label string) string {
		if engine.Sites(position) > 0 { // its name says more than a miniature
			return widget.Stack(label, t.Strong.Render(widget.Cut(explain.SiteName(position), g.cell.W-1)), t.Muted.Render(p.scores(node, g.cell.W-1)))
		}
		return p.card(g, board.Picture{Position: position, Bare: true}, label, t.Muted.Render(p.scores(node, g.cell.W-1)))
	}
	if engine.Sites(f.Level) > 0 {
		g = grid{cell: screen.Size{W: 16, H: 4}, cols: max((room.W-16)/16, 1), rows: max(room.H/4, 1)}
		left.W, rest.W = 15, room.W-15-gutter
	}
	var cards []string
	for _, b := range seenBoards(f, g.holds()) {
		label := t.Muted.Render(nodeName(b.ID))
		if p.isTwin(q, b.ID) {
			label = p.lit(g, nodeName(b.ID))
		}
		cards = append(cards, card(b.Position, b.Node, label))
	}
	seen, limit := g.set(cards), ""
	if cards == nil {
		seen = p.message(t.T("This search keeps none."), under(rest))
	}
	if n := len(f.Rounds); n > 0 {
		limit = t.T("limit %s##round", explain.Value(f.Rounds[n-1].Bound))
	}
	return columns(
		p.section(t.T("Child %d", f.Decided()+1), "", card(child.Position, f.Seen.Child, t.Strong.Render(string(child.Move))), left),
		p.section(seenTitle(t.Lang, f, len(cards)), t.Strong.Render(limit), seen, rest),
	)
}
