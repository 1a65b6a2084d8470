package play

import (
	"maps"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/theme"
)

// The limits on a search for a par or a hint, which must not get in a game's way.
const (
	searchTime = 10 * time.Second
	maxMemory  = 256 << 20
)

// par is what is known of the shortest solution under one rule.
type par struct {
	state parState
	moves int // of the shortest solution found, or 0
}

type parState uint8

const (
	pending    parState = iota
	proven              // moves is the least possible
	atMost              // a solution was found, but not shown to be shortest
	unknown             // the search gave up
	unsolvable          // proved
)

func (p par) text(t *theme.Theme) string {
	switch p.state {
	case proven:
		return strconv.Itoa(p.moves)
	case atMost:
		if t.ASCII { // no one character there means "at most"
			return "<=" + strconv.Itoa(p.moves)
		}
		return "≤" + strconv.Itoa(p.moves)
	case unknown:
		return "?"
	case unsolvable:
		return t.T("none##par")
	}
	return t.Ellipsis
}

// pars finds the pars that a level came without, one rule after another.
type pars struct {
	// known is replaced rather than changed, because scenes hold it.
	known map[engine.Rule]par
	start engine.Position
	rule  engine.Rule // being searched
	job   screen.Job[engine.Result]
}

func (p *pars) init(env *screen.Env, level levels.Level) tea.Cmd {
	p.job.Cancel()
	p.start, p.known = level.Start, map[engine.Rule]par{}
	for rule, moves := range level.Par {
		p.known[rule] = par{proven, moves}
	}
	return p.next(env)
}

func (p *pars) next(env *screen.Env) tea.Cmd {
	for _, count := range p.start.Tally(nil) {
		if start, err := p.start.WithRule(count.Rule); err == nil && p.known[count.Rule].state == pending {
			p.rule = count.Rule
			return p.job.StartWithin(env, searchTime, func(w *screen.Work) (engine.Result, error) {
				return engine.Solve(w.Ctx, start, w.Options(engine.Options{MaxMemory: maxMemory}))
			})
		}
	}
	return nil
}

func (p *pars) update(env *screen.Env, msg tea.Msg) tea.Cmd {
	// The job's ticks are dropped: its progress is not shown.
	done, _ := p.job.Update(msg)
	if done == nil {
		return nil
	}
	found := par{state: unknown}
	switch result := done.Value; {
	case done.Err != nil:
	case result.Status == engine.Unsolvable:
		found = par{state: unsolvable}
	case result.Status == engine.Solved && result.Optimal:
		found = par{proven, len(result.Moves)}
	case result.Status == engine.Solved:
		found = par{atMost, len(result.Moves)}
	}
	p.known = maps.Clone(p.known)
	p.known[p.rule] = found
	return p.next(env)
}
