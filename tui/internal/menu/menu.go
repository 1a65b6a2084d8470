// Package menu is the first screen.
package menu

import (
	tea "charm.land/bubbletea/v2"

	"puzzlescope/internal/host"
	"puzzlescope/tui/internal/ui"
)

type screen struct{ ui.Base }

// New opens the menu.
func New(*ui.Env, host.Start) ui.Screen { return &screen{} }

func (*screen) Update(tea.Msg) tea.Cmd { return nil }
func (*screen) View() ui.Page          { return ui.Page{Title: "puzzlescope"} }
func (*screen) Keys() ui.Keys          { return ui.Keys{} }
