package flagset

import (
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
	"puzzlescope/levels/route"
	"puzzlescope/levels/source"
)

// Race adds a race's flags, in which --algo takes a list and the other settings are
// for every lane. Once they are parsed, the function returns the race.
func (s Set) Race(shared *engine.Options) func() (route.Race, error) {
	var race route.Race
	var lanes []string
	s.Search(shared)
	algo := s.Lookup("algo")
	algo.Usage = s.Lang.T("two to four lanes, such as bfs,astar,astar:weight=3; a lane may set %s", laneSettings())
	algo.Value = &Value{Kind: "lanes", Parse: func(text string) error {
		lanes = append(lanes, strings.Split(text, ",")...)
		return nil
	}}
	s.BoolVar(&race.Maps, "maps", false, s.Lang.T("show each lane on the map of the state space"))
	s.Var(&Value{Kind: "tick", Parse: func(text string) (err error) {
		race.Tick = route.Finish
		if text != string(timeline.ToEnd) {
			race.Tick, err = strconv.Atoi(text)
		}
		return Unless(err == nil && race.Tick >= 0, "give the number of a tick, or end")
	}}, "at", s.Lang.T("tick to open at, or end for the results"))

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

// laneTable splits a lane's algorithm from the settings that may follow it.
func laneTable() (algorithm Setting, others []Setting) {
	all := within(everySearch, labAndLanes)
	return all[0], all[1:]
}

func laneSettings() string {
	var names []string
	_, others := laneTable()
	for _, s := range others {
		names = append(names, s.Name)
	}
	return Join(names)
}

// lane reads "astar:weight=3:symmetry=none".
func (s Set) lane(text string, o engine.Options) (engine.Options, error) {
	s.Stepped = true
	algorithm, others := laneTable()
	parts := strings.Split(text, ":")
	if err := algorithm.read(s, &o, parts[0]); err != nil {
		return o, err
	}
	for _, part := range parts[1:] {
		name, value, hasValue := strings.Cut(part, "=")
		i := slices.IndexFunc(others, func(s Setting) bool { return s.Name == name })
		if i < 0 || !hasValue && !others[i].OnOff() {
			return o, i18n.Errorf("write a setting as name=value, where the name is one of %s", laneSettings())
		}
		if !hasValue {
			value = "true"
		}
		if err := others[i].read(s, &o, value); err != nil {
			return o, err
		}
	}
	return o, nil
}
