// Package flagset defines the flags that choose a search and a moment of it, so
// that a command means the same in a shell and in a lesson. None of them names a
// file or runs anything.
package flagset

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/route"
	"puzzlescope/levels/source"
)

// Set is one command's flags.
type Set struct {
	*pflag.FlagSet
	Lang i18n.Lang
	// Stepped leaves out auto, which has no steps to show.
	Stepped bool
	// Student lets the flags name a student's algorithms and heuristics.
	Student bool
	// Complete, unless it is nil, is told the names that a flag takes.
	Complete func(flag string, names []string)
}

// Limits adds the limits that the engine keeps to by itself.
func (s Set) Limits(o *engine.Options) {
	s.Var(Bytes(&o.MaxMemory), "max-memory", s.Lang.T("most memory for a level, such as 200MiB (by default 1GiB)"))
	s.Var(Count(&o.MaxStates), "max-states", s.Lang.T("most states to store"))
	s.Var(Count(&o.MaxDepth), "max-depth", s.Lang.T("most moves to look ahead"))
}

// Search adds --algo and the algorithm's settings.
func (s Set) Search(o *engine.Options) {
	algorithms := engine.Algorithms(nil)
	if s.Stepped {
		algorithms = algorithms[1:]
	}
	var theirAlgorithms []engine.Algorithm
	var theirHeuristics []engine.Heuristic
	if s.Student {
		theirAlgorithms = []engine.Algorithm{engine.StudentBFS, engine.StudentAStar}
		theirHeuristics = []engine.Heuristic{engine.StudentHeuristic, engine.GivenHeuristic}
	}
	Choice(s, &o.Algorithm, "algo", "algorithm##flag", algorithms, theirAlgorithms...)
	Choice(s, &o.Heuristic, "heuristic", "estimate h (by default bound)", engine.Heuristics(), theirHeuristics...)
	s.Var(&Value{Kind: "w", Parse: func(text string) (err error) {
		o.Weight, err = strconv.ParseFloat(text, 64)
		if err != nil || !(o.Weight > 0 && o.Weight <= 1000) {
			return i18n.Errorf("give a number above 0 and at most 1000")
		}
		return nil
	}}, "weight", s.Lang.T("the weight in f = g + weight x h (by default 1)"))
	s.BoolFunc("table", s.Lang.T("remember the states seen; with --table=false, IDDFS and IDA* check the current path only"), func(text string) error {
		table, err := parseBool(text)
		o.NoTable = !table
		return err
	})
	s.Symmetry(o)
}

func parseBool(text string) (bool, error) {
	on, err := strconv.ParseBool(text)
	if err != nil {
		return false, i18n.Errorf("choose from %s", "true, false")
	}
	return on, nil
}

// Symmetry adds --symmetry.
func (s Set) Symmetry(o *engine.Options) {
	Choice(s, &o.Symmetry, "symmetry", "which positions count as one (by default swap)", engine.Symmetries())
}

// Lab adds the flags that name a moment of a search, which by default is BFS.
func (s Set) Lab(o *engine.Options, m *route.Moment) {
	o.Algorithm = engine.BFS
	s.Search(o)
	s.BoolVar(&o.PruneSplit, "prune-split", false, s.Lang.T("drop positions with a colour split in a tube, which is unsound"))
	s.BoolVar(&o.Bloom, "bloom", false, s.Lang.T("put a Bloom filter before the seen-set, and count its mistakes"))

	s.Var(Parsed("place", &m.At, route.ParsePlace), "at", s.Lang.T("where to open: an event number, node:22, layer:4 or end"))
	Choice(s, &m.View, "view", "view##lab", route.LabViews())
	s.Var(&Value{Kind: "n", Parse: func(text string) (err error) {
		m.Layer, err = strconv.Atoi(text)
		if err != nil || m.Layer < 0 {
			return i18n.Errorf("give a layer's number, from 0")
		}
		return nil
	}}, "layer", s.Lang.T("the layer that --view boards opens"))
	s.Var(Count(&m.Item), "item", s.Lang.T("the board, child or step that the view selects, from 1"))
	Choice(s, &m.Predict, "predict", "ask before each step", []route.Predict{route.PredictVerdict, route.PredictNext})
	s.BoolVar(&m.Slide, "slide", false, s.Lang.T("show the view alone, for a projector"))
	moreMarks := func(text string) ([]int, error) { return route.AppendMarks(m.Marks, text) }
	s.Var(Parsed("list", &m.Marks, moreMarks), "mark", s.Lang.T("the nodes or layers to point out, such as 3,7"))
	s.Var(Count(&m.Zoom), "zoom", s.Lang.T("how many times the map is doubled, round the state that --item selects"))
}

// Race adds a race's flags, in which --algo takes a list and the other settings are
// for every lane. Once they are parsed, the function returns the race.
func (s Set) Race(shared *engine.Options) func() (route.Race, error) {
	var race route.Race
	var lanes []string
	s.Search(shared)
	algo := s.Lookup("algo")
	algo.Usage = s.Lang.T("two to four lanes, such as bfs,astar,astar:weight=3; a lane may set %s", Join(laneSettings()))
	algo.Value = Parsed("lanes", &lanes, func(text string) ([]string, error) { return append(lanes, strings.Split(text, ",")...), nil })
	s.BoolVar(&race.Maps, "maps", false, s.Lang.T("show each lane on the map of the state space"))
	s.Var(Parsed("tick", &race.Tick, route.ParseTick), "at", s.Lang.T("tick to open at, or end for the results"))

	return func() (route.Race, error) {
		if n := len(lanes); n > 0 && n < route.MinLanes || n > route.MaxLanes {
			return race, i18n.Errorf("a race has two to four lanes, such as --algo bfs,astar; this has %d", n)
		}
		race.Options = *shared
		for i, text := range lanes {
			lane, err := s.lane(strings.TrimSpace(text), *shared)
			if err != nil {
				return race, i18n.Errorf("lane %d (%q): %v", i+1, source.Brief(text), err)
			}
			race.Lanes = append(race.Lanes, lane)
		}
		return race, nil
	}
}

func laneSettings() []string {
	return []string{"heuristic", "weight", "symmetry", "table", "prune-split"}
}

// lane reads "astar:weight=3:symmetry=none". Its settings are the search flags,
// and their own parsers read them.
func (s Set) lane(text string, o engine.Options) (engine.Options, error) {
	own := Set{FlagSet: new(pflag.FlagSet), Stepped: true, Student: s.Student}
	own.Search(&o)
	own.Var(Parsed("bool", &o.PruneSplit, func(text string) (bool, error) { return parseBool(cmp.Or(text, "true")) }), "prune-split", "")
	for i, part := range strings.Split("algo="+text, ":") {
		name, setting, ok := strings.Cut(part, "=")
		if i > 0 && !slices.Contains(laneSettings(), name) || !ok && name != "prune-split" {
			return o, i18n.Errorf("write a setting as name=value, where the name is one of %s", Join(laneSettings()))
		}
		if err := own.Lookup(name).Value.Set(setting); err != nil {
			return o, err
		}
	}
	return o, nil
}
