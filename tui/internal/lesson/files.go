package lesson

import (
	"bytes"
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/i18n"
	"puzzlescope/levels/course"
	"puzzlescope/levels/source"
	"puzzlescope/tui/host"
)

// listed is a lesson as the list shows it.
type listed struct {
	name               string
	title, hook, point i18n.Phrase
}

func listing(l *course.Lesson) listed { return listed{l.Name, l.Title, l.Hook, l.Point} }

// allLessons lists the built-in lessons, and then the teacher's, which may be nil.
func allLessons(files host.Lessons) []listed {
	var all []listed
	for _, lesson := range course.Lessons() {
		all = append(all, listing(lesson))
	}
	if files == nil {
		return all
	}
	for _, name := range files.Names() {
		if lesson, _, err := load(files, name); err == nil {
			all = append(all, listing(lesson))
		} else {
			fault := i18n.Text("%v", err)
			all = append(all, listed{name, i18n.Func(func(i18n.Lang) string { return source.Clean(name) }), fault, fault})
		}
	}
	return all
}

// load reads a lesson afresh. It returns a file's bytes even if they have faults.
func load(files host.Lessons, name string) (*course.Lesson, []byte, error) {
	if lesson := course.Find(name); lesson != nil {
		return lesson, nil, nil
	}
	data, err := files.Read(name)
	if err != nil {
		return nil, nil, err
	}
	lesson, err := course.Parse(name, data)
	return lesson, data, err
}

// saved says that a watched file has changed.
type saved struct{ watch context.Context }

// awaitSave looks at a file a few times a second until it differs, which needs no
// frames and works with editors that save by renaming.
func awaitSave(ctx context.Context, files host.Lessons, name string, known []byte) tea.Cmd {
	return func() tea.Msg {
		for tick := time.Tick(300 * time.Millisecond); ; {
			select {
			case <-ctx.Done():
				return nil
			case <-tick:
			}
			// A file that is missing or empty is in the middle of being saved.
			if data, _ := files.Read(name); len(data) > 0 && !bytes.Equal(data, known) {
				return saved{ctx}
			}
		}
	}
}
