package figure

import (
	"strings"

	"puzzlescope/engine"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/svg"
	"puzzlescope/tui/theme"
)

// Ground draws a search on a level that is its own map.
func (s Style) Ground(p board.Painting) []byte {
	f, sh := p.Frame, s.searchSheet(p.Frame)
	picture := boards.For(f.Level).Ground.Figure(theme.For(theme.Look{Dark: s.Dark, Depth: theme.TrueColour, Lang: s.Lang}), p)
	sh.Place(picture, width/2, (top+bottom)/2, width-2*margin, bottom-top)
	var remarks []string
	if p.Score != route.NoScore && engine.Sites(f.Level) <= board.MostScored {
		remarks = append(remarks, s.Lang.T("numbers: %s", explain.Score(f.Options, string(p.Score))))
	}
	if f.Result.Status == engine.Solved {
		remarks = append(remarks, s.Lang.T("path: %s", puzzles.Length(s.Lang, f.Level, f.Result.Cost)))
	}
	sh.Text(width-margin, height-32, 18, svg.Right, sh.mute, strings.Join(remarks, " · "))
	return sh.file()
}
