package menu

import (
	"cmp"
	"fmt"
	"strings"

	"puzzlescope/levels"
	"puzzlescope/levels/catalog"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/widget"
)

func (s *model) levelEntry(level levels.Level, id string) entry {
	t, progress := s.env.Theme, s.env.Host.Progress
	e := entry{
		label:   playfield.Title(t, level),
		second:  playfield.Subtitle(t, level),
		preview: func() preview { return s.levelPreview(level, id) },
		choose:  s.opener(route.Start{Screen: route.Play{}, Level: &level}),
	}
	if best, solved := progress.Best(id); solved {
		e.note = widget.Stars(t, best.Stars)
	} else if saved, _ := progress.Game(id); saved.Begun() {
		e.note = t.Accent.Render(t.Ellipsis)
	}
	return e
}

func (s *model) scoreInfo(score catalog.Score) string {
	t := s.env.Theme
	if score.Solved == 0 {
		return t.Muted.Render(t.Lang.N(score.Levels, "%d level", "%d levels", score.Levels))
	}
	return widget.Facts(t, t.Muted.Render(t.T("%d of %d solved", score.Solved, score.Levels)), t.Gold.Render(t.Star+" "+widget.Number(score.Stars)))
}

// groupEntry leads to a page of some levels, and previews the next of them to play.
func (s *model) groupEntry(label string, group catalog.List, fill func(*content, catalog.List)) entry {
	t, progress := s.env.Theme, s.env.Host.Progress
	score, next := group.Score(progress), group.Suggest(progress)
	e := entry{label: label}
	e.choose = s.pusher(func() content {
		c := content{info: s.scoreInfo(group.Score(progress))}
		fill(&c, group)
		return c
	})
	e.preview = func() preview {
		p := s.levelPreview(next.Level, next.ID)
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

// listPacks fills the page of one game.
func (s *model) listPacks(c *content, game catalog.List) {
	c.title = s.env.T(puzzles.Of(game[0].Pack.Game).Title)
	for _, pack := range game.Packs() {
		c.entries = append(c.entries, s.groupEntry(s.packName(pack), pack, s.listLevels))
	}
}

func (s *model) packName(pack catalog.List) string {
	return s.env.Theme.Lang.Either(pack[0].Pack.Name, pack[0].Pack.Chinese)
}

// listLevels fills the page of one pack.
func (s *model) listLevels(c *content, pack catalog.List) {
	c.title, c.cards, c.first = s.packName(pack), true, pack.Suggest(s.env.Host.Progress).Number-1
	for _, level := range pack {
		e := s.levelEntry(level.Level, level.ID)
		e.label, e.grade = fmt.Sprint(level.Number, " ", e.label), level.Grade
		e.note = cmp.Or(e.note, widget.Stars(s.env.Theme, 0))
		c.entries = append(c.entries, e)
	}
}

// unfinished lists the games under way, the last played first.
func (s *model) unfinished() content {
	progress := s.env.Host.Progress
	c := content{title: s.env.T("Unfinished games"), cards: true}
	for _, game := range progress.Games() {
		if level, err := catalog.LevelOf(game); err == nil {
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
