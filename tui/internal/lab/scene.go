package lab

import (
	"cmp"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/internal/course"
	"puzzlescope/internal/route"
	"puzzlescope/internal/view/theme"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/lab/timeline"
	"puzzlescope/tui/internal/screen"
)

// scene is all that the lab draws from. A copy of it is a [screen.Scene], since
// nothing that it points to ever changes.
type scene struct {
	route.Moment // but for At, which the frame gives
	level        levels.Level
	frame        *timeline.Frame
	survey       *timeline.Survey
	quiz         quiz

	spot         *course.Spotlight // nil unless this is a slide's picture
	chosenStride route.Stride
	running      bool
	speed        int // an index of speeds
	rate         int // strides a second in this run
	until        int // the event at which this run pauses, or 0

	seeking, surveying screen.Activity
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

// MinSize implements [screen.Scene].
func (s scene) MinSize(*theme.Theme, screen.Size) screen.Size { return screen.Size{W: 40, H: 10} }

// Start implements [screen.Scene].
func (s scene) Start() route.Start {
	m, frame := s.Moment, s.frame
	if q, ok := s.asked(); ok {
		frame = q.frame
	} else {
		m.Predict = ""
	}
	m.At = frame.Here()
	if s.View == route.BoardsView && frame.Detail == s.detail() {
		m.Layer, m.Item = frame.Sheet.Layer, frame.Sheet.Item+1
	}
	return route.Start{Screen: route.Lab{Options: frame.Options, Moment: m}, Level: &s.level}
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
func (s scene) tab() route.LabView {
	switch s.View {
	case route.TwinView:
		return route.NodeView
	case route.BoardsView:
		return route.LayersView
	}
	return s.View
}

// detail is what the view needs of a frame.
func (s scene) detail() timeline.Detail {
	switch {
	case s.View == route.TwinView && s.Item == 0:
		return timeline.Detail{Part: timeline.TwinPart, Item: timeline.Last}
	case s.View == route.TwinView:
		return timeline.Detail{Part: timeline.TwinPart, Item: s.Item - 1}
	case s.View == route.BoardsView:
		return timeline.Detail{Part: timeline.SheetPart, Layer: s.Layer, Item: s.Item - 1}
	case s.View == route.TreeView:
		return timeline.Detail{Part: timeline.TreePart}
	case s.View == route.PathView:
		return timeline.Detail{Part: timeline.TrailPart}
	case s.predicting() && s.Predict == route.PredictNext:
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
	if s.View != route.HeuristicView || s.Item == 0 || len(worst) == 0 {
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
	if s.View == route.BoardsView {
		return s.frame.Sheet.Moves
	}
	return s.frame.Node.Moves
}

// selectedBackward reports whether those moves start from the goal.
func (s scene) selectedBackward() bool {
	if sheet := s.frame.Sheet; s.View == route.BoardsView {
		return sheet.Item-sheet.First < len(sheet.Boards) && sheet.Boards[sheet.Item-sheet.First].Backward
	}
	_, over := s.overestimate()
	return !over && s.frame.Node.Backward
}
