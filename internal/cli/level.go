package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/lookup"
)

// levelFlags gives a command whose arguments are levels the flags for reading
// them, and completion of their names.
func (a *app) levelFlags(cmd *cobra.Command) *levels.ReadOptions {
	o := new(levels.ReadOptions)
	a.flagsOf(cmd).Read(o)
	cmd.ValidArgsFunction = a.completeLevel
	return o
}

// completeLevel offers the built-in names. If none fits, the shell offers files.
func (a *app) completeLevel(cmd *cobra.Command, args []string, prefix string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 && !strings.Contains(cmd.Use, "LEVEL...") {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	var names []cobra.Completion
	for _, pack := range levels.Packs() {
		for _, l := range pack.Levels {
			if strings.HasPrefix(l.Key, prefix) {
				names = append(names, cobra.CompletionWithDesc(l.Key, a.titleOf(l)))
			}
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}

// find is [app.lookUp], which asks a terminal about what the file leaves open.
func (a *app) find(arg string, o *levels.ReadOptions) (levels.Level, []i18n.Phrase, error) {
	l, notes, err := a.lookUp(arg, o)
	if choice, ok := a.ask(err); ok {
		return choice.Level, append(lookup.Phrases(choice.Notes), i18n.Text("read it as with %v", choice.Flag)), nil
	}
	return l, notes, err
}

// lookUp finds the level for a LEVEL argument, and returns what was assumed in reading it.
func (a *app) lookUp(arg string, o *levels.ReadOptions) (levels.Level, []i18n.Phrase, error) {
	finder := lookup.Finder{ReadOptions: *o, Daily: a.daily, Unseen: a.unseen}
	if a.Machine != nil {
		finder.Open = a.Machine.Open
	}
	if !a.stdinRead {
		finder.Stdin, a.stdinRead = a.In, arg == "-"
	}
	a.Attended = a.Attended && !a.stdinRead
	if arg == "-" && finder.Stdin != nil && a.Machine == nil {
		file, release, err := a.admit(a.In)
		if err != nil {
			return levels.Level{}, nil, err
		}
		defer release()
		finder.Stdin = file
	}
	l, notes, err := finder.Find(arg)
	if err != nil {
		return l, nil, i18n.Errorf("%s: %v##level", a.sourceOf(arg), err)
	}
	return l, notes, nil
}

// level is [app.find] for a command that prints: the notes go to standard error.
func (a *app) level(arg string, o *levels.ReadOptions) (levels.Level, error) {
	l, notes, err := a.find(arg, o)
	if _, _, partial := lookup.Partial(err); partial && a.Machine != nil && arg != "-" {
		err = i18n.Errorf("%v; \"puzzlescope edit\" with this picture opens what was read", err)
	}
	for _, note := range notes {
		a.note("%s: %v##level", a.sourceOf(arg), note.In(a.lang))
	}
	return l, err
}

func (a *app) sourceOf(arg string) string {
	if arg == "-" {
		return a.lang.T("standard input")
	}
	return cmp.Or(brief(arg), `""`)
}

// titleOf returns a level's title in the user's language, or else in the other.
func (a *app) titleOf(l levels.Level) string { return a.lang.Either(l.Name, l.Chinese) }

// facts joins the texts that are not empty.
func facts(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), " · ")
}
