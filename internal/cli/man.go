package cli

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/muesli/roff"
	"github.com/spf13/cobra"
)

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
	list := func(terms ...term) {
		for _, t := range terms {
			page.TaggedParagraph(-1)
			page.TextBold(t.name)
			if t.value != "" {
				page.Text(" ")
				page.TextItalic(t.value)
			}
			page.EndSection()
			page.Text(t.text)
		}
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
	list(a.flagTerms(root.LocalFlags())...)
	page.Section(a.lang.T("Commands##man"))
	for _, cmd := range root.Commands() {
		command := commandTerm(cmd)
		command.text = cmp.Or(cmd.Long, command.text)
		list(command)
		page.Indent(-1)
		list(a.flagTerms(cmd.LocalFlags())...)
		examples(cmd)
		page.IndentEnd()
	}
	page.Section(a.lang.T("Exit status##man"))
	list(term{"0", "", a.lang.T("Solved, or fine.")})
	list(term{"1", "", a.lang.T("Unsolvable, or wrong moves.")})
	list(term{"2", "", a.lang.T("Bad input or usage.")})
	list(term{"3", "", a.lang.T("A limit was reached, or the search was interrupted.")})
	page.Section(a.lang.T("Environment##man"))
	list(term{"PUZZLESCOPE_HOME", "", a.lang.T("The folder for progress, in place of the platform's data folder.")})
	list(term{"NO_COLOR", "", a.lang.T("Turns colour off.")})
	return page.String()
}
