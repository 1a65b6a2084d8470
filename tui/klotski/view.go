// Package klotski draws and plays the sliding-block family: Klotski's generals on a
// scroll, bent pieces, cars and numbered tiles.
package klotski

import (
	"fmt"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/tui/board"
	"puzzlescope/tui/theme"
)

// View implements [board.View]. Any one draws the whole family, but its words are
// those of one kind: the zero value's are Klotski's.
type View struct{ kind kind }

// ViewOf returns the view whose words suit a position.
func ViewOf(p engine.Position) board.View { return View{kindOf(p.(*klotski.Position).Layout())} }

func (v View) Title() i18n.Msg {
	return [...]i18n.Msg{kingdoms: "Klotski", shapes: "Sliding blocks##kind", traffic: "Traffic##kind", numbers: "Number tiles##kind"}[v.kind]
}

func (v View) Classical() bool { return v.kind == kingdoms }

func (v View) HowToPlay() i18n.Msg {
	return [...]i18n.Msg{
		kingdoms: "Pick a piece and slide it with the arrows. Bring Cao Cao to the exit.",
		shapes:   "Pick a piece and slide it with the arrows, until the board matches the goal.",
		traffic:  "Pick a car and drive it with the arrows. Clear a way out for the red car.",
		numbers:  "An arrow or a click slides a tile into the gap. Put the tiles in order.",
	}[v.kind]
}

func (View) RuleName(rule engine.Rule) i18n.Msg {
	switch rule {
	case klotski.RuleStep:
		return "each cell counts"
	case klotski.RuleLine:
		return "each line counts"
	}
	return "each slide counts"
}

// Unit calls a tile's step a move, as players of tiles do.
func (v View) Unit(rule engine.Rule) i18n.Msg {
	if rule == klotski.RuleStep && v.kind != numbers {
		return "steps##unit"
	}
	return "moves##unit"
}

func (View) Summary(lang i18n.Lang, p engine.Position) string {
	l := p.(*klotski.Position).Layout()
	n := len(l.Pieces)
	count := lang.N(n, "%d piece", "%d pieces", n)
	switch kindOf(l) {
	case traffic:
		count = lang.N(n, "%d car", "%d cars", n)
	case numbers:
		count = lang.N(n, "%d tile", "%d tiles", n)
	}
	return lang.T("%s, %s##list", fmt.Sprintf("%dx%d", l.Rows, l.Cols), count)
}

// mover returns who makes a move, and his path.
func mover(before engine.Position, move engine.Move) (actor, string, bool) {
	s := newScene(board.Picture{Position: before, Move: move})
	if s.active() == none {
		return actor{}, "", false
	}
	return s.cast[s.active()], s.marked.Path, true
}

// legs calls leg for each straight stretch of a path.
func legs(path string, leg func(direction, cells int)) {
	for path != "" {
		rest := strings.TrimLeft(path, path[:1])
		leg(strings.IndexByte(directions, path[0]), len(path)-len(rest))
		path = rest
	}
}

func (View) Words(lang i18n.Lang, before engine.Position, move engine.Move) string {
	who, path, ok := mover(before, move)
	if !ok {
		return string(move)
	}
	var route string
	legs(path, func(direction, cells int) {
		leg := lang.T([...]i18n.Msg{"up##slide", "down##slide", "left##slide", "right##slide"}[direction])
		if cells > 1 {
			leg = lang.T("%s %d cells", leg, cells)
		}
		if route != "" {
			leg = lang.T("%s, then %s##slide", route, leg)
		}
		route = leg
	})
	return lang.T("%s goes %s", who.called(lang), route)
}

func (View) Brief(th *theme.Theme, before engine.Position, move engine.Move) string {
	who, path, ok := mover(before, move)
	if !ok {
		return string(move)
	}
	text := who.called(th.Lang) + " "
	legs(path, func(direction, cells int) {
		text += strings.Repeat([...]string{"↑", "↓", "←", "→"}[direction], cells)
	})
	return th.Plain(text)
}

func (View) MinSize(p engine.Position, _ board.Size) board.Size {
	return leastGrid(p.(*klotski.Position).Layout()).size()
}

func (View) Scale(p engine.Position, room board.Size) int {
	if g := largestGrid(p.(*klotski.Position).Layout(), room); room.Holds(g.size()) {
		return g.cell.W * g.cell.H
	}
	return 0
}

func (View) Still(th *theme.Theme, pic board.Picture, room board.Size) string {
	s := newScene(pic)
	return s.Draw(th, room)
}

func (View) Plain(th *theme.Theme, pic board.Picture, width int) string {
	s := newScene(pic)
	g := largestGrid(s.layout, board.Size{W: width, H: newGrid(s.layout, leastGrid(s.layout).cell.H+1).size().H})
	room := g.size()
	if picture := tinyGrid(s.layout).floorSize(); pictured(s.layout) && room.W+insetGap+picture.W <= width {
		g, room.W = g.beside(picture), room.W+insetGap+picture.W
	}
	p := newPainter(th, room, s.kind)
	p.grid = g
	s.draw(p)
	return board.Printed(th, p.finish())
}

func (View) Extra(p engine.Position, _ bool) (engine.Position, bool) { return p, false }
func (View) ExtraName() i18n.Msg                                     { return "" }
