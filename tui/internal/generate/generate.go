// Package generate is the generator's screen: a form, and beside it the level that
// the form describes, made afresh at each change.
package generate

import (
	"maps"
	"math/rand/v2"
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
)

// timeLimit is how long a level may take to make.
const timeLimit = 20 * time.Second

type model struct {
	screen.Base
	env     *screen.Env
	request levels.Request
	row     int
	// typed is the digits entered on this row so far.
	typed string

	job screen.Job[levels.Level]
	// asked is the request that is being made, or was made last.
	asked string
	// made is how the last job ended. It stays on show while the next one runs,
	// so that the preview does not flicker.
	made *screen.Done[levels.Level]
	// wanted is what the player chose to do before the level was ready.
	wanted func(levels.Level)
}

// New opens the generator.
func New(env *screen.Env) screen.Screen {
	return &model{env: env, request: withDefaultSize(levels.Request{Game: puzzles.Generated()[0], Difficulty: levels.Medium, Seed: freshSeed()})}
}

// freshSeed is short, so that it is easy to pass on.
func freshSeed() uint64 { return rand.Uint64N(1_000_000) }

func (s *model) fields() []field { return fields(s.env.Theme.Lang, &s.request) }

func (s *model) Init() tea.Cmd { return s.remake() }

func (s *model) Update(msg tea.Msg) tea.Cmd {
	done, tick := s.job.Update(msg)
	if done != nil {
		s.made = done
		if wanted := s.wanted; wanted != nil && done.Err == nil {
			wanted(done.Value)
		}
		s.wanted = nil
	}
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		s.press(msg)
	case tea.MouseClickMsg:
		s.click(msg)
	case tea.MouseWheelMsg:
		s.scroll(msg)
	case tea.PasteMsg:
		s.enterDigits(msg.Content)
	case screen.CoveredMsg:
		s.wanted = nil
	}
	return tea.Batch(tick, s.remake())
}

// remake starts on the level that the form describes, if it has changed.
func (s *model) remake() tea.Cmd {
	if s.request.String() == s.asked {
		return nil
	}
	r := s.request
	r.Size, s.asked = maps.Clone(r.Size), r.String()
	return s.job.StartWithin(s.env, timeLimit, func(w *screen.Work) (levels.Level, error) {
		r.MaxMemory, r.Workers = w.Memory, w.Workers
		return levels.Generate(w.Ctx, r)
	})
}

// Level is the level that the form describes, once it is ready.
func (s *model) Level() (levels.Level, bool) {
	if s.job.Running() || s.made == nil || s.made.Err != nil {
		return levels.Level{}, false
	}
	return s.made.Value, true
}

// Escape stops a job that has kept the player waiting.
func (s *model) Escape() bool {
	if !s.slow() {
		return false
	}
	s.job.Cancel()
	s.made, s.wanted = nil, nil
	return true
}

func (s *model) slow() bool { return s.job.Activity().Elapsed > 500*time.Millisecond }

// use runs the chosen action as soon as the level is ready. After a failure it
// tries again, since a busy server may have more time now.
func (s *model) use(do func(levels.Level)) {
	if l, ok := s.Level(); ok {
		do(l)
		return
	}
	s.wanted = do
	if !s.job.Running() {
		s.asked = ""
	}
}

func (s *model) open(name route.Screen) {
	s.use(func(l levels.Level) { s.env.Open(route.Start{Screen: name, Level: &l}) })
}
