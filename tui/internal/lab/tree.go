package lab

import (
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// treeNode is a node of the tree as it is laid out.
type treeNode struct {
	timeline.Branch
	depth, x int
	children []*treeNode
}

// prune keeps the first branches that fit in some layers and with some leaves. The
// root is as far up the path as leaves a layer for the present node's children. It
// returns the root, and counts what it kept.
func prune(branches []timeline.Branch, layers, maxLeaves int) (root *treeNode, nodes, leaves int) {
	path := 1
	for path < len(branches) && branches[path].OnPath {
		path++
	}
	branches = branches[max(path-max(layers-1, 1), 0):]
	root = &treeNode{Branch: branches[0]}
	kept, full := map[engine.NodeID]*treeNode{root.ID: root}, false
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
		kept[branch.ID] = &treeNode{Branch: branch, depth: parent.depth + 1}
		parent.children, leaves = append(parent.children, kept[branch.ID]), leaves+wider
	}
	return root, len(kept), leaves
}

// place gives each leaf a column of its own, from x on, and centres each parent
// over its children. It returns the next free column.
func (w *treeNode) place(x, pitch int) int {
	if len(w.children) == 0 {
		w.x = x
		return x + pitch
	}
	slices.SortFunc(w.children, func(a, b *treeNode) int { return int(a.ID - b.ID) })
	for _, child := range w.children {
		x = child.place(x, pitch)
	}
	w.x = (w.children[0].x + w.children[len(w.children)-1].x) / 2
	return x
}

func (w *treeNode) walk(visit func(*treeNode)) {
	visit(w)
	for _, child := range w.children {
		child.walk(visit)
	}
}

// treePlan is a tree that has been fitted to a room.
type treePlan struct {
	root                   *treeNode
	nodes, leaves, deepest int
	margin                 int // for the depths
	digits                 int // of the greatest ID
	// mini is the size of a node's board, or zero if nodes are dots.
	mini screen.Size
}

func (p painter) planTree(room screen.Size) (a treePlan) {
	a.margin = max(len(strconv.Itoa(p.frame.Node.Depth+room.H)), 2) + 1
	a.root, a.nodes, a.leaves = prune(p.frame.Tree, room.H/2, (room.W-a.margin)/2)
	a.root.walk(func(w *treeNode) {
		a.deepest, a.digits = max(a.deepest, w.depth), max(a.digits, len(strconv.Itoa(int(w.ID))))
	})
	if a.root.Position == nil || a.nodes < len(p.frame.Tree) {
		return a
	}
	// Each board has its name beside it, and a row of edges above.
	most := screen.Size{W: (room.W-a.margin)/a.leaves - a.digits - 2, H: (room.H+1)/(a.deepest+1) - 1}
	most.H = min(most.H, p.tallestMini()) // a board that is folded or squashed is no help
	if mini := p.board.MiniSize(p.t, p.level.Start, most); most.Holds(mini) && mini.H >= min(p.tallestMini(), 5) {
		a.mini = mini
	}
	return a
}

// treeView draws the layers round the present node as nodes and edges, with the path
// to it in gold. While there is room, each node is its board.
type treeView struct{ plainView }

func (treeView) detail(s scene) timeline.Detail { return s.marking(timeline.TreePart) }

func (treeView) draw(p painter, room screen.Size) (body, status string) {
	t, f := p.t, p.frame
	if a := p.planTree(under(room)); room.W < 110 || a.mini.H > 0 {
		return p.treeSection(a, room), ""
	}
	side := screen.Size{W: room.W / 5, H: room.H}
	rest := screen.Size{W: room.W - side.W - gutter, H: room.H}
	picture := p.picture(board.Picture{Position: f.Node.Position}, screen.Size{W: side.W, H: min(side.H-2, 20)})
	return columns(
		p.treeSection(p.planTree(under(rest)), rest),
		p.section(t.T("Node %s", name(f.Node.ID)), "", lines(picture, centred(p.scores(f.Node.Node, side.W), side.W)), side),
	), ""
}

