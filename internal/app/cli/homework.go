package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"puzzlescope/internal/app/student"
	"puzzlescope/internal/i18n"
)

func (a *app) homeworkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "homework DIR", GroupID: groupHost, Args: takes(1, 1),
		Short: a.lang.T("Write a starter kit for coding BFS, A* and a heuristic"),
		Example: a.examples(
			example{"Make a folder with search.py and the handout", "homework search"},
			example{"The same in Chinese", "homework search --lang zh"},
		),
		ValidArgsFunction: completeFolder,
	}
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		dir := args[0]
		if fault, ok := errors.AsType[*fs.PathError](os.MkdirAll(dir, 0o777)); ok {
			return i18n.Errorf("cannot write %s: %v", brief(dir), fault.Err)
		}
		for _, file := range student.Kit(a.lang) {
			if err := a.writeUnlessThere(filepath.Join(dir, file.Name), file.Text); err != nil {
				return err
			}
		}
		a.say("Read README.md, fill in search.py, and see your marks with: %s", "puzzlescope grade "+printable(shellWord(dir)))
		if _, err := student.Python(); err != nil {
			a.note("%v##as it is", err)
		}
		return nil
	}
	return cmd
}

func completeFolder(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return nil, cobra.ShellCompDirectiveFilterDirs
}

func (a *app) writeUnlessThere(path, text string) error {
	if _, err := os.Lstat(path); err == nil {
		a.say("Kept %s, which was there already.", brief(path))
		return nil
	}
	file, err := a.create(path, false)
	if err != nil {
		return err
	}
	_, err = io.WriteString(file, text)
	if err := errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path)) // half a file would be kept next time
	}
	a.say("Wrote %s.##kit", brief(path))
	return nil
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./:+,-]+$`)

// shellWord quotes an argument, if it needs that, for a command that the user will paste.
func shellWord(arg string) string {
	arg = filepath.ToSlash(arg)
	if strings.HasPrefix(arg, "-") {
		arg = "./" + arg
	}
	switch {
	case plainWord.MatchString(arg):
		return arg
	case runtime.GOOS == "windows" && !strings.ContainsAny(arg, "$`%"):
		return `"` + arg + `"`
	case runtime.GOOS == "windows":
		return "'" + strings.ReplaceAll(arg, "'", "''") + "'" // as PowerShell quotes
	}
	return "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
}
