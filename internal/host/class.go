package host

import "puzzlescope/internal/i18n"

// Question is what a scene asks in predict mode. A scene that can ask has the
// method Question() (Question, bool), and draws the choices numbered from 1.
type Question struct {
	// ID differs for each question, and stays the same when it is revealed.
	ID string
	// Choices holds from two to nine answers.
	Choices []i18n.Phrase
	// Answer is the index of the right choice, or -1 until it is revealed.
	Answer int
}

// Text returns a phrase that each reader sees in their own language.
func Text(m i18n.Msg, args ...any) i18n.Phrase { return text{m, args} }

type text struct {
	msg  i18n.Msg
	args []any
}

func (t text) In(l i18n.Lang) string { return l.T(t.msg, t.args...) }
