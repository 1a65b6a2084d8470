package menu

import (
	"cmp"
	"fmt"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/catalog"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/widget"
)

func (s *model) levelEntry(level levels.Level, id string) entry {
	t, progress := s.env.Theme, s.env.Host.Progress
	e := entry{
		label:   playfield.Title(t, level),
		preview: func() preview { return s.levelPreview(level, id) },
		choose:  s.opener(route.Start{Screen: route.Play{}, Level: &level}),
	}
	if other := t.Lang.Either(level.Chinese, level.Name); level.Key != "" && other != e.label && (!t.ASCII || other == level.Name) {
		e.second = other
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
	e := entry{label: label, choose: s.pusher(build)}
	e.preview = func() preview {
		p := s.levelPreview(next, catalog.ID(next))
		p.title, p.note = label, t.Muted.Render(p.title)
		p.caption = t.T(puzzles.KindOf(next.Start).HowToPlay)
		return p
	}
	ink := t.Muted
	if score.Solved == score.Levels {
		ink = t.Gold
	}
	e.note = ink.Render(fmt.Sprintf("%d/%d", score.Solved, score.Levels))
	return e
}

func (s *model) gameEntry(game engine.Game) entry {
	next := catalog.Suggest(s.env.Host.Progress, game)
	return s.groupEntry(s.env.T(puzzles.Of(game).Title), s.score(game), next, func() content { return s.packs(game) })
}

func (s *model) packs(game engine.Game) content {
	progress := s.env.Host.Progress
	c := content{title: s.env.T(puzzles.Of(game).Title), info: s.scoreInfo(s.score(game))}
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
	c := content{title: s.packName(pack), info: s.scoreInfo(pack.Score(progress)), cards: true}
	c.first, _ = pack.FirstUnsolved(progress)
	for i, level := range pack.Levels {
		e := s.levelEntry(level, pack.IDs[i])
		e.label, e.grade = fmt.Sprint(i+1, " ", e.label), pack.Grades[i]
		e.note = cmp.Or(e.note, widget.Stars(s.env.Theme, 0))
		c.entries = append(c.entries, e)
	}
	return c
}

// unfinished lists the games under way, the last played first.
func (s *model) unfinished() content {
	progress := s.env.Host.Progress
	c := content{title: s.env.T("Unfinished games"), cards: true}
	for _, game := range progress.Games() {
		if level, err := catalog.LevelOf(game); err == nil && game.Begun() {
			e := s.levelEntry(level, game.ID)
			e.note, e.remove = "", func() { progress.DeleteGame(game.ID) }
			c.entries = append(c.entries, e)
		}
	}
	return c
}

func (s *model) ownLevels() content {
	progress := s.env.Host.Progress
	c := content{title: s.env.T("My levels"), cards: true}
	for _, own := range progress.OwnLevels() {
		if level, _, err := levels.Read(strings.NewReader(own.Text), levels.ReadOptions{}); err == nil {
			level.Name = cmp.Or(own.Name, level.Name)
			e := s.levelEntry(level, own.ID)
			e.remove = func() { progress.DeleteOwnLevel(own.ID); progress.DeleteGame(own.ID) }
			c.entries = append(c.entries, e)
		}
	}
	return c
}
