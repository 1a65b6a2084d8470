package course

import "puzzlescope/i18n"

// Question is what a slide or predict mode asks. Its choices are shown numbered from 1.
type Question struct {
	// ID differs for each question, and stays the same when it is revealed.
	ID string
	// Text is the question in plain words, for small windows and the results. It may be nil.
	Text i18n.Phrase
	// Choices holds from two to nine answers.
	Choices []i18n.Phrase
	// Answer is the index of the right choice, or -1 until it is revealed.
	Answer int
	// More says that the next question will be about the very next steps of the search.
	More bool
}

// Open reports whether the question awaits its answer. The zero value does not.
func (q Question) Open() bool { return len(q.Choices) > 0 && q.Answer < 0 }

// Revealed reports whether the question has its answer. The zero value has not.
func (q Question) Revealed() bool { return len(q.Choices) > 0 && q.Answer >= 0 }
