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
	// part is nil unless the lesson begins one. If race is set, one follows the lesson.
	part i18n.Phrase
	race bool
}

func listing(l *course.Lesson) listed {
	return listed{name: l.Name, title: l.Title, hook: l.Hook, point: l.Point}
}

// allLessons lists the built-in lessons in the order of the plan, and then the teacher's, which may be nil.
func allLessons(files host.Lessons) []listed {
	var all []listed
	for _, part := range course.Plan() {
		first := len(all)
		for _, name := range part.Lessons {
			all = append(all, listing(course.Find(name)))
		}
		all[first].part, all[len(all)-1].race = part.Title, part.Race
	}
	if files == nil {
		return all
	}
	first := len(all)
	for _, name := range files.Names() {
		if lesson, _, err := load(files, name); err == nil {
			all = append(all, listing(lesson))
		} else {
			fault := i18n.Text("%v", err)
			all = append(all, listed{name: name, title: i18n.Verbatim(source.Clean(name)), hook: fault, point: fault})
		}
	}
	if len(all) > first {
		all[first].part = i18n.Text("The teacher's lessons")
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
