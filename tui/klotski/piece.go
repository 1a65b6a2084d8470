package klotski

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/i18n"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/tui/canvas"
)

func (p *painter) piece(t sprite) {
	switch {
	case p.cell.H == flat:
		p.slab(t)
	case !p.solid:
		p.outlined(t)
	case t.heading != 0:
		p.car(t)
	default:
		p.carved(t)
	}
}

// gapAbove reports whether pieces are parted by half a row above each, and not by a
// quarter above and below. That leaves a small piece a row to write on, and a tile
// room for tall digits.
func (p *painter) gapAbove() bool {
	return p.cell.H == smallest || p.kind == cast.Numbers && p.cell.H >= tallDigits
}

// inkOn is the colour to write in on a face.
func (p *painter) inkOn(face canvas.Colour) canvas.Colour {
	if face == p.gold || face.Ink() == face.Darker(85) || face.Ink() == p.ink {
		return p.ink
	}
	return p.paper
}

// body fills a piece's shape, whose gaps above and below are parts of its own first
// and last rows, and returns its colour. The active piece is edged with gold or,
// where no edge would show, is gold all over.
func (p *painter) body(t sprite) canvas.Colour {
	face, edged := t.face, t.active && !p.gapAbove() && !p.th.ASCII
	if t.active && (!edged || p.dimmed) {
		face = p.gleam()
	}
	t.each(func(x, y int) {
		behind := p.BG(x, y)
		if edged {
			behind = p.gleam()
			if !t.has(x-1, y) {
				p.Over(x-1, y, '▐', behind)
			}
			if !t.has(x+1, y) {
				p.Over(x+1, y, '▌', behind)
			}
		}
		switch top, bottom := !t.has(x, y-1), !t.has(x, y+1); {
		case p.th.ASCII && bottom:
			p.Set(x, y, '_', canvas.Style{FG: p.well, BG: face, Bold: true})
		case p.th.ASCII:
			p.Set(x, y, ' ', canvas.Style{BG: face})
		case top && p.gapAbove():
			p.Set(x, y, '▄', canvas.Style{FG: face, BG: behind})
		case top:
			p.Set(x, y, '▆', canvas.Style{FG: face, BG: behind})
		case bottom && !p.gapAbove():
			p.Set(x, y, '▂', canvas.Style{FG: behind, BG: face})
		default:
			p.Set(x, y, ' ', canvas.Style{BG: face})
		}
	})
	return face
}

// writingRoom is the part of a solid piece that is clear of its edges.
func (p *painter) writingRoom(t sprite) canvas.Rect {
	room := t.heart().Grow(0, -1)
	if p.th.ASCII && room.H != 1 { // no edge is drawn in the first row
		room.Y, room.H = room.Y-1, room.H+1
	} else if p.gapAbove() && !p.th.ASCII {
		room.H++
	}
	return room
}

// carved draws a solid piece with its name.
func (p *painter) carved(t sprite) {
	face, room := p.body(t), p.writingRoom(t)
	ink := p.inkOn(face)
	if p.kind == cast.Numbers && p.digits(t, ink, face) {
		return
	}
	tag := canvas.Style{FG: ink, Bold: t.Nameless}
	if ink == p.paper && !t.Nameless {
		tag.FG = p.gleam().Lighter(30)
	}
	if caption, ok := p.calligraphy(room, t, ink); ok {
		room = caption
		if p.th.Lang != i18n.Chinese && t.upright {
			if len(t.English)+canvas.Width(t.tag)+3 > t.W { // it would touch the edge
				t.English, _, _ = strings.Cut(t.English, " ")
			}
			t.Chinese = t.English // there is room for only one
		}
	} else if p.cell.H >= 5 && p.kind != cast.Numbers {
		p.trace(t.Rect, t.inside, lipgloss.RoundedBorder(), canvas.Style{FG: face.Lighter(22)})
		room = room.Grow(-2, -1)
	}
	p.inscribe(room, t, canvas.Style{FG: ink, Bold: true}, tag)
}

// outlined draws a piece's outline: heavy if it is active, and double if it stands out.
func (p *painter) outlined(t sprite) {
	border := p.th.Border
	switch {
	case t.active:
		border = p.th.HeavyBorder
	case t.standsOut && p.th.ASCII:
		border = lipgloss.Border{Top: "*", Bottom: "*", Left: "*", Right: "*", TopLeft: "*", TopRight: "*", BottomLeft: "*", BottomRight: "*"}
	case t.standsOut:
		border = lipgloss.DoubleBorder()
	}
	t.silhouette = t.gapless() // outlines keep pieces apart without a gap
	t.each(func(x, y int) { p.Set(x, y, ' ', canvas.Style{}) })
	p.trace(t.Rect, t.has, border, canvas.Style{Bold: t.active})
	room := t.heart().Grow(-1, -1)
	if room.H == 0 {
		room = t.heart().Grow(-1, 0) // a box with no inside is written over
	}
	if t.heading != 0 {
		p.windscreen(t)
	}
	p.inscribe(room, t, canvas.Style{Bold: true}, canvas.Style{Reverse: t.active})
}

