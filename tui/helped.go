package tui

import (
	"slices"

	"puzzlescope/levels"
	"puzzlescope/levels/catalog"
	"puzzlescope/levels/play"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
)

// showsSolution reports whether merely opening a screen gives its level away.
func showsSolution(to route.Screen) bool {
	switch to.(type) {
	case route.Watch, route.Lab, route.Race:
		return true
	}
	return false
}

// countHelp adds a hint to the saved game on each level that a screen has given
// away. It waits for the stored games, which it would otherwise hide.
func (m *model) countHelp() {
	progress := m.session.Host.Progress
	select {
	case <-progress.Loaded():
	default:
		return
	}
	for _, level := range m.session.TakeHelp() {
		play.CountHelp(progress, m.gameOn(level))
	}
}

// gameOn returns the ID of the game that a level belongs to. That is the level's
// own, unless it was taken from an open game, as after moves or an extra tube.
func (m *model) gameOn(level levels.Level) string {
	for _, open := range slices.Backward(m.stack) {
		if playing, ok := open.Screen.(screen.Attempt); ok && playing.Game().Reached(level.Start) {
			return playing.Game().ID()
		}
	}
	return catalog.ID(level)
}
