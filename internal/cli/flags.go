package cli

import (
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"puzzlescope/levels/flagset"
)

// flagsOf returns a command's flags, to add to.
func (a *app) flagsOf(cmd *cobra.Command) flagset.Set {
	flags := flagset.Set{FlagSet: cmd.Flags(), Lang: a.lang}
	// cobra keeps completions in a global for ever, which a server could not afford.
	if a.completing {
		flags.Complete = func(flag string, names []string) {
			_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
		}
	}
	return flags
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