// slab draws a piece whose squares are one row tall. Without colour there is no room
// for an outline, so each square has the letter.
func (p *painter) slab(t sprite) {
	if !p.solid {
		style := canvas.Style{Reverse: t.active, Bold: t.standsOut, Underline: t.standsOut}
		t.each(func(x, y int) { p.Set(x, y, ' ', style) })
		for _, c := range t.piece.Cells() {
			square := t.square(c)
			p.Text(square.X+square.W-canvas.Width(t.Label), square.Y, t.Label, style)
		}
		return
	}
	face, rule := t.face, '▁'
	if t.active {
		face = p.gleam()
	}
	if p.th.ASCII {
		rule = '_'
	}
	if p.kind == cast.Numbers {
		p.chequer(t.Rect, t.piece.Cell, face, t.W-len(t.Label), t.Label)
		return
	}
	t.each(func(x, y int) {
		p.Set(x, y, ' ', canvas.Style{BG: face})
		if !t.has(x, y+1) {
			p.Over(x, y, rule, p.well)
		}
	})
	room := t.heart()
	style := canvas.Style{FG: p.inkOn(face), Bold: true, Underline: !t.has(room.X, room.Y+(room.H+1)/2)}
	p.inscribe(room, t, style, style)
}

// inscribe writes the fullest of a piece's inscriptions that fits.
func (p *painter) inscribe(room canvas.Rect, t sprite, name, tag canvas.Style) {
	for _, lines := range p.inscriptions(t, room.W) {
		if len(lines) > room.H || slices.ContainsFunc(lines, func(line string) bool { return canvas.Width(line) > room.W }) {
			continue
		}
		y := room.Y + (room.H-len(lines))/2
		for i, line := range lines {
			x := room.X + (room.W-canvas.Width(line))/2
			if i < len(lines)-1 || !strings.HasSuffix(line, t.tag) {
				p.Text(x, y+i, line, name)
			} else { // the last line ends with the tag
				p.Text(p.Text(x, y+i, strings.TrimSuffix(line, t.tag), name), y+i, t.tag, tag)
			}
		}
		return
	}
}

// inscriptions lists ways to write a piece's name and tag, the fullest first.
func (p *painter) inscriptions(t sprite, width int) [][]string {
	if t.Nameless || p.cell.H == flat {
		return [][]string{{t.tag}, {t.Label}}
	}
	var ways [][]string
	add := func(parts ...[]string) { ways = append(ways, slices.Concat(parts...)) }
	tag, gap := []string{t.tag}, []string{""}
	words := strings.Fields(t.English)
	glyphs := strings.Split(t.Chinese, "")
	bilingual := t.Chinese != t.English

	if bilingual && p.chinese && p.th.Lang != i18n.Chinese && !cast.Single(t.piece) {
		if t.upright && t.W > len(" Huang ") { // or some names would touch the edge
			add(glyphs, gap, words, gap, tag)
			add(glyphs, words, tag)
			add([]string{t.Chinese}, words, tag)
		}
		if width >= len(" Huang Zhong ") || t.standsOut && len(t.English) < width {
			add([]string{t.Chinese, "", t.English, ""}, tag)
			add([]string{t.Chinese, t.English}, tag)
			add([]string{t.Chinese, t.English + " " + t.tag})
			add([]string{t.Chinese + " " + t.English + " " + t.tag})
		}
	}
	if bilingual && p.chinese {
		if t.upright {
			add(glyphs, gap, tag)
			add(glyphs, tag)
		}
		if len(glyphs) > 1 {
			add([]string{t.Chinese}, gap, tag)
		}
		add([]string{t.Chinese}, tag)
		add([]string{t.Chinese + " " + t.tag})
		add([]string{t.Chinese + t.tag})
		add(glyphs[:len(glyphs)-1], []string{glyphs[len(glyphs)-1] + t.tag})
		add(glyphs[:1], tag)
	} else if !bilingual || !cast.Single(t.piece) {
		add([]string{t.English}, tag)
		add(words, tag)
		add([]string{t.English + " " + t.tag})
		add([]string{ansi.Truncate(strings.SplitN(t.English, " ", 2)[0], width, "")}, tag)
	}
	add(tag)
	add([]string{t.Label})
	return ways
}
