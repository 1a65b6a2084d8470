package water

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// dye is what one of a level's colours looks like and is called.
type dye struct {
	name   string
	known  i18n.Msg // the stock colour that the name means, if any
	symbol string
	colour theme.Colour
	stock  *stock // the stock colour that it is drawn in, if any
	chosen bool
}

// unseen is the dye of a unit that nobody has seen.
var unseen = dye{name: water.Unseen, symbol: water.Unseen, colour: theme.Colour{RGB: 0x39414f}, chosen: true}

// called names the colour for a sentence.
func (d dye) called(lang i18n.Lang) string {
	switch {
	case d.known != "":
		return lang.T(d.known)
	case strings.EqualFold(d.name, d.symbol):
		return d.symbol
	}
	return d.name + " (" + d.symbol + ")"
}

// compare puts shorter names first, so c2 comes before c10.
func (d *dye) compare(other *dye) int {
	return cmp.Or(cmp.Compare(len(d.name), len(other.name)), cmp.Compare(d.name, other.name))
}

// symbolWidth is the widest symbol among so many colours.
func symbolWidth(colours int) int {
	if colours > len(alphabet) {
		return 2
	}
	return 1
}

// dyesOf returns a position's dyes, in the shades of its look if it has one.
func dyesOf(p *water.Position) []dye {
	dyes, shades := dyesFor(p.Colours()), p.Look().Shades
	for i := range dyes {
		if shade, ok := shades[dyes[i].name]; ok {
			dyes[i].colour.RGB = shade
		}
	}
	// In the editor u and q are commands, and each colour must be one key.
	for _, symbol := range [...]string{"U", "Q"} {
		if i := slices.IndexFunc(dyes, func(d dye) bool { return d.symbol == symbol }); i >= 0 && len(shades) > 0 {
			dyes[i].symbol = cmp.Or(freeSymbol(dyes), symbol)
		}
	}
	return dyes
}

// freeSymbol returns a letter that no dye has, from those of the rarest colours.
func freeSymbol(dyes []dye) string {
	for _, s := range slices.Backward(stocks()) {
		if s.symbol != 'U' && s.symbol != 'Q' && !slices.ContainsFunc(dyes, func(d dye) bool { return d.symbol == string(s.symbol) }) {
			return string(s.symbol)
		}
	}
	return ""
}

// dyesFor gives each name a colour and a symbol of its own. The result depends
// on the set of names and not on their order, so a level looks the same when it
// is saved half-played and read again.
func dyesFor(names []string) []dye {
	dyes := make([]dye, len(names))
	sorted := make([]*dye, len(names))
	for i, name := range names {
		dyes[i].name, sorted[i] = name, &dyes[i]
		if name == water.Unseen {
			dyes[i] = unseen
		}
	}
	slices.SortFunc(sorted, (*dye).compare)
	chooseColours(sorted)
	chooseSymbols(sorted)
	return dyes
}

func chooseColours(dyes []*dye) {
	var taken [len(alphabet)]bool
	take := func(d *dye, s *stock) bool {
		if s == nil || taken[s.symbol-'A'] {
			return false
		}
		taken[s.symbol-'A'], d.stock, d.colour, d.chosen = true, s, s.colour, true
		return true
	}
	for _, d := range dyes {
		if d.chosen {
			continue
		}
		name := fold(d.name)
		if s := stockByName()[name]; take(d, s) {
			d.known = s.name
		} else if s == nil {
			d.colour.RGB, d.chosen = mixed(name)
		}
	}
	next := 0
	for _, d := range dyes {
		for ; !d.chosen; next++ {
			if next < len(stocks()) {
				take(d, &stocks()[next])
			} else {
				d.colour.RGB, d.chosen = spread(next), true
			}
		}
	}
}

// spread makes up the nth colour. Steps of the golden angle keep hues apart.
func spread(n int) uint32 {
	var rgb uint32
	middle, swing := [...]float64{150, 90, 195}[n%3], [...]float64{100, 70, 55}[n%3]
	for channel := range 3 {
		rgb = rgb<<8 | uint32(middle+swing*math.Cos(float64(n)*2.39996+float64(channel)*2*math.Pi/3))
	}
	return rgb
}

func chooseSymbols(dyes []*dye) {
	taken := make(map[string]bool, len(dyes))
	try := func(d *dye, symbol string) {
		if d.symbol == "" && !taken[symbol] {
			d.symbol, taken[symbol] = symbol, true
		}
	}
	for _, d := range dyes {
		if upper := strings.ToUpper(d.name); len(d.name) == 1 && strings.Contains(alphabet, upper) {
			try(d, upper)
			try(d, d.name)
		}
	}
	for _, d := range dyes {
		if d.stock != nil {
			try(d, string(d.stock.symbol))
		}
	}
	for _, d := range dyes {
		for i := 0; d.symbol == ""; i++ {
			symbol := string(alphabet[i%len(alphabet)])
			if round := i / len(alphabet); round > 0 {
				symbol += string(rune('1' + round))
			}
			try(d, symbol)
		}
	}
}

// paint is a dye made ready for one theme.
type paint struct {
	symbol                  string
	body, shine, shade, ink canvas.Colour
}

// chip is the style of a symbol on its colour.
func (p paint) chip() canvas.Style { return canvas.Style{FG: p.ink, BG: p.body, Bold: p.ink != 0} }

// paintsFor keeps colours apart for as long as the theme has enough of them.
func paintsFor(th *theme.Theme, dyes []dye) []paint {
	colours := make([]theme.Colour, len(dyes))
	for i, d := range dyes {
		colours[i] = d.colour
	}
	switch th.Depth {
	case theme.Colours256:
		separate(dyes, 16, 256, func(i int) *uint8 { return &colours[i].ANSI256 })
	case theme.Colours16:
		separate(dyes, 1, 16, func(i int) *uint8 { return &colours[i].ANSI16 })
	}
	paints := make([]paint, len(dyes))
	for i, d := range dyes {
		body := canvas.Pick(th, colours[i])
		paints[i] = paint{d.symbol, body, body.Lighter(45), body.Darker(22), body.Ink()}
	}
	return paints
}

// bare reports whether symbols are to be left off: the player would rather go by
// colour, and no two paints have the same.
func bare(th *theme.Theme, paints []paint) bool {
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

// separate gives each dye a numbered colour in [first, end). Stock colours keep
// their own if it is free; the rest take the nearest that is least used.
func separate(dyes []dye, first, end int, number func(i int) *uint8) {
	var uses [256]int
	var homeless []int
	for s := range stocks() {
		if i := slices.IndexFunc(dyes, func(d dye) bool { return d.stock == &stocks()[s] }); i >= 0 {
			if uses[*number(i)] > 0 {
				homeless = append(homeless, i)
			} else {
				uses[*number(i)]++
			}
		}
	}
	for i, d := range dyes {
		if d.stock == nil {
			homeless = append(homeless, i)
		}
	}
	for _, i := range homeless {
		best, least := first, math.MaxInt
		for n := first; n < end; n++ {
			if cost := uses[n]<<20 + distance(dyes[i].colour.RGB, canvas.RGB(uint8(n))); cost < least {
				best, least = n, cost
			}
		}
		*number(i) = uint8(best)
		uses[best]++
	}
}

// distance weighs red, green and blue roughly as the eye does. It is under 1<<20.
func distance(a, b uint32) int {
	sum := 0
	for i, weight := range [...]int{2, 4, 3} {
		d := int(a>>(8*i)&0xff) - int(b>>(8*i)&0xff)
		sum += weight * d * d
	}
	return sum
}
