package lab

import (
	"cmp"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// scene is all that the lab draws from. A copy of it is a [screen.Scene], since
// nothing that it points to ever changes.
type scene struct {
	route.Moment // but for At, which the frame gives
	level        levels.Level
	frame        *timeline.Frame
	kept         map[route.LabView]view // the views that have a state
	trail        []engine.Move          // a player's, for the map, or nil
	quiz         quiz

	chosenStride timeline.Stride
	rate         float64 // strides a second while the search runs, or 0

	seeking, studying screen.Activity
	// reached is the event that a long seek has come to, or 0.
	reached int

	dialog dialog
	row    int           // of the switches
	typed  widget.Prompt // where to go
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
	// A view takes the nearest item that exists, and that is the one to name.
	switch v := s.shown().view.(type) {
	case boardsView:
		if frame.Detail == s.detail() {
			m.Layer, m.Item = frame.Sheet.Layer, frame.Sheet.Item+1
		}
	case pathView:
		m.Item = min(m.Item, s.traced())
	case heuristicView:
		if v.survey != nil {
			m.Item = min(m.Item, len(v.worst()))
		}
	}
	return route.Start{Screen: route.Lab{Options: frame.Options, Moment: m}, Level: &s.level}
}

// planFor is the number of cards to make room for. Where they come and go it is
// never less than usual, so that the boards keep their size.
func (s scene) planFor(cards int) int {
	if s.Slide {
		return max(cards, 1)
	}
	return max(cards, usualChildren)
}

// tab is the view whose tab is lit.
func (s scene) tab() route.LabView { return cmp.Or(s.shown().within, s.View) }

func (s scene) detail() timeline.Detail { return s.shown().detail(s) }

// marking asks for a part of a frame that is about the marked nodes.
func (s scene) marking(part timeline.Part) timeline.Detail {
	detail := timeline.Detail{Part: part, Item: min(len(s.Marks), timeline.MaxMarks)}
	for i := range detail.Item {
		detail.Nodes[i] = engine.NodeID(s.Marks[i])
	}
	return detail
}

// stride is what PgDn and a run step by.
func (s scene) stride() timeline.Stride {
	entry := s.shown()
	if view, ok := entry.view.(pacer); ok {
		entry.stride, _ = view.pace(s)
	}
	return cmp.Or(s.chosenStride, entry.stride)
}

func (s scene) solved() bool { return s.frame.Result.Status == engine.Solved }

// selected returns the moves to the board that the view is about.
func (s scene) selected() []engine.Move {
	if moves, ok := s.shown().picked(s); ok {
		return moves
	}
	return s.frame.Node.Moves
}

// selectedBackward reports whether those moves start from the goal.
func (s scene) selectedBackward() bool {
	if sheet := s.frame.Sheet; s.View == route.BoardsView {
		return sheet.Item-sheet.First < len(sheet.Boards) && sheet.Boards[sheet.Item-sheet.First].Backward
	}
	_, picked := s.shown().picked(s)
	return !picked && s.frame.Node.Backward
}

// lookAt changes the view, and lets go of what the last one had selected.
func (s *scene) lookAt(view route.LabView) { s.View, s.Layer, s.Item = view, 0, 0 }
