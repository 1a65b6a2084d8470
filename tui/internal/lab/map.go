package lab

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/mapview"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// mapView paints the search on the map of the whole state space.
type mapView struct {
	space  *statemap.Map // nil until it is laid out
	trail  []statemap.State
	camera mapview.Camera
}

func (v mapView) study(s scene) func(*screen.Work) (view, error) {
	if v.space != nil {
		return nil
	}
	return func(w *screen.Work) (view, error) {
		space, err := mapview.Build(w, s.level.Start, s.frame.Options)
		if err != nil || s.trail == nil {
			return mapView{space: space}, err
		}
		return mapView{space: space, trail: space.Trail(s.trail)}, nil
	}
}

func (v mapView) suits(o engine.Options) bool {
	return v.space != nil && v.space.Symmetry == o.Symmetry
}

func (v mapView) detail(scene) timeline.Detail {
	if v.space == nil {
		return timeline.Detail{}
	}
	return timeline.Detail{Part: timeline.MapPart, Map: v.space}
}

// pace shows a wave layer by layer, and any other search, or a small one, node by
// node. Either way a run takes about ten seconds.
func (v mapView) pace(s scene) (stride timeline.Stride, rate float64) {
	const small, seconds = 60, 10
	switch traits := s.frame.Options.Algorithm.Traits(); {
	case v.space == nil:
		return timeline.ByNode, 1
	case v.space.Len() > small && traits.Shortest && !traits.Informed && !traits.Deepens:
		layers := v.space.Layers
		if goals := v.space.Goals; len(goals) > 0 { // the wave stops at the nearest
			layers = v.space.Depth(goals[0])
		}
		return timeline.ByLayer, float64(layers) / seconds
	case v.space.Flow && traits.Informed: // it will see very little of a flow
		return timeline.ByNode, 4
	}
	return timeline.ByNode, float64(v.space.Len()) / seconds
}

// look is the map as a scene shows it. The moment has the last word on the zoom and
// the pointer, since a command or a slide may set them.
func (v mapView) look(s scene) mapview.View {
	look := mapview.View{Map: v.space, Trail: v.trail, Camera: v.camera, NoPath: s.stride() == timeline.ByLayer || s.frame.Done()}
	if s.frame.Detail.Map == v.space {
		look.Coverage = s.frame.Coverage
	}
	switch {
	case s.Item == 0 && s.Zoom == 0:
		look.Camera = mapview.Camera{}
	case !look.Pointing || int(look.Pointer) != s.Item-1 || look.Zoom != s.Zoom:
		look.Camera = look.At(statemap.State(min(s.Item, v.space.Len())-1), s.Zoom)
	}
	return look
}

func (v mapView) aim(l *Lab, camera mapview.Camera) {
	v.camera, l.now.Zoom, l.now.Item = camera, camera.Zoom, 0
	if camera.Pointing {
		l.now.Item = int(camera.Pointer) + 1
	}
	l.keep(route.MapView, v)
}

// mapRoom is what the legend leaves of a view's room.
func mapRoom(room screen.Size) screen.Size { return screen.Size{W: room.W, H: room.H - 1} }

func (v mapView) draw(p painter, room screen.Size) (body, status string) {
	t := p.t
	switch {
	case v.space == nil && p.studying.Running:
		return p.message(t.T("Walking every state, to lay out the map…"), room), t.Notice(p.studying.Notice())
	case v.space == nil:
		return p.message(t.T("The map was not laid out. Press Enter to try again."), room), ""
	}
	look := v.look(p.scene)
	extent := look.Extent(t)
	if p.frame.N > 0 && room.W >= 70 && v.space.Stop == "" {
		extent = t.Muted.Render(t.Lang.N(v.space.Len(), "%s of %s state expanded", "%s of %s states expanded", widget.Number(look.Coverage.Done()), widget.Number(v.space.Len())))
	}
	legend := look.Legend(t, mapRoom(room), room.W-ansi.StringWidth(extent)-1)
	return widget.Stack(look.Draw(t, mapRoom(room)), widget.Spread(legend, extent, room.W)), look.Status(t)
}

func (v mapView) keys(s scene) []key.Binding {
	k, own := bindings(), mapview.NewKeys()
	if s.Item > 0 {
		return []key.Binding{own.Point, own.Zoom, enterKey("play##a board"), screen.BindAs(keymap.Lab, "search from here"), screen.Bind(keymap.Back), own.Pan}
	}
	return []key.Binding{
		screen.When(!s.frame.Final(), screen.Key("space", "run##the search")), screen.When(s.frame.Final(), k.first),
		own.Zoom, enterKey("point##at a state"), screen.Bind(keymap.Algorithm), k.event, screen.Bind(keymap.Export),
	}
}

func (v mapView) press(l *Lab, press tea.KeyPressMsg) (tea.Cmd, bool) {
	enter := key.Matches(press, bindings().enter)
	if v.space == nil {
		if enter {
			return l.startStudy(), true
		}
		return nil, false
	}
	look := v.look(l.now)
	camera, used := look.Key(l.env.Theme, press, mapRoom(l.viewRoom()))
	switch {
	case used:
		v.aim(l, camera)
	case enter && look.Pointing:
		l.openBoard(route.Play{})
	case enter:
		v.aim(l, look.Point())
	}
	return nil, used || enter
}

func (v mapView) point(l *Lab, msg tea.MouseMsg, at board.Point) (tea.Cmd, bool) {
	if v.space == nil || at.Y < 0 {
		return nil, false
	}
	v.aim(l, v.look(l.now).Mouse(l.env.Theme, msg, at, mapRoom(l.viewRoom())))
	return nil, true
}

func (v mapView) escape(l *Lab) bool {
	aimed := l.now.Item > 0 || l.now.Zoom > 0
	v.aim(l, mapview.Camera{})
	return aimed
}

func (v mapView) picked(s scene) ([]engine.Move, bool) {
	if v.space == nil || s.Item == 0 {
		return s.trail, s.trail != nil && s.frame.N == 0
	}
	moves, _ := v.space.Path(v.look(s).Pointer)
	return moves, true
}
