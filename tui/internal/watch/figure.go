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
	return ansi.Strip(s.status(theme.For(theme.Look{Lang: lang})))
}

// Figure is the frame for a class's page, with the move that led to it.
func (s scene) Figure(style figure.Style) []byte {
	picture := board.Picture{Position: s.path.Position()}
	if s.path.At > 0 {
		picture.Move, picture.Made = s.path.Moves[s.path.At-1], true
	}
	return style.Board(picture)
}
