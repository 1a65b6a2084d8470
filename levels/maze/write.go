package maze

import (
	"fmt"
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/maze"
)

func (gridFormat) Version(engine.Position) int  { return 1 }
func (graphFormat) Version(engine.Position) int { return 1 }

type gridSnapshot struct {
	// Start is there only if the walker stands on a cell that has a sign of its own.
	Start string   `json:"start,omitempty"`
	Rows  []string `json:"rows"`
}

// signsOf writes a maze's cells without the walker.
func signsOf(g maze.Grid) []byte {
	signs := make([]byte, len(g.Cells))
	for i, cost := range g.Cells {
		signs[i] = "#0.23456789"[cost-maze.Wall]
	}
	for _, goal := range g.Goals {
		signs[goal] = 'G'
	}
	return signs
}

func (gridFormat) Snapshot(p engine.Position) any {
	g, s := p.(*maze.Position).Grid(), gridSnapshot{}
	signs := signsOf(g)
	if signs[g.Start] == '.' {
		signs[g.Start] = 'S'
	} else {
		s.Start = p.(*maze.Position).PlaceName(g.Start)
	}
	for row := range slices.Chunk(signs, g.Cols) {
		s.Rows = append(s.Rows, string(row))
	}
	return s
}

func (f gridFormat) Text(p engine.Position) string {
	s := f.Snapshot(p).(gridSnapshot)
	return header("start", s.Start) + strings.Join(s.Rows, "\n") + "\n"
}

func header(key, value string) string {
	if value == "" {
		return ""
	}
	return key + ": " + value + "\n"
}

type graphSnapshot struct {
	Start string   `json:"start"`
	Goal  string   `json:"goal"`
	H     string   `json:"h,omitempty"`
	Roads []string `json:"roads"`
}

func (graphFormat) Snapshot(p engine.Position) any {
	g := p.(*maze.Position).Graph()
	var goals, estimates, roads []string
	for _, goal := range g.Goals {
		goals = append(goals, g.Places[goal].Name)
	}
	beforeCost := " "
	for _, place := range g.Places {
		if place.H > 0 {
			estimates = append(estimates, fmt.Sprint(place.Name, " ", place.H))
		}
		if _, number := cutNumber(place.Name); number != "" {
			beforeCost = " = " // or a cost could be taken for the end of a name
		}
	}
	for _, r := range g.Roads {
		link := " - "
		if r.OneWay {
			link = " > "
		}
		roads = append(roads, fmt.Sprint(g.Places[r.From].Name, link, g.Places[r.To].Name, beforeCost, r.Cost))
	}
	return graphSnapshot{g.Places[g.Start].Name, strings.Join(goals, ", "), strings.Join(estimates, ", "), roads}
}

func (f graphFormat) Text(p engine.Position) string {
	s := f.Snapshot(p).(graphSnapshot)
	return header("start", s.Start) + header("goal", s.Goal) + header("h", s.H) + strings.Join(s.Roads, "\n") + "\n"
}
