package route

import (
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
)

// Moment is a place in a search and a way of looking at it. The zero value is
// the node view, before the first event.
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
	// Slide leaves out the tabs and most figures, for a picture that a hall can read.
	Slide bool
	// Marks are the nodes that [TreeView] lights or [WaitingView] shows, or the layers
	// that [LayersView] labels. The slice is never changed.
	Marks []int
}

// AppendMarks reads marks such as "3,7".
func AppendMarks(marks []int, text string) ([]int, error) {
	for word := range strings.SplitSeq(text, ",") {
		n, err := strconv.ParseUint(strings.Trim(word, " #"), 10, 31)
		if err != nil || len(marks) == timeline.MaxMarks {
			return nil, i18n.Errorf("give at most %d numbers, such as 3,7", timeline.MaxMarks)
		}
		marks = append(marks, int(n))
	}
	return marks, nil
}

// Implied fills in what a command leaves unsaid, given whether it named a layer and
// a place: a layer alone means its boards, once they have all been found.
func (m Moment) Implied(layer, place bool) Moment {
	if layer && m.View == "" {
		m.View = BoardsView
	}
	if m.View == BoardsView && !place {
		m.At = timeline.Place{Stride: timeline.ByLayer, N: m.Layer}
	}
	return m
}

// LabView names a view of the lab.
type LabView string

// The views. The zero value is [NodeView].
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

// Predict is what predict mode asks about. The zero value asks nothing.
type Predict string

// The kinds of question.
const (
	PredictVerdict Predict = "verdict" // what becomes of the next child
	PredictNext    Predict = "next"    // which node is expanded next
)

// ParseTick reads a tick of a race: a number, or "end".
func ParseTick(text string) (int, error) {
	if text == string(timeline.ToEnd) {
		return Finish, nil
	}
	tick, err := strconv.Atoi(text)
	if err != nil || tick < 0 {
		return 0, i18n.Errorf("give the number of a tick, or end")
	}
	return tick, nil
}

// ParsePlace reads "120", "event:120", "node:22", "layer:4" or "end".
func ParsePlace(text string) (timeline.Place, error) {
	if text == string(timeline.ToEnd) {
		return timeline.Place{Stride: timeline.ToEnd}, nil
	}
	stride, number, named := strings.Cut(text, ":")
	if !named {
		stride, number = string(timeline.ByEvent), text
	}
	n, err := strconv.ParseInt(number, 10, 32)
	if err != nil || n < 0 || !slices.Contains([]timeline.Stride{timeline.ByEvent, timeline.ByNode, timeline.ByLayer}, timeline.Stride(stride)) {
		return timeline.Place{}, i18n.Errorf("give an event number, node:22, layer:4 or end")
	}
	return timeline.Place{Stride: timeline.Stride(stride), N: int(n)}, nil
}
