package lab

import (
	"cmp"

	"puzzlescope/levels/explain"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/figure"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
)

// command is the line that reopens the scene.
func (s scene) command() string {
	return flagset.Command(s.level, s.frame.Options, s.Start().Screen.(route.Lab).Moment)
}

// addSlide offers the moment as a slide, with the lab's own sentence for a caption.
func (l *Lab) addSlide() {
	if l.now.frame.Options.NeedsStudent() {
		l.env.Say(notice.Warn, "A lesson can run nothing, so it cannot show a student's code.")
		return
	}
	head := "<!-- puzzlescope lesson 1 -->\n# " + l.env.T("My lesson") + "\n"
	slide := "\n---\n\n" + l.now.sentence(l.env.Theme.Lang) + "\n\n```sh\n" + l.now.command() + "\n```\n"
	l.env.Append("lesson.md", []byte(head), []byte(slide))
}

// figureFile is the scene as a file for slides.
func (p painter) figureFile() screen.Export {
	title := playfield.Title(p.t, p.level) + " · " + p.t.T(explain.Algorithm(p.frame.Options.Algorithm))
	return screen.Export{
		Name: cmp.Or(p.level.Key, string(p.level.Start.Game())) + "-" + string(p.View) + ".svg",
		Data: p.Figure(figure.Style{Lang: p.t.Lang, Dark: p.t.Dark, Title: title}),
	}
}

// Figure is the moment for a class's page.
func (s scene) Figure(style figure.Style) []byte {
	if v, ok := s.shown().view.(groundView); ok {
		return style.Ground(v.painting(s))
	}
	if v, ok := s.shown().view.(heuristicView); ok && v.plotted() {
		return style.Survey(v.survey)
	}
	if cards := s.cards(style); style.Phone && cards != nil {
		return style.Cards(cards...)
	}
	return style.Frame(s.frame)
}
