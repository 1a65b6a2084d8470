package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
)

type explorer struct {
	*app
	read        *levels.ReadOptions
	how         *searchFlags
	exports     []*export
	json, force bool
	deadEnds    bool
}

func (a *app) exploreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "explore LEVEL", GroupID: groupSearch,
		Short: a.lang.T("Walk every reachable state, and print the layers"),
		Example: a.examples(
			example{"Count the states of the traditional layout", "explore classic"},
			example{"Count mirror images as one", "explore classic --symmetry full"},
			example{"Export the first layers for a slide", "explore water-2 --max-depth 3 --dot slide.dot"},
		),
	}
	e := &explorer{app: a, read: a.levelFlags(cmd), how: a.limitFlags(cmd)}
	a.flagsOf(cmd).Only("symmetry", &e.how.chosen)
	flags := cmd.Flags()
	flags.BoolVar(&e.json, "json", false, a.lang.T("print one JSON object a level"))
	flags.BoolVar(&e.deadEnds, "dead-ends", false, a.lang.T("with --json, also find the dead ends and the farthest position"))
	flags.BoolVar(&e.force, "force", false, a.lang.T("let an export overwrite a file"))
	e.exports = []*export{
		exportFlag(flags, "dot", a.lang.T("write the graph for Graphviz, to a file or else standard output"), dot),
		exportFlag(flags, "graphml", a.lang.T("write the graph as GraphML, to a file or else standard output"), graphML),
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		args = takePaths(e.exports, args)
		if err := takes(1, 1)(cmd, args); err != nil {
			return err
		}
		return e.run(cmd.Context(), args[0])
	}
	return cmd
}

func (e *explorer) run(ctx context.Context, arg string) error {
	wanted := slices.DeleteFunc(e.exports, func(x *export) bool { return x.path == "" })
	piped := 0
	for _, x := range wanted {
		if x.path == "-" {
			piped++
		} else if e.Machine == nil {
			return i18n.Errorf("files cannot be written here; leave out the name to use standard output")
		}
	}
	if piped > 1 || piped == 1 && e.json {
		return i18n.Errorf("only one of --json, --dot and --graphml can use standard output; give the others a file")
	}
	l, err := e.level(arg, e.read)
	if err != nil {
		return err
	}
	var g *engine.Graph
	worst := statusOK
	// The exports are written within the budget too, since they hold the graph.
	err = e.search(ctx, e.how, func(limited context.Context, o engine.Options) (err error) {
		if e.json && !e.deadEnds && len(wanted) == 0 {
			g = new(engine.Graph)
			g.Census, err = engine.TakeCensus(limited, lookup.Searched(l), o)
		} else {
			g, err = engine.Explore(limited, lookup.Searched(l), o)
		}
		if err == nil && g.Stop == "" && g.Goals == 0 {
			err = e.doubtUnsolvable(limited, arg, l, o)
		}
		if err != nil {
			return err
		}
		e.progress.clear()
		for _, x := range wanted {
			err := e.writeTo(limited, x.path, e.force, func(w io.Writer) error { return writeGraph(w, x.format, g) })
			if _, stopped := errors.AsType[refusal](err); stopped {
				worst = e.fail(err)
			} else if err != nil {
				return err
			}
		}
		return nil
	})
	switch {
	case err != nil:
		return err
	case e.json:
		e.printJSON(e.survey(subjectOf(arg, l), g))
	case piped == 0:
		e.printLayers(arg, l, g)
	case g.Stop != "" && g.Stop != engine.StopDepth && worst == statusOK:
		e.note("the graph is not whole: %s", limitName(g.Stop))
	}
	// Cutting an export at a depth is what was asked for, and no failure.
	if g.Stop == "" || g.Stop == engine.StopDepth && len(wanted) > 0 {
		return worst.err()
	}
	return statusLimit
}

