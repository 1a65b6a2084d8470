package watch

import (
	"context"
	"errors"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/levels/coach"
	"puzzlescope/levels/notice"
	"puzzlescope/tui/internal/screen"
)

// patience is how long a question about the other moves is searched, before the answer is
// that it is not known.
const patience = 10 * time.Second

// question is work for the judge. It must not touch the screen, but returns what to do to it.
type question func(context.Context, *review.Judge) func(*model)

type answer struct {
	judge *review.Judge // nil if it grew too large to keep
	apply func(*model)
}

// counsel puts one question at a time to a judge, whom it keeps for the next.
type counsel struct {
	job   screen.Job[answer]
	judge *review.Judge
	// topic is what the question in hand is about. It is dropped once the screen moves on.
	topic topic
	// refused stops more questions until the next key, when the budget has turned one down.
	refused bool
}

// topic is a move of the solution, and perhaps one of the choices beside it. A drill's
// questions have the zero topic.
type topic struct {
	frame  int
	choice engine.Move
}

// kept returns a judge if the screen may go on holding it.
func kept(w *screen.Work, j *review.Judge) *review.Judge {
	const most = 64 << 20
	if limit := w.Keep(); j.Memory() > most || limit > 0 && j.Memory() > limit {
		return nil
	}
	return j
}

func (s *model) ask(about topic, q question) tea.Cmd {
	judge, story, shortest, limits := s.counsel.judge, s.now.story, s.now.shortest, s.start.Options
	s.counsel.judge, s.counsel.topic = nil, about
	return s.counsel.job.StartWithin(s.env, patience, func(w *screen.Work) (answer, error) {
		if judge == nil {
			if judge = review.New(story.Positions[0], engine.Options{}); shortest {
				judge.Learn(story.Positions[0], story.Moves)
			}
		}
		judge.Limit(w.Options(engine.Options{MaxMemory: limits.MaxMemory, MaxStates: limits.MaxStates}))
		apply := q(w.Ctx, judge)
		if errors.Is(w.Ctx.Err(), context.Canceled) {
			apply = func(*model) {} // it was cut short, and is worth asking again
		}
		return answer{kept(w, judge), apply}, nil
	})
}

// consult must be called at the end of every Update. It takes in an answer, and asks
// whatever the screen now lacks.
func (s *model) consult(msg tea.Msg) tea.Cmd {
	c := &s.counsel
	done, tick := c.job.Update(msg)
	switch {
	case done == nil, errors.Is(done.Err, context.Canceled):
	case done.Err != nil:
		c.refused = true
		s.env.Say(notice.Warn, "Could not search: %v", done.Err)
	default:
		c.judge = done.Value.judge
		done.Value.apply(s)
	}
	about, q := s.lacking()
	switch {
	case q == nil || c.refused || s.env.Ctx.Err() != nil:
	case !c.job.Running():
		return s.ask(about, q)
	case about != c.topic && c.topic != (topic{}):
		c.job.Hurry()
	}
	return tick
}

// lacking returns the most urgent question, or nil.
func (s *model) lacking() (topic, question) {
	now := s.now
	frame := max(now.path.At, 1)
	switch {
	case len(now.story.Chapters) == 0:
	case now.mode == drilling && len(s.answers) > 0:
		return topic{}, s.marking()
	case now.mode == drilling:
	case now.note(frame) == nil && s.counsel.job.Running() && s.playback.Playing():
	case now.note(frame) == nil:
		return topic{frame: frame}, weighing(now.story, now.notes, frame)
	case now.mode == comparing && now.comment.Text == nil:
		if choice, ok := now.chosen(); ok {
			return topic{frame, choice.Move}, commenting(now.story, frame, choice)
		}
	}
	return topic{}, nil
}

// weighing asks for the note on the move that leads to a frame, and for those after it while
// they come quickly.
func weighing(story coach.Story, known []*coach.Note, frame int) question {
	const moment = time.Second / 5
	return func(ctx context.Context, j *review.Judge) func(*model) {
		notes := slices.Clone(known)
		notes[frame-1] = new(story.Note(ctx, j, frame-1))
		ctx, cancel := context.WithTimeout(ctx, moment)
		defer cancel()
		for move := frame; move < len(notes) && notes[move] == nil && j.Brief() && ctx.Err() == nil; move++ {
			if note := story.Note(ctx, j, move); ctx.Err() == nil {
				notes[move] = &note
			}
		}
		return func(s *model) {
			s.now.notes = notes
			s.lay()
		}
	}
}

func commenting(story coach.Story, frame int, choice review.Choice) question {
	return func(ctx context.Context, j *review.Judge) func(*model) {
		comment := coach.Comment(ctx, j, story.Positions[:frame], choice)
		return func(s *model) {
			if still, _ := s.now.chosen(); max(s.now.path.At, 1) == frame && still.Move == choice.Move {
				s.now.comment = comment
			}
		}
	}
}
