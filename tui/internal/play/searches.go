package play

import (
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels/play"
	"puzzlescope/tui/internal/screen"
)

// advice is the search for an answer to the player.
type advice struct {
	job   screen.Job[play.Answer]
	asked play.Question
	// again counts the presses of the hint key since its search began. They take
	// effect with the answer, so the same keys do the same on a slow machine.
	again       int
	volunteered bool // at this position
}

// forget drops whatever concerned the position that the player has left.
func (a *advice) forget() {
	a.job.Cancel()
	a.volunteered = false
}

func run[R any](env *screen.Env, job *screen.Job[R], search play.Search[R]) tea.Cmd {
	job.Cancel()
	if search == nil {
		return nil
	}
	return job.StartWithin(env, play.SearchTime, func(w *screen.Work) (R, error) {
		return search(w.Ctx, w.Options(engine.Options{MaxMemory: play.SearchMemory}))
	})
}

func (s *model) findPar() tea.Cmd { return run(s.env, &s.par, s.game.ParSearch()) }

func (s *model) ask(q play.Question) tea.Cmd {
	a := &s.advice
	if a.job.Running() && a.asked == q {
		a.again++
		return nil
	}
	a.asked, a.again = q, 0
	search := s.game.Ask(q)
	s.stage.Mark(s.game.Hint, false) // even with no hint, or an old refusal would hide the answer
	return run(s.env, &a.job, search)
}

// hint is what the hint key does: it tells more of a hint, or plays the move on show.
func (s *model) hint() tea.Cmd {
	if s.game.Hint == "" {
		return s.ask(play.WhatNext)
	}
	s.showIf(s.game.Play(s.game.Hint))
	return nil
}

// volunteer offers a way back, unasked, to a player who can see that they are stuck.
func (s *model) volunteer() tea.Cmd {
	if !s.game.Stuck || s.advice.volunteered {
		return nil
	}
	s.advice.volunteered = true
	return s.ask(play.CanIWin)
}

// background handles the messages of the searches.
func (s *model) background(msg tea.Msg) tea.Cmd {
	if done, _ := s.par.Update(msg); done != nil { // its ticks are dropped, as its progress is not shown
		s.game.SetPar(done.Value, done.Err)
	}
	a := &s.advice
	done, tick := a.job.Update(msg)
	if done == nil {
		return tick
	}
	s.game.Hear(a.asked, done.Value, done.Err)
	if a.asked != play.WhatNext || s.game.Told == 0 {
		return nil
	}
	s.stage.Mark(s.game.Hint, false)
	var cmds []tea.Cmd
	for n := a.again; n > 0 && !s.game.Solved(); n-- {
		cmds = append(cmds, s.hint())
	}
	return tea.Batch(cmds...)
}
