package lab

import (
	"cmp"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/internal/course"
	"puzzlescope/internal/host"
	"puzzlescope/internal/view/theme"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/lab/timeline"
	"puzzlescope/tui/internal/ui"
)

// scene is all that the lab draws from. A copy of it is a [ui.Scene], since
// nothing that it points to ever changes.
type scene struct {
	host.Moment // but for At, which the frame gives
	level       levels.Level
	frame       *timeline.Frame
	survey      *timeline.Survey
	quiz        quiz

	spot         *course.Spotlight // nil unless this is a slide's picture
	chosenStride host.Stride
	running      bool
	speed        int // an index of speeds
	rate         int // strides a second in this run
	until        int // the event at which this run pauses, or 0

	seeking, surveying ui.Activity
	// far is the event that a long seek has come to, or 0.
	far int

	dialog dialog
	row    int    // of the switches
	typed  string // where to go
}

type dialog int

const (
	noDialog dialog = iota
	switchDialog
	goDialog
	commandDialog
)

// MinSize implements [ui.Scene].
func (s scene) MinSize(*theme.Theme, ui.Size) ui.Size { return ui.Size{W: 40, H: 10} }

// Start implements [ui.Scene].
func (s scene) Start() host.Start {
	m, frame := s.Moment, s.frame
	if q, ok := s.asked(); ok {
		frame = q.frame
	} else {
		m.Predict = ""
	}
	m.At = frame.Here()
	if s.View == host.BoardsView && frame.Detail == s.detail() {
		m.Layer, m.Item = frame.Sheet.Layer, frame.Sheet.Item+1
	}
	return host.Start{Screen: host.Lab, Level: &s.level, Options: frame.Options, Moment: m}
}

// spotlit is what a slide picks out, and otherwise nothing.
func (s scene) spotlit() course.Spotlight { return *cmp.Or(s.spot, &course.Spotlight{}) }

// planFor is the number of cards to make room for. Where they come and go it is
// never less than usual, so that the boards keep their size.
func (s scene) planFor(cards int) int {
	if s.spot != nil {
		return max(cards, 1)
	}
	return max(cards, usualChildren)
}

// tab is the view whose tab is lit.
func (s scene) tab() host.LabView {
	switch s.View {
	case host.TwinView:
		return host.NodeView
	case host.BoardsView:
		return host.LayersView
	}
	return s.View
}

// detail is what the view needs of a frame.
func (s scene) detail() timeline.Detail {
	switch {
	case s.View == host.TwinView && s.Item == 0:
		return timeline.Detail{Part: timeline.TwinPart, Item: timeline.Last}
	case s.View == host.TwinView:
		return timeline.Detail{Part: timeline.TwinPart, Item: s.Item - 1}
	case s.View == host.BoardsView:
		return timeline.Detail{Part: timeline.SheetPart, Layer: s.Layer, Item: s.Item - 1}
	case s.View == host.TreeView:
		return timeline.Detail{Part: timeline.TreePart}
	case s.View == host.PathView:
		return timeline.Detail{Part: timeline.TrailPart}
	case s.predicting() && s.Predict == host.PredictNext:
		return timeline.Detail{Part: timeline.CandidatesPart}
	}
	return timeline.Detail{}
}

func (s scene) hasTwin() bool { return slices.ContainsFunc(s.frame.Children, timeline.HasTwin) }

func (s scene) overestimates() []timeline.Overestimate {
	if s.survey == nil {
		return nil
	}
	return s.survey.Worst
}

// overestimate returns the one that the heuristic view has selected.
func (s scene) overestimate() (timeline.Overestimate, bool) {
	worst := s.overestimates()
	if s.View != host.HeuristicView || s.Item == 0 || len(worst) == 0 {
		return timeline.Overestimate{}, false
	}
	return worst[min(s.Item, len(worst))-1], true
}

// traced is how many nodes of the path are shown, counting back from its end.
func (s scene) traced() int {
	whole := len(s.frame.Node.Moves) + 1
	if s.Item == 0 {
		return whole
	}
	return min(s.Item, whole)
}

// traceRate traces any path in about four seconds.
func (s scene) traceRate() int { return max(len(s.frame.Node.Moves)/4, 2) }

// selected returns the moves to the board that the view is about.
func (s scene) selected() []engine.Move {
	if over, ok := s.overestimate(); ok {
		return over.Moves
	}
	if s.View == host.BoardsView {
		return s.frame.Sheet.Moves
	}
	return s.frame.Node.Moves
}
