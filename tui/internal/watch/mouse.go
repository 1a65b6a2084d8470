package watch

import (
	tea "charm.land/bubbletea/v2"
)

func (s *model) point(msg tea.MouseMsg) tea.Cmd {
	if !s.now.found {
		return nil
	}
	if s.now.mode == drilling {
		s.pointInDrill(msg)
		return nil
	}
	mouse, l := msg.Mouse(), s.now.layout(s.env.Size)
	switch msg.(type) {
	case tea.MouseWheelMsg:
		if mouse.Button == tea.MouseWheelUp {
			s.goTo(s.now.path.At - 1)
		} else if mouse.Button == tea.MouseWheelDown {
			s.goTo(s.now.path.At + 1)
		}
	case tea.MouseClickMsg:
		onBar := l.bar > 0 && mouse.Y == s.env.Size.H-1
		switch {
		case s.now.mode == surveying:
			s.clickCard(mouse)
		case onBar && mouse.X < barLeft-1:
			return s.playback.Toggle()
		case onBar:
			s.scrubbing = true
		case l.side.W > 0 && mouse.X >= l.board.W:
			s.clickList(mouse, l)
		}
	case tea.MouseReleaseMsg:
		s.scrubbing = false
	}
	if s.scrubbing && l.bar > 1 {
		span := l.bar - 1
		s.goTo(((mouse.X-barLeft)*len(s.now.path.Moves) + span/2) / span)
	}
	return nil
}

func (s *model) clickList(mouse tea.Mouse, l layout) {
	_, list := s.teller().side(l.side)
	switch row := mouse.Y - list.top; {
	case row < 0 || row >= list.rows:
	case s.now.mode == comparing:
		s.pick(list.first + row)
	default:
		s.goTo(list.first + row)
	}
}

func (s *model) clickCard(mouse tea.Mouse) {
	page := s.teller().sheetFor(s.env.Size)
	row, column := mouse.Y/page.card.H, mouse.X/page.card.W
	chapter := page.first(s.now.chapter()) + row*page.columns + column
	if mouse.Y >= 0 && row < page.rows && column < page.columns && chapter < len(s.now.story.Chapters) {
		s.watchChapter(chapter)
	}
}
