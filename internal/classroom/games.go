package classroom

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/levels/play"
	"puzzlescope/levels/route"
)

// mostKept is how many moves a mark keeps. Marks count against no quota, so they need a bound.
const mostKept = 1000

// kept returns the moves of a game that go with its mark.
func kept(game play.Saved) []engine.Move {
	moves := game.Attempt()
	return slices.Clone(moves[:min(len(moves), mostKept)])
}

// Games implements [host.Class].
func (s *Seat) Games(which int) []route.StudentGame {
	r := s.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if !s.member.teacher || which < 0 || which >= len(r.tasks) {
		return nil
	}
	named := map[string]int{}
	for _, m := range r.members {
		named[strings.ToLower(m.name)]++
	}
	var games []route.StudentGame
	for _, m := range r.members {
		mark, game := m.marks[r.tasks[which].blank.ID], route.StudentGame{Student: m.name, Level: *r.tasks[which].level}
		if len(mark.Log) == 0 {
			continue
		}
		if named[strings.ToLower(m.name)] > 1 {
			game.Student += " " + tag(m.id)
		}
		game.Level.Moves = mark.Log
		if mark.Extras > 0 {
			game.Level.Start = play.Saved{Extras: mark.Extras, SmallExtra: mark.SmallExtra}.Start(game.Level.Start)
			game.Level.Key, game.Level.Par = "", nil
		}
		games = append(games, game)
	}
	slices.SortFunc(games, func(a, b route.StudentGame) int {
		return cmp.Compare(strings.ToLower(a.Student), strings.ToLower(b.Student))
	})
	return games
}
