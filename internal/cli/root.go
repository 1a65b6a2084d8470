package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
)

// commands is the table of commands.
func (a *app) commands() []*cobra.Command {
	return []*cobra.Command{
		a.playCommand(),
		a.guideCommand(),
		a.watchCommand(),
		a.reviewCommand(),
		a.editCommand(),

		a.mapCommand(),
		a.labCommand(),
		a.solveCommand(),
		a.exploreCommand(),
		a.hardestCommand(),
		a.checkCommand(),
		a.raceCommand(),
		a.lessonCommand(),

		a.levelsCommand(),
		a.showCommand(),
		a.genCommand(),

		a.serveCommand(),
		a.codesCommand(),
		a.resultsCommand(),
		a.homeworkCommand(),
		a.gradeCommand(),
		a.completionCommand(),
		a.manCommand(),
	}
}

// The groups of commands in the help.
const (
	groupPlay   = "play"
	groupSearch = "search"
	groupLevels = "levels"
	groupHost   = "host"
	groupOther  = "other"
)

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "puzzlescope",
		Short: a.lang.T("Water Sort and Klotski, with solvers you can look inside"),
		Long: a.lang.T("Water Sort and Klotski, with solvers you can look inside") + "\n\n" +
			a.lang.T("With no command it opens the menu. A LEVEL is a built-in name, a board ID, a file, a board on one line, or \"-\" for standard input."),
		Example: a.examples(
			example{"Play the traditional Klotski layout", "play classic"},
			example{"Solve a level that you typed in from a phone", "solve level.txt"},
			example{"Step through a search", "lab water-2 --algo bfs"},
		),
		Version:       a.Version,
		SilenceUsage:  true,
		SilenceErrors: true,
		Args:          unknownCommand,
		RunE:          func(cmd *cobra.Command, _ []string) error { return a.open(cmd.Context(), route.Start{}) },

		SuggestionsMinimumDistance: 2,
		CompletionOptions:          cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.SetIn(a.In)
	root.SetOut(a.Out)
	root.SetErr(a.Err)
	root.SetFlagErrorFunc(flagError)
	root.SetHelpFunc(a.help)
	root.SetHelpCommand(a.helpCommand())
	root.AddGroup(
		&cobra.Group{ID: groupPlay, Title: a.lang.T("Play##commands")},
		&cobra.Group{ID: groupSearch, Title: a.lang.T("Search##commands")},
		&cobra.Group{ID: groupLevels, Title: a.lang.T("Levels##commands")},
		&cobra.Group{ID: groupHost, Title: a.lang.T("Host a class##commands")},
		&cobra.Group{ID: groupOther, Title: a.lang.T("Other commands")},
	)
	root.AddCommand(a.commands()...)

	flags := a.flagsOf(root)
	flags.FlagSet = root.PersistentFlags()
	flags.BoolP("help", "h", false, a.lang.T("show this help"))
	root.Flags().BoolP("version", "v", false, a.lang.T("show the version"))
	flags.BoolVar(&a.flags.ASCII, "ascii", false, a.lang.T("draw without box or block characters"))
	flags.BoolVar(&a.flags.NoAnimation, "no-animation", false, a.lang.T("move at once, without animation"))
	flagset.Choice(flags, &a.flags.Lang, "lang", "language (by default the locale's)", []i18n.Lang{i18n.English, i18n.Chinese})
	flagset.Choice(flags, &a.flags.Background, "theme", "background (by default the terminal's)", []host.Background{host.Dark, host.Light})
	if a.Machine == nil {
		restrict(root)
	}
	return root
}

// example is what a command line does, and that line without the program's name.
type example struct {
	what i18n.Msg
	line string
}

func (a *app) examples(examples ...example) string {
	var lines []string
	for _, e := range examples {
		lines = append(lines, "# "+a.lang.T(e.what), "puzzlescope "+e.line)
	}
	return strings.Join(lines, "\n")
}

func unknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, ok := levels.Builtin(args[0]); ok {
		return i18n.Errorf("there is no command %q; did you mean %q?", args[0], "puzzlescope play "+args[0])
	}
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return i18n.Errorf("there is no command %q; did you mean %q?", brief(args[0]), near[0])
	}
	return usageError(root, i18n.Errorf("there is no command %q", brief(args[0])))
}

func usageError(cmd *cobra.Command, err error) error {
	return i18n.Errorf("%v; see \"%s --help\"", err, cmd.CommandPath())
}

// flagError rewords pflag's errors, so that they can be translated.
func flagError(cmd *cobra.Command, err error) error {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if strings.ContainsAny(e.GetSpecifiedShortnames(), "/|") {
			return i18n.Errorf("a board that starts with a dash needs \"--\" before it, after all flags")
		}
		dashes := "--"
		if e.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		err = i18n.Errorf("there is no flag %s", brief(dashes+e.GetSpecifiedName()))
	} else if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		err = i18n.Errorf("--%s needs a value", e.GetFlag().Name)
	} else if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if _, ours := e.Unwrap().(i18n.Phrase); ours {
			return i18n.Errorf("--%s cannot be %q: %v", e.GetFlag().Name, brief(e.GetValue()), e.Unwrap())
		}
		err = i18n.Errorf("--%s cannot be %q", e.GetFlag().Name, brief(e.GetValue()))
	}
	return usageError(cmd, err)
}

// takes checks the number of arguments. A most of -1 allows any number.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return usageError(cmd, i18n.Errorf("something is missing; the form is \"puzzlescope %s\"", cmd.Use))
		case most >= 0 && len(args) > most:
			return usageError(cmd, i18n.Errorf("%q is one argument too many", brief(args[most])))
		}
		return nil
	}
}

// brief shortens an argument for a message, keeping the end of a long path.
func brief(arg string) string {
	const most = 100
	runes := []rune(printable(arg))
	if len(runes) > most {
		return string(runes[:most/2]) + "..." + string(runes[len(runes)-most/2:])
	}
	return string(runes)
}
