// Package dye gives the colours of a Water Sort level their shades, letters and names.
package dye

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/i18n"
)

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Dye is what one of a level's colours looks like and is called.
type Dye struct {
	// Name is as the level has it, and Symbol the letter that is written on the colour.
	Name, Symbol string
	RGB          uint32
	// Known is the stock colour that the name means, if any.
	Known i18n.Msg
	// Stock is the number of the stock colour that it is drawn in, from 1, or else 0.
	Stock int
	// Shaded says that the level gave the RGB, as one from a screenshot does.
	Shaded bool
	chosen bool
}

// unseen is the dye of a unit that nobody has seen.
var unseen = Dye{Name: water.Unseen, Symbol: water.Unseen, RGB: 0x39414f, chosen: true}

// In names the colour for a sentence.
func (d Dye) In(lang i18n.Lang) string {
	switch {
	case d.Known != "":
		return lang.T(d.Known)
	case strings.EqualFold(d.Name, d.Symbol):
		return d.Symbol
	}
	return d.Name + " (" + d.Symbol + ")"
}

// Compare puts shorter names first, so c2 comes before c10.
func Compare(a, b Dye) int { return cmp.Or(len(a.Name)-len(b.Name), cmp.Compare(a.Name, b.Name)) }

// SymbolWidth is the widest symbol among so many colours.
func SymbolWidth(colours int) int {
	if colours > len(alphabet) {
		return 2
	}
	return 1
}

// Of returns a position's dyes, in the shades of its look if it has one.
func Of(p *water.Position) []Dye {
	dyes, shades := choose(p.Colours()), p.Look().Shades
	for i := range dyes {
		if shade, ok := shades[dyes[i].Name]; ok {
			dyes[i].RGB, dyes[i].Shaded = shade, true
		}
	}
	return dyes
}

// choose gives each name a colour and a symbol of its own. The result depends
// on the set of names and not on their order, so a level looks the same when it
// is saved half-played and read again.
func choose(names []string) []Dye {
	dyes := make([]Dye, len(names))
	sorted := make([]*Dye, len(names))
	for i, name := range names {
		dyes[i].Name, sorted[i] = name, &dyes[i]
		if name == water.Unseen {
			dyes[i] = unseen
		}
	}
	slices.SortFunc(sorted, func(a, b *Dye) int { return Compare(*a, *b) })
	chooseColours(sorted)
	chooseSymbols(sorted)
	return dyes
}

func chooseColours(dyes []*Dye) {
	var taken [len(alphabet)]bool
	take := func(d *Dye, s *stock) bool {
		if s == nil || taken[s.symbol-'A'] {
			return false
		}
		taken[s.symbol-'A'], d.RGB, d.chosen = true, s.rgb, true
		d.Stock = 1 + slices.Index(stocks(), *s)
		return true
	}
	for _, d := range dyes {
		if d.chosen {
			continue
		}
		name := fold(d.Name)
		if s := stockByName()[name]; take(d, s) {
			d.Known = s.name
		} else if s == nil {
			d.RGB, d.chosen = mixed(name)
		}
	}
	next := 0
	for _, d := range dyes {
		for ; !d.chosen; next++ {
			if next < len(stocks()) {
				take(d, &stocks()[next])
			} else {
				d.RGB, d.chosen = spread(next), true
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

func chooseSymbols(dyes []*Dye) {
	taken := make(map[string]bool, len(dyes))
	try := func(d *Dye, symbol string) {
		if d.Symbol == "" && !taken[symbol] {
			d.Symbol, taken[symbol] = symbol, true
		}
	}
	for _, d := range dyes {
		if upper := strings.ToUpper(d.Name); len(d.Name) == 1 && strings.Contains(alphabet, upper) {
			try(d, upper)
			try(d, d.Name)
		}
	}
	for _, d := range dyes {
		if d.Stock > 0 {
			try(d, string(stocks()[d.Stock-1].symbol))
		}
	}
	for _, d := range dyes {
		for i := 0; d.Symbol == ""; i++ {
			symbol := string(alphabet[i%len(alphabet)])
			if round := i / len(alphabet); round > 0 {
				symbol += string(rune('1' + round))
			}
			try(d, symbol)
		}
	}
}

// Palette is a level's colours, and every stock colour that could join them
// without changing how they look.
func Palette(p *water.Position) []Dye {
	used := Of(p)
	slices.SortFunc(used, Compare)
	var palette []Dye
	for i, s := range stocks() {
		if at := slices.IndexFunc(used, func(d Dye) bool { return d.Stock == i+1 }); at >= 0 {
			palette, used = append(palette, used[at]), slices.Delete(used, at, at+1)
			continue
		}
		taken := func(d Dye) bool { return d.Symbol == string(s.symbol) }
		if !slices.ContainsFunc(used, taken) && !slices.ContainsFunc(palette, taken) {
			palette = append(palette, Dye{Name: string(s.name), Known: s.name, Symbol: string(s.symbol), RGB: s.rgb, Stock: i + 1})
		}
	}
	return append(palette, used...)
}

// Letter returns the symbol of the stock colour that a name means, such as R for 红.
func Letter(name string) (string, bool) {
	s, ok := stockByName()[name]
	if !ok {
		return "", false
	}
	return string(s.symbol), true
}

// Poured returns a move's tubes and what it pours, which is no units if it is illegal.
func Poured(p *water.Position, move engine.Move) (pour water.Pour, colour water.Colour, units int) {
	pour, err := water.ParsePour(move)
	if err == nil {
		units, err = p.Amount(pour)
	}
	if err != nil {
		return pour, 0, 0
	}
	tube := p.Tube(pour.From)
	return pour, tube[len(tube)-1], units
}
