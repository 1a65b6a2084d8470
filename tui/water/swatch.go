package water

import (
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/water/dye"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// Swatch is a colour that a player can name with a key.
type Swatch struct {
	// Name is the colour's name in a position, and Called its name in a sentence.
	Name   string
	Called i18n.Phrase
	// Used says that the position has it already.
	Used bool
	// Symbol is its letter, and Chip that on its colour.
	Symbol, Chip string
}

// Swatches lists a position's colours, and those that could join them.
func Swatches(th *theme.Theme, position engine.Position) []Swatch {
	used := position.(*water.Position).Colours()
	palette := dye.Palette(position.(*water.Position))
	var swatches []Swatch
	for i, paint := range paintsFor(th, palette) {
		d, isUsed := palette[i], slices.Contains(used, palette[i].Name)
		if d.Name == water.Unseen || !isUsed && strings.Contains(commandLetters, d.Symbol) {
			continue
		}
		c := canvas.New(len(d.Symbol)+2, 1)
		c.Text(0, 0, " "+d.Symbol+" ", paint.chip())
		swatches = append(swatches, Swatch{d.Name, d, isUsed, d.Symbol, c.String()})
	}
	return swatches
}

// commandLetters undo and quit everywhere, so only with Shift do they name a colour.
const commandLetters = "UQ"

// SwatchFor finds the swatch that a key names.
func SwatchFor(swatches []Swatch, key string) (Swatch, bool) {
	if key == "u" || key == "q" || strings.Contains("CFLPT", key) { // commands
		return Swatch{}, false
	}
	for _, symbol := range [...]string{key, strings.ToUpper(key)} {
		if i := slices.IndexFunc(swatches, func(s Swatch) bool { return s.Symbol == symbol }); i >= 0 {
			return swatches[i], true
		}
	}
	return Swatch{}, false
}

// Poured returns the tubes of a legal move, from 0, and what it pours.
func Poured(before engine.Position, move engine.Move) (from, to int, colour string, units int) {
	p := before.(*water.Position)
	pour, top, units := dye.Poured(p, move)
	return pour.From, pour.To, p.Colours()[top], units
}

// PointAt returns a mark for a table that points at one tube, from 0.
func PointAt(tube int) engine.Move { return water.Pour{From: none, To: tube}.Move() }
