package lab

import (
	"puzzlescope/internal/host"
	"puzzlescope/internal/view/theme"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/lab/timeline"
	"puzzlescope/tui/internal/ui"
)

type scene struct {
	host.Moment
	level  levels.Level
	frame  *timeline.Frame
	survey *timeline.Survey
}

func (s scene) MinSize(*theme.Theme, ui.Size) ui.Size { return ui.Size{W: 40, H: 10} }
func (s scene) Draw(t *theme.Theme, _ ui.Size) ui.Page {
	return ui.Page{Status: s.frame.Step().In(t.Lang)}
}
func (s scene) Start() host.Start {
	return host.Start{Screen: host.Lab, Level: &s.level, Options: s.frame.Options, Moment: s.Moment}
}
