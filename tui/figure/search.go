package figure

import (
	"math"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize"

	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
	"puzzlescope/engine/timeline"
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
	sh := s.sheet(s.Lang.T("%s expanded, %s waiting", humanize.Comma(int64(f.Stats.Expanded)), humanize.Comma(int64(f.Waiting))))
	sh.legend(key{sh.colours.Layer(statemap.Done, 40), "done##layer"}, key{sh.colours.Frontier, "frontier##on the map"})
	return sh
}

func (s Style) layers(f *timeline.Frame) []byte {
	const left, floor = margin + 64, bottom - 36
	sh, most := s.searchSheet(f), 1
	for _, layer := range f.Layers {
		most = max(most, layer.Done+layer.Queued)
	}
	pitch, unit := min((width-margin-left)/float64(len(f.Layers)), 110), (floor-top-20)/float64(most)
	for n := 0; n <= most; n += RoundStep(float64(most) / 6) {
		y := floor - float64(n)*unit
		sh.Path(svg.Segment(left, y, width-margin, y), svg.Line(svg.Colour(sh.colours.Edge), 1))
		sh.Text(left-10, y, 16, svg.Right, sh.mute, humanize.Comma(int64(n)))
	}
	for depth, layer := range f.Layers {
		x, done, queued := left+float64(depth)*pitch, float64(layer.Done)*unit, float64(layer.Queued)*unit
		sh.Rect(x+pitch/10, floor-done, pitch*0.8, done, 0, svg.Paint{Fill: svg.Colour(sh.colours.Layer(statemap.Done, 40))})
		sh.Rect(x+pitch/10, floor-done-queued, pitch*0.8, queued, 0, svg.Paint{Fill: svg.Colour(sh.colours.Frontier)})
		if count := humanize.Comma(int64(layer.Done + layer.Queued)); pitch > 10*float64(len(strconv.Itoa(most))+1) {
			sh.Text(x+pitch/2, floor-done-queued-12, 16, svg.Middle, sh.ink, count)
		}
		if depth%RoundStep(48/pitch) == 0 {
			sh.Text(x+pitch/2, floor+16, 16, svg.Middle, sh.mute, strconv.Itoa(depth))
		}
	}
	sh.Text((left+width-margin)/2, floor+44, 18, svg.Middle, sh.mute, s.Lang.T("moves from the start"))
	return sh.file()
}

// RoundStep is the least of 1, 2, 5, 10, 20 and so on that is at least a number.
func RoundStep(least float64) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if float64(step) >= least {
				return step
			}
		}
	}
}

// place is where a node of the tree goes, in leaves across and layers down.
type place struct{ column, row float64 }

// placeTree gives each leaf a column, and centres each parent over its children.
func placeTree(tree []timeline.Branch) (places map[engine.NodeID]place, columns, rows float64) {
	places, children := map[engine.NodeID]place{}, map[engine.NodeID][]engine.NodeID{}
	for _, b := range tree {
		parent := b.Parent
		if _, shown := places[parent]; !shown {
			parent = engine.NoNode
		}
		places[b.ID], children[parent] = place{}, append(children[parent], b.ID)
	}
	var visit func(id engine.NodeID, row float64)
	visit = func(id engine.NodeID, row float64) {
		below := children[id]
		slices.Sort(below)
		for _, child := range below {
			visit(child, row+1)
		}
		if len(below) == 0 {
			places[id], columns, rows = place{columns, row}, columns+1, max(rows, row+1)
		} else if id != engine.NoNode {
			places[id] = place{(places[below[0]].column + places[below[len(below)-1]].column) / 2, row}
		}
	}
	visit(engine.NoNode, -1)
	return places, columns, rows
}

func (s Style) tree(f *timeline.Frame) []byte {
	const left = margin + 32
	sh := s.searchSheet(f)
	if len(f.Tree) < f.Stats.Stored {
		sh.Text(width-margin, height-32, 18, svg.Right, sh.mute, s.Lang.T("%d of %s nodes", len(f.Tree), humanize.Comma(int64(f.Stats.Stored))))
	}
	places, columns, rows := placeTree(f.Tree)
	across, down := (width-margin-left)/columns, min((bottom-top)/rows, 200)
	at := func(id engine.NodeID) (x, y float64) {
		return left + (places[id].column+0.5)*across, top + (places[id].row+0.5)*down
	}
	labelled := map[float64]bool{}
	for _, b := range f.Tree {
		x, y := at(b.ID)
		if !labelled[y] {
			labelled[y] = true
			sh.Text(left-16, y, min(16, down), svg.Right, sh.mute, strconv.Itoa(b.Depth))
		}
		if _, shown := places[b.Parent]; shown {
			fromX, fromY := at(b.Parent)
			line := svg.Line(svg.Colour(sh.colours.Unseen), 1.2)
			if b.OnPath {
				line = svg.Line(sh.ink, 3.5)
			}
			sh.Path(svg.Segment(fromX, fromY, x, y), line)
		}
	}
	for _, b := range f.Tree {
		colour := sh.colours.Unseen
		switch {
		case b.ID == f.Node.ID && f.Result.Status == engine.Solved:
			colour = sh.colours.Goal
		case b.Expanded:
			colour = sh.colours.Layer(statemap.Done, 40)
		case b.Waiting:
			colour = sh.colours.Frontier
		}
		x, y := at(b.ID)
		if side := min(0.9*across, 0.75*down); b.Position != nil && side >= 40 {
			sh.board(b.Position, x, y, 0.9*across, 0.75*down, colour)
		} else {
			sh.Circle(x, y, math.Max(min(across/2.4, down/3, 10), 2), svg.Paint{Fill: svg.Colour(colour)})
		}
	}
	return sh.file()
}
