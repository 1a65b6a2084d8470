package host

import (
	"context"
	"time"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/course"
	"puzzlescope/levels/play"
	"puzzlescope/levels/prose"
	"puzzlescope/levels/route"
)

// Class is one player's seat among all who are connected to a server. Only Wait
// blocks.
type Class interface {
	// Wait returns true once State or Table may have changed, and false when
	// ctx ends. Changes that come close together count as one.
	Wait(ctx context.Context) bool
	State() ClassState

	// Rename sets the player's display name, as far as it is plain text.
	Rename(name string)
	// Follow says whether the player is watching the presenter.
	Follow(bool)
	// Vote chooses a student's answer, or says why it was not counted.
	Vote(question string, choice int) error
	// Reach is how many of a lesson's slides the player may see now. The rest would
	// give away what the teacher has yet to reveal.
	Reach(lesson string, slides []course.Slide) int

	// Present shows a slide to the class. It begins a presentation if this seat
	// is not giving one, and a nil slide ends it. Only a teacher's seat heeds
	// this and the methods below.
	Present(*Slide)
	// Show moves this seat's presentation on, if it is still giving one.
	Show(*Slide)
	// SetLevels gives the class levels to play, in place of those that were set,
	// and ends any presentation if one is new. One that stays keeps its marks.
	SetLevels([]levels.Level)
	// Table lists the students with their marks on one task, or on [AllTasks]: those
	// who did best first, and otherwise by name.
	Table(task int) []Student
	// Games lists by name the game behind each student's mark on a task, if it has moves.
	Games(task int) []route.StudentGame
}

const (
	// MaxTasks is how many levels can be set at once.
	MaxTasks = 12
	// AllTasks asks a table for the sums over every task.
	AllTasks = -1
)

// Slide is an immutable moment of the presenter's screen. It holds no answer before
// the reveal, so all of it may be sent to a student.
type Slide struct {
	// Start reopens the moment.
	Start route.Start
	// Caption is what it says in plain text, and Figure draws it as SVG. Either may be nil.
	Caption i18n.Phrase
	Figure  func(lang i18n.Lang, dark bool) []byte
	// Text is a lesson's caption with its lists, tables and code, and without its heading.
	// It includes the question's text, and is nil on any other screen.
	Text func(i18n.Lang) prose.Text
	// Question has no choices if it asks nothing.
	Question course.Question
	// Scene is how a terminal draws it.
	Scene any
}

// ClassState is the class as one seat sees it.
type ClassState struct {
	// Name is what the player chose, and Tag tells apart players who chose the same.
	Name, Tag string
	Teacher   bool
	// Login is the user name with which a guest can resume. It is a secret, and
	// empty for a player with a key.
	Login string
	// StudentID is empty unless the player is on the roster, which then gives the name too.
	StudentID string

	// Slide is what is being presented, or nil.
	Slide *Slide
	// Presentation differs for each one. Presenter names who is giving it, and
	// Presenting is whether that is this seat.
	Presentation int
	Presenter    string
	Presenting   bool
	// Held says that a question is open, so students may see nothing but the slide.
	Held bool
	// Vote is this player's choice, or -1. Tally counts the votes for each choice,
	// and must not be changed. Until the answer is revealed only the presenter gets it.
	Vote  int
	Tally []int

	// Tasks are the set levels, in the order in which they were set.
	Tasks []Task

	// Count is zero for a student.
	Count Count
}

// Count is a class in numbers. It counts students, not their windows.
type Count struct {
	Connected, Following int
	// Voters are those who follow or have voted.
	Voted, Voters int
	// Finished have solved every task.
	Finished int
	// Projected says that a window of a teacher's is following.
	Projected bool
}

// Task is a level that is set for the class.
type Task struct {
	// Level is a new pointer each time that it is set, and ID its board ID.
	Level *levels.Level
	ID    string
	// Solved is whether this player has solved it.
	Solved bool
	// Stars are those of this player's mark.
	Stars int
}

// Student is a row of the teacher's table.
type Student struct {
	// Tag is empty unless another student has the same name.
	Name, Tag         string
	Online, Following bool
	// Marks has the best win on each task that was asked for. With no stars, it is
	// the game so far.
	Marks []play.Result
	// Took is the longest time from the setting of a level to its win.
	Took time.Duration
}

// Sum adds up the student's marks, and counts the wins among them.
func (s Student) Sum() (sum play.Result, solved int) {
	for _, mark := range s.Marks {
		sum.Moves, sum.Stars = sum.Moves+mark.Moves, sum.Stars+mark.Stars
		sum.Hints, sum.Extras = sum.Hints+mark.Hints, sum.Extras+mark.Extras
		solved += min(mark.Stars, 1)
	}
	return sum, solved
}

// Finished reports whether the student has won every task that was asked for.
func (s Student) Finished() bool {
	_, solved := s.Sum()
	return solved > 0 && solved == len(s.Marks)
}

// Note is a message to the game that puts the server's words on the status line.
type Note struct{ i18n.Phrase }
