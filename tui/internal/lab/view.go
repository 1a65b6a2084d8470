package lab

import (
	"maps"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
)

// view is one way of looking at a search. It is an immutable part of the scene: to
// change a state of its own, it gives [Lab.keep] a changed copy. Embed [plainView]
// for the defaults.
type view interface {
	// draw fills a room, and says what it shows if the last event does not.
	draw(p painter, room screen.Size) (body, status string)
	// detail is what it needs of a frame.
	detail(scene) timeline.Detail
	// keys are those for the bottom line.
	keys(scene) []key.Binding
	// press and point see input before the lab does. A point counts from the view's corner.
	press(*Lab, tea.KeyPressMsg) (cmd tea.Cmd, used bool)
	point(*Lab, tea.MouseMsg, board.Point) (cmd tea.Cmd, used bool)
	// escape lets go of a selection, and reports whether there was one.
	escape(*Lab) bool
	// picked returns the moves to a board that the user has selected.
	picked(scene) ([]engine.Move, bool)
	// study returns the background job that the view still needs, or nil. The job's
	// result takes the view's place, for as long as the level stays and it suits the options.
	study(scene) func(*screen.Work) (view, error)
	suits(engine.Options) bool
}

// pacer is a view whose stride depends on what it shows, as does the rate of a run
// until the user chooses one.
type pacer interface {
	pace(scene) (stride timeline.Stride, rate float64)
}

// viewEntry is a row of the table of views.
type viewEntry struct {
	view
	name route.LabView
	// A view has a tab of its own, or is opened from within another.
	tab    i18n.Msg
	within route.LabView
	// stride is what PgDn and a run step by.
	stride timeline.Stride
	// totals says whether the running totals go under it, and figure whether it can be
	// saved as one.
	totals, figure bool
}

func views() []viewEntry {
	return []viewEntry{
		{view: nodeView{}, name: route.NodeView, tab: "Node##tab", stride: timeline.ByEvent, totals: true},
		{view: twinView{}, name: route.TwinView, within: route.NodeView, stride: timeline.ByEvent},
		{view: childrenView{}, name: route.ChildrenView, within: route.NodeView, stride: timeline.ByEvent},
		{view: waitingView{}, name: route.WaitingView, within: route.NodeView, stride: timeline.ByNode},
		{view: layersView{}, name: route.LayersView, tab: "Layers##tab", stride: timeline.ByLayer, totals: true, figure: true},
		{view: boardsView{}, name: route.BoardsView, within: route.LayersView, stride: timeline.ByLayer, totals: true},
		{view: treeView{}, name: route.TreeView, tab: "Tree##tab", stride: timeline.ByNode, totals: true, figure: true},
		{view: heuristicView{}, name: route.HeuristicView, tab: "Heuristic##tab", stride: timeline.ByEvent, figure: true},
		{view: pathView{}, name: route.PathView, tab: "Path##tab", stride: timeline.ByNode, totals: true},
		{view: mapView{}, name: route.MapView, tab: "Map##tab", figure: true},
		{view: queueView{}, name: route.QueueView, tab: "Queue##frontier", stride: timeline.ByEvent},
		// Its tab is last, since it is shown only for the algorithms that have rounds.
		{view: roundsView{}, name: route.RoundsView, tab: "Rounds##tab", stride: timeline.ByLayer, totals: true},
	}
}

// shown returns the view on screen, in its present state.
func (s scene) shown() viewEntry {
	all := views()
	entry := all[max(slices.IndexFunc(all, func(e viewEntry) bool { return e.name == s.View }), 0)]
	if kept, ok := s.kept[entry.name]; ok {
		entry.view = kept
	}
	if ground, ok := groundViewOf(s.frame.Level); ok && entry.name == route.MapView {
		entry.view = ground
	}
	return entry
}

// keep replaces a view's state. Earlier scenes go on holding the old one.
func (l *Lab) keep(name route.LabView, v view) {
	kept := map[route.LabView]view{}
	maps.Copy(kept, l.now.kept)
	kept[name] = v
	l.now.kept = kept
}

type plainView struct{}

func (plainView) detail(scene) timeline.Detail                          { return timeline.Detail{} }
func (plainView) keys(s scene) []key.Binding                            { return s.stepKeys(key.Binding{}) }
func (plainView) press(*Lab, tea.KeyPressMsg) (tea.Cmd, bool)           { return nil, false }
func (plainView) point(*Lab, tea.MouseMsg, board.Point) (tea.Cmd, bool) { return nil, false }
func (plainView) escape(*Lab) bool                                      { return false }
func (plainView) picked(scene) ([]engine.Move, bool)                    { return nil, false }
func (plainView) study(scene) func(*screen.Work) (view, error)          { return nil }
func (plainView) suits(engine.Options) bool                             { return false }
