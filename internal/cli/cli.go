// Package cli is the command line. The same commands serve this machine and SSH
// clients, so they reach the world only through an [Env].
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"puzzlescope/i18n"
	"puzzlescope/levels/course"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/theme"
)

// Env is all that a command may use. In, Out, Err and Getenv are required.
type Env struct {
	In       io.Reader
	Out, Err io.Writer
	Getenv   func(string) string
	// Profile is how many colours Out shows; the zero value is none.
	Profile colorprofile.Profile
	// Width is the number of columns of Out, or 0 if it is no terminal.
	Width int
	// Attended says that In and Out are a terminal, at which someone can answer a question.
	Attended bool
	// Live says that Err is a terminal, on which a progress line can be redrawn.
	Live    bool
	Version string

	// Budget is nil for no limit but the user's own.
	Budget host.Budget
	// Play runs the game until the player quits. It gets Start, Flags, Getenv and
	// Budget, and adds the rest. It is nil without a terminal.
	Play func(context.Context, *host.Config) error
	// Lessons are the teacher's own, or nil.
	Lessons host.Lessons
	// Reach says how many of a lesson's slides a student may see. It is nil for anyone else.
	Reach func(lesson string, slides []course.Slide) int
	// Machine is nil for a remote user.
	Machine *Machine
}

// Machine is what only someone at this machine may use.
type Machine struct {
	Open func(path string) (io.ReadCloser, error)
	// WriteFile leaves a whole file or none. It fails with [io/fs.ErrExist] rather
	// than overwrite one unasked.
	WriteFile func(path string, overwrite bool, write func(io.Writer) error) error
	// Dark asks the terminal for its background, which takes a moment.
	Dark func() bool
	// Tidy gives the memory of a finished search back to the system.
	Tidy func()
	// LimitMemory has garbage collected before the process outgrows so many bytes.
	LimitMemory func(bytes int64)
	// Serving tunes the runtime for a server that may use so many bytes.
	Serving func(memory int64)
}

// status is an exit status. As an error it means that all has been said already.
type status int

const (
	statusOK status = iota
	statusUnsolvable
	statusBadInput
	statusLimit
)

func (s status) Error() string { return fmt.Sprint("exit status ", int(s)) }

// err returns nil for [statusOK].
func (s status) err() error {
	if s == statusOK {
		return nil
	}
	return s
}

// app is one run of the command line.
type app struct {
	Env
	// ctx is the run's, for a question that comes up while a level is being found.
	ctx   context.Context
	lang  i18n.Lang
	flags host.Flags
	out   *checkedWriter
	// progress is the line of the search that is running, if it has one.
	progress *progressLine
	// completing is set while a shell asks for completions.
	completing bool
	stdinRead  bool
	// unseen is set by the commands that take a level with "?" in it.
	unseen bool
	// phones is nil unless a command has begun to serve pages.
	phones host.Phones
}

// Run runs a command line, without the program's name, and returns its exit status.
func Run(ctx context.Context, env Env, args []string) int {
	a := &app{Env: env, ctx: ctx, lang: langOf(args, env.Getenv)}
	if a.Budget == nil {
		a.Budget = local.Unshared{}
	}
	a.out = &checkedWriter{Writer: env.Out}
	a.Out = a.out
	for _, arg := range args {
		a.completing = a.completing || strings.HasPrefix(arg, cobra.ShellCompRequestCmd)
	}
	if a.completing && a.Machine == nil {
		return int(a.fail(i18n.Errorf("there is no command %q", cobra.ShellCompRequestCmd)))
	}
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...)) // never nil, for which cobra would take os.Args
	code := a.fail(root.ExecuteContext(ctx))
	if a.out.err != nil {
		code = max(code, a.fail(i18n.Errorf("cannot write the output: %v", a.out.err)))
	}
	return int(code)
}

// langOf looks for --lang before the flags are parsed, since their own help and
// errors are translated.
func langOf(args []string, getenv func(string) string) i18n.Lang {
	line := " " + strings.Join(args, " ") + " "
	for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
		if strings.Contains(line, " --lang "+string(lang)+" ") || strings.Contains(line, " --lang="+string(lang)+" ") {
			return lang
		}
	}
	return i18n.FromEnv(getenv)
}

// fail reports an error, if there is one to report, and returns its exit status.
func (a *app) fail(err error) status {
	if err == nil {
		return statusOK
	}
	if code, ok := errors.AsType[status](err); ok {
		return code
	}
	if errors.Is(err, context.Canceled) {
		err = refusal{i18n.Errorf("stopped before the end")}
	}
	fmt.Fprintln(a.Err, "puzzlescope:", printable(a.lang.Err(err)))
	if _, ok := errors.AsType[refusal](err); ok {
		return statusLimit
	}
	return statusBadInput
}

// note tells the user something that is no part of the results.
func (a *app) note(m i18n.Msg, args ...any) {
	fmt.Fprintln(a.Err, printable(a.lang.T("note: %s", a.lang.T(m, args...))))
}

// say prints a line of the results.
func (a *app) say(m i18n.Msg, args ...any) { fmt.Fprintln(a.Out, a.lang.T(m, args...)) }

// wrap breaks prose between words on a terminal. A pipe gets whole lines.
func (a *app) wrap(text string) string {
	if a.Width <= 0 {
		return text
	}
	return ansi.Wordwrap(text, a.width(), "，。：；")
}

// printable disarms the control characters of an argument or a file's name.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return '?'
		}
		return r
	}, text)
}

// theme is for drawing. It may ask the terminal for its background, so text that
// needs no colour uses [app.textTheme].
func (a *app) theme() *theme.Theme {
	look := a.textTheme().Look
	if a.flags.Background == "" && look.Depth != theme.NoColour && a.Machine != nil {
		a.flags.Background = host.Light
		if a.Machine.Dark() {
			a.flags.Background = host.Dark
		}
		return a.textTheme()
	}
	return theme.For(look)
}

func (a *app) textTheme() *theme.Theme {
	return theme.For(theme.Look{
		Dark: a.flags.Background != host.Light, Depth: theme.DepthOf(a.Profile, a.Getenv), ASCII: a.flags.ASCII, Lang: a.lang,
	})
}

// print writes styled text and a newline, as plainly as the output needs.
func (a *app) print(text string) {
	text = a.textTheme().Plain(text) + "\n"
	if a.Profile <= colorprofile.NoTTY {
		_, _ = (&colorprofile.Writer{Forward: a.Out, Profile: colorprofile.NoTTY}).WriteString(text)
		return
	}
	_, _ = io.WriteString(a.Out, text) // Run reports a failure
}

// width is how many columns to fill.
func (a *app) width() int {
	if a.Width <= 0 {
		return 80
	}
	return min(max(a.Width, 20), 200)
}
