// Package settings is the screen on which a player chooses how the game looks.
package settings

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/i18n"
	"puzzlescope/levels/keymap"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// setting is one row of the screen.
type setting struct {
	label   i18n.Msg
	about   i18n.Phrase
	choices []i18n.Msg
	chosen  int
	choose  func(int)
}

// choice makes the row for a field, with a name for each of its values.
func choice[V comparable](label i18n.Msg, about i18n.Phrase, field *V, values []V, names ...i18n.Msg) setting {
	return setting{label, about, names, max(slices.Index(values, *field), 0), func(i int) { *field = values[i] }}
}

type model struct {
	screen.Base
	env *screen.Env
	row int
}

// New opens the settings.
func New(env *screen.Env) screen.Screen { return &model{env: env} }

func (s *model) rows() []setting {
	now := &s.env.Settings
	return []setting{
		choice("Language", i18n.Text("Auto follows your locale. %s switches on any screen.", keymap.Language),
			&now.Lang, []i18n.Lang{"", i18n.English, i18n.Chinese}, "auto##setting", "English##in English", "中文##in Chinese"),
		choice("Theme", i18n.Text("Auto follows your terminal. %s switches on any screen.", keymap.Theme),
			&now.Background, []host.Background{"", host.Dark, host.Light}, "auto##setting", "dark", "light"),
		choice("Animation", i18n.Text("With it off, each move shows at once."),
			&now.NoAnimation, []bool{false, true}, "on##setting", "off##setting"),
		choice("Letters", i18n.Text("The letters on the liquid. They stay where colour alone would not do."),
			&now.NoLetters, []bool{false, true}, "on##setting", "off##setting"),
		choice("Characters", i18n.Text("Choose ASCII if borders look broken or do not line up."),
			&now.ASCII, []bool{false, true}, "Unicode", "ASCII"),
	}
}

// The rows are a table of cells, with a blank line between them.
const labelWidth, choiceWidth, tableWidth, tableHeight = 14, 10, labelWidth + 3*choiceWidth, 11

func (s *model) MinSize() screen.Size { return screen.Size{W: tableWidth + 2, H: tableHeight} }

// corner returns where the table begins. Samples of the boards go under it.
func (s *model) corner() (x, y int) {
	return widget.Middle(screen.Size{W: tableWidth, H: tableHeight + s.sampleHeight()}, s.env.Size)
}

func (s *model) sampleHeight() int { return min(s.env.Size.H-tableHeight, 12) }

func (s *model) Keys() screen.Keys {
	return screen.Keys{Short: []key.Binding{screen.Key("↑↓", "choose"), screen.Key("←→", "change"), screen.Bind(keymap.Back)}}
}

func (s *model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		rows := s.rows()
		row := rows[s.row]
		switch msg.String() {
		case "up", "shift+tab":
			s.row = (s.row + len(rows) - 1) % len(rows)
		case "down", "tab":
			s.row = (s.row + 1) % len(rows)
		case "left":
			row.choose((row.chosen + len(row.choices) - 1) % len(row.choices))
		case "right", "enter", "space":
			row.choose((row.chosen + 1) % len(row.choices))
		}
	case tea.MouseClickMsg:
		left, top := s.corner()
		x, y := msg.X-left-labelWidth, msg.Y-top
		if rows := s.rows(); y > 0 && y%2 == 1 && y/2 < len(rows) {
			s.row = y / 2
			if x >= 0 && x/choiceWidth < len(rows[s.row].choices) {
				rows[s.row].choose(x / choiceWidth)
			}
		}
	}
	return nil
}

func (s *model) View() screen.Page {
	t, rows := s.env.Theme, s.rows()
	left, top := s.corner()
	lines := make([]string, top+1)
	for i, row := range rows {
		line, picked := "  "+t.T(row.label), t.Strong
		if i == s.row {
			line, picked = t.Title.Render(t.Pointer+" "+t.T(row.label)), t.Selected
		}
		line = widget.Spaces(left) + widget.Pad(line, labelWidth)
		for j, name := range row.choices {
			cell := t.Muted.Render(" " + t.T(name))
			if j == row.chosen {
				cell = picked.Render("[" + t.T(name) + "]")
			}
			line += widget.Pad(cell, choiceWidth)
		}
		lines = append(lines, line, "")
	}
	if height := s.sampleHeight(); height >= 5 {
		lines = append(lines, widget.Centre(playfield.Samples(t, screen.Size{W: tableWidth, H: height}), screen.Size{W: s.env.Size.W, H: height}))
	}
	return screen.Page{Title: t.T("Settings"), Body: strings.Join(lines, "\n"), Status: t.Muted.Render(rows[s.row].about.In(t.Lang))}
}
