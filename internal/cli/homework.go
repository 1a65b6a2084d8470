package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlescope/i18n"
	"puzzlescope/internal/confine"
	"puzzlescope/internal/student"
	"puzzlescope/levels/source"
)

func (a *app) homeworkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "homework DIR", GroupID: groupHost, Args: takes(1, 1),
		Short: a.lang.T("Write a starter kit for coding searches and heuristics"),
		Example: a.examples(
			example{"Make a folder with search.py and the handout", "homework search"},
			example{"The same in Chinese", "homework search --lang zh"},
			example{"With DFS, costs, and a maze whose states students design", "homework search --rubric full"},
		),
		ValidArgsFunction: completeFolder,
	}
	var chosen gradeFlags
	a.rubricFlag(cmd, &chosen.rubric)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		assignment, err := a.assignment(cmd.Context(), chosen)
		if err != nil {
			return err
		}
		dir, homework := args[0], assignment.Homework()
		command := "puzzlescope grade " + shellWord(dir)
		if chosen.rubric == "" {
			homework.Rubric = ""
		} else {
			command += " --rubric " + shellWord(filepath.Join(dir, student.RubricFile))
		}
		if err := makeFolder(dir); err != nil {
			return err
		}
		// Only where nobody's code was before is the code the user's own.
		held, _ := os.ReadDir(dir)
		own := !slices.ContainsFunc(held, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") })
		for _, file := range homework.Kit(a.lang) {
			if err := a.writeUnlessThere(cmd.Context(), filepath.Join(dir, file.Name), file.Text); err != nil {
				return err
			}
		}
		if own && confine.Available() != nil {
			if err := a.kits().Remember(dir); err != nil {
				a.note("%v##as it is", err)
			}
		}
		a.say("Read README.md, fill in search.py, and see your marks with: %s", printable(command))
		if _, err := student.Python(); err != nil {
			a.note("%v##as it is", err)
		}
		return nil
	}
	return cmd
}

func makeFolder(dir string) error {
	if fault, ok := errors.AsType[*fs.PathError](os.MkdirAll(dir, 0o777)); ok {
		return i18n.Errorf("cannot write %s: %v", brief(dir), fault.Err)
	}
	return nil
}

func completeFolder(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return nil, cobra.ShellCompDirectiveFilterDirs
}

func (a *app) writeUnlessThere(ctx context.Context, path, text string) error {
	if _, err := os.Lstat(path); err == nil {
		a.say("Kept %s, which was there already.", brief(path))
		return nil
	}
	err := a.writeTo(ctx, path, false, contents([]byte(text)))
	if err != nil {
		return err
	}
	a.say("Wrote %s.##kit", brief(path))
	return nil
}

var plainWord = source.Pattern(`^[\pL\pN_./:+,-]+$`)

// shellWord quotes an argument, if it needs that, for a command that the user will paste.
func shellWord(arg string) string {
	arg = filepath.ToSlash(arg)
	if strings.HasPrefix(arg, "-") {
		arg = "./" + arg
	}
	switch {
	case plainWord().MatchString(arg):
		return arg
	case runtime.GOOS == "windows" && !strings.ContainsAny(arg, "$`%"):
		return `"` + arg + `"`
	case runtime.GOOS == "windows":
		return "'" + strings.ReplaceAll(arg, "'", "''") + "'" // as PowerShell quotes
	}
	return "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
}
