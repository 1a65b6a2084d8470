// Package maze describes mazes and graphs, and reads and writes them.
package maze

import (
	"fmt"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/maze"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzle"
)

// Maze describes mazes.
var Maze = &puzzle.Descriptor{
	Game:     maze.GameMaze,
	Aliases:  []string{"mazes", "迷宫", "迷宮"},
	Rules:    []engine.Rule{maze.RuleCost},
	Teaching: true,

	Kind:     puzzle.Kind{Title: "Maze", HowToPlay: "Walk from S to every G with the arrows, or click a cell. A digit is what a cell costs."},
	RuleName: ruleName,
	Summary:  summariseMaze,
	Words:    tellStep,
	Reasons:  walking{},
	Spell:    spellSteps,
	Format:   gridFormat{},
	Student:  tourForm{},
}

// Graph describes graphs.
var Graph = &puzzle.Descriptor{
	Game:     maze.GameGraph,
	Aliases:  []string{"graphs", "roadmap", "图", "地图"},
	Rules:    []engine.Rule{maze.RuleCost},
	Teaching: true,

	Kind:     puzzle.Kind{Title: "Road map", HowToPlay: "Click the next place, or point with the arrows and press Space. Find the cheapest way."},
	RuleName: ruleName,
	Summary:  summariseGraph,
	Words:    tellRoad,
	Reasons:  walking{},
	Spell:    spellRoads,
	Format:   graphFormat{},
	Student:  studentForm{},
}

func ruleName(engine.Rule) i18n.Msg { return "the cheapest way wins" }

func summariseMaze(lang i18n.Lang, p engine.Position) string {
	g := p.(*maze.Position).Grid()
	return lang.T("%s, %s##list", fmt.Sprintf("%dx%d", g.Rows(), g.Cols), lang.N(len(g.Goals), "%d goal##maze", "%d goals##maze", len(g.Goals)))
}

func summariseGraph(lang i18n.Lang, p engine.Position) string {
	g := p.(*maze.Position).Graph()
	return lang.T("%s, %s##list", lang.N(len(g.Places), "%d place", "%d places", len(g.Places)), lang.N(len(g.Roads), "%d road", "%d roads", len(g.Roads)))
}

func tellStep(lang i18n.Lang, before engine.Position, move engine.Move) string {
	ways := map[engine.Move]i18n.Msg{maze.Up: "Up##walk", maze.Down: "Down##walk", maze.Left: "Left##walk", maze.Right: "Right##walk"}
	if cost := before.(*maze.Position).Cost(move); cost != 1 {
		return lang.T("%s, for %d##cost", ways[move], cost)
	}
	return lang.T(ways[move])
}

func tellRoad(lang i18n.Lang, before engine.Position, move engine.Move) string {
	return lang.T("%s to %s, for %d", before.String(), string(move), before.(*maze.Position).Cost(move))
}

// spellSteps takes "UUrr" for four moves.
func spellSteps(_ engine.Position, words []engine.Move) (moves []engine.Move) {
	for _, word := range words {
		letters := strings.ToLower(string(word))
		if strings.Trim(letters, "udlr") != "" {
			moves = append(moves, word)
			continue
		}
		for _, letter := range letters {
			moves = append(moves, engine.Move(letter))
		}
	}
	return moves
}

// spellRoads joins the words of each name. A way is often written with its start, and with arrows.
func spellRoads(start engine.Position, words []engine.Move) (moves []engine.Move) {
	names := map[string]engine.Move{}
	for _, place := range start.(*maze.Position).Graph().Places {
		names[spelling(place.Name)] = engine.Move(place.Name)
	}
	for len(words) > 0 {
		move, taken, text := words[0], 1, ""
		for i, word := range words[:min(len(words), maxName/2)] {
			text = strings.TrimSpace(text + " " + string(word))
			if name, ok := names[spelling(text)]; ok {
				move, taken = name, i+1
			}
		}
		if strings.Trim(string(move), "->→") != "" && (moves != nil || string(move) != start.String()) {
			moves = append(moves, move)
		}
		words = words[taken:]
	}
	return moves
}
