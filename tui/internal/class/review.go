package class

import (
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
)

// review opens the students' games on a set level.
func (p *panel) review(task int) {
	switch games := p.class.Games(task); {
	case task == host.AllTasks:
		p.env.Say(notice.Warn, "First choose one of the levels with → or ←.")
	case len(games) == 0:
		p.env.Say(notice.Quiet, "Nobody has made a move on this level yet.")
	default:
		p.env.Open(route.Start{Screen: route.ClassReview{Games: games}})
	}
}