func (p painter) treeSection(a treePlan, room screen.Size) string {
	t, inner := p.t, under(room)
	width, tall := inner.W-a.margin, max(a.mini.H, 1)
	pitch := min(width/a.leaves, max(10, 2*a.mini.W))
	rise := max(min((inner.H-tall)/max(a.deepest, 3), 4), 2)
	left := a.margin + (width-pitch*a.leaves)/2 + pitch/2
	if a.mini.H > 0 {
		rise, left = min((inner.H-tall)/max(a.deepest, 1), tall+3), left-(a.digits+2)/2
	}
	a.root.place(left, pitch)

	sheet := newSketch(inner)
	for depth := range a.deepest + 1 {
		sheet.text(0, depth*rise, widget.Right(strconv.Itoa(a.root.Depth+depth), a.margin-1), &t.Muted)
	}
	a.root.walk(func(w *treeNode) {
		p.edges(sheet, w, w.depth*rise+tall, (w.depth+1)*rise-1)
		glyph, ink := p.nodeLook(w)
		if pitch > a.digits+1 {
			glyph += strconv.Itoa(int(w.ID))
		}
		if slices.Contains(p.Marks, int(w.ID)) {
			glyph, ink = t.Pointer+name(w.ID), &t.Selected
		}
		if w.ID == p.frame.Node.ID && pitch <= a.digits+1 && !p.solved() {
			ink = &t.Selected // a lone dot is hard to find
		}
		x := w.x - (len([]rune(glyph))-1)/2
		if a.mini.H > 0 {
			x = w.x - a.mini.W/2 + a.mini.W
		}
		sheet.text(x, w.depth*rise, glyph, ink)
		if a.mini.H == 0 {
			p.leafScores(sheet, w, w.depth*rise+1, pitch-1)
		}
	})
	drawing := sheet.String()
	if a.mini.H > 0 {
		a.root.walk(func(w *treeNode) {
			drawing = widget.Overlay(drawing, p.board.Mini(t, board.Picture{Position: w.Position}, a.mini), w.x-a.mini.W/2, w.depth*rise)
		})
	}
	note := p.nodeLegend()
	if stored := p.frame.Stats.Stored; a.nodes < stored {
		shown := t.Muted.Render(t.T("%d of %s nodes", a.nodes, widget.Number(stored)))
		note = firstFit(room.W-10, note+"  "+shown, shown)
	}
	title := t.T("Tree##tab")
	if a.root.Depth > 0 {
		title = t.T("Tree below %s", name(a.root.ID))
	}
	return p.section(title, note, drawing, room)
}

// leafScores writes what ranks a waiting node from the row y down, in the column that
// a leaf has to itself. A marked one gets all its scores.
func (p painter) leafScores(sheet sketch, w *treeNode, y, width int) {
	if !p.frame.Options.Algorithm.Informed() || !w.Waiting || w.More || len(w.children) > 0 {
		return
	}
	rows, ink := strings.Fields(p.scores(w.Node, sheet.size.W)), &p.t.Strong
	if !slices.Contains(p.Marks, int(w.ID)) {
		rows, ink = rows[len(rows)-1:], &p.t.Muted
		if len(rows[0]) > width {
			return
		}
	}
	for i, row := range rows[len(rows)-min(len(rows), max(sheet.size.H-y, 0)):] {
		sheet.text(w.x-1, y+i, row, ink)
	}
}

func (p painter) nodeLook(w *treeNode) (glyph string, ink *theme.Ink) {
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

// edges joins a node to its children, by a stem from the row top to a rail.
func (p painter) edges(sheet sketch, w *treeNode, top, rail int) {
	t := p.t
	onward := slices.IndexFunc(w.children, func(c *treeNode) bool { return c.OnPath })
	if len(w.children) == 0 {
		if w.More {
			sheet.set(w.x, top, '┊', &t.Faint)
		}
		return
	}
	ink := func(x int) *theme.Ink {
		if onward >= 0 && x >= min(w.x, w.children[onward].x) && x <= max(w.x, w.children[onward].x) {
			return &t.Gold
		}
		return &t.Faint
	}
	for stem := top; stem < rail; stem++ {
		sheet.set(w.x, stem, '│', ink(w.x))
	}
	from, to := w.children[0].x, w.children[len(w.children)-1].x
	joints := []rune("  ╷│─╯╮┤─╰╭├─┴┬┼") // indexed by the arms: up 1, down 2, left 4, right 8
	for x := from; x <= to; x++ {
		arms := 0
		for bit, has := range []bool{x == w.x, slices.ContainsFunc(w.children, func(c *treeNode) bool { return c.x == x }), x > from, x < to} {
			if has {
				arms |= 1 << bit
			}
		}
		sheet.set(x, rail, joints[arms], ink(x))
	}
}
