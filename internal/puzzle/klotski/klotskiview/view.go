// Package klotskiview is Klotski's board: carved pieces in a wooden tray, on a scroll.
package klotskiview

import (
	"fmt"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/canvas"
	"puzzlescope/internal/view/theme"
)

// View implements [board.View].
type View struct{}

func (View) Title() i18n.Msg { return "Klotski" }

func (View) Classical() bool { return true }

func (View) HowToPlay() i18n.Msg {
	return "Pick a piece and slide it with the arrows. Bring Cao Cao to the exit."
}

func (View) RuleName(rule engine.Rule) i18n.Msg {
	if rule == klotski.RuleStep {
		return "each cell counts"
	}
	return "each slide counts"
}

func (View) Unit(rule engine.Rule) i18n.Msg {
	if rule == klotski.RuleStep {
		return "steps##unit"
	}
	return "moves##unit"
}

func (View) Summary(lang i18n.Lang, p engine.Position) string {
	l := p.(*klotski.Position).Layout()
	return lang.T("%s, %s##list", fmt.Sprintf("%dx%d", l.Rows, l.Cols), lang.N(len(l.Pieces), "%d piece", "%d pieces", len(l.Pieces)))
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
	return newGrid(p.(*klotski.Position).Layout(), smallest).size()
}

func (View) Scale(p engine.Position, room board.Size) int {
	if g := fit(p.(*klotski.Position).Layout(), room); room.Holds(g.size()) {
		return g.cell.W * g.cell.H
	}
	return 0
}

func (View) Still(th *theme.Theme, pic board.Picture, room board.Size) string {
	s := newScene(pic)
	return s.Draw(th, room)
}

func (View) Plain(th *theme.Theme, pic board.Picture, width int) string {
	pic.Letters = true
	s := newScene(pic)
	g := newGrid(s.layout, smallest+1)
	if g.size().W > width {
		g = newGrid(s.layout, smallest)
	}
	p := newPainter(th, canvas.New(g.size().W, g.size().H), g)
	s.draw(p)
	return board.Printed(th, p.finish())
}

func (View) Extra(p engine.Position) (engine.Position, bool) { return p, false }
func (View) ExtraName() i18n.Msg                             { return "" }
