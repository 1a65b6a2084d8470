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
	list := func(rows ...helpRow) {
		for _, row := range rows {
			page.TaggedParagraph(-1)
			page.TextBold(row.name)
			if row.value != "" {
				page.Text(" ")
				page.TextItalic(row.value)
			}
			page.EndSection()
			page.Text(row.text)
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
	list(a.flagRows(root.LocalFlags())...)
	page.Section(a.lang.T("Commands##man"))
	for _, cmd := range root.Commands() {
		command := commandRow(cmd)
		command.text = cmp.Or(cmd.Long, command.text)
		list(command)
		page.Indent(-1)
		list(a.flagRows(cmd.LocalFlags())...)
		examples(cmd)
		page.IndentEnd()
	}
	page.Section(a.lang.T("Exit status##man"))
	list(helpRow{"0", "", a.lang.T("Solved, or fine.")})
	list(helpRow{"1", "", a.lang.T("Unsolvable, or wrong moves.")})
	list(helpRow{"2", "", a.lang.T("Bad input or usage.")})
	list(helpRow{"3", "", a.lang.T("A limit was reached, or the search was interrupted.")})
	page.Section(a.lang.T("Environment##man"))
	list(helpRow{"PUZZLESCOPE_HOME", "", a.lang.T("The folder for progress, in place of the platform's data folder.")})
	list(helpRow{"NO_COLOR", "", a.lang.T("Turns colour off.")})
	return page.String()
}
