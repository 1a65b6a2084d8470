package cli

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/guide"
	"puzzlescope/levels/route"
)

func (a *app) guideCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "guide [LEVEL [MOVE...]]", GroupID: groupPlay,
		Short: a.lang.T("Be led through a level on your phone, hidden layers too"),
		Example: a.examples(
			example{"Start from a screenshot", "guide shot.png"},
			example{"Scan a code, and send screenshots from the phone itself", "guide --phone"},
			example{"Carry on with the last level", "guide"},
			example{"Get the next advice for a script, after one move", "guide --json level.txt 1-5"},
		),
	}
	read, limits := a.levelFlags(cmd), a.limitFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, a.lang.T("print the next advice as JSON, and store nothing"))
	phone := cmd.Flags().String("phone", "", a.lang.T("serve the guide's page for your phone, on an `address` or else on the local network"))
	cmd.Flags().Lookup("phone").NoOptDefVal = nearby
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		a.unseen = true
		withPhone := cmd.Flags().Changed("phone")
		switch {
		case *asJSON && withPhone:
			return usageError(cmd, i18n.Errorf("choose one of --json and --phone"))
		case *asJSON && len(args) == 0:
			return takes(1, -1)(cmd, args)
		case *asJSON:
			return a.printAdvice(cmd.Context(), args, read, limits)
		case len(args) > 1:
			return usageError(cmd, i18n.Errorf("moves can be given only with --json"))
		case withPhone:
			return a.guideWithPhone(cmd.Context(), *phone, args, read)
		case a.Play == nil && a.Machine != nil:
			return i18n.Errorf("this needs a terminal; without one, \"guide --json LEVEL\" prints the next advice")
		}
		return a.openLevel(cmd.Context(), route.Start{Screen: route.Guide{}}, args, read)
	}
	return cmd
}

func (a *app) printAdvice(ctx context.Context, args []string, read *levels.ReadOptions, limits *searchFlags) error {
	l, err := a.level(args[0], read)
	if err != nil {
		return err
	}
	moves, err := a.movesOf(l.Position(), args[1:])
	if err != nil {
		return err
	}
	l.Moves = slices.Concat(l.Moves, moves)
	var report guide.Report
	err = a.search(ctx, limits, func(limited context.Context, o engine.Options) (err error) {
		report, err = guide.Advise(limited, l, o)
		if err == nil && report.Hopeless() {
			err = a.doubtUnsolvable(limited, args[0], l, o)
		}
		return err
	})
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return refusal{i18n.Errorf(limitName(engine.StopTime))}
	case errors.Is(err, guide.ErrGaveUp):
		return refusal{err}
	case err != nil:
		return err
	}
	a.printJSON(struct {
		guide.Report
		Assumed []string `json:"assumed,omitempty"`
	}{report, subjectOf(args[0], l).Assumed})
	if report.Hopeless() {
		return statusUnsolvable
	}
	return nil
}
