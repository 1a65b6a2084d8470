package lab

import (
	"cmp"

	"puzzlescope/levels/explain"
	"puzzlescope/tui/figure"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
)

// figureFile is the scene as a file for slides.
func (p painter) figureFile() screen.Export {
	title := playfield.Title(p.t, p.level) + " · " + p.t.T(explain.Algorithm(p.frame.Options.Algorithm))
	return screen.Export{
		Name: cmp.Or(p.level.Key, string(p.level.Start.Game())) + "-" + string(p.View) + ".svg",
		Data: figure.Style{Lang: p.t.Lang, Dark: p.t.Dark, Title: title}.Frame(p.frame),
	}
}

// Figure is the moment for a class's page.
func (s scene) Figure(style figure.Style) []byte { return style.Frame(s.frame) }