// survey is the output of "explore --json". Fields may be added, never removed.
type survey struct {
	subject
	Symmetry engine.Symmetry `json:"symmetry"`
	Complete bool            `json:"complete"`
	Stop     engine.Stop     `json:"limit,omitempty"`
	States   int             `json:"states"`
	Goals    int             `json:"goals"`
	DeadEnds *int            `json:"dead_ends,omitempty"`
	Farthest *farthest       `json:"farthest,omitempty"`
	Layers   []int           `json:"layers"`
	Seconds  float64         `json:"seconds"`
}

type farthest struct {
	ID       string `json:"id"`
	Distance int    `json:"distance"`
	position engine.Position
}

func farthestOf(g *engine.Graph) *farthest {
	if g.Farthest == engine.NoNode {
		return nil
	}
	_, p := g.Path(g.Farthest)
	distance, _ := g.Distance(g.Farthest)
	return &farthest{levels.ID(levels.Level{Start: p}), distance, p}
}

func (e *explorer) survey(about subject, g *engine.Graph) survey {
	s := survey{
		subject: about, Symmetry: e.how.chosen.WithDefaults().Symmetry, Complete: g.Stop == "", Stop: g.Stop,
		States: g.States, Goals: g.Goals, Layers: g.Layers, Seconds: g.Elapsed.Seconds(),
	}
	if s.Complete && e.deadEnds {
		s.DeadEnds, s.Farthest = &g.DeadEnds, farthestOf(g)
	}
	return s
}

func (e *explorer) printLayers(arg string, l levels.Level, g *engine.Graph) {
	t, p := e.theme(), l.Position()
	e.print(facts(e.heading(arg, l), e.lang.T("symmetry %s##heading", e.how.chosen.WithDefaults().Symmetry), e.caveat(l)) + "\n")

	rows := [][]string{{e.lang.T("layer##column"), e.lang.T("states##column"), e.lang.T("goals##column"), ""}}
	largest, id := slices.Max(g.Layers), engine.NodeID(0)
	room := max(8, min(e.width(), 100)-22-2*max(0, len(number(largest))-5))
	for depth, size := range g.Layers {
		goals, text := 0, ""
		for end := id + engine.NodeID(size); id < end; id++ {
			if g.Goal(id) {
				goals++
			}
		}
		if goals > 0 {
			text = t.Gold.Render(number(goals))
		}
		rows = append(rows, []string{fmt.Sprint(depth), number(size), text, e.bar(float64(size)/float64(largest), room-3)})
	}
	e.print(alignColumns(rows) + "\n")

	summary := [][]string{
		{e.lang.T("states##column"), t.Strong.Render(number(g.States)), ""},
		{e.lang.T("goal states##explore"), t.Strong.Render(number(g.Goals)), ""},
	}
	if g.Stop == "" {
		summary = append(summary, []string{e.lang.T("dead ends##explore"), t.Strong.Render(number(g.DeadEnds)), e.lang.T("(no goal can be reached from them)")})
	}
	e.print(alignColumns(summary) + "\n")
	switch far := farthestOf(g); {
	case g.Stop != "":
		e.say("These are the counts so far: %s.", limitName(g.Stop))
	case far == nil:
		e.print(e.wrap(e.assuming(l, e.lang.T("No goal can be reached, so the level is unsolvable."))))
	default:
		par, _ := g.Distance(0)
		if engine.HasCosts(p) {
			e.say("From the start, reaching a goal costs %d. From the farthest position it costs %d:", par, far.Distance)
		} else {
			e.say("The start is %s from a goal. The farthest position is %s from one:", puzzles.Length(e.lang, p, par), puzzles.Length(e.lang, p, far.Distance))
		}
		e.print("\n" + boards.For(p).Plain(t, board.Picture{Position: far.position}, e.width()) + "\n\n" + far.ID)
	}
	e.print(t.Muted.Render(facts(explain.Bytes(g.Memory), duration(g.Elapsed))))
}
