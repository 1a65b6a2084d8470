package generate

import (
	"slices"
	"strconv"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/puzzles"
)

// field is one row of the form: a number, or one of a few named choices.
type field struct {
	label string
	about string
	// value runs from least to most. If there are names, it is an index into them.
	value, least, most int
	names              []string
	// zero, if not empty, is shown for the number 0.
	zero string
	set  func(int)
}

// maxSeed fits an int on every platform.
const maxSeed = 999_999_999

func choice[V comparable](label, about string, values []V, current V, name func(V) string, set func(V)) field {
	f := field{label: label, about: about, value: max(slices.Index(values, current), 0), most: len(values) - 1}
	for _, v := range values {
		f.names = append(f.names, name(v))
	}
	f.set = func(i int) { set(values[i]) }
	return f
}

func (f field) text() string {
	if f.names != nil {
		return f.names[f.value]
	}
	if f.value == 0 && f.zero != "" {
		return f.zero
	}
	return strconv.Itoa(f.value)
}

// step goes round the choices, and stops at either end of a range of numbers.
func (f field) step(by int) {
	if n := len(f.names); n > 0 {
		f.set((f.value + by + n) % n)
	} else {
		f.set(min(max(f.value+by, f.least), f.most))
	}
}

// withDefaultSize returns the request with the usual size for its difficulty.
func withDefaultSize(r levels.Request) levels.Request {
	r.Size = map[string]int{}
	for _, limits := range puzzles.Of(r.Game).Generator.Sizes(string(r.Difficulty)) {
		r.Size[limits.Name] = limits.Default
	}
	return r
}

// fields returns the form for a request, which their set functions change.
func fields(lang i18n.Lang, r *levels.Request) []field {
	choices := puzzles.Of(r.Game)
	form := []field{
		choice(lang.T("Game##generator"), lang.T("Every level made here has a solution."), puzzles.Generated(), r.Game,
			func(game engine.Game) string { return lang.T(puzzles.Of(game).Title) },
			func(game engine.Game) {
				*r = withDefaultSize(levels.Request{Game: game, Seed: r.Seed, Difficulty: r.Difficulty})
			}),
		choice(lang.T("Difficulty"), lang.T("Choose a grade, or Custom for size alone."), append(levels.Difficulties(), ""), r.Difficulty,
			func(d levels.Difficulty) string { return lang.T(puzzle.Grade(string(d))) },
			func(d levels.Difficulty) {
				r.Difficulty = d
				if d != "" {
					*r = withDefaultSize(*r)
				}
			}),
	}
	for _, limits := range choices.Generator.Sizes(string(r.Difficulty)) {
		form = append(form, field{
			label: lang.T(limits.Label), about: lang.T("From %d to %d. Type a number, or use ← and →.", limits.Min, limits.Max),
			value: r.Size[limits.Name], least: limits.Min, most: limits.Max, zero: lang.T("any##size"),
			set: func(n int) { r.Size[limits.Name] = n },
		})
	}
	form = append(form, choice(lang.T("Rule##generator"), lang.T("The rule changes the par, not the board."), choices.Rules, r.Rule,
		func(rule engine.Rule) string { return lang.T(choices.RuleName(rule)) }, func(rule engine.Rule) { r.Rule = rule }))
	if choices.Mystery != nil {
		names := map[bool]i18n.Msg{false: "off##setting", true: "on##setting"}
		form = append(form, choice(lang.T("Mystery##generator"), lang.T("Lower layers stay hidden until uncovered."), []bool{false, true}, r.Hidden,
			func(on bool) string { return lang.T(names[on]) }, func(on bool) { r.Hidden = on }))
	}
	return append(form, field{
		label: lang.T("Seed"), about: lang.T("The same seed always gives the same level."),
		value: int(r.Seed), most: maxSeed, set: func(n int) { r.Seed = uint64(n) },
	})
}
