package cli

import (
	"cmp"
	"io"
	"os"

	"github.com/spf13/cobra"

	"puzzlescope/internal/roster"
	"puzzlescope/internal/spreadsheet"
	"puzzlescope/internal/store"
)

func (a *app) codesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "codes ROSTER", GroupID: groupHost, Args: takes(1, 1),
		Short: a.lang.T("List each student's code for serve --roster"),
		Example: a.examples(
			example{"Write a file for a mail merge", "codes class.csv --output codes.csv"},
			example{"Replace a code that someone else has seen", "codes class.csv --renew 20270042"},
		),
	}
	list, flags := new(roster.Roster), cmd.Flags()
	output := flags.StringP("output", "o", "", a.lang.T("`file` to write, in place of standard output"))
	force := flags.Bool("force", false, a.lang.T("let an export overwrite a file"))
	renew := flags.String("renew", "", a.lang.T("`ID` of a student who is to get a new code"))
	flags.StringVar(&list.Encoding, "encoding", "", a.lang.T("the encoding of a file that is not UTF-8, such as gbk or windows-1252"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		list.Path, list.Dir = args[0], store.Dir(a.Getenv)
		students, err := list.Students()
		if err == nil && flags.Changed("renew") {
			students = students[:1]
			students[0], err = list.Renew(*renew)
		}
		if err != nil {
			return err
		}
		if *output == "" && a.Width > 0 {
			for _, s := range students {
				a.print(a.textTheme().Strong.Render(s.Code) + "  " + facts(s.ID, s.Name))
			}
			return nil
		}
		rows := [][]string{{"name", "student_id", "email", "code"}}
		for _, s := range students {
			rows = append(rows, []string{spreadsheet.Text(s.Name), spreadsheet.Text(s.ID), textCell(s.Email), s.Code})
		}
		err = a.writeTo(cmd.Context(), cmp.Or(*output, "-"), *force, func(w io.Writer) error { return spreadsheet.Write(w, rows) })
		if info, _ := os.Lstat(*output); err == nil && info != nil && info.Mode().IsRegular() {
			_ = os.Chmod(*output, 0o600) // the codes are secrets, but not every file system has modes
		}
		return err
	}
	return cmd
}
