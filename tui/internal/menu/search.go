package menu

import (
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels"
	"puzzlescope/levels/catalog"
	"puzzlescope/tui/internal/widget"
)

func (s *model) beginSearch() {
	s.query = new(widget.NewInput(60))
	s.push(s.matches)
}

func (s *model) typeQuery(msg tea.Msg) {
	if s.query != nil {
		*s.query, _ = s.query.Update(msg)
		s.page().content = s.matches()
		s.selectEntry(0, 1)
	}
}

// matches lists the levels that have the query in either name, their key or their
// pack's name. A level that is called just that comes first.
func (s *model) matches() content {
	query, c := letters(s.query.Value()), content{title: s.env.T("Find a level"), cards: true}
	named, _ := levels.Builtin(strings.TrimSpace(s.query.Value()))
	add := func(e entry, exact bool, names ...string) {
		switch {
		case exact:
			c.entries = slices.Insert(c.entries, 0, e)
		case slices.ContainsFunc(names, func(name string) bool { return strings.Contains(letters(name), query) }):
			c.entries = append(c.entries, e)
		}
	}
	for _, e := range s.ownLevels().entries {
		e.remove = nil
		add(e, false, e.label)
	}
	for _, level := range catalog.All() {
		e := s.levelEntry(level.Level, level.ID)
		e.grade = level.Grade
		add(e, level.Key == named.Key || letters(level.Key) == query, level.Name, level.Chinese, level.Key, level.Pack.Name, level.Pack.Chinese)
	}
	c.info = s.scoreInfo(catalog.Score{Levels: len(c.entries)})
	return c
}

// letters drops case, spaces and punctuation, so "hengdao" finds "heng-dao".
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}
