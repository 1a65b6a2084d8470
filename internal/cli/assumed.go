package cli

import (
	"context"
	"errors"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
)

// ask lets someone at a terminal settle what a file leaves open. If there is nobody,
// or they decline, the error stands.
func (a *app) ask(err error) (levels.Choice, bool) {
	q, open := errors.AsType[*levels.Question](err)
	if !open || !a.Attended || a.Play == nil {
		return levels.Choice{}, false
	}
	var chosen levels.Choice
	answered := false
	answer := func(c levels.Choice) { chosen, answered = c, true }
	failure := a.open(a.ctx, route.Start{Screen: route.Choose{Question: q, Answer: answer, Alone: true}})
	// One refusal goes for all the files, and a connection runs the game only once.
	a.Attended = answered && a.Machine != nil
	return chosen, answered && failure == nil
}

// clausesOf joins a level's assumptions into words that can follow "assuming that".
func clausesOf(l levels.Level) i18n.Phrase {
	clauses := l.Assumed[0].Clause()
	for _, more := range l.Assumed[1:] {
		clauses = i18n.Text("%v and %v##assumptions", clauses, more.Clause())
	}
	return clauses
}

// caveat says what a table of figures rests on, if it rests on anything.
func (a *app) caveat(l levels.Level) string {
	if len(l.Assumed) == 0 {
		return ""
	}
	return a.lang.T("assuming that %v", clausesOf(l))
}

// assuming adds to the first sentence of an answer what it rests on.
func (a *app) assuming(l levels.Level, answer string) string {
	if len(l.Assumed) == 0 {
		return answer
	}
	first, rest := answer, ""
	for _, stop := range []string{". ", "。"} {
		if before, after, ok := strings.Cut(answer, stop); ok {
			first, rest = before, after
		}
	}
	return strings.TrimSpace(a.lang.T("%s, assuming that %v. %s", strings.TrimSuffix(first, "."), clausesOf(l), rest))
}

// parityOf reports whether a position is numbered tiles, and whether they can be solved.
func parityOf(p engine.Position) (solvable, tiles bool) {
	if board, ok := p.(interface{ Parity() (bool, bool) }); ok {
		return board.Parity()
	}
	return false, false
}

// doubtUnsolvable refuses a level that was proved unsolvable as it was read, if another
// usual reading can be solved.
func (a *app) doubtUnsolvable(ctx context.Context, arg string, l levels.Level, o engine.Options) error {
	if err := l.Doubt(ctx, o); err != nil {
		return i18n.Errorf("%s: %v##level", a.sourceOf(arg), err)
	}
	return nil
}

// confirmed asks before a level is opened that is unsolvable only as it was read.
func (a *app) confirmed(arg string, l levels.Level) (levels.Level, error) {
	doubt := l.QuickDoubt(a.ctx)
	if doubt == nil {
		return l, nil
	}
	if choice, ok := a.ask(doubt); ok {
		return choice.Level, nil
	}
	return l, i18n.Errorf("%s: %v##level", a.sourceOf(arg), doubt)
}
