package flagset

import (
	"maps"
	"slices"
	"sync"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/keymap"
)

type options = engine.Options

// settings is the table of a search's settings, in the order in which commands, labels
// and the lab's panel give them. docs/architecture.md lists what else a new one needs.
var settings = sync.OnceValue(func() []Setting {
	return []Setting{{
		Flag:  field("algo", "algorithm##flag", algorithmName(), func(o *options) *engine.Algorithm { return &o.Algorithm }),
		reach: everySearch, Action: keymap.Algorithm, Back: keymap.AlgorithmBack,
		turns:   func(o options, level engine.Position) []string { return Strings(explain.Algorithms(level, o)) },
		show:    func(o options) i18n.Msg { return explain.Algorithm(o.Algorithm) },
		meaning: func(o options, _ engine.Position) i18n.Msg { return explain.Idea(o.Algorithm) },
	}, {
		Flag: field("heuristic", "estimate h (by default bound)", oneOf(engine.HeuristicsOf(nil), engine.StudentHeuristic, engine.GivenHeuristic),
			func(o *options) *engine.Heuristic { return &o.Heuristic }),
		reach: everySearch, Action: keymap.Heuristic, equation: "h = %s",
		turns:   func(o options, level engine.Position) []string { return Strings(explain.Heuristics(level, o)) },
		meaning: func(o options, level engine.Position) i18n.Msg { return explain.Heuristic(o.Heuristic, level) },
		label:   func(o options) i18n.Phrase { return i18n.Text(explain.HeuristicName(o.Heuristic)) },
		heeded:  engine.Algorithm.Informed,
	}, {
		Flag:  field("weight", "the weight in f = g + weight x h (by default 1)", weight(), func(o *options) *float64 { return &o.Weight }),
		reach: everySearch, Action: keymap.Weight, Back: keymap.WeightBack, equation: "w = %s",
		turns:   always([]string{"1", "1.5", "2", "3", "5", "10"}),
		show:    func(o options) i18n.Msg { return i18n.Msg(explain.Value(o.Weight)) },
		meaning: always[i18n.Msg]("multiplies h in A* and IDA*; above 1, maybe not shortest"),
		label:   func(o options) i18n.Phrase { return i18n.Text("weight %s##race", explain.Value(o.Weight)) },
		heeded:  func(a engine.Algorithm) bool { return a.Traits().Weighted },
	}, {
		Flag: field("symmetry", "which positions count as one (by default swap)", oneOf(engine.Symmetries()),
			func(o *options) *engine.Symmetry { return &o.Symmetry }),
		reach: everySearch, Action: keymap.Symmetry, equation: "symmetry %s",
		turns:   always(Strings(engine.Symmetries())),
		meaning: func(o options, _ engine.Position) i18n.Msg { return explain.Symmetry(o.Symmetry) },
		label: func(o options) i18n.Phrase {
			if o.Symmetry == engine.NoSymmetry {
				return i18n.Text("no symmetry##race")
			}
			return i18n.Text("mirror##race")
		},
		heeded: func(a engine.Algorithm) bool { return a != engine.Auto },
		suits:  func(level engine.Position) bool { return engine.Sites(level) == 0 },
	}, {
		Flag: field("table", "remember the states seen; with --table=false, IDDFS and IDA* check the current path only", onWhen(false),
			func(o *options) *bool { return &o.NoTable }),
		reach: everySearch, Action: keymap.SeenSet,
		meaning: func(o options, _ engine.Position) i18n.Msg {
			if o.NoTable {
				return "states are searched again; depth first checks only its path"
			}
			return "a state that was met before is skipped"
		},
		label:  func(options) i18n.Phrase { return i18n.Text("no seen-set") },
		heeded: func(a engine.Algorithm) bool { return a != engine.Auto && a.Traits().Frontier != engine.Recorded },
	}, {
		Flag: field("prune-split", "drop positions with a colour split in a tube, which is unsound", onWhen(true),
			func(o *options) *bool { return &o.PruneSplit }),
		reach: labAndLanes, Action: keymap.Prune,
		suits:   func(level engine.Position) bool { return level.Game() == water.Game },
		meaning: always[i18n.Msg]("UNSOUND: dropping tubes like red-blue-red can lose solutions"),
		label:   func(options) i18n.Phrase { return i18n.Text("unsound pruning") },
	}, {
		Flag: field("bloom", "put a Bloom filter before the seen-set, and count its mistakes", onWhen(true),
			func(o *options) *bool { return &o.Bloom }),
		reach: labOnly, Action: keymap.Bloom,
		meaning: always[i18n.Msg]("its \"no\" spares a look-up; its \"maybe\" must be checked"),
	}, {
		Flag: field("max-states", "most states to store", count(), func(o *options) *int { return &o.MaxStates }),
	}, {
		Flag: field("max-depth", "most moves to look ahead", count(), func(o *options) *int { return &o.MaxDepth }),
	}, {
		Flag: field("max-memory", "most memory for a level, such as 200MiB (by default 1GiB)", size(), func(o *options) *int64 { return &o.MaxMemory }),
	}}
})

func always[V any](value V) func(options, engine.Position) V {
	return func(options, engine.Position) V { return value }
}

func algorithmName() form[engine.Algorithm] {
	f := oneOf(engine.Algorithms(nil), slices.Sorted(maps.Values(engine.StudentAlgorithms()))...)
	all := f.names
	f.names = func(s Set) (listed, unlisted []string) {
		listed, unlisted = all(s)
		return slices.DeleteFunc(listed, func(name string) bool { return s.Stepped && name == string(engine.Auto) }), unlisted
	}
	return f
}
