package mapview

import (
	"slices"

	"puzzlescope/engine/statemap"
	"puzzlescope/i18n"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// label marks the start, the nearest goal, where the player is and the pointer.
func (v View) label(t *theme.Theme, picture *canvas.Canvas, inks *inks, l lens) {
	var taken []canvas.Rect
	width := int(l.size.x / dotsAcross)
	pin := func(s statemap.State, glyph string, name i18n.Msg, ink ink) {
		at, style := l.cell(s), canvas.Style{FG: inks[ink], Bold: true}
		picture.Text(at.X, at.Y, t.Plain(glyph), style)
		text := " " + t.T(name) + " "
		box := canvas.Rect{Y: at.Y - 1, W: canvas.Width(text), H: 1}
		box.X = max(min(at.X-box.W/2, width-box.W), 0)
		if box.Y < 0 {
			box.Y = 1
		}
		crosses := func(other canvas.Rect) bool {
			return other.Y == box.Y && other.X <= box.X+box.W && box.X <= other.X+other.W
		}
		if !v.Bare && l.sees(l.spot(s)) && !slices.ContainsFunc(taken, crosses) {
			picture.Text(box.X, box.Y, text, style)
			taken = append(taken, box)
		}
	}
	if len(v.Trail) > 0 {
		pin(v.Trail[len(v.Trail)-1], "@", "you are here", frontierInk)
	}
	if len(v.Trail) == 0 || v.Trail[len(v.Trail)-1] != 0 {
		pin(0, "◆", "start##on the map", answerInk)
	}
	switch {
	case v.searching() && v.Coverage.Solved:
		pin(v.here(), t.Star, "goal##on the map", goalInk)
	case len(v.Map.Goals) > 0:
		pin(v.Map.Goals[0], t.Star, "goal##on the map", goalInk)
	}
	if m := v.Map; m.Flow && m.Lost > 0 && len(m.Goals) > 0 && v.Zoom == 0 && !v.Bare {
		picture.Text(0, 0, t.T("can be won: %s", widget.Number(m.Len()-m.Lost)), canvas.Style{FG: inks[backInk-1]})
		picture.Text(0, int(l.size.y/dotsDown)-1, t.T("lost: %s", widget.Number(m.Lost)), canvas.Style{FG: inks[losingInk]})
	}
	if v.Pointing {
		at, style := l.cell(v.Pointer), canvas.Style{FG: inks[answerInk], Bold: true}
		picture.Set(at.X-1, at.Y, '[', style)
		picture.Set(at.X+1, at.Y, ']', style)
	}
}

// withCard shows the pointer's board in the corner farthest from it.
func (v View) withCard(t *theme.Theme, picture string, pointer board.Point, room widget.Size) string {
	_, position := v.Map.Path(v.Pointer)
	most := widget.Size{W: room.W/3 - 4, H: min(room.H/2, 12)}
	mini := boards.For(position).Mini(t, board.Picture{Position: position}, most)
	size := widget.Measure(mini)
	size.W, size.H = size.W+4, size.H+2
	if !room.Holds(size) {
		return picture
	}
	var corner board.Point
	if pointer.X < room.W*2/3 {
		corner.X = room.W - size.W
	}
	if pointer.Y < room.H/2 && len(v.Trail) == 0 {
		corner.Y = room.H - size.H
	}
	return widget.Overlay(picture, widget.Panel{}.Draw(t, mini, size), corner.X, corner.Y)
}

// Legend names the inks of the map in a room, as many as fit in a width.
func (v View) Legend(t *theme.Theme, room widget.Size, width int) string {
	type entry struct {
		ink  ink
		sign rune
		name i18n.Msg
	}
	entries := []entry{{doneInk + shades/2, '⣿', "done##layer"}, {frontierInk, '⣿', "frontier##on the map"}, {unseenInk, '⣿', "unseen##on the map"}}
	if len(v.Map.Goals) > 0 {
		entries = append(entries, entry{goalInk, '⣿', "goal##on the map"})
	}
	for i, e := range entries {
		if dot := e.ink.dot(t); dot != 0 {
			entries[i].sign = dot
		}
	}
	_, boards := v.gallery(t, room)
	if _, nodes := v.fewInSight(v.lens(room)); boards || nodes {
		signs := []rune("●■○─⠡★✗")
		if t.ASCII {
			signs = []rune("O#o-.Gx")
		}
		entries = append(entries[:3], entry{doneInk + shades/2, 0, "tree##edge"}, entry{seenEdgeInk, 0, "to a seen state"})
		for i := range entries {
			entries[i].sign = signs[i]
		}
		if len(v.Trail) > 0 && !v.searching() { // no search has marked anything
			entries = []entry{{frontierInk, '@', "you are here"}}
		}
		entries = append(entries, entry{goalInk, signs[5], "goal##on the map"})
		if v.Map.Lost > 0 {
			entries = slices.Insert(entries, min(len(entries), 3), entry{losingInk, signs[6], "lost##on the map"})
		}
	}
	line, x := canvas.New(width, 1), 0
	for _, e := range entries {
		name := " " + t.T(e.name) + "  "
		if x+canvas.Width(name)-1 > width {
			break
		}
		line.Set(x, 0, e.sign, canvas.Style{FG: inksFor(t)[e.ink]})
		x = line.Text(x+1, 0, name, canvas.Style{})
	}
	return line.Trimmed()
}

// Extent says how much of the space is on the map, and warns if that is not all.
func (v View) Extent(t *theme.Theme) string {
	if v.Map.Stop != "" {
		return t.Warn.Render(explain.Extent(t.Lang, v.Map))
	}
	return t.Muted.Render(explain.Extent(t.Lang, v.Map))
}

// Status describes the pointer's state or the player's trail, or else is empty.
func (v View) Status(t *theme.Theme) string {
	m, onTrail := v.Map, len(v.Trail) > 0 && !v.searching()
	switch {
	case v.Pointing:
		return widget.Facts(t, t.T("%s from the start", v.length(t, m.Depth(v.Pointer))), v.outlook(t, v.Pointer))
	case onTrail && m.LosingMove(v.Trail) > 0:
		return t.Bad.Render(t.T("Move %d lost the game: no goal can be reached after it.", m.LosingMove(v.Trail)))
	case onTrail:
		return widget.Facts(t, t.T("You are here, after %s", v.length(t, len(v.Trail)-1)), v.outlook(t, v.here()))
	case v.Coverage != nil && v.Coverage.Outside > 0:
		return t.Warn.Render(t.T("%s of the search's nodes are beyond the part that is mapped.", widget.Number(v.Coverage.Outside)))
	}
	return ""
}

func (v View) outlook(t *theme.Theme, s statemap.State) string {
	switch moves, known := v.Map.ToGoal(s); {
	case v.Map.IsGoal(s):
		return t.Good.Render(t.T("a goal"))
	case known:
		return t.T("%s from a goal", v.length(t, moves))
	case v.Map.IsLost(s):
		return t.Bad.Render(t.T("no goal can be reached"))
	}
	return t.Muted.Render(t.T("how far from a goal is not known"))
}

func (v View) length(t *theme.Theme, n int) string {
	return puzzles.Length(t.Lang, v.Map.Start, n)
}
