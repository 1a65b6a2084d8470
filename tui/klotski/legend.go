package klotski

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/tui/board"
	"puzzlescope/tui/theme"
)

// legend calls a general by his letter if the board had no room for his name. Cao Cao, whom
// the puzzle is about, keeps his name beside the letter. Chinese names fit on all but a flat
// board, and English ones are looked for in the drawing.
func legend(th *theme.Theme, p engine.Position, room board.Size, drawn string) *strings.Replacer {
	l := p.(*klotski.Position).Layout()
	if cast.KindOf(l) != cast.Kingdoms || th.Lang == i18n.Chinese && largestGrid(l, room).cell.H > flat {
		return strings.NewReplacer()
	}
	drawn = ansi.Strip(drawn)
	var pairs []string
	for _, a := range cast.Of(l) {
		surname, _, _ := strings.Cut(th.Lang.Either(a.English, a.Chinese), " ")
		switch name := a.In(th.Lang); {
		case !a.Famous() || strings.Contains(drawn, surname):
		case a.General > 0:
			pairs = append(pairs, name, th.T("General %s##letter", a.Label))
		default:
			pairs = append(pairs, name, th.T("%s (%s)##name and letter", name, a.Label))
		}
	}
	return strings.NewReplacer(pairs...)
}
