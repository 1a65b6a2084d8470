package figure

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels/explain"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/svg"
)

// Frame draws a moment of a search: as the map or the tree if the frame has that
// detail, and otherwise as its layers.
func (s Style) Frame(f *timeline.Frame) []byte {
	switch {
	case f.Coverage != nil:
		return s.Map(f.Detail.Map, f.Coverage)
	case len(f.Tree) > 0:
		return s.tree(f)
	}
	return s.layers(f)
}

func (s Style) searchSheet(f *timeline.Frame) *sheet {
	sh := s.sheet(s.Lang.T("%s expanded, %s waiting", widget.Number(f.Stats.Expanded), widget.Number(f.Waiting)))
	sh.legend(legendEntry{sh.colours.Layer(statemap.Done, 40), "done##layer"}, legendEntry{sh.colours.Frontier, "frontier##on the map"})
	return sh
}

func (s Style) layers(f *timeline.Frame) []byte {
	const left, floor = margin + 64, bottom - 36
	sh, most := s.searchSheet(f), 1
	for _, layer := range f.Layers {
		most = max(most, layer.Done+layer.Queued)
	}
	pitch, unit := min((width-margin-left)/float64(len(f.Layers)), 110), (floor-top-20)/float64(most)
	for n := 0; n <= most; n += widget.RoundStep(float64(most) / 6) {
		y := floor - float64(n)*unit
		sh.Path(svg.Segment(left, y, width-margin, y), svg.Line(svg.Colour(sh.colours.Edge), 1))
		sh.Text(left-10, y, 16, svg.Right, sh.mute, widget.Number(n))
	}
	for depth, layer := range f.Layers {
		x, done, queued := left+float64(depth)*pitch, float64(layer.Done)*unit, float64(layer.Queued)*unit
		sh.Rect(x+pitch/10, floor-done, pitch*0.8, done, 0, svg.Paint{Fill: svg.Colour(sh.colours.Layer(statemap.Done, 40))})
		sh.Rect(x+pitch/10, floor-done-queued, pitch*0.8, queued, 0, svg.Paint{Fill: svg.Colour(sh.colours.Frontier)})
		if count := widget.Number(layer.Done + layer.Queued); pitch > 10*float64(len(strconv.Itoa(most))+1) {
			sh.Text(x+pitch/2, floor-done-queued-12, 16, svg.Middle, sh.ink, count)
		}
		if depth%widget.RoundStep(48/pitch) == 0 {
			sh.Text(x+pitch/2, floor+16, 16, svg.Middle, sh.mute, strconv.Itoa(depth))
		}
	}
	sh.Text((left+width-margin)/2, floor+44, 18, svg.Middle, sh.mute, s.Lang.T("moves from the start"))
	return sh.file()
}

func (s Style) tree(f *timeline.Frame) []byte {
	const left = margin + 32
	sh := s.searchSheet(f)
	columns, rows := len(f.Tree), len(f.Tree)+1
	traits := f.Options.Algorithm.Traits()
	scored := traits.Informed || traits.ByCost
	if scored {
		columns, rows = mostColumns, mostRows
	}
	tree := widget.NewTree(f.Tree, columns, rows)
	if len(tree.Nodes) < f.Stats.Stored {
		sh.Text(width-margin, height-32, 18, svg.Right, sh.mute, s.Lang.T("%d of %s nodes", len(tree.Nodes), widget.Number(f.Stats.Stored)))
	}
	const pitch = 1 << 12 // fine enough for a parent to lie midway
	tree.Place(pitch/2, pitch)
	across, down := (width-margin-left)/float64(tree.Columns), min((bottom-top)/float64(tree.Rows), 200)
	at := func(n *widget.TreeNode) (x, y float64) {
		return left + float64(n.X)/pitch*across, top + (float64(n.Row)+0.4)*down
	}
	for row := range tree.Rows {
		sh.Text(left-16, top+(float64(row)+0.4)*down, min(16, down), svg.Right, sh.mute, strconv.Itoa(tree.Nodes[0].Depth+row))
	}
	for _, n := range tree.Nodes {
		x, y := at(n)
		for _, child := range n.Children {
			line := svg.Line(svg.Colour(sh.colours.Unseen), 1.2)
			if child.OnPath {
				line = svg.Line(sh.ink, 3.5)
			}
			toX, toY := at(child)
			sh.Path(svg.Segment(x, y, toX, toY), line)
		}
	}
	for _, b := range tree.Nodes {
		colour := sh.colours.Unseen
		switch {
		case b.ID == f.Node.ID && f.Result.Status == engine.Solved:
			colour = sh.colours.Goal
		case b.Expanded:
			colour = sh.colours.Layer(statemap.Done, 40)
		case b.Waiting:
			colour = sh.colours.Frontier
		}
		x, y := at(b)
		// Scores go on one line, or in a narrow column each on its own.
		var scores []string
		size := min(18, down/5)
		if scored {
			scores = []string{scoresOf(traits, b.Node)}
			if size = min(size, fitted("g=10 h=10 f=10", size, across*1.1)); size < 10 {
				scores, size = strings.Fields(scores[0]), fitted("f=100", min(16, down/6), across)
			}
		}
		radius := math.Max(min(across/2.4, down/3, 10), 2)
		if tall := 0.75*down - float64(len(scores))*size; b.Position != nil && min(0.9*across, tall+10) >= 40 {
			radius = sh.state(b.Position, x, y, 0.9*across, tall, colour) / 2
		} else {
			sh.Circle(x, y, radius, svg.Paint{Fill: svg.Colour(colour)})
		}
		for i, score := range scores {
			y, w := y+radius+(float64(i)+0.7)*size*1.05, 0.56*size*float64(len(score))
			sh.Rect(x-w/2, y-size/2, w, size*1.05, 0, svg.Paint{Fill: sh.paper}) // over the edges
			sh.Text(x, y, size, svg.Middle, sh.ink, score)
		}
	}
	return sh.file()
}

// state is [sheet.board], but a place on a level that is its own map is drawn as its name.
func (s *sheet) state(p engine.Position, x, y, w, h float64, edge uint32) (height float64) {
	if engine.Sites(p) == 0 {
		return s.board(p, x, y, w, h, edge)
	}
	name := explain.SiteName(p)
	w, h = min(w, 150), min(h, 52)
	s.Rect(x-w/2, y-h/2, w, h, 8, svg.Paint{Fill: s.paper, Stroke: svg.Colour(edge), Width: 3})
	s.Text(x, y, fitted(name, min(24, h*0.6), w-10), svg.Middle, s.ink, name)
	return h
}

// A tree whose nodes have their scores is cut to so many columns and rows, round the present node.
const mostColumns, mostRows = 36, 10

// scoresOf writes the numbers of a node that a search by cost or by estimate goes by.
func scoresOf(traits engine.Traits, n engine.Node) string {
	switch {
	case traits.Weighted:
		return fmt.Sprintf("g=%d h=%d f=%s", n.G, n.H, explain.Value(n.F))
	case traits.Informed:
		return fmt.Sprintf("g=%d h=%d", n.G, n.H)
	}
	return fmt.Sprintf("g=%d", n.G)
}
