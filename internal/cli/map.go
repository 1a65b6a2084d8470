package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strconv"

	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
	"puzzlescope/i18n"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/route"
)

func (a *app) mapCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "map [LEVEL]", GroupID: groupSearch, Args: takes(0, 1),
		Short: a.lang.T("Watch a search spread through the whole state space"),
		Example: a.examples(
			example{"Send a wave through the 25,955 states of the traditional layout", "map classic"},
			example{"See A* lean towards the goal", "map water-12 --algo astar"},
			example{"Draw the wave for a slide", "map classic --at layer:41 --svg wave.svg"},
		),
	}
	lab := a.labFlags(cmd, route.MapView)
	for _, name := range []string{"view", "layer", "predict", "bloom"} {
		cmd.Flags().Lookup(name).Hidden = true
	}
	asJSON := cmd.Flags().Bool("json", false, a.lang.T("print the place of each state, and the edges"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case !*asJSON:
			return lab.run(cmd, args)
		case lab.svg != "":
			return usageError(cmd, i18n.Errorf("give --json or --svg, not both"))
		}
		if err := takes(1, 1)(cmd, args); err != nil {
			return err
		}
		return lab.printMap(cmd.Context(), args[0])
	}
	return cmd
}

func (l *labFlags) printMap(ctx context.Context, arg string) error {
	level, err := l.level(arg, l.read)
	if err != nil {
		return err
	}
	return l.search(ctx, l.how, func(ctx context.Context, o engine.Options) error {
		m, err := l.layOut(ctx, lookup.Searched(level), o)
		if err == nil && m.Stop == "" && len(m.Goals) == 0 {
			err = l.doubtUnsolvable(ctx, arg, level, o)
		}
		if err != nil {
			return err
		}
		err = l.writeTo(ctx, "-", false, func(w io.Writer) error { return writeMapJSON(w, subjectOf(arg, level), m) })
		if err != nil || m.Stop == "" || m.Stop == engine.StopDepth {
			return err
		}
		return statusLimit
	})
}

// mapHead holds the small fields of "map --json". Fields may be added, never removed.
type mapHead struct {
	subject
	Symmetry engine.Symmetry  `json:"symmetry"`
	Complete bool             `json:"complete"`
	Stop     engine.Stop      `json:"limit,omitempty"`
	Flow     bool             `json:"flow"`
	Goals    []statemap.State `json:"goals"`
}

// writeMapJSON streams the points and edges, which may run to hundreds of megabytes.
// An edge that goes both ways is written once.
func writeMapJSON(out io.Writer, about subject, m *statemap.Map) error {
	head, err := json.Marshal(mapHead{about, m.Symmetry, m.Stop == "", m.Stop, m.Flow, append([]statemap.State{}, m.Goals...)})
	if err != nil {
		return err
	}
	w, comma := bufio.NewWriterSize(out, 32<<10), ""
	pair := func(a, b float64) {
		if err != nil {
			return
		}
		text := strconv.AppendFloat(append(append(w.AvailableBuffer(), comma...), '['), a, 'f', -1, 64)
		_, err = w.Write(append(strconv.AppendFloat(append(text, ','), b, 'f', -1, 64), ']'))
		comma = ","
	}
	fmt.Fprintf(w, `%s,"points":[`, head[:len(head)-1])
	for _, p := range m.Points {
		pair(math.Round(float64(p.X)*1000)/1000, math.Round(float64(p.Y)*1000)/1000)
	}
	w.WriteString(`],"edges":[`)
	comma = ""
	for from := range statemap.State(m.Len()) {
		for _, to := range m.From(from) {
			if m.Flow || from < to {
				pair(float64(from), float64(to))
			}
		}
	}
	w.WriteString("]}\n")
	return w.Flush()
}
