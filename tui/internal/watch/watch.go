// Package watch is the screen that steps through a solution, and explains it.
package watch

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/levels"
	"puzzlescope/levels/catalog"
	"puzzlescope/levels/coach"
	"puzzlescope/levels/notice"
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

	job   screen.Job[solution]
	ahead screen.TypeAhead // typed before the solution came

	counsel counsel
	answers []reply // in a drill, those that are yet to be marked
	drills  int     // how many have begun, so that a late mark finds its own

	stage     playfield.Playfield
	playback  *screen.Playback
	jump      *widget.Prompt // while a frame's number is being typed
	scrubbing bool           // the bar is being dragged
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
	s.layTable(from)
	return s
}

// layTable sets out a position. Pieces have the letters of the moves, unless they are to be picked.
func (s *model) layTable(p engine.Position) {
	picture := board.Picture{Position: p, Letters: s.now.mode != drilling, Traditional: catalog.Traditional(s.now.level)}
	s.stage.Table = boards.For(p).NewTable(picture)
}

// solution is what the search found, and its story if it is solved.
type solution struct {
	engine.Result
	story coach.Story
	judge *review.Judge
}

func (s *model) Init() tea.Cmd {
	from, options := s.now.path.Position(), s.start.Options
	given := engine.Result{Status: engine.Solved, Moves: s.start.Solution, Optimal: s.start.Shortest}
	if len(given.Moves) > 0 && !s.show(given) {
		return nil
	}
	options.Persist = s.start.Timeout > 0
	return s.job.StartWithin(s.env, s.start.Timeout, func(w *screen.Work) (found solution, err error) {
		found.Result = given
		if len(given.Moves) == 0 {
			found.Result, err = engine.Solve(w.Ctx, from, w.Options(options))
		}
		if err != nil || found.Status != engine.Solved {
			return found, err
		}
		judge := review.New(from, w.Options(options))
		free := len(given.Moves) == 0 && options.WithDefaults().Algorithm == engine.Auto
		found.story = coach.Retell(w.Ctx, judge, from, found.Result, free)
		found.Moves, found.judge = found.story.Moves, kept(w, judge)
		return found, nil
	})
}

// show reports whether the solution could be replayed.
func (s *model) show(solution engine.Result) bool {
	frames, err := engine.Replay(s.now.path.Frames[0], solution.Moves)
	if err != nil {
		s.now.notice = notice.Say(notice.Bad, "The solution does not replay: %v", err)
		return false
	}
	s.now.path = playfield.Path{Frames: frames, Moves: solution.Moves}
	s.now.found, s.now.shortest, s.now.bound = true, solution.Optimal, solution.LowerBound
	s.now.cost = engine.Cost(frames[0], solution.Moves...)
	s.seek(s.start.Frame)
	s.stage.Settle()
	return true
}

// searching reports whether there is no solution to show yet. One that was given is shown
// while its story is worked out.
func (s *model) searching() bool { return s.job.Running() && !s.now.found }

func (s *model) searched(done *screen.Done[solution]) tea.Cmd {
	switch found := done.Value; {
	case done.Err != nil:
		s.now.notice = notice.Say(notice.Bad, "Could not search: %v", done.Err)
	case found.Status == engine.Solved:
		if !s.now.found {
			s.show(found.Result)
		}
		s.now.story, s.now.notes, s.counsel.judge = found.story, make([]*coach.Note, len(found.Moves)), found.judge
	case found.Status == engine.Unsolvable:
		s.now.notice = notice.Say(notice.Bad, "There is no solution from here: the search ruled out every way.")
	default:
		s.now.notice = notice.Say(notice.Warn, "The search stopped after %s states without an answer. There may still be a solution.", widget.Number(found.Expanded))
	}
	return s.ahead.Replay(s.press)
}

// seek shows a frame, or the nearest that there is, marked with the move that led to it.
func (s *model) seek(frame int) {
	s.now.path.At = min(max(frame, 0), len(s.now.path.Moves))
	s.pick(0)
}

// pick chooses among the other moves.
func (s *model) pick(choice int) {
	s.now.choice, s.now.comment = min(max(choice, 0), max(len(s.now.choices())-1, 0)), notice.Notice{}
	s.lay()
}

// lay brings the board into line with the scene.
func (s *model) lay() {
	picture := s.now.picture()
	if way := s.now.path.Frames[:s.now.path.At+1]; way[len(way)-1] == picture.Position {
		s.stage.Follow(way)
	} else {
		s.stage.Set(picture.Position)
	}
	s.stage.Mark(picture.Move, picture.Made)
}

// watch goes back to stepping through the solution.
func (s *model) watch() {
	if s.now.mode == drilling {
		s.now.path.At, s.answers = s.now.frame(), nil
		s.counsel.job.Hurry()
		s.now.mode = stepping
		s.layTable(s.now.path.Position())
	}
	s.now.mode = stepping
	s.lay()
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
		s.counsel.refused = false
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
	return tea.Batch(cmd, s.playback.Update(msg), s.consult(msg), s.stage.Animate(s.env, msg))
}

func (s *model) Typing() bool { return s.jump != nil }

func (s *model) Escape() bool {
	switch {
	case s.jump != nil:
		s.jump = nil
	case s.now.mode == stepping:
		return false
	case s.now.mode != drilling || !s.putDown():
		s.watch()
	}
	return true
}

// Level is the level with the solution's moves up to this frame.
func (s *model) Level() (levels.Level, bool) {
	level := s.now.level
	made := s.now.path.Moves[:s.now.path.At]
	if s.now.mode == drilling {
		made = s.now.drill.Moves()
	}
	level.Moves = slices.Concat(level.Moves, made)
	return level, true
}

func (s *model) MinSize() screen.Size { return s.now.MinSize(s.env.Theme, s.env.Size) }

func (s *model) View() screen.Page {
	t := s.env.Theme
	page := s.scene(s.stage.Table).Draw(t, s.env.Size)
	if s.jump != nil {
		page.Status = s.jump.Draw(t, t.T("Go to frame (0 to %d):", len(s.now.path.Moves)))
	}
	return page
}

func (s *model) Scene() screen.Scene { return s.scene(s.stage.Freeze()) }

func (s *model) scene(figure board.Figure) scene {
	now := s.now
	now.figure, now.playing, now.speed = figure, s.playback.Playing(), s.playback.Rate()
	if s.searching() {
		now.notice = s.job.Activity().Notice()
	}
	return now
}
