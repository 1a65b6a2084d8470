package widget

import (
	"math"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/i18n"
	"puzzlescope/levels/keymap"
	"puzzlescope/tui/theme"
)

// keyGap is the space between two keys on a line.
const keyGap = 2

// Shown leaves out the keys that are disabled or have no label.
func Shown(keys []key.Binding) []key.Binding {
	return slices.DeleteFunc(slices.Clone(keys), func(k key.Binding) bool { return !k.Enabled() || k.Help().Key == "" })
}

// KeyLabel draws a key, and after a gap what it does.
func KeyLabel(t *theme.Theme, k key.Binding, gap string, ink *theme.Ink) string {
	return t.Accent.Render(k.Help().Key) + gap + ink.Render(t.T(i18n.Msg(k.Help().Desc)))
}

// KeyLine draws as many of the keys as fit in a width.
func KeyLine(t *theme.Theme, keys []key.Binding, width int) string {
	var labels []string
	for _, k := range Shown(keys) {
		label := KeyLabel(t, k, " ", &t.Muted)
		if ansi.StringWidth(label) > width {
			break
		}
		labels, width = append(labels, label), width-ansi.StringWidth(label)-keyGap
	}
	return strings.Join(labels, Spaces(keyGap))
}

// KeyTable deals groups of keys into one or two columns, in whichever way is shortest
// and still fits a width. There are only a few groups, so it tries all. The chosen key is pointed at.
func KeyTable(t *theme.Theme, groups [][]key.Binding, chosen key.Help, width int) string {
	var best string
	least := math.MaxInt
	for onRight := 0; onRight < 1<<len(groups); onRight += 2 { // a bit a group; the first stays on the left
		var sides [2][]key.Binding
		for i, group := range groups {
			side, keys := &sides[onRight>>i&1], Shown(group)
			if len(*side) > 0 && len(keys) > 0 {
				*side = append(*side, key.Binding{}) // a blank line
			}
			*side = append(*side, keys...)
		}
		height := max(len(sides[0]), len(sides[1]))
		if height >= least {
			continue
		}
		table := keyColumn(t, sides[0], chosen)
		if len(sides[1]) > 0 {
			table = Beside(Fit(table, Size{W: Measure(table).W + 1, H: height}), keyColumn(t, sides[1], chosen))
		}
		if best == "" || Measure(table).W <= width {
			best, least = table, height
		}
	}
	return best
}

// keyColumn sets keys one under another, aligned on the gap.
func keyColumn(t *theme.Theme, keys []key.Binding, chosen key.Help) string {
	width := 0
	for _, k := range keys {
		width = max(width, ansi.StringWidth(keymap.Spell(k.Help().Key)))
	}
	var lines []string
	for _, k := range keys {
		pointed := k.Help() == chosen && chosen.Key != ""
		k.SetHelp(keymap.Spell(k.Help().Key), k.Help().Desc)
		line := Spaces(width-ansi.StringWidth(k.Help().Key)) + KeyLabel(t, k, " ", &t.Text)
		if pointed {
			lines = append(lines, t.Selected.Render(t.Pointer+ansi.Strip(line)))
		} else {
			lines = append(lines, " "+line)
		}
	}
	return Stack(lines...)
}
