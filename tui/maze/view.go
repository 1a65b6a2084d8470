// Package maze draws mazes and graphs, and the searches that spread over them.
package maze

import (
	"strconv"

	"puzzlescope/engine"
	"puzzlescope/engine/maze"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/svg"
	"puzzlescope/tui/theme"
)

// Maze is how mazes look.
var Maze = board.View{
	Game:   maze.GameMaze,
	Ground: field{},
	Full: func(pic board.Picture, room board.Size) board.Sketch {
		m := marksOf(pic)
		whole := fit(m.level.Grid(), room, true)
		return board.Sketch{Size: whole.size(), Scale: whole.w*whole.h/2 + 1, Fills: true, Paint: func(th *theme.Theme, c *canvas.Canvas) {
			fit(whole.Grid, c.Size(), board.Solid(th)).paint(th, c, m)
		}}
	},
	Least: func(p engine.Position, _ board.Size) board.Size {
		g := p.(*maze.Position).Grid()
		return board.Size{W: min(2*g.Cols, 20), H: min(g.Rows(), 7)} // a larger one scrolls
	},
	Small: sketchMaze,
	Printed: func(th *theme.Theme, pic board.Picture, width int) board.Sketch {
		g := pic.Position.(*maze.Position).Grid()
		return sketchMaze(th, pic, board.Size{W: min(width, 2*g.Cols), H: g.Rows()})
	},
	Caption: func(th *theme.Theme, before engine.Position, move engine.Move) string {
		return puzzles.Tell(before, move).In(th.Lang)
	},
	Figure: func(pic board.Picture) svg.Drawing { return mazeFigure(paper(), marksOf(pic)) },
	Table:  func(pic board.Picture) board.Table { return &mazeTable{newWalk(pic)} },
}

func sketchMaze(th *theme.Theme, pic board.Picture, room board.Size) board.Sketch {
	m := marksOf(pic)
	l := fit(m.level.Grid(), room, board.Solid(th))
	return board.Sketch{Size: l.size(), Paint: func(th *theme.Theme, c *canvas.Canvas) { l.paint(th, c, m) }}
}

// Graph is how graphs look.
var Graph = board.View{
	Game:   maze.GameGraph,
	Ground: network{},
	Full: func(pic board.Picture, room board.Size) board.Sketch {
		s := sketchGraph(nil, pic, room)
		s.Scale = s.W * s.H / (12 * pic.Position.(*maze.Position).Sites())
		return s
	},
	Least: func(engine.Position, board.Size) board.Size { return board.Size{W: 30, H: 7} },
	Small: sketchGraph,
	Caption: func(th *theme.Theme, before engine.Position, move engine.Move) string {
		return string(move) + th.Muted.Render(" +"+strconv.Itoa(engine.Cost(before, move)))
	},
	Figure: func(pic board.Picture) svg.Drawing { return graphFigure(paper(), marksOf(pic)) },
	Table:  func(pic board.Picture) board.Table { return &graphTable{newWalk(pic)} },
}

func sketchGraph(_ *theme.Theme, pic board.Picture, room board.Size) board.Sketch {
	m := marksOf(pic)
	size := chartSize(m.level.Graph(), room)
	return board.Sketch{Size: size, Paint: func(th *theme.Theme, c *canvas.Canvas) { chartOf(m.level.Graph(), size).paint(th, c, m) }}
}

func paper() *theme.Theme { return theme.For(theme.Look{Depth: theme.TrueColour}) }
