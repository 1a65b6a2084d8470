package mapview

import (
	"math"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine/statemap"
	"puzzlescope/levels/keymap"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// Camera is which part of a map is shown. The zero value shows all of it.
type Camera struct {
	// Zoom counts the doublings of the size. Centre is heeded once it is above 0.
	Zoom   int
	Centre statemap.Point
	// Pointer is a state that has been picked, if Pointing.
	Pointing bool
	Pointer  statemap.State

	grabbed board.Point // where the mouse last was, in a drag
}

// Keys are those that [View.Key] takes. Point and Pan work while pointing.
type Keys struct{ Zoom, Point, Pan key.Binding }

// NewKeys returns the map's keys.
func NewKeys() Keys {
	return Keys{
		Zoom:  screen.Pair(keymap.ZoomIn, keymap.ZoomOut, "zoom in, out"),
		Point: screen.Key("←↑↓→", "point##at a state", "left", "right", "up", "down"),
		Pan:   screen.Key("shift+←↑↓→", "pan##the map", "shift+left", "shift+right", "shift+up", "shift+down"),
	}
}

// At returns the camera that points at a state, at a zoom. Either is brought
// within what the map has.
func (v View) At(s statemap.State, zoom int) Camera {
	s = min(max(s, 0), statemap.State(v.Map.Len()-1))
	return Camera{Zoom: min(max(zoom, 0), v.closest()), Centre: v.Map.Points[s], Pointing: true, Pointer: s}
}

// Point begins pointing, at the state that the search or the player is at.
func (v View) Point() Camera {
	if v.Pointing {
		return v.Camera
	}
	return v.At(v.here(), v.Zoom)
}

// Key returns the camera after a key, and whether it was one of the map's.
func (v View) Key(t *theme.Theme, press tea.KeyPressMsg, room widget.Size) (Camera, bool) {
	k := NewKeys()
	way := map[rune]spot{tea.KeyLeft: {-1, 0}, tea.KeyRight: {1, 0}, tea.KeyUp: {0, -1}, tea.KeyDown: {0, 1}}[press.Code]
	switch {
	case keymap.ZoomIn.Is(press):
		return v.At(v.Point().Pointer, v.Zoom+1), true
	case keymap.ZoomOut.Is(press) && v.Zoom > 0:
		return v.At(v.Point().Pointer, v.Zoom-1), true
	case key.Matches(press, k.Zoom):
		return Camera{}, true
	case v.Pointing && key.Matches(press, k.Point):
		return v.pointOn(t, way, room), true
	case v.Pointing && key.Matches(press, k.Pan):
		l := v.lens(room)
		v.Camera = v.pan(l, spot{-way.x * l.size.x / 4, -way.y * l.size.y / 4})
		v.Pointer = v.nearest(v.placer(t, room), spot{l.size.x / 2, l.size.y / 2})
		return v.Camera, true
	}
	return v.Camera, false
}

// Mouse returns the camera after a click, which points, a drag, which pans, or a
// turn of the wheel, which zooms. The place is counted from the room's corner.
func (v View) Mouse(t *theme.Theme, msg tea.MouseMsg, at board.Point, room widget.Size) Camera {
	button, under := msg.Mouse().Button, middleOf(at)
	switch msg.(type) {
	case tea.MouseClickMsg:
		v.Pointing, v.Pointer = true, v.nearest(v.placer(t, room), under)
	case tea.MouseMotionMsg:
		if button == tea.MouseLeft {
			from := middleOf(v.grabbed)
			v.Camera = v.pan(v.lens(room), spot{under.x - from.x, under.y - from.y})
		}
	case tea.MouseWheelMsg:
		by := map[tea.MouseButton]int{tea.MouseWheelUp: 1, tea.MouseWheelDown: -1}[button]
		v.Camera = v.At(v.nearest(v.placer(t, room), under), v.Zoom+by)
		// What was under the mouse stays there.
		l := v.lens(room)
		v.Camera = v.pan(l, spot{under.x - l.size.x/2, under.y - l.size.y/2})
	}
	v.grabbed = at
	return v.Camera
}

// pan moves the picture by some dots, as far as the map reaches.
func (v View) pan(l lens, by spot) Camera {
	centre := l.place(spot{l.size.x/2 - by.x, l.size.y/2 - by.y})
	v.Centre = statemap.Point{X: min(max(centre.X, v.Map.Low.X), v.Map.High.X), Y: min(max(centre.Y, v.Map.Low.Y), v.Map.High.Y)}
	return v.Camera
}

func (v View) placer(t *theme.Theme, room widget.Size) placer {
	if g, ok := v.gallery(t, room); ok {
		return g.place
	}
	l := v.lens(room)
	return func(s statemap.State) (spot, bool) { return l.spot(s), true }
}

func (v View) nearest(place placer, to spot) statemap.State {
	return v.least(place, func(at spot) float32 { return (at.x-to.x)*(at.x-to.x) + (at.y-to.y)*(at.y-to.y) })
}

// least returns the state whose spot costs least, or the pointer if none has a finite cost.
func (v View) least(place placer, cost func(spot) float32) statemap.State {
	best, least := v.Pointer, float32(math.Inf(1))
	for s := range statemap.State(v.Map.Len()) {
		if at, shown := place(s); shown && cost(at) < least {
			best, least = s, cost(at)
		}
	}
	return best
}

// pointOn moves the pointer to the nearest state that is at least a cell away in a
// direction, and follows it if it comes near the edge.
func (v View) pointOn(t *theme.Theme, way spot, room widget.Size) Camera {
	place := v.placer(t, room)
	from, _ := place(v.Pointer)
	v.Pointer = v.least(place, func(at spot) float32 {
		dx, dy := at.x-from.x, at.y-from.y
		ahead, aside := dx*way.x+dy*way.y, dx*way.y-dy*way.x
		if ahead < dotsDown {
			return float32(math.Inf(1))
		}
		return ahead + 2*max(aside, -aside)
	})
	l := v.lens(room)
	if at := l.spot(v.Pointer); at.x < l.size.x/8 || at.x > l.size.x*7/8 || at.y < l.size.y/8 || at.y > l.size.y*7/8 {
		v.Centre = v.Map.Points[v.Pointer]
	}
	return v.Camera
}
