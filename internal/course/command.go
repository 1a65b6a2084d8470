package course

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/anmitsu/go-shlex"
	"github.com/dustin/go-humanize"
	"github.com/spf13/pflag"

	"puzzlescope/engine"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/lookup"
	"puzzlescope/internal/puzzle"
	"puzzlescope/internal/puzzle/source"
	"puzzlescope/internal/route"
	"puzzlescope/levels"
)

// A slide's moment is written as the command that opens it. The command is only
// read, never run, and has just those flags that choose what is shown.

func isCommand(line string) bool {
	words := strings.Fields(strings.TrimPrefix(line, "$ "))
	return len(words) > 2 && words[0] == "puzzlescope" && slices.Contains(stages(), words[1])
}

func stages() []string { return []string{"lab", "map", "race", "show"} }

func (r *reader) parseCommand(line string) (route.Start, error) {
	words, err := shlex.Split(strings.TrimPrefix(line, "$ "), true)
	if len(words) > 0 && words[0] == "puzzlescope" {
		words = words[1:]
	}
	if err != nil || len(words) == 0 || !slices.Contains(stages(), words[0]) {
		return route.Start{}, i18n.Errorf("a slide shows one of the commands %s, such as \"puzzlescope lab classic --at layer:4\"", strings.Join(stages(), ", "))
	}
	var rule engine.Rule
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	choice(flags, "rule", &rule, puzzle.Rules())
	stage := func() (route.Screen, error) { return route.Play{}, nil }
	switch words[0] {
	case "lab", "map":
		stage = labFlags(flags, words[0] == "map")
	case "race":
		stage = raceFlags(flags)
	}
	if err := parseFlags(flags, words[1:]); err != nil {
		return route.Start{}, err
	}
	if flags.NArg() != 1 {
		return route.Start{}, i18n.Errorf("name one level: one that is written in this file, a built-in one, or a board ID")
	}
	level, err := r.findLevel(flags.Arg(0), rule)
	if err != nil || level.Start == nil { // its own fault has been noted
		return route.Start{}, err
	}
	screen, err := stage()
	if err != nil {
		return route.Start{}, err
	}
	return route.Start{Screen: screen, Level: &level}, searchable(level, screen)
}

func parseFlags(flags *pflag.FlagSet, words []string) error {
	switch err := flags.Parse(words).(type) {
	case nil:
		return nil
	case *pflag.InvalidValueError:
		return i18n.Errorf("--%s %s: %v", err.GetFlag().Name, source.Brief(err.GetValue()), err.Unwrap())
	case *pflag.ValueRequiredError:
		return i18n.Errorf("--%s needs a value", err.GetFlag().Name)
	case *pflag.NotExistError:
		return i18n.Errorf("this command has no flag --%s in a lesson", source.Brief(err.GetSpecifiedName()))
	}
	return i18n.Errorf("write a flag as --name value")
}

func (r *reader) findLevel(name string, rule engine.Rule) (levels.Level, error) {
	level, own := r.levels[name]
	if !own {
		var err error
		level, _, err = lookup.Finder{}.Find(name)
		if err != nil {
			return level, i18n.Errorf("there is no level %q in this file or among the built-in ones, and a lesson reads no other file", source.Brief(name))
		}
	}
	if rule == "" || level.Start == nil {
		return level, nil
	}
	start, err := level.Position().WithRule(rule)
	if err != nil {
		return level, i18n.Errorf("%s has no rule called %q", level.Start.Game(), rule)
	}
	level.Start, level.Moves = start, nil
	return level, nil
}

// searchable reports why a stage's searches could not even begin.
func searchable(level levels.Level, screen route.Screen) error {
	race, _ := screen.(route.Race)
	if lab, ok := screen.(route.Lab); ok {
		race.Lanes = []engine.Options{lab.Options}
	}
	for _, o := range race.Lanes {
		if _, err := engine.NewSearch(level.Position(), o); err != nil {
			return err
		}
	}
	return nil
}

