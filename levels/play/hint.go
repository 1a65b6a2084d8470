package play

import (
	"puzzlescope/i18n"
	"puzzlescope/levels/coach"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/puzzles"
)

// Stage is how much of a hint has been told. Together the stages count as one hint.
type Stage uint8

// The stages, after 0 for none.
const (
	TheAim Stage = iota + 1
	TheSubject
	TheMove
)

// hint tells the next stage of the hint for the first move of a way.
func (g *Game) hint(way puzzle.Way) {
	if g.Told == 0 {
		g.addHints(1)
		g.save()
	}
	hint := g.hintFor(way)
	g.Told = min(g.Told+1, TheMove)
	if g.Told == TheSubject && hint.Subject == nil {
		g.Told = TheMove
	}
	switch g.Told {
	case TheAim:
		g.Notice = notice.Say(notice.Good, "Aim: %s.", hint.Aim)
	case TheSubject:
		g.Notice = notice.Say(notice.Good, "Aim: %s. Begin with %s.", hint.Aim, hint.Subject)
	default:
		g.Hint = way.Moves[0]
		g.Notice = notice.Say(notice.Good, "Hint: %s, which %s.", puzzles.Tell(g.Position(), g.Hint), hint.Purpose)
		if g.plan.Chance < 1 {
			g.Notice = g.Notice.And(odds(g.plan.Chance))
		} else if !g.plan.Shortest {
			g.Notice = g.Notice.And(notice.Say(notice.Good, "It wins, but may not be shortest."))
		}
	}
}

// hintFor words a hint. While layers are hidden a way only leads to the next of them, and
// its positions have colours that must not be named.
func (g *Game) hintFor(way puzzle.Way) coach.Hint {
	last := len(way.Moves) - 1
	if _, blind := g.sight.known(g.Level); !blind && way.Positions[last+1].Solved() {
		return coach.HintFor(way)
	}
	subject := func(i int) i18n.Phrase {
		return puzzles.For(g.Level.Start).Reasons.Subject(way.Positions[i], way.Moves[i])
	}
	hint := coach.Hint{Aim: i18n.Text("uncover another layer"), Subject: subject(0), Purpose: i18n.Text("uncovers a layer")}
	if last > 0 {
		hint.Purpose = i18n.Text("prepares to uncover %s", subject(last))
	}
	return hint
}
