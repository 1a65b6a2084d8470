package route

import (
	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
)

// Moment is a place in a search and a way of looking at it. The zero value is
// the usual view, before the first event.
type Moment struct {
	At   timeline.Place
	View LabView
	// Layer is the layer that [BoardsView] opens.
	Layer int
	// Item counts from 1, and is what the view has selected: a board of the layer,
	// the child beside its twin, a board whose distance is overestimated, or a node
	// of the path, from the goal back. 0 leaves the choice to the view.
	Item    int
	Predict Predict
	// Zoom counts the doublings of the map, round the state that is its Item.
	Zoom int
	// Score is the number that is written on a level that is its own map.
	Score Score
	// Slide leaves out the tabs and most figures, for a picture that a hall can read.
	Slide bool
	// Marks are the nodes that [TreeView] lights or [WaitingView] shows, or the layers
	// that [LayersView] labels. The slice is never changed.
	Marks []int
}

// LabView names a view of the lab.
type LabView string

// The views. The zero value is the level's [UsualView].
const (
	NodeView      LabView = "node"
	TwinView      LabView = "twin"
	ChildrenView  LabView = "children"
	WaitingView   LabView = "waiting"
	QueueView     LabView = "queue"
	LayersView    LabView = "layers"
	BoardsView    LabView = "boards"
	TreeView      LabView = "tree"
	RoundsView    LabView = "rounds"
	HeuristicView LabView = "heuristic"
	PathView      LabView = "path"
	MapView       LabView = "map"
)

// LabViews lists every view.
func LabViews() []LabView {
	return []LabView{NodeView, TwinView, LayersView, BoardsView, TreeView, RoundsView, HeuristicView, PathView, MapView, QueueView, ChildrenView, WaitingView}
}

// UsualView is the view in which a level opens: the map, if the level is its own.
func UsualView(level engine.Position) LabView {
	if engine.Sites(level) > 0 {
		return MapView
	}
	return NodeView
}

// Score names one of a node's numbers. The zero value is what the algorithm goes by.
type Score string

// The scores.
const (
	ScoreG  Score = "g"
	ScoreH  Score = "h"
	ScoreF  Score = "f"
	NoScore Score = "none"
)

// Predict is what predict mode asks about. The zero value asks nothing.
type Predict string

// The kinds of question.
const (
	PredictVerdict Predict = "verdict" // what becomes of the next child
	PredictNext    Predict = "next"    // which node is expanded next
)
