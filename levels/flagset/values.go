package flagset

import (
	"math"
	"slices"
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

// Parsed is a flag that keeps what a function makes of its text.
func Parsed[T any](kind string, to *T, parse func(string) (T, error)) *Value {
	return &Value{Kind: kind, Parse: func(text string) (err error) {
		*to, err = parse(text)
		return err
	}}
}

// Choice adds a flag that takes one of a few names, which its help lists and a
// shell completes. It also takes the unlisted ones.
func Choice[S ~string](s Set, to *S, name string, usage i18n.Msg, choices []S, unlisted ...S) {
	s.Var(&Value{Kind: "name", Text: string(*to), Parse: func(text string) error {
		*to = S(text)
		if !slices.Contains(choices, *to) && !slices.Contains(unlisted, *to) {
			return i18n.Errorf("choose from %s", Join(choices))
		}
		return nil
	}}, name, s.Lang.T("%s: %s##flag", usage, Join(choices)))
	if s.Complete != nil {
		s.Complete(name, Strings(choices))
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

// Count is a flag for a number from 1.
func Count(to *int) *Value {
	return &Value{Kind: "n", Parse: func(text string) (err error) {
		*to, err = strconv.Atoi(strings.NewReplacer(",", "", "_", "").Replace(text))
		if err != nil || *to < 1 {
			return i18n.Errorf("give a whole number, at least 1")
		}
		return nil
	}}
}

// Duration is a flag for a time with its unit.
func Duration(to *time.Duration) *Value {
	return &Value{Kind: "time", Parse: func(text string) (err error) {
		*to, err = time.ParseDuration(text)
		if err != nil || *to < 0 {
			return i18n.Errorf("give a time with its unit, such as 10s or 2m")
		}
		return nil
	}}
}

// Bytes is a flag for an amount of memory.
func Bytes(to *int64) *Value {
	return &Value{Kind: "size", Parse: func(text string) error {
		n, err := humanize.ParseBytes(text)
		*to = int64(n)
		if err != nil || n < 1024 || n > math.MaxInt64 {
			return i18n.Errorf("give a size of at least 1KiB with its unit, such as 200MiB or 2GiB")
		}
		return nil
	}}
}
