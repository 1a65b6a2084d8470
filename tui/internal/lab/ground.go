package lab

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/mapview"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// groundView is the map of a level that is its own: it paints the search on the board.
// The moment's Item is the site that a zoom stays on, from 1; with none it follows the search.
type groundView struct {
	plainView
	ground board.Ground
	// field is nil unless the ground is made of cells. Any other has the frontier listed beside it.
	field board.Field
}

func groundViewOf(level engine.Position) (groundView, bool) {
	v := groundView{ground: boards.For(level).Ground}
	v.field, _ = v.ground.(board.Field)
	return v, v.ground != nil
}

func (groundView) detail(scene) timeline.Detail { return timeline.Detail{Part: timeline.SitesPart} }

// pace shows a wave ring by ring, and any other search of cells node by node, in some ten
// seconds. Among places, each event is worth seeing.
func (v groundView) pace(s scene) (stride timeline.Stride, rate float64) {
	switch sites, traits := float64(engine.Sites(s.frame.Level)), s.frame.Options.Algorithm.Traits(); {
	case v.field == nil:
		return timeline.ByEvent, 1
	case traits.Shortest && (!traits.Informed || traits.Deepens):
		return timeline.ByLayer, min(2+sites/250, 60)
	default:
		return timeline.ByNode, max(sites/30, 2)
	}
}

func (groundView) painting(s scene) board.Painting {
	p := board.Painting{Frame: s.frame, Score: s.Score, Zoom: s.Zoom, Centre: s.Item - 1}
	p.NoPath = s.frame.Event.Kind == engine.EventLayer && s.stride() == timeline.ByLayer
	if way := s.frame.Way; s.Item == 0 && len(way) > 0 {
		p.Centre = way[len(way)-1]
	}
	p.Centre = max(p.Centre, 0)
	return p
}

func (v groundView) draw(p painter, room screen.Size) (body, status string) {
	t, f, ground, list := p.t, p.frame, mapRoom(room), ""
	if v.field == nil && room.W >= 64 {
		side := screen.Size{W: min(max(room.W/4, 20), 28), H: ground.H}
		ground.W, list = ground.W-side.W-gutter, p.frontierList(side)
	}
	picture, legend := v.ground.Paint(t, v.painting(p.scene), ground)
	if p.trail != nil && f.N == 0 { // a player has come to see their own way
		walked, _ := engine.Replay(f.Level, p.trail)
		picture, legend = p.board.Still(t, board.Picture{Position: walked[len(walked)-1], Seen: walked}, ground), nil
	}
	if list != "" {
		picture = columns(picture, list)
	}
	count := p.count("expanded##total", f.Stats.Expanded)
	if f.Result.Status == engine.Solved && engine.HasCosts(f.Level) {
		count = widget.Facts(t, count, p.count("cost##unit", f.Result.Cost))
	}
	for len(legend) > 0 && ansi.StringWidth(strings.Join(legend, "  ")+count)+2 > room.W {
		legend = legend[:len(legend)-1]
	}
	return widget.Stack(picture, widget.Spread(strings.Join(legend, "  "), count, room.W)), ""
}

// frontierList names the waiting places, the next first.
func (p painter) frontierList(room screen.Size) string {
	t, f := p.t, p.frame
	traits, waiting := f.Options.Algorithm.Traits(), f.Waiting
	front := slices.DeleteFunc(slices.Clone(f.Front), func(b timeline.Board) bool { return p.solved() && b.ID == f.Node.ID })
	waiting -= len(f.Front) - len(front)
	if waiting > room.H-1 {
		front = front[:min(len(front), max(room.H-2, 0))]
	}
	var rows []string
	for i, node := range front {
		ink, pointer := &t.Text, " "
		if i == 0 && !f.Done() {
			ink, pointer = &t.Strong, t.Accent.Render(t.Pointer)
		}
		if f.Event.Kind == engine.EventChild && node.ID == f.Event.ID && f.Event.Verdict != engine.VerdictDuplicate {
			ink = &t.Good
		}
		rank := explain.Rank(traits, node.Node).In(t.Lang)
		if traits.Weighted {
			rank = "f = " + explain.Value(node.F)
		}
		rows = append(rows, widget.Spread(pointer+ink.Render(widget.Cut(explain.SiteName(node.Position), room.W-ansi.StringWidth(rank)-2)), ink.Render(rank), room.W))
	}
	if more := waiting - len(rows); more > 0 {
		rows = append(rows, " "+t.Muted.Render(t.T("%s more##nodes", widget.Number(more))))
	} else if len(rows) == 0 {
		rows = append(rows, " "+t.Muted.Render(t.T("empty##frontier")))
	}
	return p.section(t.T(explain.Frontier(f.Options.Algorithm)), "", widget.Stack(rows...), room)
}

