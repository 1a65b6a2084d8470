package cli

import (
	"bytes"
	"cmp"

	"github.com/spf13/cobra"

	"puzzlescope/internal/classroom"
	"puzzlescope/internal/store"
)

func (a *app) resultsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "results", GroupID: groupHost, Args: takes(0, 0),
		Short: a.lang.T("Export the class's results as CSV"),
		Example: a.examples(
			example{"Write a file for a spreadsheet, also while the server runs", "results --output class.csv"},
			example{"Write each student's votes", "results --votes --output votes.csv"},
		),
	}
	output := cmd.Flags().StringP("output", "o", "", a.lang.T("`file` to write, in place of standard output"))
	force := cmd.Flags().Bool("force", false, a.lang.T("let an export overwrite a file"))
	votes := cmd.Flags().Bool("votes", false, a.lang.T("export the votes, in place of the levels"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var table bytes.Buffer // so that a failure to read spoils no earlier export
		dir, write := store.Dir(a.Getenv), classroom.WriteResults
		if *votes {
			write = classroom.WriteVotes
		}
		rows, err := write(&table, dir)
		if err != nil {
			return err
		}
		if rows == 0 {
			a.note("there are no results in %s yet", dir)
		}
		if store.Stale(dir) {
			a.note("these results are OUT OF DATE: the server could not save its latest ones, perhaps for a full disk. Make room while it still runs, and export again")
		}
		if damaged := store.Damaged(dir); len(damaged) > 0 {
			a.note("a damaged database was set aside as %s; if no server was running then, earlier results may be missing", damaged[len(damaged)-1])
		}
		return a.writeTo(cmd.Context(), cmp.Or(*output, "-"), *force, contents(table.Bytes()))
	}
	return cmd
}
