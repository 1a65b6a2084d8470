package klotskiview

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/internal/i18n"
	"puzzlescope/internal/view/canvas"
)

func (p *painter) piece(t tile, active bool) {
	if p.solid {
		p.carved(t, active)
	} else {
		p.outlined(t, active)
	}
}

// carved draws a solid piece, lit from the top left. The gaps above and below it
// are parts of its own first and last rows.
func (p *painter) carved(t tile, active bool) {
	face, small := p.ranks[t.rank], p.cell.H == smallest
	if active && (small || p.dimmed || p.th.ASCII) {
		face = p.gold
	}
	left, right, top, bottom := t.X, t.X+t.W-1, t.Y, t.Y+t.H-1
	for x := left; x <= right; x++ {
		above, below := p.BG(x, top), p.BG(x, bottom)
		if active && !small {
			above, below = p.gleam(), p.gleam()
		}
		p.Fill(canvas.Rect{X: x, Y: top, W: 1, H: t.H}, ' ', canvas.Style{BG: face})
		switch {
		case p.th.ASCII:
			p.Set(x, bottom, '_', canvas.Style{FG: p.well, BG: face, Bold: true})
		case small:
			p.Set(x, top, '▄', canvas.Style{FG: face, BG: above})
		default:
			p.Set(x, top, '▆', canvas.Style{FG: face, BG: above})
			p.Set(x, bottom, '▂', canvas.Style{FG: below, BG: face})
		}
	}
	room := t.Grow(0, -1)
	if p.th.ASCII {
		room.Y, room.H = t.Y, t.H-1
	} else if small {
		room.H++
	} else if active {
		for y := top; y <= bottom; y++ {
			p.Over(left-1, y, '▐', p.gleam())
			p.Over(right+1, y, '▌', p.gleam())
		}
	}
	ink := p.paper
	if face == p.gold || face.Ink() == face.Darker(85) || face.Ink() == p.ink {
		ink = p.ink
	}
	tag := canvas.Style{FG: ink}
	if ink == p.paper {
		tag.FG = p.gleam().Lighter(30)
	}
	if caption, ok := p.calligraphy(room, t, ink); ok {
		if room = caption; p.th.Lang != i18n.Chinese && t.upright {
			if len(t.english+t.tag)+3 > t.W { // it would touch the edge
				t.english, _, _ = strings.Cut(t.english, " ")
			}
			t.chinese = t.english // there is room for only one
		}
	} else if p.cell.H >= 5 {
		p.Box(room.Grow(-1, 0), lipgloss.RoundedBorder(), canvas.Style{FG: face.Lighter(22)})
		room = room.Grow(-2, -1)
	}
	p.inscribe(room, t, canvas.Style{FG: ink, Bold: true}, tag)
}

// outlined draws a piece as a box: heavy if it is active, and double for the hero.
func (p *painter) outlined(t tile, active bool) {
	border, style := p.th.Border, canvas.Style{FG: p.ranks[t.rank]}
	if active {
		border, style = p.th.HeavyBorder, canvas.Style{FG: p.gold, Bold: true}
	} else if t.rank == hero && p.th.ASCII {
		border = lipgloss.Border{Top: "*", Bottom: "*", Left: "*", Right: "*", TopLeft: "*", TopRight: "*", BottomLeft: "*", BottomRight: "*"}
	} else if t.rank == hero {
		border = lipgloss.DoubleBorder()
	}
	t.W++ // outlines keep pieces apart without a gap
	p.Fill(t.Rect, ' ', canvas.Style{})
	p.Box(t.Rect, border, style)
	name, tag := canvas.Style{FG: style.FG, Bold: true}, canvas.Style{Reverse: active}
	room := t.Grow(-1, -1)
	if room.H == 0 {
		room = t.Grow(-1, 0) // a box with no inside is written over
	}
	p.inscribe(room, t, name, tag)
}

// inscribe writes the fullest of a piece's inscriptions that fits.
func (p *painter) inscribe(room canvas.Rect, t tile, name, tag canvas.Style) {
	for _, lines := range p.inscriptions(t, room.W) {
		if len(lines) > room.H || slices.ContainsFunc(lines, func(line string) bool { return canvas.Width(line) > room.W }) {
			continue
		}
		y := room.Y + (room.H-len(lines))/2
		for i, line := range lines {
			x := room.X + (room.W-canvas.Width(line))/2
			if i < len(lines)-1 {
				p.Text(x, y+i, line, name)
			} else { // the last line ends with the tag
				p.Text(p.Text(x, y+i, strings.TrimSuffix(line, t.tag), name), y+i, t.tag, tag)
			}
		}
		return
	}
}

// inscriptions lists ways to write a piece's name and tag, the fullest first.
func (p *painter) inscriptions(t tile, width int) [][]string {
	var ways [][]string
	add := func(parts ...[]string) { ways = append(ways, slices.Concat(parts...)) }
	tag, gap := []string{t.tag}, []string{""}
	words := strings.Fields(t.english)
	glyphs := strings.Split(t.chinese, "")
	bilingual := t.chinese != t.english

	if bilingual && p.chinese && p.th.Lang != i18n.Chinese && t.rank != private {
		if t.upright && t.W > len(" Huang ") { // or some names would touch the edge
			add(glyphs, gap, words, gap, tag)
			add(glyphs, words, tag)
			add([]string{t.chinese}, words, tag)
		}
		if width >= len(" Huang Zhong ") || t.rank == hero && len(t.english) < width {
			add([]string{t.chinese, "", t.english, ""}, tag)
			add([]string{t.chinese, t.english}, tag)
			add([]string{t.chinese, t.english + " " + t.tag})
			add([]string{t.chinese + " " + t.english + " " + t.tag})
		}
	}
	if bilingual && p.chinese {
		if t.upright {
			add(glyphs, gap, tag)
			add(glyphs, tag)
		}
		if len(glyphs) > 1 {
			add([]string{t.chinese}, gap, tag)
		}
		add([]string{t.chinese}, tag)
		add([]string{t.chinese + " " + t.tag})
		add([]string{t.chinese + t.tag})
		add(glyphs[:len(glyphs)-1], []string{glyphs[len(glyphs)-1] + t.tag})
	} else if !bilingual || t.rank != private {
		add([]string{t.english}, tag)
		add(words, tag)
		add([]string{t.english + " " + t.tag})
		add([]string{ansi.Truncate(strings.SplitN(t.english, " ", 2)[0], width, "")}, tag)
	}
	add(tag)
	return ways
}
