package host

import (
	"context"
	"time"

	"puzzlescope/internal/i18n"
	"puzzlescope/internal/route"
	"puzzlescope/levels"
)

// Class is one player's seat among all who are connected to a server. Only Wait
// blocks.
type Class interface {
	// Wait returns true once State or Roster may have changed, and false when
	// ctx ends. Changes that come close together count as one.
	Wait(ctx context.Context) bool
	State() ClassState

	// Rename sets the player's display name, as far as it is plain text.
	Rename(name string)
	// Follow says whether the player is watching the presenter.
	Follow(bool)
	// Vote chooses an answer, unless the question has been revealed or left.
	Vote(question string, choice int)

	// Present shows a scene to the class. It begins a presentation if this seat
	// is not giving one, and a nil scene ends it. Only a teacher's seat heeds
	// this and the methods below.
	Present(Scene)
	// Show moves this seat's presentation on, if it is still giving one.
	Show(Scene)
	// SetLevel gives the class a level to play, and ends any presentation. A nil
	// level withdraws it.
	SetLevel(*levels.Level)
	// Roster lists the students: those who did best on the set level first, and
	// otherwise by name.
	Roster() []Student
}

// Scene is an immutable moment of a screen, which the game knows how to draw.
type Scene interface {
	// Start reopens the moment.
	Start() route.Start
	// Question returns what the scene asks, if anything.
	Question() (Question, bool)
}

// ClassState is the class as one seat sees it.
type ClassState struct {
	Name    string
	Teacher bool
	// Login is the user name with which a guest can resume. It is a secret, and
	// empty for a player with a key.
	Login string

	// Students is how many are connected, and Followers how many seats watch.
	Students, Followers int

	// Scene is what is being presented, or nil.
	Scene Scene
	// Presentation differs for each one. Presenter names who is giving it, and
	// Presenting is whether that is this seat.
	Presentation int
	Presenter    string
	Presenting   bool
	// Vote is this player's choice, or -1. Tally counts the votes for each choice;
	// students get it only once the answer is revealed.
	Vote  int
	Tally []int

	// Task is the set level, or nil. It is a new pointer each time one is set.
	Task *levels.Level
	// Solved is whether this player has solved it, and Solvers how many have.
	Solved  bool
	Solvers int
}

// Student is a row of the teacher's table.
type Student struct {
	Name              string
	Online, Following bool
	// Result is the best win on the set level. With no stars, it is the game so far.
	Result Result
	// Took is how long after the level was set that win came.
	Took time.Duration
}

// Note is a message to the game that puts the server's words on the status line.
type Note struct{ i18n.Phrase }

// Question is what a scene asks in predict mode. A scene that can ask has the
// method Question() (Question, bool), and draws the choices numbered from 1.
type Question struct {
	// ID differs for each question, and stays the same when it is revealed.
	ID string
	// Text is the question in plain words, for small windows and the results. It may be nil.
	Text i18n.Phrase
	// Choices holds from two to nine answers.
	Choices []i18n.Phrase
	// Answer is the index of the right choice, or -1 until it is revealed.
	Answer int
}
