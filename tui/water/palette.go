package water

import (
	"math"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/levels/water/dye"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// numbered has each [dye.Dye.Stock] colour among 256, and among 16.
var numbered = [...][2]uint8{
	{},
	{167, 9}, {26, 12}, {221, 11}, {35, 2}, {97, 5}, {208, 3}, {81, 14}, {218, 13}, {149, 10}, // R B Y G P O C K L
	{94, 1}, {246, 8}, {30, 6}, {230, 15}, {163, 13}, {18, 4}, {100, 3}, {141, 13}, {88, 1}, // N A T W M D E V Z
	{158, 10}, {210, 9}, {153, 14}, {178, 3}, {55, 4}, {180, 7}, {16, 0}, {251, 7}, // H F S J I U X Q
}

// paint is a dye made ready for one theme.
type paint struct {
	symbol                  string
	body, shine, shade, ink canvas.Colour
}

// chip is the style of a symbol on its colour.
func (p paint) chip() canvas.Style { return canvas.Style{FG: p.ink, BG: p.body, Bold: p.ink != 0} }

// paintsFor keeps colours apart for as long as the theme has enough of them.
func paintsFor(th *theme.Theme, dyes []dye.Dye) []paint {
	colours := make([]theme.Colour, len(dyes))
	for i, d := range dyes {
		colours[i] = canvas.Hue(d.RGB, numbered[d.Stock][0], numbered[d.Stock][1])
	}
	switch th.Depth {
	case theme.Colours256:
		separate(dyes, shaded(dyes), 16, 256, func(i int) *uint8 { return &colours[i].ANSI256 })
	case theme.Colours16: // each terminal has its own sixteen, so no shade can be matched
		separate(dyes, nil, 1, 16, func(i int) *uint8 { return &colours[i].ANSI16 })
	}
	paints := make([]paint, len(dyes))
	for i, d := range dyes {
		body := canvas.Pick(th, colours[i])
		paints[i] = paint{d.Symbol, body, body.Lighter(45), body.Darker(22), body.Ink()}
	}
	return paints
}

// unlettered reports whether symbols are to be left off: the player would rather go by
// colour, and no two paints have the same.
func unlettered(th *theme.Theme, paints []paint) bool {
	if !th.NoLetters || th.Depth == theme.NoColour {
		return false
	}
	for i, p := range paints {
		if slices.ContainsFunc(paints[:i], func(other paint) bool { return other.body == p.body }) {
			return false
		}
	}
	return true
}

// shaded lists the dyes that have the level's own shades. They go by name, so that a tube
// and a chip get the same colour.
func shaded(dyes []dye.Dye) (indexes []int) {
	for i, d := range dyes {
		if d.Shaded {
			indexes = append(indexes, i)
		}
	}
	slices.SortFunc(indexes, func(a, b int) int { return dye.Compare(dyes[a], dyes[b]) })
	return indexes
}

// separate gives each dye a numbered colour in [first, end): the nearest that is least
// used. Those to be matched choose first. Other stock colours keep their own if it is free.
func separate(dyes []dye.Dye, matched []int, first, end int, number func(i int) *uint8) {
	var uses [256]int
	takeNearest := func(i int) {
		best, least := first, math.MaxInt
		for n := first; n < end; n++ {
			if cost := uses[n]<<21 + distance(dyes[i].RGB, canvas.RGB(uint8(n))); cost < least {
				best, least = n, cost
			}
		}
		*number(i) = uint8(best)
		uses[best]++
	}
	for _, i := range matched {
		takeNearest(i)
	}
	var homeless []int
	for stock := 1; stock < len(numbered); stock++ {
		switch i := slices.IndexFunc(dyes, func(d dye.Dye) bool { return d.Stock == stock }); {
		case i < 0 || slices.Contains(matched, i):
		case uses[*number(i)] > 0:
			homeless = append(homeless, i)
		default:
			uses[*number(i)]++
		}
	}
	for i, d := range dyes {
		if d.Stock == 0 && !slices.Contains(matched, i) {
			homeless = append(homeless, i)
		}
	}
	for _, i := range homeless {
		takeNearest(i)
	}
}

// distance weighs red, green and blue roughly as the eye does, and adds for a change of hue
// or of vividness. People know a colour by those, and the nearest to a dark green is otherwise
// a grey, and to a red a dull pink. It is under 1<<21.
func distance(a, b uint32) int {
	sum := 0
	for i, weight := range [...]int{2, 4, 3} {
		x, y := int(a>>(8*i)&0xff), int(b>>(8*i)&0xff)
		d := (x*x - y*y) / 255 // as light, in which a dim channel is nearer to none than to the next step
		sum += weight * d * d
	}
	const grey = 32 // a colour less vivid than this has no hue to speak of
	hueA, vividA := hue(a)
	hueB, vividB := hue(b)
	turn, fade := math.Remainder(hueA-hueB, 360), vividA-vividB
	switch {
	case vividA < grey:
		turn = 0
	case vividB < grey:
		turn = 60
	}
	return sum + int(20*turn*turn+3*fade*fade)
}

// hue returns a colour's place on the colour wheel, and how far it is from grey, up to 255.
func hue(rgb uint32) (degrees, vividness float64) {
	r, g, b := float64(rgb>>16&0xff), float64(rgb>>8&0xff), float64(rgb&0xff)
	return math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b) * 180 / math.Pi, max(r, g, b) - min(r, g, b)
}

// chips draws the letter of each colour of a position's palette on that colour.
func chips(th *theme.Theme, position engine.Position) map[string]string {
	palette, drawn := dye.Palette(position.(*water.Position)), map[string]string{}
	for i, paint := range paintsFor(th, palette) {
		c := canvas.New(len(paint.symbol)+2, 1)
		c.Text(0, 0, " "+paint.symbol+" ", paint.chip())
		drawn[palette[i].Name] = c.String()
	}
	return drawn
}
