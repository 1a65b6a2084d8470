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

	mu    sync.Mutex
	pages map[terminal]func() screen.Page
}

type terminal struct {
	theme *theme.Theme
	size  screen.Size
}

// maxPages keeps resizing from piling up pages while a scene stands still.
const maxPages = 32

func share(scene screen.Scene) *shared {
	return &shared{Scene: scene, pages: map[terminal]func() screen.Page{}}
}

func (s *shared) Draw(t *theme.Theme, size screen.Size) screen.Page {
	s.mu.Lock()
	page := s.pages[terminal{t, size}]
	if page == nil {
		if len(s.pages) == maxPages {
			clear(s.pages)
		}
		page = sync.OnceValue(func() screen.Page { return s.Scene.Draw(t, size) })
		s.pages[terminal{t, size}] = page
	}
	s.mu.Unlock()
	return page()
}

func (s *shared) Question() (host.Question, bool) {
	if asker, ok := s.Scene.(interface{ Question() (host.Question, bool) }); ok {
		question, asking := asker.Question()
		return question, asking && len(question.Choices) > 0
	}
	return host.Question{}, false
}
