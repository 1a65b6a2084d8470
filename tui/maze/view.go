// Package maze draws mazes and graphs, and the searches that spread over them.
package maze

import (
	"github.com/charmbracelet/x/ansi"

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
	if size := l.size(); l.shrink > 1 && pic.Bare { // among others, what counts is where the walker stands
		// The window moves in strides, so that a node and its children mostly share one.
		across, down := max(l.window.W/2, 1), max(l.window.H/2, 1)
		col, row := l.Start%l.Cols/across*across+across/2, l.Start/l.Cols/down*down+down/2
		l = around(l.Grid, scale{l.w, l.h, 1}, size, row*l.Cols+min(col, l.Cols-1))
	}
	return board.Sketch{Size: l.size(), Paint: func(th *theme.Theme, c *canvas.Canvas) { l.paint(th, c, m) }}
}

// Graph is how graphs look.
var Graph = board.View{
	Game:   maze.GameGraph,
	Ground: network{},
	Full: func(pic board.Picture, room board.Size) board.Sketch {
		m := marksOf(pic)
		size := chartSize(m.level.Graph(), room)
		return board.Sketch{Size: size, Scale: size.W * size.H / (16 * len(m.roles)), Paint: func(th *theme.Theme, c *canvas.Canvas) {
			chartOf(m.level.Graph(), size).paint(th, c, m)
		}}
	},
	Least: func(engine.Position, board.Size) board.Size { return board.Size{W: 30, H: 7} },
	Small: sketchPlace,
	Caption: func(th *theme.Theme, before engine.Position, move engine.Move) string {
		return string(move) + th.Muted.Render(" +"+strconv.Itoa(engine.Cost(before, move)))
	},
	Figure: func(pic board.Picture) svg.Drawing {
		if pic.Bare {
			return placeFigure(pic.Position)
		}
		return graphFigure(paper(), marksOf(pic))
	},
	Table: func(pic board.Picture) board.Table { return &graphTable{newWalk(pic)} },
}

// sketchPlace is a graph in miniature: the name of the place, which is all that sets a state apart.
func sketchPlace(_ *theme.Theme, pic board.Picture, room board.Size) board.Sketch {
	p, widest := pic.Position.(*maze.Position), 1
	for _, place := range p.Graph().Places {
		widest = max(widest, canvas.Width(place.Name))
	}
	size := board.Size{W: max(min(widest+4, room.W), 3), H: 3}
	if room.H < size.H {
		size.H = 1
	}
	return board.Sketch{Size: size, Paint: func(th *theme.Theme, c *canvas.Canvas) {
		edge := canvas.Style{FG: inksFor(th).road}
		if p.Solved() {
			edge.FG = inksFor(th).of(goal)
		}
		if size.H > 1 {
			c.Box(canvas.Rect{W: size.W, H: size.H}, th.Border, edge)
		}
		c.Centre(0, size.H/2, size.W, ansi.Truncate(p.String(), size.W-size.H+1, "…"), canvas.Style{Bold: true})
	}}
}

func placeFigure(p engine.Position) svg.Drawing {
	d := svg.Drawing{W: 12*float64(max(canvas.Width(p.String()), 6)) + 8, H: 32}
	d.Rect(0, 0, d.W, d.H, 4, svg.Paint{Fill: 0xffffff})
	d.Text(d.W/2, d.H/2, 20, svg.Middle, 0x1a1a1a, p.String())
	return d
}

func paper() *theme.Theme { return theme.For(theme.Look{Depth: theme.TrueColour}) }
