package grader

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math"
	"runtime"
	"sync"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/internal/student"
)

// Report is one student's marks.
type Report struct {
	Program *student.Program
	// Marks is empty if the work was not marked, and Unmarked then says why.
	Marks    []Mark
	Unmarked error
}

// Mark is the outcome of one task.
type Mark struct {
	Task student.Task
	// Passed says that the function is right. It may still lose marks for the work that it takes.
	Passed     bool
	Score, Max float64
	// Levels counts the task's levels, and Expanded the expansions on them if it passed.
	Levels, Expanded int
	// Fault is nil for full marks.
	Fault *Fault
	// Advice is about a small waste, which costs nothing.
	Advice *Fault
}

// Fault is why marks were lost.
type Fault struct {
	// Level is nil if the fault has nothing to do with a level.
	Level *Level
	// Why is a sentence or two.
	Why []i18n.Phrase
	// Boards are the states that Why speaks of.
	Boards []Board
	// Expansion is the one at fault, from 1, or 0 if it is the search's end.
	Expansion int
	// Traceback and Printed are the student's own text.
	Traceback, Printed string
}

// In gives the reason, after the level's name.
func (f *Fault) In(lang i18n.Lang) string {
	text := f.Why[0].In(lang)
	for _, more := range f.Why[1:] {
		text = lang.T("%s %s##two sentences", text, more.In(lang))
	}
	if f.Level == nil {
		return text
	}
	return lang.T("On %s: %s", f.Level.Name, text)
}

// Board is a state to draw.
type Board struct {
	Caption  i18n.Phrase
	Position engine.Position
}

// Total adds up the marks.
func (r Report) Total() (score, most float64) {
	for _, m := range r.Marks {
		score, most = score+m.Score, most+m.Max
	}
	return round(score), round(most)
}

func round(marks float64) float64 { return math.Round(marks*1000) / 1000 }

// Grade marks programs, a task on each core, and yields their reports in order. It
// stops early if ctx ends, and when it returns no program is running.
func (a *Assignment) Grade(ctx context.Context, programs []*student.Program) iter.Seq[Report] {
	return func(yield func(Report) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var workers sync.WaitGroup
		defer workers.Wait()
		defer cancel()

		type outcome struct {
			mark Mark
			err  error
		}
		jobs, outcomes := make(chan func(), len(programs)*len(a.tasks)), make([][]chan outcome, len(programs))
		for i, program := range programs {
			for _, t := range a.tasks {
				done := make(chan outcome, 1)
				outcomes[i] = append(outcomes[i], done)
				jobs <- func() {
					mark, err := t.mark(ctx, program, a.limits)
					done <- outcome{mark, err}
				}
			}
		}
		close(jobs)
		for range runtime.GOMAXPROCS(0) {
			workers.Go(func() {
				for job := range jobs {
					job()
				}
			})
		}
		for i, program := range programs {
			report := Report{Program: program}
			for _, done := range outcomes[i] {
				o := <-done
				report.Marks, report.Unmarked = append(report.Marks, o.mark), cmp.Or(report.Unmarked, o.err)
			}
			if report.Unmarked != nil {
				report.Marks = nil
			}
			if ctx.Err() != nil || !yield(report) {
				return
			}
		}
	}
}

// mark fails only for what is not the student's doing.
func (t task) mark(ctx context.Context, program *student.Program, limits student.Limits) (Mark, error) {
	m := Mark{Task: t.name, Max: t.marks, Levels: len(t.levels)}
	session, err := program.Start(ctx, t.name, limits)
	if err != nil {
		m.Fault, err = failed(nil, err)
		return m, err
	}
	err = t.check(t, session, &m)
	session.Close()
	if err == nil && !m.Passed {
		m.Expanded, m.Fault.Printed = 0, session.Printed()
	}
	return m, err
}

// failed returns the fault of a program that gave no answer, or the error if the
// program is not to blame.
func failed(level *Level, err error) (*Fault, error) {
	failure, blamed := errors.AsType[*student.Failure](err)
	if !blamed {
		return nil, err
	}
	f := &Fault{Level: level, Why: []i18n.Phrase{i18n.Text("%v##as it is", err)}}
	f.Traceback = failure.Traceback
	switch {
	case level == nil || failure.AnyLevel:
		f.Level = nil
	case failure.State != nil:
		f.show(failure.State, "the state that it was given")
	default:
		f.show(level.space.Start(), "the start##board")
	}
	return f, nil
}

func (f *Fault) say(m i18n.Msg, args ...any) *Fault {
	f.Why = append(f.Why, i18n.Text(m, args...))
	return f
}

func (f *Fault) show(state *student.State, caption i18n.Msg, args ...any) *Fault {
	f.Boards = append(f.Boards, Board{i18n.Text(caption, args...), state.Position})
	return f
}

// moves is a number of moves, in words.
func moves(n int) i18n.Phrase { return i18n.Count(n, "%d move##length", "%d moves##length") }