func labFlags(flags *pflag.FlagSet, onMap bool) func() (route.Screen, error) {
	lab := route.Lab{Options: engine.Options{Algorithm: engine.BFS}}
	m := &lab.Moment
	if onMap {
		m.View = route.MapView
	}
	choice(flags, "algo", &lab.Options.Algorithm, steppable())
	searchFlags(flags, &lab.Options)
	choice(flags, "view", &m.View, route.LabViews())
	choice(flags, "predict", &m.Predict, []route.Predict{route.PredictVerdict, route.PredictNext})
	count(flags, "layer", &m.Layer)
	count(flags, "item", &m.Item)
	count(flags, "zoom", &m.Zoom)
	flags.BoolVar(&m.Slide, "slide", false, "")
	flags.Func("at", "", func(text string) (err error) {
		m.At, err = route.ParsePlace(text)
		return err
	})
	flags.Func("mark", "", func(text string) (err error) {
		m.Marks, err = route.AppendMarks(m.Marks, text)
		return err
	})
	return func() (route.Screen, error) {
		*m = m.Implied(flags.Changed("layer"), flags.Changed("at"))
		return lab, nil
	}
}

func raceFlags(flags *pflag.FlagSet) func() (route.Screen, error) {
	var race route.Race
	searchFlags(flags, &race.Options)
	flags.BoolVar(&race.Maps, "maps", false, "")
	lanes := flags.StringSlice("algo", nil, "")
	flags.Func("at", "", func(text string) (err error) {
		race.Tick, err = route.ParseTick(text)
		return err
	})
	return func() (route.Screen, error) {
		for _, text := range *lanes {
			lane, settings := race.Options, pflag.NewFlagSet("", pflag.ContinueOnError)
			settings.SetOutput(io.Discard)
			choice(settings, "algo", &lane.Algorithm, steppable())
			searchFlags(settings, &lane)
			if err := parseFlags(settings, strings.Fields("--algo="+strings.ReplaceAll(strings.TrimSpace(text), ":", " --"))); err != nil {
				return nil, err
			}
			race.Lanes = append(race.Lanes, lane)
		}
		if race.Lanes == nil {
			race.Lanes = RaceLanes(race.Options)
		}
		if n := len(race.Lanes); n < route.MinLanes || n > route.MaxLanes {
			return nil, i18n.Errorf("a race has two to four lanes, such as --algo bfs,astar; this has %d", n)
		}
		return race, nil
	}
}

// steppable lists the algorithms that need neither a student's code nor auto's freedom.
func steppable() []engine.Algorithm {
	return append(slices.DeleteFunc(engine.Algorithms(), func(a engine.Algorithm) bool { return a == engine.Auto }), engine.Bidirectional)
}

func searchFlags(flags *pflag.FlagSet, o *engine.Options) {
	choice(flags, "heuristic", &o.Heuristic, engine.Heuristics())
	choice(flags, "symmetry", &o.Symmetry, engine.Symmetries())
	count(flags, "max-states", &o.MaxStates)
	count(flags, "max-depth", &o.MaxDepth)
	flags.BoolVar(&o.PruneSplit, "prune-split", o.PruneSplit, "")
	flags.BoolVar(&o.Bloom, "bloom", o.Bloom, "")
	flags.Func("weight", "", func(text string) (err error) {
		o.Weight, err = strconv.ParseFloat(text, 64)
		if err != nil || !(o.Weight > 0 && o.Weight <= 1000) {
			return i18n.Errorf("give a number above 0 and at most 1000")
		}
		return nil
	})
	flags.Func("max-memory", "", func(text string) error {
		bytes, err := humanize.ParseBytes(text)
		o.MaxMemory = int64(min(bytes, 1<<62))
		if err != nil || bytes < 1024 {
			return i18n.Errorf("give a size of at least 1KiB with its unit, such as 200MiB or 2GiB")
		}
		return nil
	})
	flags.BoolFunc("table", "", func(text string) error {
		table, err := strconv.ParseBool(text)
		o.NoTable = !table
		if err != nil {
			return i18n.Errorf("choose from %s", "true, false")
		}
		return nil
	})
}

func choice[S ~string](flags *pflag.FlagSet, name string, to *S, choices []S) {
	flags.Func(name, "", func(text string) error {
		*to = S(text)
		if slices.Contains(choices, *to) {
			return nil
		}
		var names []string
		for _, choice := range choices {
			names = append(names, string(choice))
		}
		return i18n.Errorf("choose from %s", strings.Join(names, ", "))
	})
}

func count(flags *pflag.FlagSet, name string, to *int) {
	flags.Func(name, "", func(text string) error {
		n, err := strconv.ParseUint(text, 10, 31)
		*to = int(n)
		if err != nil {
			return i18n.Errorf("give a whole number")
		}
		return nil
	})
}
