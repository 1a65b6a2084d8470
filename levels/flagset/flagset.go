// Package flagset holds the table of a search's settings, and the table of a
// moment's flags. One row parses a flag and prints it, so a command means the same
// in a shell, in a lesson and when the lab writes it. No flag here names a file or
// runs anything.
package flagset

import (
	"slices"

	"github.com/spf13/pflag"

	"puzzlescope/i18n"
)

// Set is one command's flags.
type Set struct {
	*pflag.FlagSet
	Lang i18n.Lang
	// Stepped leaves out auto, which has no steps to show.
	Stepped bool
	// Student lets the flags name a student's algorithms and heuristics.
	Student bool
	// Complete, unless it is nil, is told the names that a flag takes.
	Complete func(flag string, names []string)
}

// Flag is one field of a T, as a command line has it.
type Flag[T any] struct {
	Name  string
	usage i18n.Msg
	kind  string
	names func(Set) (listed, unlisted []string)
	get   func(T) string
	set   func(*T, string) error
}

// field makes the flag for the field that at points to.
func field[T, V any](name string, usage i18n.Msg, f form[V], at func(*T) *V) Flag[T] {
	return Flag[T]{
		Name: name, usage: usage, kind: f.kind, names: f.names,
		get: func(from T) string { return f.print(*at(&from)) },
		set: func(to *T, text string) error { return f.parse(at(to), text) },
	}
}

// OnOff reports whether the flag needs no value.
func (f Flag[T]) OnOff() bool { return f.kind == "bool" }

// read sets the field from a user's text.
func (f Flag[T]) read(s Set, to *T, text string) error {
	if f.names != nil {
		if listed, unlisted := f.names(s); !slices.Contains(listed, text) && !slices.Contains(unlisted, text) {
			return i18n.Errorf("choose from %s", Join(listed))
		}
	}
	return f.set(to, text)
}

// addTo adds the flag to a command. Its help lists any names, and a shell completes them.
func (f Flag[T]) addTo(s Set, to *T) {
	value := &Value{Kind: f.kind, Parse: func(text string) error { return f.read(s, to, text) }}
	flag := s.VarPF(value, f.Name, "", s.Lang.T(f.usage))
	if f.OnOff() {
		flag.NoOptDefVal = "true"
	}
	if f.names != nil {
		listed, _ := f.names(s)
		flag.DefValue, flag.Usage = f.get(*to), s.Lang.T("%s: %s##flag", f.usage, Join(listed))
		if s.Complete != nil {
			s.Complete(f.Name, listed)
		}
	}
}

// words writes the flag, or nothing if it has its usual value.
func (f Flag[T]) words(from, usual T) []string {
	switch text := f.get(from); {
	case text == f.get(usual):
		return nil
	case !f.OnOff():
		return []string{"--" + f.Name, text}
	case text == "true":
		return []string{"--" + f.Name}
	default:
		return []string{"--" + f.Name + "=" + text}
	}
}

// Choice adds a flag that takes one of a few names.
func Choice[S ~string](s Set, to *S, name string, usage i18n.Msg, choices []S) {
	field(name, usage, oneOf(choices), func(to *S) *S { return to }).addTo(s, to)
}
