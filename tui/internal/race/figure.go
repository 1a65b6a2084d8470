package race

import (
	"cmp"
	"context"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/course"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/tui/figure"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/theme"
)

// Figure is the race for a slide, or for a class's page.
func (s scene) Figure(style figure.Style) []byte {
	t := theme.For(theme.Look{Lang: style.Lang})
	var lanes []figure.Lane
	for i, frame := range s.frames {
		answer, ink := s.verdict(t, i)
		if frame.Result.Status == engine.Solved {
			answer = puzzles.Length(t.Lang, frame.Level, frame.Result.Cost) + " · " + answer
		}
		lanes = append(lanes, figure.Lane{Name: label(s.lanes[i]).In(t.Lang), Frame: frame, Answer: answer, Best: ink == &t.Good})
	}
	return style.Race(lanes)
}

// Figure runs a race to its tick with no screen, within some memory, and draws it.
func Figure(ctx context.Context, level levels.Level, start route.Race, memory int64, style figure.Style) ([]byte, error) {
	if start.Lanes == nil {
		start.Lanes = course.RaceLanes(level.Start, start.Options)
	}
	field, err := newField(lookup.Searched(level), start.Lanes)
	if err != nil {
		return nil, err
	}
	at := field.seek(ctx, fetched{tick: start.Tick}, memory)
	if !field.whole(at) {
		return nil, i18n.Errorf("stopped before the search came to that moment; try an earlier --at, or a larger --timeout")
	}
	return scene{level: level, lanes: start.Lanes, frames: at.frames}.Figure(style), nil
}

// Claims takes the key that elsewhere exports the level, for the figure.
func (r *Race) Claims(press tea.KeyPressMsg) bool { return keymap.Export.Is(press) }

func (r *Race) export() {
	t, level := r.env.Theme, r.now.level
	style := figure.Style{Lang: t.Lang, Dark: t.Dark, Title: playfield.Title(t, level)}
	r.env.Export(cmp.Or(level.Key, string(level.Start.Game()))+"-race.svg", r.now.Figure(style))
}
