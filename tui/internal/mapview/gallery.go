package mapview

import (
	"math"
	"slices"

	"puzzlescope/engine/statemap"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// gallery is some states drawn as boards.
type gallery struct {
	states []statemap.State
	// corners has the top left cell of each board, whose node is drawn on its left.
	corners []board.Point
	mini    widget.Size
}

// Each board has a column on its left for its node, and at least a gap round it.
const nodeWidth, gapAcross = 2, 2

// mostBoards is the largest space that is tried whole as boards.
const mostBoards = 40

// gallery returns the boards to draw: all of a small space if they fit, or at the
// closest zoom those round the pointer.
func (v View) gallery(t *theme.Theme, room widget.Size) (gallery, bool) {
	switch {
	case v.Bare:
	case v.Zoom >= v.closest():
		return v.neighbourhood(t, room), true
	case v.Zoom == 0 && v.Map.Len() <= mostBoards:
		for height := min(room.H/3, 10); height > 0; height-- {
			for _, width := range []int{5 * height, 3 * height, 2 * height} {
				if g, ok := v.whole(v.miniWithin(t, widget.Size{W: width, H: height}), room); ok {
					return g, true
				}
			}
		}
	}
	return gallery{}, false
}

func (v View) miniWithin(t *theme.Theme, room widget.Size) widget.Size {
	return boards.For(v.Map.Start).MiniSize(t, v.Map.Start, room)
}

// whole puts every board at its state's place, and reports whether none touch.
func (v View) whole(mini, room widget.Size) (gallery, bool) {
	g := gallery{mini: mini}
	l := v.lensWithin(room, spot{float32(mini.W+nodeWidth)*dotsAcross/2 + 1, float32(mini.H) * dotsDown / 2})
	for s := range statemap.State(v.Map.Len()) {
		at := l.spot(s)
		corner := spot{at.x - float32(mini.W-nodeWidth-1)*dotsAcross/2, at.y - float32(mini.H-1)*dotsDown/2}.cell()
		touches := func(other board.Point) bool {
			return abs(other.X-corner.X) < mini.W+nodeWidth+gapAcross && abs(other.Y-corner.Y) <= mini.H
		}
		if corner.X < nodeWidth || corner.Y < 0 || corner.Y+mini.H > room.H || slices.ContainsFunc(g.corners, touches) {
			return g, false
		}
		g.states, g.corners = append(g.states, s), append(g.corners, corner)
	}
	return g, true
}

func abs(n int) int { return max(n, -n) }

// neighbourhood puts the pointer's board in the middle, and each of the nearest in
// the free slot that best keeps its direction on the map.
func (v View) neighbourhood(t *theme.Theme, room widget.Size) gallery {
	m, mini := v.Map, v.miniWithin(t, widget.Size{W: room.W/4 - nodeWidth - gapAcross, H: min((room.H-2)/3, 10)})
	pitch := widget.Size{W: mini.W + nodeWidth + max(gapAcross, mini.W*2/3), H: mini.H + max(1, mini.H/3)}
	var slots []board.Point
	across, down := max(room.W-mini.W-nodeWidth, 0)/2/pitch.W, max(room.H-mini.H, 0)/2/pitch.H
	middle := board.Point{X: (room.W - mini.W + nodeWidth) / 2, Y: max(room.H-mini.H, 0) / 2}
	for x := -across; x <= across; x++ {
		for y := -down; y <= down; y++ {
			if x != 0 || y != 0 {
				slots = append(slots, board.Point{X: middle.X + x*pitch.W, Y: middle.Y + y*pitch.H})
			}
		}
	}
	g, spare := gallery{[]statemap.State{v.Pointer}, []board.Point{middle}, mini}, len(slots)/3
	for i := 0; i < len(g.states); i++ {
		from, corner := g.states[i], g.corners[i]
		for _, next := range append([]statemap.State{m.Parent(from)}, m.From(from)...) {
			if next == statemap.Nowhere || slices.Contains(g.states, next) {
				continue
			}
			// The pointer's own moves may fill every slot; the others leave room for the edges.
			if len(slots) == 0 || i > 0 && len(slots) <= spare {
				return g
			}
			angle := math.Atan2(float64(m.Points[next].Y-m.Points[from].Y), float64(m.Points[next].X-m.Points[from].X))
			miss := func(slot board.Point) float64 {
				return math.Hypot(float64(slot.X-corner.X)/float64(pitch.W)-math.Cos(angle), float64(slot.Y-corner.Y)/float64(pitch.H)-math.Sin(angle))
			}
			best := 0
			for j, slot := range slots {
				if miss(slot) < miss(slots[best]) {
					best = j
				}
			}
			if i == 0 || miss(slots[best]) < 1.2 { // a long edge would pass behind other boards
				g.states, g.corners, slots = append(g.states, next), append(g.corners, slots[best]), slices.Delete(slots, best, best+1)
			}
		}
	}
	return g
}

// place is the middle of a state's board.
func (g gallery) place(s statemap.State) (spot, bool) {
	i := slices.Index(g.states, s)
	if i < 0 {
		return spot{}, false
	}
	corner := g.corners[i]
	return spot{(float32(corner.X) + float32(g.mini.W)/2) * dotsAcross, (float32(corner.Y) + float32(g.mini.H)/2) * dotsDown}, true
}

func (v View) drawGallery(t *theme.Theme, g gallery, room widget.Size) string {
	r := newRaster(t, room)
	v.drawEdges(r, g.states, g.place)
	picture := r.canvas()
	for i, s := range g.states {
		// A bar in the state's ink stands beside its board, under its sign.
		glyph, ink := v.node(t, s)
		corner, style := g.corners[i], canvas.Style{FG: r.inks[ink], Bold: ink == frontierInk}
		if v.Coverage.Of(s) != statemap.Unseen && !t.ASCII {
			picture.Fill(canvas.Rect{X: corner.X - 1, Y: corner.Y, W: 1, H: g.mini.H}, '▐', style)
		}
		if v.Pointing && s == v.Pointer {
			picture.Box(canvas.Rect{X: corner.X - nodeWidth, Y: corner.Y - 1, W: g.mini.W + nodeWidth + 1, H: g.mini.H + 2}, t.HeavyBorder, canvas.Style{FG: r.inks[answerInk]})
		}
		if !v.searching() && len(v.Trail) > 0 && s == v.here() {
			glyph, style = '@', canvas.Style{FG: r.inks[frontierInk], Bold: true}
		}
		picture.Set(corner.X-nodeWidth, corner.Y, glyph, style)
	}
	drawing, view := picture.String(), boards.For(v.Map.Start)
	for i, s := range g.states {
		_, position := v.Map.Path(s)
		drawing = widget.Overlay(drawing, view.Mini(t, board.Picture{Position: position}, g.mini), g.corners[i].X, g.corners[i].Y)
	}
	return widget.Fit(drawing, room)
}
