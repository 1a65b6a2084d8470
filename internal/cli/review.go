package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/analysis"
	"puzzlescope/levels/route"
)

// mostReviewed is far more moves than anyone plays by hand.
const mostReviewed = 5000

func (a *app) reviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "review LEVEL [MOVE...]", GroupID: groupPlay, Args: takes(1, -1),
		Short: a.lang.T("See where a game went wrong, and what was better"),
		Example: a.examples(
			example{"Review some moves", "review water-2 1-3 2-1 2-3"},
			example{"Review your game in progress", "review classic"},
			example{"Judge the moves of a snapshot for a script", "review game.json --json"},
		),
	}
	read, limits := a.levelFlags(cmd), a.limitFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, a.lang.T("print one JSON object a level"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		l, err := a.level(args[0], read)
		if err != nil {
			return err
		}
		onScreen := !*asJSON && a.Attended && a.Play != nil && !slices.Contains(args, "-")
		if onScreen {
			if l, err = a.confirmed(args[0], l); err != nil {
				return err
			}
		}
		more, err := a.movesOf(l.Position(), args[1:])
		if err != nil {
			return err
		}
		l.Moves = slices.Concat(l.Moves, more)
		if len(l.Moves) > mostReviewed {
			return i18n.Errorf("a review takes at most %d moves, and this game has %d", mostReviewed, len(l.Moves))
		}
		analyst, err := analysis.New(l, nil)
		if refused, ok := errors.AsType[*engine.MoveError](err); ok {
			a.fail(i18n.Errorf("move %d (%s) fails: %v", refused.Number, brief(string(refused.Move)), refused.Err))
			return statusUnsolvable
		}
		if onScreen {
			return a.open(cmd.Context(), route.Start{Screen: route.Review{Limits: limits.chosen, Timeout: limits.timeout}, Level: &l})
		}
		if len(l.Moves) == 0 {
			a.note("there are no moves to review; give them after the level, or give a snapshot")
		}
		limits.timeout = cmp.Or(limits.timeout, analysis.Time)
		err = a.search(cmd.Context(), limits, func(ctx context.Context, o engine.Options) error {
			analyst.Run(ctx, o)
			if toGo := analyst.SoFar().ToGo; len(toGo) > 0 && toGo[0].Lost {
				return a.doubtUnsolvable(ctx, args[0], l, o)
			}
			return nil
		})
		if err != nil {
			return err
		}
		return a.reportReview(args[0], l, analyst.SoFar(), *asJSON)
	}
	return cmd
}

func (a *app) reportReview(arg string, l levels.Level, game analysis.Analysis, asJSON bool) error {
	if asJSON {
		a.printJSON(a.reviewOf(arg, game))
	} else {
		a.print(a.heading(arg, l))
		a.print(a.wrap(a.assuming(l, game.Summary().Text.In(a.lang))))
		a.printSteps(game)
	}
	if !game.Complete() {
		a.note("a limit was reached, so some moves are not judged; try a larger --timeout, --max-memory or --max-states")
		return statusLimit
	}
	return nil
}

// reviewReport is the output of "review --json". Fields may be added, never removed.
type reviewReport struct {
	subject
	// Remaining holds numbers, nil where the game is lost, and "unknown".
	Remaining []any        `json:"remaining"`
	Moves     []stepReport `json:"moves"`
}

type stepReport struct {
	Move    engine.Move    `json:"move"`
	Verdict review.Verdict `json:"verdict"`
	Blind   bool           `json:"blind,omitempty"`
	Better  engine.Move    `json:"better,omitempty"`
	Why     string         `json:"why,omitempty"`
	Line    []engine.Move  `json:"line,omitempty"`
}

func (a *app) reviewOf(arg string, game analysis.Analysis) reviewReport {
	report := reviewReport{subject: subjectOf(arg, game.Level), Moves: []stepReport{}}
	for _, d := range game.ToGo {
		var remaining any
		if d.Winnable {
			remaining = d.Cost
		} else if !d.Lost {
			remaining = review.Unknown
		}
		report.Remaining = append(report.Remaining, remaining)
	}
	for i, step := range game.Steps {
		row := stepReport{Move: game.Level.Moves[i], Verdict: step.Verdict, Blind: step.Blind, Line: step.Line}
		if len(step.Better) > 0 {
			row.Better = step.Better[0]
		}
		if step.Why != nil {
			row.Why = step.Why.In(a.lang)
		}
		report.Moves = append(report.Moves, row)
	}
	return report
}

// printSteps gives each move a line, and under a mistake its reason and the better move.
func (a *app) printSteps(game analysis.Analysis) {
	const mostShown = 12 // moves of a line
	digits := len(fmt.Sprint(len(game.Steps))) + 1
	longest := 0
	for _, move := range game.Level.Moves {
		longest = max(longest, ansi.StringWidth(string(move)))
	}
	margin := strings.Repeat(" ", digits+longest+4)
	explain := func(sentence string) { a.print(margin + a.hanging(sentence, margin)) }
	for i, step := range game.Steps {
		toGo := ""
		if after := game.ToGo[i+1]; after.Winnable {
			toGo = a.lang.T("%d to go", after.Cost)
		}
		move := string(game.Level.Moves[i])
		move += strings.Repeat(" ", longest-ansi.StringWidth(move))
		a.print(fmt.Sprintf("%*d. %s  %s", digits, i+1, move, facts(a.lang.T(step.Label()), toGo)))
		if step.Mistake() && step.Why != nil {
			explain(step.Why.In(a.lang))
		}
		if step.Verdict == review.Loses && len(step.Line) > 0 && len(step.Line) <= mostShown {
			explain(a.lang.T("One way that it goes: %s", strings.Trim(fmt.Sprint(step.Line), "[]")))
		}
		if instead := game.Instead(i); instead != nil {
			explain(fmt.Sprintf("%s (%s)", instead.In(a.lang), step.Better[0]))
		}
	}
}
