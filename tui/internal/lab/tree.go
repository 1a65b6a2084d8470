package lab

import (
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/timeline"
	"puzzlescope/levels/explain"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// treePlan is a tree that has been fitted to a room.
type treePlan struct {
	widget.Tree
	margin int // for the depths
	digits int // of the greatest ID
	// mini is the size of a node's board, or zero if nodes are dots.
	mini screen.Size
}

func (p painter) planTree(room screen.Size) (plan treePlan) {
	plan.margin = max(len(strconv.Itoa(p.frame.Node.Depth+room.H)), 2) + 1
	plan.Tree = widget.NewTree(p.frame.Tree, (room.W-plan.margin)/2, room.H/2)
	for _, n := range plan.Nodes {
		plan.digits = max(plan.digits, len(strconv.Itoa(int(n.ID))))
	}
	if plan.Nodes[0].Position == nil || len(plan.Nodes) < len(p.frame.Tree) || p.board.Ground != nil {
		return plan
	}
	// Each board has its name beside it, and a row of edges above.
	most := screen.Size{W: (room.W-plan.margin)/plan.Columns - plan.digits - 2, H: (room.H+1)/plan.Rows - 1}
	most.H = min(most.H, p.tallestMini()) // a board that is folded or squashed is no help
	if mini := p.board.MiniSize(p.t, p.level.Start, most); most.Holds(mini) && mini.H >= min(p.tallestMini(), 5) {
		plan.mini = mini
	}
	return plan
}

// treeView draws the layers round the present node as nodes and edges, with the path
// to it in gold. While there is room, each node is its board.
type treeView struct{ plainView }

func (treeView) detail(s scene) timeline.Detail { return s.marking(timeline.TreePart) }

func (treeView) draw(p painter, room screen.Size) (body, status string) {
	t, f := p.t, p.frame
	if plan := p.planTree(under(room)); room.W < 110 || plan.mini.H > 0 {
		return p.treeSection(plan, room), ""
	}
	side := screen.Size{W: room.W / 5, H: room.H}
	rest := screen.Size{W: room.W - side.W - gutter, H: room.H}
	picture := p.picture(board.Picture{Position: f.Node.Position}, screen.Size{W: side.W, H: min(side.H-2, 20)})
	return columns(
		p.treeSection(p.planTree(under(rest)), rest),
		p.section(t.T("Node %s", nodeName(f.Node.ID)), "", widget.Stack(picture, centred(p.scores(f.Node.Node, side.W), side.W)), side),
	), ""
}

func (p painter) treeSection(plan treePlan, room screen.Size) string {
	t, inner := p.t, under(room)
	width, tall := inner.W-plan.margin, max(plan.mini.H, 1)
	pitch := min(width/plan.Columns, max(10, 2*plan.mini.W))
	rise := max(min((inner.H-tall)/max(plan.Rows-1, 3), 4), 2)
	left := plan.margin + (width-pitch*plan.Columns)/2 + pitch/2
	if plan.mini.H > 0 {
		rise, left = min((inner.H-tall)/max(plan.Rows-1, 1), tall+3), left-(plan.digits+2)/2
	}
	plan.Place(left, pitch)

	sheet := newSketch(inner)
	for depth := range plan.Rows {
		sheet.text(0, depth*rise, widget.Right(strconv.Itoa(plan.Nodes[0].Depth+depth), plan.margin-1), &t.Muted)
	}
	for _, n := range plan.Nodes {
		p.edges(sheet, n, n.Row*rise+tall, (n.Row+1)*rise-1)
		glyph, ink := p.nodeLook(n)
		if p.board.Ground != nil && n.Position != nil && pitch > 5 {
			glyph += widget.Cut(explain.SiteName(n.Position), pitch-2)
		} else if pitch > plan.digits+1 {
			glyph += strconv.Itoa(int(n.ID))
		}
		if slices.Contains(p.Marks, int(n.ID)) {
			glyph, ink = t.Pointer+nodeName(n.ID), &t.Selected
		}
		if n.ID == p.frame.Node.ID && pitch <= plan.digits+1 && !p.solved() {
			ink = &t.Selected // a lone dot is hard to find
		}
		x := n.X - (len([]rune(glyph))-1)/2
		if plan.mini.H > 0 {
			x = n.X - plan.mini.W/2 + plan.mini.W
		}
		sheet.text(x, n.Row*rise, glyph, ink)
		if plan.mini.H == 0 {
			p.leafScores(sheet, n, n.Row*rise+1, pitch-1)
		}
	}
	drawing := sheet.String()
	if plan.mini.H > 0 {
		for _, n := range plan.Nodes {
			drawing = widget.Overlay(drawing, p.board.Mini(t, board.Picture{Position: n.Position}, plan.mini), n.X-plan.mini.W/2, n.Row*rise)
		}
	}
	note := p.nodeLegend()
	if stored := p.frame.Stats.Stored; len(plan.Nodes) < stored {
		shown := t.Muted.Render(t.T("%d of %s nodes", len(plan.Nodes), widget.Number(stored)))
		note = firstFit(room.W-10, note+"  "+shown, shown)
	}
	title := t.T("Tree##tab")
	if plan.Nodes[0].Depth > 0 {
		title = t.T("Tree below %s", nodeName(plan.Nodes[0].ID))
	}
	return p.section(title, note, drawing, room)
}

// leafScores writes what ranks a waiting node from the row y down, in the column that
// a leaf has to itself. A marked one gets all its scores.
func (p painter) leafScores(sheet sketch, n *widget.TreeNode, y, width int) {
	if traits := p.frame.Options.Algorithm.Traits(); !traits.Informed && !traits.ByCost || !n.Waiting || n.More || len(n.Children) > 0 {
		return
	}
	rows, ink := strings.Fields(p.scores(n.Node, sheet.size.W)), &p.t.Strong
	if !slices.Contains(p.Marks, int(n.ID)) {
		rows, ink = rows[len(rows)-1:], &p.t.Muted
		if len(rows[0]) > width {
			return
		}
	}
	for i, row := range rows[len(rows)-min(len(rows), max(sheet.size.H-y, 0)):] {
		sheet.text(n.X-1, y+i, row, ink)
	}
}

func (p painter) nodeLook(n *widget.TreeNode) (glyph string, ink *theme.Ink) {
	switch t, here := p.t, n.ID == p.frame.Node.ID; {
	case here && p.solved():
		return t.Star, &t.Gold
	case here && t.ASCII:
		return "@", &t.Gold
	case here:
		return "◆", &t.Gold
	case n.OnPath:
		return "●", &t.Gold
	case n.Expanded:
		return "●", &t.Accent
	case n.Waiting:
		return "○", &t.Good
	}
	return "·", &p.t.Muted
}

// edges joins a node to its children, by a stem from the row top to a rail.
func (p painter) edges(sheet sketch, n *widget.TreeNode, top, rail int) {
	t := p.t
	onward := slices.IndexFunc(n.Children, func(c *widget.TreeNode) bool { return c.OnPath })
	if len(n.Children) == 0 {
		if n.More {
			sheet.set(n.X, top, '┊', &t.Faint)
		}
		return
	}
	ink := func(x int) *theme.Ink {
		if onward >= 0 && x >= min(n.X, n.Children[onward].X) && x <= max(n.X, n.Children[onward].X) {
			return &t.Gold
		}
		return &t.Faint
	}
	for stem := top; stem < rail; stem++ {
		sheet.set(n.X, stem, '│', ink(n.X))
	}
	from, to := n.Children[0].X, n.Children[len(n.Children)-1].X
	joints := []rune("  ╷│─╯╮┤─╰╭├─┴┬┼") // indexed by the arms: up 1, down 2, left 4, right 8
	for x := from; x <= to; x++ {
		arms := 0
		for bit, has := range []bool{x == n.X, slices.ContainsFunc(n.Children, func(c *widget.TreeNode) bool { return c.X == x }), x > from, x < to} {
			if has {
				arms |= 1 << bit
			}
		}
		sheet.set(x, rail, joints[arms], ink(x))
	}
}
