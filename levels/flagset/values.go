package flagset

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"puzzlescope/i18n"
)

// Value is a flag that a function parses. Its errors say what is allowed.
type Value struct {
	Kind, Text string
	Parse      func(string) error
}

func (v *Value) String() string { return v.Text }
func (v *Value) Type() string   { return v.Kind }

func (v *Value) Set(text string) error {
	v.Text = text
	return v.Parse(text)
}

// Count is a flag for a number from 1.
func Count(to *int) *Value { return count().value(to) }

// Bytes is a flag for an amount of memory.
func Bytes(to *int64) *Value { return size().value(to) }

// Duration is a flag for a time with its unit.
func Duration(to *time.Duration) *Value {
	return &Value{Kind: "time", Parse: func(text string) (err error) {
		*to, err = time.ParseDuration(text)
		return Unless(err == nil && *to >= 0, "give a time with its unit, such as 10s or 2m")
	}}
}

// form is how a value is written.
type form[V any] struct {
	// kind stands for the value in the help.
	kind  string
	print func(V) string
	parse func(to *V, text string) error
	// names, if there are only a few values, gives those that the help lists and any others.
	names func(Set) (listed, unlisted []string)
}

func (f form[V]) value(to *V) *Value {
	return &Value{Kind: f.kind, Parse: func(text string) error { return f.parse(to, text) }}
}

// Unless gives advice as an error, unless a value is fine.
func Unless(fine bool, advice i18n.Msg, args ...any) error {
	if fine {
		return nil
	}
	return i18n.Errorf(advice, args...)
}

func count() form[int] {
	return form[int]{kind: "n", print: strconv.Itoa, parse: func(to *int, text string) (err error) {
		*to, err = strconv.Atoi(strings.NewReplacer(",", "", "_", "").Replace(text))
		return Unless(err == nil && *to >= 1, "give a whole number, at least 1")
	}}
}

func size() form[int64] {
	return form[int64]{
		kind:  "size",
		print: func(n int64) string { return strconv.FormatInt(n, 10) },
		parse: func(to *int64, text string) error {
			n, err := humanize.ParseBytes(text)
			*to = int64(n)
			return Unless(err == nil && n >= 1024 && n <= math.MaxInt64, "give a size of at least 1KiB with its unit, such as 200MiB or 2GiB")
		},
	}
}

func weight() form[float64] {
	return form[float64]{
		kind:  "w",
		print: func(w float64) string { return strconv.FormatFloat(w, 'f', -1, 64) },
		parse: func(to *float64, text string) (err error) {
			*to, err = strconv.ParseFloat(text, 64)
			return Unless(err == nil && *to > 0 && *to <= 1000, "give a number above 0 and at most 1000")
		},
	}
}

// onWhen is a flag that is on when its field has a value: false, for a field such as NoTable.
func onWhen(value bool) form[bool] {
	return form[bool]{
		kind:  "bool",
		print: func(field bool) string { return strconv.FormatBool(field == value) },
		parse: func(to *bool, text string) error {
			on, err := strconv.ParseBool(text)
			*to = on == value
			return Unless(err == nil, "choose from %s", "true, false")
		},
	}
}

// oneOf takes one of some names, or in a command with --student one of a student's.
func oneOf[S ~string](names []S, students ...S) form[S] {
	return form[S]{
		kind:  "name",
		print: func(name S) string { return string(name) },
		parse: func(to *S, text string) error {
			*to = S(text)
			return nil
		},
		names: func(s Set) (listed, unlisted []string) {
			if s.Student {
				unlisted = Strings(students)
			}
			return Strings(names), unlisted
		},
	}
}

// Strings converts names of any string type.
func Strings[S ~string](names []S) []string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = string(name)
	}
	return texts
}

// Join lists names for a message.
func Join[S ~string](names []S) string { return strings.Join(Strings(names), ", ") }
