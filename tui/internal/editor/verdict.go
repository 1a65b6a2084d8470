package editor

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels/puzzle"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/theme"
)

// Nobody asked for this search, and a half-drawn board can have millions of
// positions, so it gives up early. Watch searches for as long as it takes.
const (
	searchTime = 5 * time.Second
	memory     = 128 << 20
)

// verdict tracks whether the draft can be solved, as it is edited.
type verdict struct {
	job    screen.Job[engine.Result]
	about  string        // the position that the job or the result is about, if any
	result engine.Result // zero until the job is done
	ready  bool
}

// follow starts a search if the document has become another valid position.
func (v *verdict) follow(env *screen.Env, doc document) tea.Cmd {
	level, err := doc.level()
	about := ""
	if err == nil && !puzzle.Unseen(level.Start) {
		about = string(level.Start.Rule()) + doc.draft.Text()
	}
	if about == v.about {
		return nil
	}
	v.job.Cancel()
	v.about, v.result, v.ready = about, engine.Result{}, false
	if about == "" {
		return nil
	}
	return v.job.StartWithin(env, searchTime, func(work *screen.Work) (engine.Result, error) {
		return engine.Solve(work.Ctx, level.Start, work.Options(engine.Options{MaxMemory: memory}))
	})
}

func (v *verdict) update(msg tea.Msg) tea.Cmd {
	done, cmd := v.job.Update(msg)
	if done != nil {
		v.result, v.ready = done.Value, true
	}
	return cmd
}

// describe gives the verdict in a word or two, and in a sentence.
func (v *verdict) describe(t *theme.Theme) (brief, full string) {
	say := func(ink theme.Ink, brief, full string) (string, string) { return ink.Render(brief), ink.Render(full) }
	moves := len(v.result.Moves)
	switch solved := v.result.Status == engine.Solved; {
	case !v.ready:
		return say(t.Muted, t.T("solving…"), t.T("Looking for a shortest solution…"))
	case solved && moves == 0:
		return say(t.Warn, t.T("already solved"), t.T("This is solved before it starts."))
	case solved && v.result.Optimal:
		return say(t.Good, t.T("solvable, par %d", moves), t.T("It can be solved. Press Enter to play, watch or save it."))
	case solved:
		return say(t.Good, t.T("solvable in %d or fewer", moves), t.T("It can be solved, though a shorter way may exist. Enter plays or saves it."))
	case v.result.Status == engine.Unsolvable:
		return say(t.Bad, t.T("cannot be solved"), t.T("No sequence of moves solves this."))
	}
	return say(t.Warn, t.T("not known"), t.T("The quick search gave up, so it may still be solvable. Watch searches longer."))
}
