// Package course holds the lessons: which moments of which searches to show, and
// what to say over them. A lesson runs those searches to write its captions, so
// no number in a caption is typed in.
package course

import (
	"context"
	"slices"

	"puzzlescope/internal/host"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/route"
)

// Lesson is one guided scene.
type Lesson struct {
	// Name is the lesson's name on the command line.
	Name string
	// Hook is the question that a student comes with, and Point the answer to leave with.
	Title, Hook, Point i18n.Msg

	script func(*author)
}

// Lessons lists the lessons in the order of teaching.
func Lessons() []Lesson {
	return []Lesson{
		{
			"states", "States and moves", "What does a puzzle look like to a computer?",
			"A puzzle is a graph, and a solution is a path through it.", states,
		},
		{
			"bfs", "BFS, layer by layer", "How can we be sure that no solution is shorter?",
			"A queue visits states by distance, so the first goal is a nearest one.", layers,
		},
		{
			"seen", "Why remember what we have seen", "What happens to a search with no memory?",
			"Without a seen-set, a search drowns in copies of a few boards.", seen,
		},
		{
			"symmetry", "Symmetry##lesson", "When are two boards the same?",
			"Boards that differ only in name are one state: merging loses nothing.", symmetry,
		},
		{
			"astar", "A* and its bound", "Can a guess save work and still give the best answer?",
			"An estimate that is never too high saves work and keeps the guarantee.", bound,
		},
		{
			"overestimate", "When a heuristic overestimates", "Is a bolder guess a better one?",
			"An estimate that is too high can bury the shortest way in the queue.", overestimate,
		},
		{
			"deepening", "Iterative deepening", "What if there is no room for the queue?",
			"Starting again at each depth trades time for memory.", deepening,
		},
		{
			"unsolvable", "Proving that there is no solution", "Is it impossible, or have we just not found it yet?",
			"Running out of states is a proof. Giving up is not.", unsolvable,
		},
	}
}

// Find returns the place of a lesson in [Lessons].
func Find(name string) (int, bool) {
	at := slices.IndexFunc(Lessons(), func(l Lesson) bool { return l.Name == name })
	return at, at >= 0
}

// Slide is one click of a lesson. A question takes two: one asks, the next reveals.
type Slide struct {
	// Stage is what is shown: a moment of the lab or of a race, or for [route.Play]
	// just the board.
	Stage   route.Start
	Caption i18n.Phrase
	// Question has no choices if the slide neither asks nor reveals.
	Question host.Question
}

// Asks reports whether the slide awaits an answer.
func (s Slide) Asks() bool { return len(s.Question.Choices) > 0 && s.Question.Answer < 0 }

// Reveals reports whether the slide answers the one before.
func (s Slide) Reveals() bool { return len(s.Question.Choices) > 0 && s.Question.Answer >= 0 }

// Continues reports whether the slide shows the same search in the same view as
// another, but later, so that the lab can be seen to run there.
func (s Slide) Continues(before Slide) bool {
	from, _ := before.Stage.Screen.(route.Lab)
	to, _ := s.Stage.Screen.(route.Lab)
	// The stages of one probe share its level.
	return before.Stage.Level == s.Stage.Level && from.Moment.View == to.Moment.View && len(from.Moment.Marks)+len(to.Moment.Marks) == 0 && from.Moment.At.N < to.Moment.At.N
}

// Slides runs the lesson's searches, each within some bytes of memory (0 for the
// engine's default). It fails only if one of them is cut short.
func (l Lesson) Slides(ctx context.Context, memory int64) (slides []Slide, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case cutShort:
			err = i18n.Errorf("its searches ran out of time or memory")
		default:
			panic(cause)
		}
	}()
	a := &author{ctx: ctx, memory: memory, name: l.Name}
	l.script(a)
	return a.slides, nil
}
