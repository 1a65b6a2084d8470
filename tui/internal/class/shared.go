package class

import (
	"sync"

	"puzzlescope/internal/host"
	"puzzlescope/internal/view/theme"
	"puzzlescope/tui/internal/screen"
)

// shared is a scene that is drawn once for all the followers whose terminals are
// alike, as most are in a computer room.
type shared struct {
	screen.Scene
	question host.Question // has no choices unless the scene asks one

	mu    sync.Mutex
	pages map[terminal]func() screen.Page
}

type terminal struct {
	theme *theme.Theme
	size  screen.Size
	// polled says that the page has the tally, which no longer changes once it shows.
	polled bool
}

// maxPages keeps resizing from piling up pages while a scene stands still.
const maxPages = 64

func share(scene screen.Scene) *shared {
	s := &shared{Scene: scene, pages: map[terminal]func() screen.Page{}}
	if asker, ok := scene.(interface{ Question() (host.Question, bool) }); ok {
		if question, asking := asker.Question(); asking {
			s.question = question
		}
	}
	return s
}

func (s *shared) Question() (host.Question, bool) { return s.question, len(s.question.Choices) > 0 }

// page returns what draw gives, which is called once for each kind of terminal.
func (s *shared) page(kind terminal, draw func() screen.Page) screen.Page {
	s.mu.Lock()
	page := s.pages[kind]
	if page == nil {
		if len(s.pages) == maxPages {
			clear(s.pages)
		}
		page = sync.OnceValue(draw)
		s.pages[kind] = page
	}
	s.mu.Unlock()
	return page()
}

// followed is a presenter's scene as the class sees it: with the tally after a
// reveal, and in words alone where the window is too small for it.
type followed struct {
	*shared
	tally []int // nil unless there are votes to show
}

func (f followed) MinSize(t *theme.Theme, room screen.Size) screen.Size {
	if _, asking := f.Question(); asking || f.caption(t) != "" {
		return wordsSize
	}
	return f.Scene.MinSize(t, room)
}

func (f followed) Draw(t *theme.Theme, size screen.Size) screen.Page {
	return f.page(terminal{t, size, f.tally != nil}, func() screen.Page {
		switch {
		case !size.Holds(f.Scene.MinSize(t, size)):
			return f.words(t, size)
		case f.tally != nil:
			return f.withChart(t, size)
		}
		return f.Scene.Draw(t, size)
	})
}

// caption is what a scene such as a slide says, if anything.
func (s *shared) caption(t *theme.Theme) string {
	if captioned, ok := s.Scene.(captioned); ok {
		return captioned.Caption(t.Lang)
	}
	return ""
}
