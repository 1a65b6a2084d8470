package mapview

import (
	"sync"

	"puzzlescope/engine/statemap"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// ink is what something is drawn in. Where several share a cell, the greatest shows.
type ink uint8

// shades is the number of steps from the first layer's colour to the last's.
const shades = 48

const (
	noInk ink = iota
	edgeInk
	lostInk
	unseenInk
	seenEdgeInk
	unseenNodeInk // brighter, since a node stands alone
	goalInk
	doneInk                        // the first of the shades
	backInk     = doneInk + shades // likewise, for a search from the goal
	pathInk     = backInk + shades
	frontierInk = pathInk + 1
	answerInk   = frontierInk + 1 // a path that is over, and so need not give way to the frontier
	losingInk   = answerInk + 1
)

// inks holds the colour of each ink.
type inks [losingInk + 1]canvas.Colour

var inksByTheme sync.Map

func inksFor(t *theme.Theme) *inks {
	if known, ok := inksByTheme.Load(t); ok {
		return known.(*inks)
	}
	c, all := canvas.MapColoursFor(t.Dark), new(inks)
	// Sixteen colours are named outright, for a light background and for a dark one.
	pick := func(rgb uint32, onLight, onDark uint8) canvas.Colour {
		return canvas.Shade(t, canvas.Hue(rgb, canvas.Numbered(rgb), onLight), canvas.Hue(rgb, canvas.Numbered(rgb), onDark))
	}
	// Among 256 colours a bluish grey would come out purple, like the first layers.
	grey := func(rgb uint32, onLight, onDark uint8) canvas.Colour {
		number := canvas.Numbered(rgb >> 8 & 0xff * 0x010101)
		return canvas.Shade(t, canvas.Hue(rgb, number, onLight), canvas.Hue(rgb, number, onDark))
	}
	all[edgeInk], all[unseenInk], all[lostInk] = grey(c.Edge, 7, 8), grey(c.Unseen, 8, 8), pick(c.Lost, 8, 8)
	all[unseenNodeInk] = grey(canvas.Mix(c.Unseen, c.Path, 45), 8, 7)
	all[seenEdgeInk], all[goalInk], all[losingInk] = pick(c.Seen, 3, 3), pick(c.Goal, 5, 13), pick(c.Losing, 1, 9)
	all[frontierInk], all[pathInk], all[answerInk] = pick(c.Frontier, 9, 11), pick(c.Path, 0, 15), pick(c.Path, 0, 15)
	for shade := range shades {
		third, percent := 3*shade/shades, 100*shade/shades
		all[doneInk+ink(shade)] = pick(c.Layer(statemap.Done, percent), []uint8{4, 6, 2}[third], []uint8{12, 6, 2}[third])
		all[backInk+ink(shade)] = pick(c.Layer(statemap.DoneBackward, percent), 5, 5)
	}
	inksByTheme.Store(t, all)
	return all
}

func (v *View) inkOf(s statemap.State) ink {
	switch v.Coverage.Of(s) {
	case statemap.Frontier:
		return frontierInk
	case statemap.Done:
		return doneInk + v.shade(s)
	case statemap.DoneBackward:
		return backInk + v.shade(s)
	}
	switch {
	case v.Map.IsGoal(s):
		return goalInk
	case v.Map.IsLost(s) && len(v.Map.Goals) > 0:
		return lostInk
	}
	return unseenInk
}

func (v *View) shade(s statemap.State) ink { return ink(v.Map.Percent(s) * shades / 100) }

func (v *View) pathInk() ink {
	if v.searching() && !v.Coverage.Solved {
		return pathInk
	}
	return answerInk
}

// dot is what stands for a cell of an ink where braille cannot, or where there is
// no colour to tell the inks apart. It is 0 where braille will do.
func (i ink) dot(t *theme.Theme) rune {
	var plain, ascii rune
	switch {
	case i == losingInk:
		plain, ascii = '✗', 'x'
	case i == frontierInk:
		plain, ascii = '█', '#'
	case i == pathInk || i == answerInk:
		plain, ascii = '●', '*'
	case i >= doneInk:
		ascii = ':'
	case i == goalInk:
		plain, ascii = '○', 'o'
	default:
		plain, ascii = '·', '.'
	}
	switch {
	case t.ASCII:
		return ascii
	case t.Depth == theme.NoColour:
		return plain
	}
	return 0
}
