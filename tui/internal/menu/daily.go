package menu

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/catalog"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
)

// dailies are the day's puzzles. Making one takes a search, so they are made one
// at a time, and only once their page is open.
type dailies struct {
	date   string
	made   map[engine.Game]screen.Done[levels.Level]
	job    screen.Job[levels.Level]
	making engine.Game
	wanted engine.Game // chosen before it was ready
}

func (s *model) dailyPuzzles() content {
	t, d := s.env.Theme, &s.dailies
	if today := time.Now().Format(time.DateOnly); d.date != today {
		d.job.Cancel()
		d.date, d.made = today, map[engine.Game]screen.Done[levels.Level]{}
	}
	c := content{title: t.T("Daily puzzles"), info: t.Muted.Render(d.date)}
	today, wins := time.Now(), catalog.DailyWins(s.env.Host.Progress)
	c.footer = func(room screen.Size) string { return calendar(t, wins, today, room) }
	for _, game := range puzzles.Generated() {
		title := t.T(puzzles.Of(game).Title)
		made, ok := d.made[game]
		e := entry{daily: game, choose: func() tea.Cmd {
			delete(d.made, game)
			d.wanted = game
			return nil
		}}
		switch {
		case !ok:
			e.preview = func() preview { return preview{title: title, text: t.T("Making today's puzzle…")} }
		case made.Err != nil:
			e.preview = func() preview { return preview{title: title, text: t.T("Could not make it: %v", made.Err)} }
		default:
			e = s.levelEntry(made.Value, catalog.ID(made.Value))
			if win, won := wins.On(today)[game]; won {
				e.share = catalog.ShareText(t.Lang, game, d.date, win, wins.Streak(today))
			}
		}
		e.label = title
		c.entries = append(c.entries, e)
	}
	return c
}

// updateDailies takes in a finished puzzle, and starts on the next that the page lacks.
func (s *model) updateDailies(msg tea.Msg) tea.Cmd {
	d := &s.dailies
	if done, _ := d.job.Update(msg); done != nil {
		d.made[d.making] = *done
		s.rebuild()
		if d.wanted == d.making {
			d.wanted = ""
			if done.Err == nil {
				s.env.Open(route.Start{Screen: route.Play{}, Level: &done.Value})
			}
		}
	}
	for _, e := range s.page().entries {
		if _, made := d.made[e.daily]; e.daily != "" && !made && !d.job.Running() {
			d.making = e.daily
			date, _ := time.Parse(time.DateOnly, d.date)
			return d.job.Start(s.env, func(w *screen.Work) (levels.Level, error) { return levels.Daily(w.Ctx, e.daily, date) })
		}
	}
	return nil
}
