package lab

import (
	"slices"
	"strconv"

	"puzzlescope/engine"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/theme"
	"puzzlescope/tui/internal/lab/timeline"
	"puzzlescope/tui/internal/ui"
)

// twig is a node of the tree as it is laid out.
type twig struct {
	timeline.Branch
	depth, x int
	children []*twig
}

// prune keeps the first branches that fit in some layers and with some leaves.
// It returns the root, and counts what it kept.
func prune(branches []timeline.Branch, layers, maxLeaves int) (root *twig, nodes, leaves int) {
	root = &twig{Branch: branches[0]}
	kept, full := map[engine.NodeID]*twig{root.ID: root}, false
	leaves = 1
	for _, branch := range branches[1:] {
		parent := kept[branch.Parent]
		if parent == nil {
			continue
		}
		// The first child takes over its parent's column.
		wider := min(len(parent.children), 1)
		if tooDeep := parent.depth+1 == layers; tooDeep || full || leaves+wider > maxLeaves {
			parent.More, full = true, full || !tooDeep
			continue
		}
		kept[branch.ID] = &twig{Branch: branch, depth: parent.depth + 1}
		parent.children, leaves = append(parent.children, kept[branch.ID]), leaves+wider
	}
	return root, len(kept), leaves
}

// place gives each leaf a column of its own, from x on, and centres each parent
// over its children. It returns the next free column.
func (w *twig) place(x, pitch int) int {
	if len(w.children) == 0 {
		w.x = x
		return x + pitch
	}
	slices.SortFunc(w.children, func(a, b *twig) int { return int(a.ID - b.ID) })
	for _, child := range w.children {
		x = child.place(x, pitch)
	}
	w.x = (w.children[0].x + w.children[len(w.children)-1].x) / 2
	return x
}

func (w *twig) walk(visit func(*twig)) {
	visit(w)
	for _, child := range w.children {
		child.walk(visit)
	}
}

// tree draws the first layers as nodes and edges, with the path to the present
// node in gold.
func (p painter) tree(room ui.Size) string {
	t, f := p.t, p.frame
	if room.W < 110 {
		return p.treeSection(room)
	}
	side := ui.Size{W: room.W / 5, H: room.H}
	picture := p.picture(board.Picture{Position: f.Node.Position}, ui.Size{W: side.W, H: min(side.H-2, 20)})
	return columns(
		p.treeSection(ui.Size{W: room.W - side.W - gutter, H: room.H}),
		p.section(t.T("Node %s", name(f.Node.ID)), "", lines(picture, centred(p.scores(f.Node.Node, side.W), side.W)), side),
	)
}

func (p painter) treeSection(room ui.Size) string {
	const margin = 3 // for the depths
	t, inner := p.t, under(room)
	width := inner.W - margin
	root, nodes, leaves := prune(p.frame.Tree, inner.H/2, width/2)

	deepest, digits := 0, 1
	root.walk(func(w *twig) { deepest, digits = max(deepest, w.depth), max(digits, len(strconv.Itoa(int(w.ID)))) })
	pitch, rise := min(width/leaves, 10), max(min((inner.H-1)/max(deepest, 5), 4), 2)
	root.place(margin+(width-pitch*leaves)/2+pitch/2, pitch)

	sheet := newSketch(inner)
	for depth := range deepest + 1 {
		sheet.text(0, depth*rise, right(strconv.Itoa(depth), 2), &t.Muted)
	}
	root.walk(func(w *twig) {
		p.edges(sheet, w, rise)
		glyph, ink := p.twigLook(w)
		if pitch > digits+1 {
			glyph += strconv.Itoa(int(w.ID))
		}
		sheet.text(w.x-(len([]rune(glyph))-1)/2, w.depth*rise, glyph, ink)
	})
	note := p.nodeLegend()
	if held := p.frame.Stats.Stored; nodes < held {
		shown := t.Muted.Render(t.T("%d of %s nodes", nodes, ui.Number(held)))
		note = firstFit(room.W-10, note+"  "+shown, shown)
	}
	return p.section(t.T("Tree##tab"), note, sheet.String(), room)
}

func (p painter) twigLook(w *twig) (glyph string, ink *theme.Ink) {
	switch t, here := p.t, w.ID == p.frame.Node.ID; {
	case here && p.frame.Result.Status == engine.Solved:
		return t.Star, &t.Gold
	case here && t.ASCII:
		return "@", &t.Gold
	case here:
		return "◆", &t.Gold
	case w.OnPath:
		return "●", &t.Gold
	case w.Expanded:
		return "●", &t.Accent
	case w.Waiting:
		return "○", &t.Good
	}
	return "·", &p.t.Muted
}

// edges joins a node to its children by a rail on the row above them.
func (p painter) edges(sheet sketch, w *twig, rise int) {
	t, y := p.t, w.depth*rise
	onward := slices.IndexFunc(w.children, func(c *twig) bool { return c.OnPath })
	if len(w.children) == 0 {
		if w.OnPath && w.ID != p.frame.Node.ID {
			sheet.set(w.x, y+1, '┊', &t.Gold)
		} else if w.More {
			sheet.set(w.x, y+1, '┊', &t.Faint)
		}
		return
	}
	ink := func(x int) *theme.Ink {
		if onward >= 0 && x >= min(w.x, w.children[onward].x) && x <= max(w.x, w.children[onward].x) {
			return &t.Gold
		}
		return &t.Faint
	}
	for stem := y + 1; stem < y+rise-1; stem++ {
		sheet.set(w.x, stem, '│', ink(w.x))
	}
	from, to := w.children[0].x, w.children[len(w.children)-1].x
	joints := []rune("  ╷│─╯╮┤─╰╭├─┴┬┼") // indexed by the arms: up 1, down 2, left 4, right 8
	for x := from; x <= to; x++ {
		arms := 0
		for bit, has := range []bool{x == w.x, slices.ContainsFunc(w.children, func(c *twig) bool { return c.x == x }), x > from, x < to} {
			if has {
				arms |= 1 << bit
			}
		}
		sheet.set(x, y+rise-1, joints[arms], ink(x))
	}
}
