// Package klotski draws and plays the sliding-block family: Klotski's generals,
// bent pieces, cars and numbered tiles.
package klotski

import (
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// View is the board of the whole family.
var View = board.View{
	Game:    klotski.Game,
	Full:    full,
	Small:   miniature,
	Printed: printed,
	Caption: caption,
	Legend:  legend,
	Figure:  figure,
	Table:   newTable,

	NewDraft:   newDraft,
	ParseDraft: parseDraft,
}

func full(pic board.Picture, room board.Size) board.Sketch {
	g := largestGrid(pic.Position.(*klotski.Position).Layout(), room)
	return board.Sketch{Size: g.size(), Scale: g.cell.W * g.cell.H, Fills: true, Paint: func(th *theme.Theme, c *canvas.Canvas) {
		newTray(pic).fill(th, c)
	}}
}

func printed(_ *theme.Theme, pic board.Picture, width int) board.Sketch {
	l := pic.Position.(*klotski.Position).Layout()
	g := largestGrid(l, board.Size{W: width, H: newGrid(l, leastGrid(l).cell.H+1).size().H})
	size := g.size()
	if picture := tinyGrid(l).floorSize(); pictured(l) && size.W+insetGap+picture.W <= width {
		g, size.W = g.beside(picture), size.W+insetGap+picture.W
	}
	return sketch(pic, size, g, (*tray).draw)
}

// sketch is for a board without its surroundings.
func sketch(pic board.Picture, size board.Size, g grid, draw func(*tray, *painter)) board.Sketch {
	return board.Sketch{Size: size, Paint: func(th *theme.Theme, c *canvas.Canvas) {
		s := newTray(pic)
		p := newPainter(th, c, s.kind)
		p.grid = g
		draw(s, p)
		p.finish()
	}}
}

func caption(th *theme.Theme, before engine.Position, move engine.Move) string {
	who, path := cast.Mover(before.(*klotski.Position).Layout(), move)
	if path == "" {
		return string(move)
	}
	return th.Plain(who.In(th.Lang) + " " + strings.NewReplacer("u", "↑", "d", "↓", "l", "←", "r", "→").Replace(path))
}
