package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/route"
)

func (a *app) raceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "race [LEVEL]", GroupID: groupSearch, Args: takes(0, 1),
		Short: a.lang.T("Run two to four searches side by side"),
		Example: a.examples(
			example{"Race BFS, A*, IDA* and weighted A*", "race water-11"},
			example{"Choose the lanes", "race classic --algo bfs,dfs,greedy"},
			example{"Give a lane settings of its own", "race water-11 --algo astar,astar:heuristic=misplaced-mixed,astar:weight=2"},
			example{"Race your own homework against BFS and A*", "race water-7 --student search"},
		),
	}
	read, search := a.levelFlags(cmd), a.searchFlags(cmd, "")
	student := a.studentFlag(cmd, search)
	var race route.Race

	// Here --algo takes a list. The other search flags are for every lane.
	var lanes []string
	algo := cmd.Flags().Lookup("algo")
	algo.Usage = a.lang.T("two to four lanes, such as bfs,astar,astar:weight=3; a lane may set heuristic, weight, symmetry and table")
	algo.Value = &value{kind: "lanes", parse: func(text string) error {
		lanes = append(lanes, strings.Split(text, ",")...)
		return nil
	}}
	_ = cmd.Flags().MarkHidden("timeout") // it has just been added
	cmd.Flags().BoolVar(&race.Maps, "maps", false, a.lang.T("show each lane on the map of the state space"))
	cmd.Flags().Var(tickValue(&race.Tick), "at", a.lang.T("tick to open at, or end for the results"))

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if search.timeout != 0 && *student == "" {
			return usageError(cmd, i18n.Errorf("a race goes by ticks, not by the clock; limit it with --max-states"))
		}
		if n := len(lanes); n > 0 && n < route.MinLanes || n > route.MaxLanes {
			return usageError(cmd, i18n.Errorf("a race has two to four lanes, such as --algo bfs,astar; this has %d", n))
		}
		race.Options = search.options()
		for i, text := range lanes {
			lane, err := a.lane(strings.TrimSpace(text), *search)
			if err != nil {
				return usageError(cmd, i18n.Errorf("lane %d (%q): %v", i+1, brief(text), err))
			}
			race.Lanes = append(race.Lanes, lane)
		}
		if *student != "" {
			return a.raceWithStudent(cmd, *student, args, read, search.timeout, race)
		}
		if err := needsNoStudent(cmd, append(race.Lanes, race.Options)...); err != nil {
			return err
		}
		return a.openLevel(cmd.Context(), route.Start{Screen: race}, args, read)
	}
	return cmd
}

// lane reads "astar:weight=3:symmetry=none". Its settings are the search flags,
// and their own parsers read them.
func (a *app) lane(text string, shared searchFlags) (engine.Options, error) {
	scratch, parts := new(cobra.Command), strings.Split(text, ":")
	own := a.searchFlags(scratch, "")
	a.studentFlag(scratch, own)
	*own = shared
	named := engine.AlgorithmsFor(nil)[1:]
	own.chosen.Algorithm = engine.Algorithm(parts[0])
	if !slices.Contains(named, own.chosen.Algorithm) && studentTasks[own.chosen.Algorithm] == "" {
		return engine.Options{}, i18n.Errorf("choose from %s", join(named))
	}
	settings := []string{"heuristic", "weight", "symmetry", "table"}
	for _, part := range parts[1:] {
		name, setting, ok := strings.Cut(part, "=")
		if !ok || !slices.Contains(settings, name) {
			return engine.Options{}, i18n.Errorf("write a setting as name=value, where the name is one of %s", join(settings))
		}
		if err := scratch.Flags().Lookup(name).Value.Set(setting); err != nil && name == "table" {
			return engine.Options{}, i18n.Errorf("choose from %s", "true, false")
		} else if err != nil {
			return engine.Options{}, err
		}
	}
	return own.options(), nil
}

func tickValue(to *int) *value {
	return &value{kind: "tick", parse: func(text string) (err error) {
		*to, err = route.ParseTick(text)
		return err
	}}
}
