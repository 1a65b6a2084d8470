package cli

import (
	"cmp"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"puzzlescope/i18n"
	"puzzlescope/levels/flagset"
	"puzzlescope/tui/theme"
)

func (a *app) helpCommand() *cobra.Command {
	return &cobra.Command{
		Use: "help [COMMAND]", GroupID: groupOther,
		Short: a.lang.T("Show the help for a command"),
		RunE: func(cmd *cobra.Command, args []string) error {
			topic, rest, _ := cmd.Root().Find(args)
			if err := unknownCommand(topic, rest); err != nil {
				return err
			}

			return topic.Help()
		},
	}
}

// completionCommand stands in for cobra's own, which speaks only English and
// answers a mistyped shell with its help, as if that were the script.
func (a *app) completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use: "completion SHELL", GroupID: groupOther, Args: takes(1, 1), ValidArgs: shells,
		Short: a.lang.T("Write a shell's completion script"),
		Example: a.examples(
			example{"Install it for bash", "completion bash > ~/.local/share/bash-completion/completions/puzzlescope"},
			example{"Install it for zsh, in a folder on $fpath", "completion zsh > _puzzlescope"},
			example{"Install it for fish", "completion fish > ~/.config/fish/completions/puzzlescope.fish"},
		),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch root := cmd.Root(); args[0] {
			case "bash":
				return root.GenBashCompletionV2(a.Out, true)
			case "zsh":
				return root.GenZshCompletion(a.Out)
			case "fish":
				return root.GenFishCompletion(a.Out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(a.Out)
			}
			return i18n.Errorf("there is no completion for %q; choose from %s", brief(args[0]), flagset.Join(shells))
		},
	}
}

// helpRow is a row of the help or the man page: a command or a flag, what follows it, and
// what it does.
type helpRow struct{ name, value, text string }

func (row helpRow) head() string { return strings.TrimSpace(row.name + " " + row.value) }

func commandRow(cmd *cobra.Command) helpRow {
	name, arguments, _ := strings.Cut(cmd.Use, " ")
	return helpRow{name, arguments, cmd.Short}
}

// flagRows describes flags, each with its default if that says anything.
func (a *app) flagRows(flags *pflag.FlagSet) (rows []helpRow) {
	flags.VisitAll(func(f *pflag.Flag) {
		kind, usage := pflag.UnquoteUsage(f)
		if !slices.Contains([]string{"", "0", "0s", "[]", "false", "true"}, f.DefValue) {
			usage = a.lang.T("%s (by default %s)", usage, f.DefValue)
		}
		if !f.Hidden {
			rows = append(rows, helpRow{"--" + f.Name, kind, usage})
		}
	})
	return rows
}

// help prints a command's help. Its colours are from the terminal's own palette, so they
// suit any background without asking for it.
func (a *app) help(cmd *cobra.Command, _ []string) {
	var heading, name, quiet lipgloss.Style
	if a.textTheme().Depth != theme.NoColour {
		heading, name, quiet = heading.Bold(true).Foreground(lipgloss.Cyan), name.Foreground(lipgloss.Green), quiet.Faint(true)
	}
	lines := []string{ansi.Wrap(cmp.Or(cmd.Long, cmd.Short), a.width(), "")}
	section := func(title string, rows []helpRow) {
		if len(rows) == 0 {
			return
		}
		lines = append(lines, "", heading.Render(title))
		indent := 0
		for _, row := range rows {
			indent = max(indent, len(row.head())+4)
		}
		for _, row := range rows {
			text := ansi.Wrap(row.text, max(30, a.width()-indent), "")
			head := name.Render(row.name) + quiet.Render(row.head()[len(row.name):]) + strings.Repeat(" ", indent-2-len(row.head()))
			lines = append(lines, "  "+head+strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", indent)))
		}
	}

	lines = append(lines, "", heading.Render(a.lang.T("Usage")), "  "+cmd.UseLine())
	if cmd.Example != "" {
		lines = append(lines, "", heading.Render(a.lang.T("Examples")))
	}
	for line := range strings.Lines(cmd.Example) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "#") {
			line = quiet.Render(line)
		}
		lines = append(lines, "  "+line)
	}
	for _, group := range cmd.Groups() {
		var commands []helpRow
		for _, sub := range cmd.Commands() {
			if sub.GroupID == group.ID && !sub.Hidden {
				commands = append(commands, commandRow(sub))
			}
		}
		section(group.Title, commands)
	}
	section(a.lang.T("Flags"), append(a.flagRows(cmd.LocalFlags()), a.flagRows(cmd.InheritedFlags())...))
	a.print(strings.Join(lines, "\n"))
}
