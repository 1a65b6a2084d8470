package menu

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/puzzle"
	"puzzlescope/internal/route"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/catalog"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/widget"
)

// home is the first page. Its first entry is always a level, so that Enter is all
// that stands between starting the program and a move.
func (s *model) home() content {
	t, progress := s.env.Theme, s.env.Host.Progress
	level, label := catalog.Next(progress), t.T("Play##the menu's first entry")
	if latest, ok := catalog.Latest(progress); ok {
		level, label = latest, t.T("Continue")
	}
	first := s.levelEntry(level, catalog.ID(level))
	first.label, first.note = label, ""

	entries := []entry{first, s.countedEntry("Unfinished games", len(progress.Games()), s.unfinished, "Every game that you leave is kept here, with its undo history."), {}}
	for _, game := range puzzle.Games() {
		entries = append(entries, s.gameEntry(game))
	}
	entries = append(entries,
		s.pageEntry(t.T("Daily puzzles"), s.dailyPuzzles, s.about("Daily puzzles", "A new level of each game every day, the same for everyone.")),
		s.countedEntry("My levels", len(progress.OwnLevels()), s.ownLevels, "The levels that you have saved from the editor or the generator."),
		entry{},
		s.screenEntry(route.Lesson{}, "Lessons", "Short guided scenes on how computers search: layers, memory, symmetry, A* and more."),
		s.screenEntry(route.Lab{}, "Search lab", "Step a real search forward and back, and see its layers, its queue and its tree."),
		s.screenEntry(route.Race{}, "Race", "Run several algorithms side by side on one level, and see which answers are shortest and why."),
		entry{},
		s.screenEntry(route.Generate{}, "Generator", "Make a new level, by difficulty or by size. It always has a solution, and comes with its par."),
		s.screenEntry(route.Edit{}, "Editor", "Type in or paste a level, such as one from your phone, and see at once whether it can be solved and in how few moves."),
		s.screenEntry(route.Settings{}, "Settings", "Language, theme, animation and characters."),
	)
	return content{title: "puzzlescope", info: s.scoreInfo(s.score("")), entries: entries}
}

func (s *model) about(title, text i18n.Msg) func() preview {
	return func() preview { return preview{title: s.env.T(title), text: s.env.T(text)} }
}

func (s *model) screenEntry(name route.Screen, label, about i18n.Msg) entry {
	show := func() preview { return preview{title: s.env.T(label), text: s.env.T(about), screen: name} }
	return entry{label: s.env.T(label), preview: show, choose: func() { s.env.Open(route.Start{Screen: name}) }}
}

func (s *model) pageEntry(label string, build func() content, show func() preview) entry {
	return entry{label: label, preview: show, choose: func() { s.push(build) }}
}

// countedEntry leads to a page of the player's own things, and says how many there are.
func (s *model) countedEntry(label i18n.Msg, count int, build func() content, about i18n.Msg) entry {
	e := s.pageEntry(s.env.T(label), build, s.about(label, about))
	if count > 0 {
		e.note = s.env.Theme.Muted.Render(widget.Number(count))
	}
	return e
}

func (s *model) levelEntry(level levels.Level, id string) entry {
	t, progress := s.env.Theme, s.env.Host.Progress
	e := entry{
		label:   playfield.Title(t, level),
		preview: func() preview { return s.levelPreview(level, id) },
		choose:  func() { s.env.Open(route.Start{Screen: route.Play{}, Level: &level}) },
	}
	if best, solved := progress.Best(id); solved {
		e.note = widget.Stars(t, best.Stars)
	} else if saved, _ := progress.Game(id); saved.Begun() {
		e.note = t.Accent.Render(t.Ellipsis)
	}
	return e
}

// score adds up the packs of a game, or of every game if that is "".
func (s *model) score(game engine.Game) (total catalog.Score) {
	for _, pack := range catalog.Packs() {
		if game == "" || pack.Game == game {
			score := pack.Score(s.env.Host.Progress)
			total = catalog.Score{Levels: total.Levels + score.Levels, Solved: total.Solved + score.Solved, Stars: total.Stars + score.Stars}
		}
	}
	return total
}

