package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
)

// open runs the game from a screen.
func (a *app) open(ctx context.Context, start route.Start) error {
	switch {
	case a.Play != nil:
		return a.Play(ctx, &host.Config{Start: start, Getenv: a.Getenv, Flags: a.flags, Budget: a.Budget, Lessons: a.Lessons, Phones: a.phones})
	case a.Machine == nil:
		return i18n.Errorf("this needs a terminal: connect with \"ssh -t\", or use \"solve LEVEL\" to print a solution")
	}
	return i18n.Errorf("this needs a terminal; without one, \"puzzlescope solve LEVEL\" prints a solution")
}

// openLevel runs the game from a screen, on the level in args if there is one.
func (a *app) openLevel(ctx context.Context, start route.Start, args []string, read *levels.ReadOptions) error {
	if len(args) > 0 {
		l, notes, err := a.lookUp(args[0], read)
		if _, mends := start.Screen.(route.Edit); err == nil && !mends && a.Play != nil {
			err = l.QuickDoubt(ctx)
		}
		if q, open := errors.AsType[*levels.Question](err); open && a.Play != nil {
			start.Study = true // as it would be with no question
			return a.open(ctx, route.Start{Screen: route.Choose{Question: q, Then: &start, Alone: true}})
		}
		if part, cause, ok := lookup.Partial(err); ok && a.Play != nil {
			mend := route.Edit{ForGuide: route.Same(start.Screen, route.Guide{})}
			return a.open(ctx, route.Start{Screen: mend, Level: &part, Notes: []i18n.Phrase{cause}})
		}
		if err != nil {
			return err
		}
		start.Level, start.Notes = &l, append(start.Notes, notes...)
	}
	return a.open(ctx, start)
}

func (a *app) playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "play [LEVEL]", GroupID: groupPlay, Args: takes(0, 1),
		Short: a.lang.T("Play a level"),
		Example: a.examples(
			example{"Play the traditional Klotski layout", "play classic"},
			example{"Play your own level, one ball a move", "play level.txt --rule ball"},
		),
	}
	read := a.levelFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return a.openLevel(cmd.Context(), route.Start{Screen: route.Play{}}, args, read)
	}
	return cmd
}

func (a *app) watchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "watch LEVEL", GroupID: groupPlay, Args: takes(1, 1),
		Short: a.lang.T("Step through a solution"),
		Example: a.examples(
			example{"Watch a shortest solution", "watch classic"},
			example{"Watch the way that depth-first search finds", "watch water-2 --algo dfs"},
		),
	}
	read, search := a.levelFlags(cmd), a.searchFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return a.openLevel(cmd.Context(), route.Start{Screen: route.Watch{Options: search.chosen, Timeout: search.timeout}}, args, read)
	}
	return cmd
}

func (a *app) editCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "edit [LEVEL]", GroupID: groupLevels, Args: takes(0, 1),
		Short: a.lang.T("Make a level, or type one in from a phone"),
		Example: a.examples(
			example{"Start from an empty board", "edit"},
			example{"Start from the traditional layout", "edit classic"},
			example{"Check or mend what was read from a screenshot", "edit shot.png"},
		),
	}
	read := a.levelFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		a.unseen = true
		return a.openLevel(cmd.Context(), route.Start{Screen: route.Edit{Game: read.Game}}, args, read)
	}
	return cmd
}
