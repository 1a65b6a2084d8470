package class

import (
	"sync"

	"puzzlescope/i18n"
	"puzzlescope/levels/course"
	"puzzlescope/levels/prose"
	"puzzlescope/tui/figure"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/theme"
)

// shared is a scene that is drawn once for all the followers whose terminals are
// alike, as most are in a computer room.
type shared struct {
	screen.Scene
	caption  i18n.Phrase // or nil
	text     func(i18n.Lang) prose.Text
	question course.Question // has no choices unless the scene asks one

	pages  memo[terminal, screen.Page]
	frames memo[viewer, string] // a page with the header and footer round it
}

// viewer is all in which two students' frames of one scene can differ.
type viewer struct {
	window    screen.Window
	vote      int
	presenter string
}

type terminal struct {
	theme *theme.Theme
	size  screen.Size
	// polled says that the page has the tally, which no longer changes once it shows.
	polled bool
}

// memo keeps the drawings of a scene. The zero value is empty.
type memo[K comparable, V any] struct {
	mu    sync.Mutex
	drawn map[K]func() V
}

// maxDrawings keeps resizing from piling them up while a scene stands still.
const maxDrawings = 128

// get returns what draw gives, which is called once for each key.
func (m *memo[K, V]) get(key K, draw func() V) V {
	m.mu.Lock()
	drawing := m.drawn[key]
	if drawing == nil {
		if m.drawn == nil || len(m.drawn) == maxDrawings {
			m.drawn = map[K]func() V{}
		}
		drawing = sync.OnceValue(draw)
		m.drawn[key] = drawing
	}
	m.mu.Unlock()
	return drawing()
}

// share returns a scene as a slide, with the words, the question and the figure that it has.
func share(scene screen.Scene) *host.Slide {
	slide := &host.Slide{Start: scene.Start(), Question: screen.QuestionOf(scene)}
	if captioned, ok := scene.(interface{ Caption(i18n.Lang) string }); ok {
		slide.Caption = i18n.Func(captioned.Caption)
	}
	if written, ok := scene.(interface{ Text(i18n.Lang) prose.Text }); ok {
		slide.Text = written.Text
	}
	if level := slide.Start.Level; level != nil {
		slide.Figure = func(lang i18n.Lang, dark bool) []byte {
			return screen.FigureOf(scene, *level, figure.Style{Lang: lang, Dark: dark, Phone: true, Title: lang.Either(level.Name, level.Chinese)})
		}
	}
	slide.Scene = &shared{Scene: scene, caption: slide.Caption, text: slide.Text, question: slide.Question}
	return slide
}

// followed is a presenter's scene as the class sees it: with the tally after a
// reveal, and in words alone where the window is too small for it.
type followed struct {
	*shared
	tally []int // nil unless there are votes to show
}

func (f followed) MinSize(t *theme.Theme, room screen.Size) screen.Size {
	if f.question.Choices != nil || f.caption != nil {
		return wordsSize
	}
	return f.Scene.MinSize(t, room)
}

func (f followed) Draw(t *theme.Theme, size screen.Size) screen.Page {
	return f.pages.get(terminal{t, size, f.tally != nil}, func() screen.Page {
		switch {
		case !size.Holds(f.Scene.MinSize(t, size)):
			return f.words(t, size)
		case f.tally != nil:
			return f.withChart(t, size)
		}
		return f.Scene.Draw(t, size)
	})
}
