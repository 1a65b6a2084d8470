package watch

import (
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/levels/coach"
	"puzzlescope/levels/keymap"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
)

// reply is something that the learner has done, which waits its turn to be marked.
type reply func(coach.Drill, context.Context, *review.Judge) coach.Drill

// drill begins to ask for the moves of a chapter, on a table that can be played on.
func (s *model) drill(chapter int) {
	s.playback.Pause()
	s.now.mode, s.now.drill = drilling, s.now.story.Drill(chapter)
	s.now.path.At, s.answers = s.now.story.Chapters[chapter].To, nil
	s.counsel.job.Hurry()
	s.drills++
	s.layTable(s.now.drill.Position())
}

func (s *model) drillKeys() screen.Keys {
	c := s.controls()
	if s.now.drill.Done() {
		next := screen.When(s.now.path.At < len(s.now.path.Moves), screen.Key("enter", "next chapter"))
		return screen.Keys{Short: []key.Binding{next, screen.Bind(keymap.Restart), screen.Bind(keymap.Back)}}
	}
	return screen.Keys{
		About: s.env.T("Make each move of the chapter yourself. Any move that is as short will do, and a worse one is taken back."),
		Short: append(s.stage.Keys(s.env.Theme), screen.Bind(keymap.Hint), screen.Bind(keymap.Back), screen.Bind(keymap.Restart), c.chapter),
	}
}

// Claims keeps every letter for the board while it is played on.
func (s *model) Claims(press tea.KeyPressMsg) bool {
	return s.now.mode == drilling && screen.Picks(press)
}

func (s *model) pressInDrill(press tea.KeyPressMsg) {
	c, d, chapter := s.controls(), s.now.drill, s.now.chapter()
	last := len(s.now.story.Chapters) - 1
	switch entered := press.Code == tea.KeyEnter; {
	case entered && d.Done() && chapter == last:
		s.watch()
	case entered && d.Done():
		s.drill(chapter + 1)
	case key.Matches(press, c.chapter):
		s.drill(min(max(chapter+screen.Direction(press), 0), last))
	case keymap.Restart.Is(press):
		s.drill(chapter)
	case d.Done():
	case keymap.Hint.Is(press):
		s.answers = append(s.answers, coach.Drill.Hint)
	case entered && d.Sliding != "":
		s.answers = append(s.answers, coach.Drill.LetGo)
	default:
		moves, _ := s.stage.Key(press, s.now.layout(s.env.Size).board)
		s.answer(moves)
	}
}

// putDown reports whether the learner was holding something.
func (s *model) putDown() bool {
	_, used := s.stage.Key(tea.KeyPressMsg{Code: tea.KeyEscape}, s.now.layout(s.env.Size).board)
	return used
}

func (s *model) pointInDrill(msg tea.MouseMsg) {
	// After the last move the board is closed, but the drag that made it must still end.
	if _, released := msg.(tea.MouseReleaseMsg); released || !s.now.drill.Done() {
		at := board.Point{X: msg.Mouse().X, Y: msg.Mouse().Y}
		s.answer(s.stage.Mouse(msg, at, s.now.layout(s.env.Size).board))
	}
}

// answer queues the moves that the table has made. They are marked in the background, so a
// quick learner may be several ahead.
func (s *model) answer(moves []engine.Move) {
	for _, move := range moves {
		s.answers = append(s.answers, func(d coach.Drill, ctx context.Context, j *review.Judge) coach.Drill {
			return d.Try(ctx, j, move)
		})
	}
}

// marking asks for the first of the queued answers to be marked.
func (s *model) marking() question {
	before, reply, which := s.now.drill, s.answers[0], s.drills
	return func(ctx context.Context, j *review.Judge) func(*model) {
		after := reply(before, ctx, j)
		return func(s *model) {
			if s.now.mode != drilling || s.drills != which {
				return
			}
			s.now.drill, s.answers = after, s.answers[1:]
			if after.Marked != "" || after.Done() {
				s.answers = nil // they were made on a board that is no more
			}
			if len(s.answers) == 0 {
				s.lay()
			}
		}
	}
}
