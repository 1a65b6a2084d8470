package lab

import (
	"puzzlescope/levels/explain"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
)

// command is the line that reopens the scene.
func (s scene) command() string {
	return flagset.Command(s.level, s.frame.Options, s.Start().Screen.(route.Lab).Moment)
}

// addSlide offers the moment as a slide, with the lab's own sentence for a caption.
func (l *Lab) addSlide() {
	if l.now.frame.Options.NeedsStudent() {
		l.env.Say(screen.Warn, "A lesson can run nothing, so it cannot show a student's code.")
		return
	}
	head := "<!-- puzzlescope lesson 1 -->\n# " + l.env.T("My lesson") + "\n"
	slide := "\n---\n\n" + explain.StepOf(l.now.frame).In(l.env.Theme.Lang) + "\n\n```sh\n" + l.now.command() + "\n```\n"
	l.env.Append("lesson.md", []byte(head), []byte(slide))
}
