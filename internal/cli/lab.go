package cli

import (
	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
)

func (a *app) labCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "lab [LEVEL]", GroupID: groupSearch, Args: takes(0, 1),
		Short: a.lang.T("Step a search forward and back, and look inside it"),
		Example: a.examples(
			example{"Watch breadth-first search grow, layer by layer", "lab classic --view layers"},
			example{"Open A* after its fifth expansion", "lab water-12 --algo astar --at node:5"},
			example{"Set a heuristic against the true distance", "lab water-11 --heuristic misplaced --view heuristic"},
			example{"Step through your own homework", "lab water-3 --student search --algo bfs"},
		),
	}
	lab := a.labFlags(cmd, "")
	cmd.RunE = lab.run
	return cmd
}

// labFlags are the flags that name a moment of a search.
type labFlags struct {
	read   *levels.ReadOptions
	how    *searchFlags
	moment func() route.Moment
	*figureFlags
	// student is a folder of homework, or empty.
	student *string
}

func (a *app) labFlags(cmd *cobra.Command, view route.LabView) *labFlags {
	student, flags := a.studentFlag(cmd)
	l := &labFlags{read: a.levelFlags(cmd), how: a.limitFlags(cmd), student: student}
	l.moment = flags.Lab(&l.how.chosen, view)
	l.figureFlags = a.figureFlags(cmd, a.lang.T("draw the map, the layers, the heuristic or else the tree in a `file`, or with - on standard output"))
	return l
}

func (l *labFlags) run(cmd *cobra.Command, args []string) error {
	var start route.Start
	lab := route.Lab{Options: l.how.chosen, Moment: l.moment(), Run: cmd.Name() == "map" && !cmd.Flags().Changed("at")}
	if *l.student != "" {
		return l.runWithStudent(cmd, args, lab)
	}
	if err := needsNoStudent(cmd, lab.Options); err != nil {
		return err
	}
	if l.svg != "" {
		return l.drawMoment(cmd, args)
	}
	if l.how.chosen.Algorithm == engine.Auto {
		start.Notes = append(start.Notes, i18n.Text("Auto cannot be stepped, so this is BFS."))
	}
	if l.how.timeout > 0 {
		start.Notes = append(start.Notes, i18n.Text("--timeout makes no difference in the lab."))
	}
	start.Screen = lab
	return l.openLevel(cmd.Context(), start, args, l.read)
}
