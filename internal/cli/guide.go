package cli

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/levels/water/mystery"
)

func (a *app) guideCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "guide [LEVEL [MOVE...]]", GroupID: groupPlay,
		Short: a.lang.T("Be led through a level on your phone, hidden layers too"),
		Example: a.examples(
			example{"Start from a screenshot", "guide shot.png"},
			example{"Carry on with the last level", "guide"},
			example{"Get the next advice for a script, after one move", "guide --json level.txt 1-5"},
		),
	}
	read, limits := a.levelFlags(cmd), a.limitFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, a.lang.T("print the next advice as JSON, and store nothing"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		a.unseen = true
		switch {
		case *asJSON && len(args) == 0:
			return takes(1, -1)(cmd, args)
		case *asJSON:
			return a.printAdvice(cmd.Context(), args, read, limits)
		case len(args) > 1:
			return usageError(cmd, i18n.Errorf("moves can be given only with --json"))
		case a.Play == nil && a.Machine != nil:
			return i18n.Errorf("this needs a terminal; without one, \"guide --json LEVEL\" prints the next advice")
		}
		return a.openLevel(cmd.Context(), route.Start{Screen: route.Guide{}}, args, read)
	}
	return cmd
}

// adviceReport is the output of "guide --json". Fields may be added, never removed.
type adviceReport struct {
	Advice mystery.Kind  `json:"advice"`
	Moves  []engine.Move `json:"moves"`
	// Uncovers is the tube, from 1, in which the last move bares an unseen unit.
	Uncovers int     `json:"uncovers,omitempty"`
	Chance   float64 `json:"chance"`
	Shortest bool    `json:"shortest"`
}

func (a *app) printAdvice(ctx context.Context, args []string, read *levels.ReadOptions, limits *searchFlags) error {
	l, err := a.level(args[0], read)
	if err != nil {
		return err
	}
	moves, err := a.movesOf(args[1:])
	if err != nil {
		return err
	}
	book, err := mystery.OpenLevel(l.Start, slices.Concat(l.Moves, moves), l.Hidden)
	if err != nil {
		return err
	}
	var advice mystery.Advice
	err = a.search(ctx, limits, func(limited context.Context, o engine.Options) (err error) {
		advice, err = book.AdviseAsSeen(limited, o)
		return err
	})
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return refusal{i18n.Errorf(limitName(engine.StopTime))}
	case errors.Is(err, mystery.ErrGaveUp):
		return refusal{err}
	case err != nil:
		return err
	case advice.Kind == mystery.Look:
		return i18n.Errorf("the unit now on top of tube %d is \"?\"; write its colour in the level, and ask again", advice.Tube+1)
	}
	chance := math.Round(100*advice.Chance) / 100
	a.printJSON(adviceReport{advice.Kind, append([]engine.Move{}, advice.Moves...), advice.Tube + 1, chance, advice.Shortest})
	if advice.Kind == mystery.Unsolvable {
		return statusUnsolvable
	}
	return nil
}