func (v groundView) keys(s scene) []key.Binding {
	k, own := bindings(), mapview.NewKeys()
	large := v.field != nil && v.field.Closest(s.frame.Level, board.StandardRoom) > 1
	return []key.Binding{
		screen.When(!s.frame.Final(), screen.Key("space", "run##the search")), screen.When(s.frame.Final(), k.first),
		screen.When(!s.frame.Final(), pageKey(strideName(s.stride(), s.frame.Options.Algorithm))), screen.Bind(keymap.Algorithm),
		screen.When(large, own.Zoom), screen.When(s.Zoom > 0, own.Pan),
		screen.When(v.field != nil, screen.Key("drag", "walls, S, G")), screen.Bind(keymap.Scores), screen.Bind(keymap.Export),
	}
}

func (v groundView) press(l *Lab, press tea.KeyPressMsg) (tea.Cmd, bool) {
	own, room := mapview.NewKeys(), mapRoom(l.viewRoom())
	switch {
	case keymap.Scores.Is(press):
		l.turnScore()
	case v.field == nil:
		return nil, false
	case key.Matches(press, own.Zoom):
		v.zoom(l, keymap.ZoomIn.Is(press))
	case key.Matches(press, own.Pan) && l.now.Zoom > 0:
		ways := map[rune]board.Point{tea.KeyLeft: {X: -1}, tea.KeyRight: {X: 1}, tea.KeyUp: {Y: -1}, tea.KeyDown: {Y: 1}}
		l.now.Item = v.field.Pan(v.painting(l.now), room, ways[press.Code]) + 1
	default:
		return nil, false
	}
	return nil, true
}

// turnScore goes through the numbers that differ under the algorithm.
func (l *Lab) turnScore() {
	o := l.now.frame.Options
	scores := slices.DeleteFunc([]route.Score{"", route.ScoreG, route.ScoreH, route.NoScore}, func(s route.Score) bool {
		same := explain.Score(o, string(s)).In(l.env.Theme.Lang) == explain.Score(o, "").In(l.env.Theme.Lang)
		return s == route.ScoreH && !o.Algorithm.Informed() || same && (s == route.ScoreG || s == route.ScoreH)
	})
	l.now.Score = widget.Cycle(scores, l.now.Score, 1)
}

func (v groundView) zoom(l *Lab, in bool) {
	closest := v.field.Closest(l.now.frame.Level, mapRoom(l.viewRoom()))
	if in {
		l.now.Zoom = min(l.now.Zoom+1, closest)
	} else {
		l.now.Zoom = max(min(l.now.Zoom, closest)-1, 0)
	}
	if l.now.Zoom == 0 {
		l.now.Item = 0
	}
}

func (v groundView) point(l *Lab, msg tea.MouseMsg, at board.Point) (tea.Cmd, bool) {
	if v.field == nil {
		return nil, false
	}
	painting, button := v.painting(l.now), msg.Mouse().Button
	site, inside := v.field.SiteAt(l.env.Theme, painting, mapRoom(l.viewRoom()), at)
	switch msg.(type) {
	case tea.MouseClickMsg:
		if l.stroke = nil; inside {
			l.stroke = v.field.Stroke(l.now.frame.Level, site, button)
		}
		if l.now.Zoom > 0 { // or the picture would follow the search from under the pointer
			l.now.Item = painting.Centre + 1
		}
	case tea.MouseMotionMsg:
		if button == tea.MouseNone {
			l.stroke = nil
		}
	case tea.MouseWheelMsg:
		if inside && v.field.Closest(l.now.frame.Level, mapRoom(l.viewRoom())) > 0 {
			l.now.Item = site + 1
			v.zoom(l, button == tea.MouseWheelUp)
			return nil, true
		}
		return nil, false
	default:
		l.stroke = nil
	}
	if l.stroke == nil || !inside {
		return nil, false
	}
	return l.redraw(l.stroke(site)), true
}

// redraw goes to the same moment of the search of a level that has been drawn on.
func (l *Lab) redraw(changed engine.Position) tea.Cmd {
	now, level := &l.now, levels.Level{Start: changed}
	if levels.ID(level) == levels.ID(levels.Level{Start: now.level.Start}) {
		return nil
	}
	place := now.frame.Here()
	switch {
	case l.seek.Running():
		place = l.target.Place
	case now.frame.Final():
		place = timeline.Place{Stride: timeline.ToEnd}
	}
	o, shown := now.frame.Options, now.frame
	if o.NeedsStudent() {
		l.env.Say(notice.Warn, "A student's search was recorded on this level, so it cannot be changed.")
		return nil
	}
	o.Student = nil
	if !slices.Contains(engine.Algorithms(changed), o.Algorithm) {
		o.Algorithm = engine.UCS // two waves cannot cross costly ground
	}
	l.load(&level, o)
	cmd := l.goTo(timeline.At(place))
	if l.seek.Running() { // until it arrives, the last search lies on the new level
		stale := *now.frame
		stale.Sites, stale.Detail = shown.Sites, shown.Detail
		now.frame = &stale
	}
	return cmd
}

func (groundView) escape(l *Lab) bool {
	zoomed := l.now.Zoom > 0
	l.now.Zoom, l.now.Item = 0, 0
	return zoomed
}
