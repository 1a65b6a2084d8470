package cli

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/muesli/roff"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// manCommand stands in for fang's own, which leaves out the flags' values and
// the examples.
func (a *app) manCommand() *cobra.Command {
	return &cobra.Command{
		Use: "man", GroupID: groupOther,
		Short: a.lang.T("Write the man page"),
		Args:  takes(0, 0),
		Run: func(*cobra.Command, []string) {
			fmt.Fprintln(a.Out, a.manPage(a.rootCommand()))
		},
	}
}

func (a *app) manPage(root *cobra.Command) string {
	page := roff.NewDocument()
	entry := func(name, value, text string) {
		page.TaggedParagraph(-1)
		page.TextBold(name)
		if value != "" {
			page.Text(" ")
			page.TextItalic(value)
		}
		page.EndSection()
		page.Text(text)
	}
	flags := func(cmd *cobra.Command) {
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			if kind, _ := pflag.UnquoteUsage(f); !f.Hidden {
				entry("--"+f.Name, kind, a.usageOf(f))
			}
		})
	}
	examples := func(cmd *cobra.Command) {
		for line := range strings.Lines(cmd.Example) {
			if what, ok := strings.CutPrefix(strings.TrimSpace(line), "# "); ok {
				page.TaggedParagraph(4)
				page.Text(what)
				page.EndSection()
			} else {
				page.Text(what)
			}
		}
	}

	page.Heading(1, root.Name(), "", time.Now())
	page.Section(a.lang.T("Name##man"))
	page.Text(root.Name() + " - " + root.Short)
	page.Section(a.lang.T("Usage"))
	page.Text(root.Name() + " [COMMAND] [flags]")
	page.Section(a.lang.T("Description##man"))
	page.Text(strings.TrimSpace(strings.TrimPrefix(root.Long, root.Short)))
	page.Section(a.lang.T("Flags"))
	flags(root)
	page.Section(a.lang.T("Commands##man"))
	for _, cmd := range root.Commands() {
		entry(cmd.Name(), strings.TrimSpace(strings.TrimPrefix(cmd.Use, cmd.Name())), cmp.Or(cmd.Long, cmd.Short))
		page.Indent(-1)
		flags(cmd)
		examples(cmd)
		page.IndentEnd()
	}
	page.Section(a.lang.T("Exit status##man"))
	entry("0", "", a.lang.T("Solved, or fine."))
	entry("1", "", a.lang.T("Unsolvable, or wrong moves."))
	entry("2", "", a.lang.T("Bad input or usage."))
	entry("3", "", a.lang.T("A limit was reached, or the search was interrupted."))
	page.Section(a.lang.T("Environment##man"))
	entry("PUZZLESCOPE_HOME", "", a.lang.T("The folder for progress, in place of the platform's data folder."))
	entry("NO_COLOR", "", a.lang.T("Turns colour off."))
	return page.String()
}
