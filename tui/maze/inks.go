package maze

import (
	"puzzlescope/engine/maze"
	"puzzlescope/engine/statemap"
	"puzzlescope/i18n"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// inks are the colours for one theme. The search's are those of every map.
type inks struct {
	th *theme.Theme
	canvas.MapColours
	wall, floor, mud, mudText, road, muted, start canvas.Colour
}

func inksFor(th *theme.Theme) inks {
	hue, shade := canvas.Hue, func(onLight, onDark theme.Colour) canvas.Colour { return canvas.Shade(th, onLight, onDark) }
	k := inks{
		th: th, MapColours: canvas.MapColoursFor(th.Dark),
		wall:    shade(hue(0x8f8a80, 245, 8), hue(0x464c5c, 239, 8)),
		floor:   shade(hue(0xf1ede3, 255, 0), hue(0x1c1f26, 234, 0)),
		mud:     shade(hue(0xb8a07a, 144, 0), hue(0x7a5426, 94, 0)),
		mudText: shade(hue(0x5c3d10, 52, 3), hue(0xe8c48c, 180, 3)),
		road:    shade(hue(0x8f8a80, 245, 8), hue(0x7c869c, 244, 8)),
		muted:   shade(hue(0x666259, 241, 8), hue(0xa3abbb, 248, 7)),
		start:   shade(hue(0x1a1a1a, 234, 0), hue(0xffffff, 231, 15)),
	}
	if th.Depth == theme.Colours16 {
		k.floor, k.mud = 0, 0
	}
	return k
}

// pick needs to be told which of sixteen colours to use, since rounding would merge them.
func (k inks) pick(rgb uint32, basic uint8) canvas.Colour {
	return canvas.Pick(k.th, canvas.Hue(rgb, canvas.Numbered(rgb), basic))
}

// of is the colour of a role. That of a wave is one of its rings.
func (k inks) of(r role) canvas.Colour {
	switch r {
	case done, doneBackward:
		return k.band(r, 2, 6)
	case waiting, offered:
		return k.pick(k.Frontier, 11)
	case onWay, start:
		return k.start
	case goal:
		return k.pick(k.Goal, 13)
	case walker:
		return k.pick(k.Losing, 9)
	}
	return k.floor
}

// band is the colour of one of a wave's rings. They run along the ramp and back, so a ring
// keeps its colour however far the wave goes, and every other one is a shade apart.
func (k inks) band(r role, ring, perRamp int) canvas.Colour {
	along := ring % (2 * perRamp)
	status, basics := statemap.Done, [2]uint8{4, 6}
	if r == doneBackward {
		status, basics = statemap.DoneBackward, [2]uint8{5, 1}
	}
	rgb := k.Layer(status, 100*min(along, 2*perRamp-along)/perRamp)
	switch {
	case !k.th.Dark:
		rgb = canvas.Mix(rgb, 0xffffff, 62-ring%2*20)
	case ring%2 == 1:
		rgb = canvas.Mix(rgb, 0, 22)
	}
	return k.pick(rgb, basics[ring%2])
}

// ground is the colour of a cell that costs so much, under another colour.
func (k inks) ground(cost int8, under canvas.Colour, strength int) canvas.Colour {
	switch {
	case cost == maze.Wall:
		return k.wall
	case cost <= 1 || k.th.Depth < theme.Colours256:
		return under
	}
	return k.mix(under, k.mud, strength*(int(cost)+2)/(maze.MaxGround+2))
}

func (k inks) mix(a, b canvas.Colour, percent int) canvas.Colour {
	return k.pick(canvas.Mix(a.RGB(), b.RGB(), percent), 0)
}

// filled is the style of text on a role's colour. With no colour, the roles that matter most
// differ by weight.
func (k inks) filled(r role, colour canvas.Colour) canvas.Style {
	plain := k.th.Depth == theme.NoColour
	return canvas.Style{FG: colour.Ink(), BG: colour, Bold: r >= waiting, Reverse: plain && r >= onWay && r != offered, Underline: plain && (r == waiting || r == offered)}
}

// key is an entry of a legend.
func (k inks) key(sample string, style canvas.Style, name i18n.Msg) string {
	c := canvas.New(canvas.Width(sample), 1)
	c.Text(0, 0, sample, style)
	return k.th.Plain(c.String()) + " " + k.th.Muted.Render(k.th.T(name))
}

// legend names the search's colours. Without colour, sample gives what stands for each.
func (k inks) legend(m marks, sample func(role) string) (keys []string) {
	names := []struct {
		role
		name i18n.Msg
	}{{done, "expanded##on the ground"}, {doneBackward, "from the goal##on the ground"}, {waiting, "frontier##on the map"}, {walker, "now##on the ground"}, {onWay, "path##on the ground"}}
	for _, n := range names {
		if n.role == done || n.role == waiting || m.has(n.role) {
			keys = append(keys, k.key(sample(n.role), k.filled(n.role, k.of(n.role)), n.name))
		}
	}
	return keys
}
