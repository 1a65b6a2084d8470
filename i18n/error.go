package i18n

import (
	"errors"
	"strings"
)

// Phrase is anything that can say itself in each language.
type Phrase interface{ In(Lang) string }

// Func is a phrase that takes more than one message to say.
type Func func(Lang) string

// In implements [Phrase].
func (f Func) In(l Lang) string { return f(l) }

// Text returns a phrase that each reader sees in their own language, as they do the
// phrases among its arguments.
func Text(m Msg, args ...any) Phrase { return &message{m, args} }

// Count is [Lang.N] as a phrase, for a number and its noun inside a sentence.
func Count(n int, one, many Msg) Phrase {
	return Func(func(l Lang) string { return l.N(n, one, many, n) })
}

// Errorf returns an error that [Lang.Err] can translate. It wraps the errors
// among its arguments, which are written with %v.
func Errorf(m Msg, args ...any) error { return &message{m, args} }

type message struct {
	text Msg
	args []any
}

func (e *message) Error() string { return e.In(English) }

func (e *message) In(l Lang) string { return l.T(e.text, e.args...) }

func (e *message) Unwrap() []error {
	var causes []error
	for _, arg := range e.args {
		if err, ok := arg.(error); ok {
			causes = append(causes, err)
		}
	}
	return causes
}

// Err translates as much of an error as it can: a [Phrase], the text of one of
// the engine's errors, or either of them inside another error.
func (l Lang) Err(err error) string {
	if phrase, ok := err.(Phrase); ok {
		return phrase.In(l)
	}
	if cause := errors.Unwrap(err); cause != nil {
		return strings.Replace(err.Error(), cause.Error(), l.Err(cause), 1)
	}
	if l == Chinese {
		if text, ok := chinese()[Msg(err.Error())]; ok {
			return text
		}
	}
	return err.Error()
}