func (s *model) scoreInfo(score catalog.Score) string {
	t := s.env.Theme
	if score.Solved == 0 {
		return t.Muted.Render(t.Lang.N(score.Levels, "%d level", "%d levels", score.Levels))
	}
	return widget.Facts(t, t.Muted.Render(t.T("%d of %d solved", score.Solved, score.Levels)), t.Gold.Render(t.Star+" "+widget.Number(score.Stars)))
}

// groupEntry leads to a page of levels, and previews the next of them to play.
func (s *model) groupEntry(label string, score catalog.Score, next levels.Level, build func() content) entry {
	t := s.env.Theme
	e := s.pageEntry(label, build, func() preview {
		p := s.levelPreview(next, catalog.ID(next))
		p.title, p.note = label, t.Muted.Render(p.title)
		p.caption = t.T(puzzle.For(next.Start).HowToPlay())
		return p
	})
	ink := t.Muted
	if score.Solved == score.Levels {
		ink = t.Gold
	}
	e.note = ink.Render(fmt.Sprintf("%d/%d", score.Solved, score.Levels))
	return e
}

func (s *model) gameEntry(game engine.Game) entry {
	next := catalog.Suggest(s.env.Host.Progress, game)
	return s.groupEntry(s.env.T(puzzle.Of(game).Title()), s.score(game), next, func() content { return s.packs(game) })
}

func (s *model) packs(game engine.Game) content {
	progress := s.env.Host.Progress
	c := content{title: s.env.T(puzzle.Of(game).Title()), info: s.scoreInfo(s.score(game))}
	for _, pack := range catalog.Packs() {
		if pack.Game == game {
			next, _ := pack.FirstUnsolved(progress)
			c.entries = append(c.entries, s.groupEntry(s.packName(pack), pack.Score(progress), pack.Levels[next], func() content { return s.pack(pack) }))
		}
	}
	return c
}

func (s *model) packName(pack catalog.Pack) string {
	return s.env.Theme.Lang.Either(pack.Name, pack.Chinese)
}

func (s *model) pack(pack catalog.Pack) content {
	progress := s.env.Host.Progress
	c := content{title: s.packName(pack), info: s.scoreInfo(pack.Score(progress))}
	c.first, _ = pack.FirstUnsolved(progress)
	for i, level := range pack.Levels {
		e := s.levelEntry(level, pack.IDs[i])
		e.number = fmt.Sprintf("%*d ", len(strconv.Itoa(len(pack.Levels))), i+1)
		c.entries = append(c.entries, e)
	}
	return c
}

// unfinished lists the games under way, the last played first.
func (s *model) unfinished() content {
	progress := s.env.Host.Progress
	c := content{title: s.env.T("Unfinished games")}
	for _, game := range progress.Games() {
		if level, err := catalog.LevelOf(game); err == nil {
			e := s.levelEntry(level, game.ID)
			e.note, e.remove = "", func() { progress.DeleteGame(game.ID) }
			c.entries = append(c.entries, e)
		}
	}
	if len(c.entries) == 0 {
		level := catalog.Next(progress)
		e := s.levelEntry(level, catalog.ID(level))
		e.label = s.env.T("None yet: start one")
		c.entries = []entry{e}
	}
	return c
}

func (s *model) ownLevels() content {
	progress := s.env.Host.Progress
	c := content{title: s.env.T("My levels")}
	for _, own := range progress.OwnLevels() {
		if level, _, err := levels.Read(strings.NewReader(own.Text), levels.ReadOptions{}); err == nil {
			level.Name = cmp.Or(own.Name, level.Name)
			e := s.levelEntry(level, own.ID)
			e.remove = func() { progress.DeleteOwnLevel(own.ID); progress.DeleteGame(own.ID) }
			c.entries = append(c.entries, e)
		}
	}
	if len(c.entries) > 0 {
		c.entries = append(c.entries, entry{})
	}
	c.entries = append(c.entries, s.screenEntry(route.Edit{}, "New level", "Make a level in the editor. When you save it, it appears here."))
	return c
}
