package flagset

import (
	"reflect"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/keymap"
)

// Setting is a row of the table: a flag and, if it has a Key, a switch of the lab.
type Setting struct {
	Flag[engine.Options]
	reach reach

	// Action turns the switch on to its next value, and Back, if there is one, back.
	keymap.Action
	Back keymap.Action
	// turns lists the values that the key goes through. An on/off switch needs none.
	turns func(options, engine.Position) []string
	// show names the value, if the flag's own text will not do.
	show    func(options) i18n.Msg
	meaning func(options, engine.Position) i18n.Msg
	// label tells a search with an unusual value from the usual one: "mirror".
	label func(options) i18n.Phrase
	// equation states any value in a heading: "h = %s".
	equation i18n.Msg
	// heeded is nil if every algorithm heeds the setting, and suits if it means something on every level.
	heeded func(engine.Algorithm) bool
	suits  func(engine.Position) bool
}

// reach says what takes a setting.
type reach int

const (
	limit       reach = iota // every command that searches or explores
	everySearch              // every command with --algo, and a lane of a race
	labAndLanes
	labOnly
)

func within(reaches ...reach) []Setting {
	return slices.DeleteFunc(slices.Clone(settings()), func(s Setting) bool { return !slices.Contains(reaches, s.reach) })
}

func (s Set) add(o *options, settings []Setting) {
	for _, setting := range settings {
		setting.addTo(s, o)
	}
}

// Limits adds the limits that the engine keeps to by itself.
func (s Set) Limits(o *engine.Options) { s.add(o, within(limit)) }

// Search adds --algo and the algorithm's settings.
func (s Set) Search(o *engine.Options) { s.add(o, within(everySearch)) }

// Only adds one setting, by its name.
func (s Set) Only(name string, o *engine.Options) {
	s.add(o, slices.DeleteFunc(within(everySearch), func(s Setting) bool { return s.Name != name }))
}

// Unheeded names the flags that were given, but make no difference to the algorithm.
func Unheeded(o engine.Options) (names []string) {
	for _, s := range within(everySearch) {
		if s.get(o) != s.get(options{}) && !s.HeededBy(o.Algorithm) {
			names = append(names, s.Name)
		}
	}
	return names
}

// Same reports whether two options ask for one search.
func Same(a, b engine.Options) bool { return reflect.DeepEqual(a.WithDefaults(), b.WithDefaults()) }

// LabSwitches lists the switches of a search in the lab.
func LabSwitches(o engine.Options, level engine.Position) []Setting {
	return suiting(o, level, within(everySearch, labAndLanes, labOnly))
}

// LaneSwitches lists the switches that make a difference to a lane of a race.
func LaneSwitches(o engine.Options, level engine.Position) []Setting {
	return slices.DeleteFunc(suiting(o, level, within(everySearch, labAndLanes)), func(s Setting) bool {
		_, turns := s.Turn(o, level, 1)
		return !turns || !s.HeededBy(o.Algorithm)
	})
}

// suiting leaves out another game's switches, but for those that are there to be turned off.
func suiting(o options, level engine.Position, switches []Setting) []Setting {
	return slices.DeleteFunc(switches, func(s Setting) bool { return s.suits != nil && !s.suits(level) && s.Usual(o) })
}

// Labels lists how a search differs from its algorithm's plain form.
func Labels(l i18n.Lang, o engine.Options) (labels []string) {
	o = o.WithDefaults()
	for _, s := range settings() {
		if s.label != nil && !s.Usual(o) && s.HeededBy(o.Algorithm) {
			labels = append(labels, s.label(o).In(l))
		}
	}
	return labels
}

// usual is the search that the lab opens with.
func usual() options { return options{Algorithm: engine.BFS}.WithDefaults() }

// Usual reports whether the setting is as the lab opens with it.
func (s Setting) Usual(o engine.Options) bool { return s.get(o.WithDefaults()) == s.get(usual()) }

// HeededBy reports whether the setting makes a difference to an algorithm.
func (s Setting) HeededBy(a engine.Algorithm) bool { return s.heeded == nil || s.heeded(a) }

// Unsound reports whether this value alone would cost A* its promise of a shortest solution.
func (s Setting) Unsound(o engine.Options, level engine.Position) bool {
	alone := options{Algorithm: engine.AStar, Student: o.Student}
	return s.set(&alone, s.get(o)) == nil && !alone.Optimal(level)
}

// Turn moves a switch on or back by one value. It reports false if the search is a
// recording of a student's, which cannot heed that.
func (s Setting) Turn(o engine.Options, level engine.Position, by int) (engine.Options, bool) {
	o = o.WithDefaults()
	values := []string{"false", "true"}
	if !s.OnOff() {
		values = s.turns(o, level)
	}
	next := values[(slices.Index(values, s.get(o))+by+len(values))%len(values)]
	_ = s.set(&o, next) // the table's own values parse
	return o, o.Algorithm.Traits().Frontier != engine.Recorded || s.get(o.WithDefaults()) == next
}

// Value names a switch's value.
func (s Setting) Value(o engine.Options) i18n.Msg {
	switch text := s.get(o); {
	case s.show != nil:
		return s.show(o)
	case !s.OnOff():
		return i18n.Msg(text)
	case text == "true":
		return "on##switch"
	}
	return "off##switch"
}

// Meaning says in a line what a switch's value does.
func (s Setting) Meaning(o engine.Options, level engine.Position) i18n.Msg {
	return s.meaning(o, level)
}

// Heading states the value beside the algorithm's name, or is empty if it needs no stating.
func (s Setting) Heading(l i18n.Lang, o engine.Options) string {
	switch {
	case s.equation != "":
		return l.T(s.equation, s.Value(o))
	case s.label == nil:
		return ""
	case !s.Usual(o):
		return s.label(o).In(l)
	case s.get(o) == "true":
		return l.T(s.Does)
	}
	return ""
}
