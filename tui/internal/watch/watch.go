// Package watch is the screen that steps through a solution.
package watch

import (
	"slices"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/catalog"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

type model struct {
	screen.Base
	env   *screen.Env
	start route.Watch
	now   scene // but for what [model.scene] adds

	job   screen.Job[engine.Result]
	ahead screen.TypeAhead // typed before the solution came

	stage     playfield.Playfield
	playback  *screen.Playback
	jump      *textinput.Model // while a frame's number is being typed
	scrubbing bool             // the bar is being dragged
}

// New opens the solution that start gives, or else searches for one.
func New(env *screen.Env, level *levels.Level, start route.Watch) screen.Screen {
	picked, _ := catalog.Pick(env.Host.Progress, level)
	s := &model{env: env, start: start}
	s.now.level = picked
	s.playback = screen.NewPlayback(env, screen.Reel{
		Verb: "autoplay", Rates: []float64{0.25, 0.5, 1, 1.5, 2, 3, 5, 10, 20},
		Pace: func() float64 { return 1.5 }, Advance: s.advance, Rewind: s.rewind,
	})
	if s.now.level.Position().Solved() && len(start.Solution) == 0 {
		// Nothing is left to solve in a finished game, so show how it was played.
		s.start.Solution, s.start.Shortest = s.now.level.Moves, false
		s.now.level.Moves = nil
	}
	from := s.now.level.Position()
	s.now.path = playfield.Path{Frames: []engine.Position{from}}
	s.stage.Table = boards.For(from).NewTable(board.Picture{Position: from, Letters: true})
	return s
}

func (s *model) Init() tea.Cmd {
	if len(s.start.Solution) > 0 {
		s.show(engine.Result{Moves: s.start.Solution, Optimal: s.start.Shortest})
		return nil
	}
	from, options := s.now.path.Position(), s.start.Options
	options.Persist = s.start.Timeout > 0
	return s.job.StartWithin(s.env, s.start.Timeout, func(w *screen.Work) (engine.Result, error) {
		return engine.Solve(w.Ctx, from, w.Options(options))
	})
}

func (s *model) show(solution engine.Result) {
	frames, err := engine.Replay(s.now.path.Frames[0], solution.Moves)
	if err != nil {
		s.now.notice = screen.Say(screen.Bad, "The solution does not replay: %v", err)
		return
	}
	s.now.path = playfield.Path{Frames: frames, Moves: solution.Moves}
	s.now.found, s.now.shortest, s.now.bound = true, solution.Optimal, solution.LowerBound
	s.seek(s.start.Frame)
	s.stage.Settle()
}

func (s *model) searched(done *screen.Done[engine.Result]) tea.Cmd {
	switch result := done.Value; {
	case done.Err != nil:
		s.now.notice = screen.Say(screen.Bad, "Could not search: %v", done.Err)
	case result.Status == engine.Solved:
		s.show(result)
	case result.Status == engine.Unsolvable:
		s.now.notice = screen.Say(screen.Bad, "There is no solution from here: the search ruled out every way.")
	default:
		s.now.notice = screen.Say(screen.Warn, "The search stopped after %s states without an answer. There may still be a solution.", widget.Number(result.Expanded))
	}
	return s.ahead.Replay(s.press)
}

// seek shows a frame, or the nearest that there is, marked with the move that led to it.
func (s *model) seek(frame int) {
	s.now.path.At = min(max(frame, 0), len(s.now.path.Moves))
	s.stage.Set(s.now.path.Position())
	var last engine.Move
	if s.now.path.At > 0 {
		last = s.now.path.Moves[s.now.path.At-1]
	}
	s.stage.Mark(last, true)
}

func (s *model) ended() bool { return s.now.path.At == len(s.now.path.Moves) }

func (s *model) advance(moves int) tea.Cmd {
	s.seek(s.now.path.At + moves)
	s.stage.FinishWithin(s.playback.Wait())
	if s.ended() {
		s.playback.Pause()
	}
	return nil
}

func (s *model) rewind() bool {
	if !s.ended() {
		return false
	}
	s.seek(0)
	return true
}

func (s *model) Update(msg tea.Msg) tea.Cmd {
	done, cmd := s.job.Update(msg)
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		cmd = s.press(msg)
	case tea.MouseMsg:
		cmd = s.point(msg)
	case screen.CoveredMsg:
		s.ahead = nil // or autoplay could begin unseen
		s.playback.Pause()
		s.stage.Settle()
	default:
		if done != nil {
			cmd = s.searched(done)
		}
	}
	return tea.Batch(cmd, s.playback.Update(msg), s.stage.Animate(s.env, msg))
}

func (s *model) Typing() bool { return s.jump != nil }

func (s *model) Escape() bool {
	open := s.jump != nil
	s.jump = nil
	return open
}

// Level is the level with the solution's moves up to this frame.
func (s *model) Level() (levels.Level, bool) {
	level := s.now.level
	level.Moves = slices.Concat(level.Moves, s.now.path.Moves[:s.now.path.At])
	return level, true
}

func (s *model) MinSize() screen.Size { return s.scene(nil).MinSize(s.env.Theme, s.env.Size) }

func (s *model) View() screen.Page {
	t := s.env.Theme
	page := s.scene(s.stage.Table).Draw(t, s.env.Size)
	if s.jump != nil {
		page.Status = t.Accent.Render(t.T("Go to frame (0 to %d):", len(s.now.path.Moves))) + " " + widget.Input(t, *s.jump, 9)
	}
	return page
}

func (s *model) Scene() screen.Scene { return s.scene(s.stage.Freeze()) }

func (s *model) scene(figure board.Figure) scene {
	now := s.now
	now.figure, now.playing, now.speed = figure, s.playback.Playing(), s.playback.Rate()
	if s.job.Running() {
		now.notice = s.job.Activity().Notice()
	}
	return now
}
