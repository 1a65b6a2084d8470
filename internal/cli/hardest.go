package cli

import (
	"context"

	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
)

func (a *app) hardestCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "hardest LEVEL", GroupID: groupSearch, Args: takes(1, 1),
		Short: a.lang.T("Find the hardest arrangement of a level's pieces"),
		Example: a.examples(
			example{"Rearrange the traditional pieces", "hardest classic"},
			example{"Count each cell as a move", "hardest classic --rule step"},
		),
	}
	read, how := a.levelFlags(cmd), a.limitFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, a.lang.T("print one JSON object a level"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		l, err := a.level(args[0], read)
		if err != nil {
			return err
		}
		var found engine.Arrangements
		err = a.search(cmd.Context(), how, func(limited context.Context, o engine.Options) (err error) {
			found, err = engine.Hardest(limited, l.Position(), o)
			if err == nil && found.Complete && found.Hardest == nil {
				err = a.doubtUnsolvable(limited, args[0], l, o)
			}
			return err
		})
		if err != nil {
			return err
		}
		if *asJSON {
			a.printJSON(reportHardest(subjectOf(args[0], l), found))
		} else {
			a.printHardest(args[0], l, found)
		}
		switch {
		case !found.Complete:
			return statusLimit
		case found.Hardest == nil:
			return statusUnsolvable
		}
		return nil
	}
	return cmd
}

// hardestReport is the output of "hardest --json". Fields may be added, never removed.
type hardestReport struct {
	subject
	Complete bool        `json:"complete"`
	Stop     engine.Stop `json:"limit,omitempty"`
	Layouts  int64       `json:"layouts"`
	Solvable int64       `json:"solvable"`
	Length   *int        `json:"length,omitempty"`
	ID       string      `json:"id,omitempty"`
	Seconds  float64     `json:"seconds"`
}

func reportHardest(about subject, found engine.Arrangements) hardestReport {
	r := hardestReport{
		subject: about, Complete: found.Complete, Stop: found.Stop,
		Layouts: found.Layouts, Solvable: found.Solvable, Seconds: found.Elapsed.Seconds(),
	}
	if found.Hardest != nil {
		r.Length, r.ID = &found.Length, levels.ID(levels.Level{Start: found.Hardest})
	}
	return r
}

func (a *app) printHardest(arg string, l levels.Level, found engine.Arrangements) {
	t, p, layouts := a.theme(), found.Hardest, int(found.Layouts)
	a.print(facts(a.heading(arg, l), a.caveat(l)) + "\n")
	switch {
	case p == nil && found.Complete:
		a.print(a.lang.N(layouts, "There is %s arrangement, and it cannot be solved.", "None of the %s arrangements can be solved.", number(layouts)))
	case p == nil:
		a.say("No arrangement was rated: %s.", limitName(found.Stop))
	case found.Complete:
		a.print(a.lang.N(layouts, "Of %s arrangement, %s can be solved. It takes %s:", "Of %s arrangements, %s can be solved. The hardest takes %s:",
			number(layouts), number(int(found.Solvable)), puzzles.Length(a.lang, p, found.Length)))
	default:
		a.say("There may be harder arrangements: %s. The hardest so far takes %s:", limitName(found.Stop), puzzles.Length(a.lang, p, found.Length))
	}
	if p != nil {
		a.print("\n" + boards.For(p).Plain(t, board.Picture{Position: p}, a.width()) + "\n\n" + levels.ID(levels.Level{Start: p}))
	}
	a.print(t.Muted.Render(facts(explain.Bytes(found.Memory), duration(found.Elapsed))))
}
