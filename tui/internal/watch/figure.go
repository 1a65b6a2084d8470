package watch

import (
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/i18n"
	"puzzlescope/tui/board"
	"puzzlescope/tui/figure"
	"puzzlescope/tui/theme"
)

// Caption is the status line, for a class's page.
func (s scene) Caption(lang i18n.Lang) string {
	t, room := theme.For(theme.Look{Lang: lang, Depth: theme.TrueColour}), board.StandardRoom
	least := s.MinSize(t, room)
	return ansi.Strip(s.Draw(t, board.Size{W: max(room.W, least.W), H: max(room.H, least.H)}).Status)
}

// Figure is the board, for the same.
func (s scene) Figure(style figure.Style) []byte { return style.Board(s.picture()) }
