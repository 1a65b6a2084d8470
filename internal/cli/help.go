package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"puzzlescope/i18n"
	"puzzlescope/levels/flagset"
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
			topic.SetContext(cmd.Context())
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

// help prints a command's help. The styled form uses this process's terminal and
// English headings, and takes NO_COLOR for a boolean, so everyone else gets the plain one.
func (a *app) help(cmd *cobra.Command, _ []string) {
	if a.Machine == nil || a.Width <= 0 || a.lang != i18n.English || a.Getenv("NO_COLOR") != "" {
		a.plainHelp(cmd)
		return
	}
	root := a.rootCommand()
	path := strings.Fields(cmd.CommandPath())[1:]
	// fang does not wrap what stands beside the names of flags and commands.
	topic, _, _ := root.Find(path)
	topic.Flags().AddFlagSet(root.PersistentFlags())
	names := 0
	topic.Flags().VisitAll(func(f *pflag.Flag) { names = max(names, len("--"+f.Name)) })
	for _, sub := range topic.Commands() {
		names = max(names, len(sub.Use+" [--flags]"))
	}
	room := max(20, a.width()-names-7)
	topic.Flags().VisitAll(func(f *pflag.Flag) { f.Usage, f.DefValue = ansi.Wordwrap(a.usageOf(f), room, ""), "" })
	for _, sub := range topic.Commands() {
		sub.Short = ansi.Wordwrap(sub.Short, room, "")
	}
	a.fail(a.Machine.Present(cmd.Root().Context(), root, append(path, "--help")))
}

// usageOf describes a flag, with its default if that says anything.
func (a *app) usageOf(f *pflag.Flag) string {
	_, usage := pflag.UnquoteUsage(f)
	if slices.Contains([]string{"", "0", "0s", "[]", "false", "true"}, f.DefValue) {
		return usage
	}
	return a.lang.T("%s (by default %s)", usage, f.DefValue)
}

func (a *app) plainHelp(cmd *cobra.Command) {
	var b strings.Builder
	section := func(title string, rows [][2]string) {
		if len(rows) == 0 {
			return
		}
		widest := len(slices.MaxFunc(rows, func(x, y [2]string) int { return len(x[0]) - len(y[0]) })[0])
		fmt.Fprintf(&b, "\n%s\n", title)
		for _, row := range rows {
			text := ansi.Wrap(row[1], max(30, a.width()-widest-4), "")
			fmt.Fprintln(&b, strings.TrimRight(fmt.Sprintf("  %-*s  %s", widest, row[0], strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", widest+4))), " "))
		}
	}
	fmt.Fprintln(&b, ansi.Wrap(cmp.Or(cmd.Long, cmd.Short), a.width(), ""))
	section(a.lang.T("Usage"), [][2]string{{cmd.UseLine()}})
	var examples, flags [][2]string
	for line := range strings.Lines(cmd.Example) {
		examples = append(examples, [2]string{strings.TrimSpace(line)})
	}
	section(a.lang.T("Examples"), examples)
	for _, group := range cmd.Groups() {
		var rows [][2]string
		for _, sub := range cmd.Commands() {
			if sub.GroupID == group.ID && !sub.Hidden {
				rows = append(rows, [2]string{sub.Use, sub.Short})
			}
		}
		section(group.Title, rows)
	}
	for _, set := range []*pflag.FlagSet{cmd.LocalFlags(), cmd.InheritedFlags()} {
		set.VisitAll(func(f *pflag.Flag) {
			if kind, _ := pflag.UnquoteUsage(f); !f.Hidden {
				flags = append(flags, [2]string{"--" + f.Name + " " + kind, a.usageOf(f)})
			}
		})
	}
	section(a.lang.T("Flags"), flags)
	fmt.Fprint(a.Out, b.String())
}
