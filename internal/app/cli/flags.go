package cli

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"puzzlescope/internal/i18n"
)

// value is a flag that a function parses. Its errors say what is allowed.
type value struct {
	kind, text string
	parse      func(string) error
}

func (v *value) String() string { return v.text }
func (v *value) Type() string   { return v.kind }
func (v *value) Set(text string) error {
	v.text = text
	return v.parse(text)
}

// choiceFlag adds a flag that takes one of a few names, which its help lists
// and a shell completes.
func choiceFlag[S ~string](a *app, cmd *cobra.Command, flags *pflag.FlagSet, to *S, name string, usage i18n.Msg, choices ...S) {
	list := join(choices)
	flags.Var(&value{kind: "name", text: string(*to), parse: func(text string) error {
		if !slices.Contains(choices, S(text)) {
			return i18n.Errorf("choose from %s", list)
		}
		*to = S(text)
		return nil
	}}, name, a.lang.T("%s: %s##flag", a.lang.T(usage), list))
	// cobra keeps these in a global for ever, which a server could not afford.
	if a.completing {
		_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(asStrings(choices), cobra.ShellCompDirectiveNoFileComp))
	}
}

func asStrings[S ~string](names []S) []string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = string(name)
	}
	return texts
}

// join lists names for a message.
func join[S ~string](names []S) string { return strings.Join(asStrings(names), ", ") }

func countValue(to *int) pflag.Value {
	return &value{kind: "n", parse: func(text string) (err error) {
		*to, err = strconv.Atoi(strings.NewReplacer(",", "", "_", "").Replace(text))
		if err != nil || *to < 1 {
			return i18n.Errorf("give a whole number, at least 1")
		}
		return nil
	}}
}

func weightValue(to *float64) pflag.Value {
	return &value{kind: "w", parse: func(text string) (err error) {
		*to, err = strconv.ParseFloat(text, 64)
		if err != nil || !(*to > 0 && *to <= 1000) {
			return i18n.Errorf("give a number above 0 and at most 1000")
		}
		return nil
	}}
}

func durationValue(to *time.Duration) pflag.Value {
	return &value{kind: "time", parse: func(text string) (err error) {
		*to, err = time.ParseDuration(text)
		if err != nil || *to < 0 {
			return i18n.Errorf("give a time with its unit, such as 10s or 2m")
		}
		return nil
	}}
}

func bytesValue(to *int64) pflag.Value {
	return &value{kind: "size", parse: func(text string) error {
		n, err := humanize.ParseBytes(text)
		*to = int64(n)
		if err != nil || n < 1024 || n > math.MaxInt64 {
			return i18n.Errorf("give a size of at least 1KiB with its unit, such as 200MiB or 2GiB")
		}
		return nil
	}}
}

// number writes a count with commas between the thousands.
func number(n int) string { return humanize.Comma(int64(n)) }

// duration writes a time to about three figures.
func duration(d time.Duration) string {
	unit := time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	return strings.Replace(d.Round(unit).String(), "µ", "u", 1)
}
