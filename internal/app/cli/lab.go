package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/route"
	"puzzlescope/levels"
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
	lab := a.labFlags(cmd)
	cmd.RunE = lab.run
	return cmd
}

// labFlags are the flags that name a moment of a search.
type labFlags struct {
	*app
	read   *levels.ReadOptions
	how    *searchFlags
	moment route.Moment
	// svg is the file to draw the moment in, in place of opening it.
	svg   string
	force bool
	// student is a folder of homework, or empty.
	student *string
}

func (a *app) labFlags(cmd *cobra.Command) *labFlags {
	l := &labFlags{app: a, read: a.levelFlags(cmd), how: a.searchFlags(cmd, engine.BFS)}
	search, moment, flags := l.how, &l.moment, cmd.Flags()
	flags.BoolVar(&search.chosen.PruneSplit, "prune-split", false, a.lang.T("drop positions with a colour split in a tube, which is unsound"))
	flags.BoolVar(&search.chosen.Bloom, "bloom", false, a.lang.T("put a Bloom filter before the seen-set, and count its mistakes"))

	flags.Var(&value{kind: "place", parse: func(text string) (err error) {
		moment.At, err = route.ParsePlace(text)
		return err
	}}, "at", a.lang.T("where to open: an event number, node:22, layer:4 or end"))
	choiceFlag(a, cmd, flags, &moment.View, "view", "view##lab", route.LabViews()...)
	flags.Var(&value{kind: "n", parse: func(text string) (err error) {
		moment.Layer, err = strconv.Atoi(text)
		if err != nil || moment.Layer < 0 {
			return i18n.Errorf("give a layer's number, from 0")
		}
		return nil
	}}, "layer", a.lang.T("the layer that --view boards opens"))
	flags.Var(countValue(&moment.Item), "item", a.lang.T("the board, child or step that the view selects, from 1"))
	choiceFlag(a, cmd, flags, &moment.Predict, "predict", "ask before each step", route.PredictVerdict, route.PredictNext)
	flags.BoolVar(&moment.Slide, "slide", false, a.lang.T("show the view alone, for a projector"))
	flags.Var(marksValue(&moment.Marks), "mark", a.lang.T("the nodes or layers to point out, such as 3,7"))
	flags.Var(countValue(&moment.Zoom), "zoom", a.lang.T("how many times the map is doubled, round the state that --item selects"))
	flags.StringVar(&l.svg, "svg", "", a.lang.T("draw the map, the layers or else the tree in a `file`, or with - on standard output"))
	flags.BoolVar(&l.force, "force", false, a.lang.T("let an export overwrite a file"))
	l.student = a.studentFlag(cmd, search)
	return l
}

func (l *labFlags) run(cmd *cobra.Command, args []string) error {
	var start route.Start
	flags, moment := cmd.Flags(), &l.moment
	*moment = moment.Implied(flags.Changed("layer"), flags.Changed("at"))
	lab := route.Lab{Options: l.how.options(), Moment: *moment, Run: cmd.Name() == "map" && !flags.Changed("at")}
	if *l.student != "" {
		return l.runWithStudent(cmd, args, lab)
	}
	if err := needsNoStudent(cmd, lab.Options); err != nil {
		return err
	}
	if l.svg != "" {
		return l.drawFigure(cmd, args)
	}
	if l.how.options().Algorithm == engine.Auto {
		start.Notes = append(start.Notes, i18n.Text("Auto cannot be stepped, so this is BFS."))
	}
	if l.how.timeout > 0 {
		start.Notes = append(start.Notes, i18n.Text("--timeout makes no difference in the lab."))
	}
	start.Screen = lab
	return l.openLevel(cmd.Context(), start, args, l.read)
}

func marksValue(to *[]int) *value {
	return &value{kind: "list", parse: func(text string) (err error) {
		*to, err = route.AppendMarks(*to, text)
		return err
	}}
}
