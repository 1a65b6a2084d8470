package grader

import (
	"context"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/dustin/go-humanize"

	"puzzlescope/i18n"
	"puzzlescope/internal/student"
	"puzzlescope/levels"
)

// Finder returns the level that a rubric names.
type Finder func(name string) (levels.Level, error)

// Assignment is a rubric whose levels have been explored. It can mark any number of
// programs at once.
type Assignment struct {
	limits student.Limits
	tasks  []task
}

type task struct {
	kind
	// levels has the smallest first, so that the first fault is the easiest to read.
	levels []*Level
	// chosen names the levels, if the rubric has its own, in a way that needs no files.
	chosen []string
}

// Prepare finds and explores the rubric's levels.
func (r Rubric) Prepare(ctx context.Context, find Finder) (*Assignment, error) {
	a, shelf := &Assignment{limits: r.Limits}, &explored{ctx: ctx, find: find, byName: map[string]*Level{}}
	for _, usual := range kinds() {
		t := task{kind: usual}
		chosen, named := r.tasks[t.name]
		if chosen.Marks != nil {
			t.marks = *chosen.Marks
		}
		if t.marks == 0 || t.extra && !named {
			continue
		}
		if err := t.prepare(shelf, chosen.Levels, r.Seed); err != nil {
			return nil, i18n.Errorf("[%s]: %v", t.name, err)
		}
		a.tasks = append(a.tasks, t)
	}
	if len(a.tasks) == 0 {
		return nil, i18n.Errorf("no task has any marks")
	}
	return a, nil
}

func (t *task) prepare(shelf *explored, chosen []string, seed *uint64) error {
	names := t.usualLevels
	if chosen != nil {
		names = chosen
	}
	for _, name := range names {
		level, err := shelf.named(name)
		if err != nil {
			return err
		}
		if err := t.name.Refuses(level.space.Start().Position); err != nil {
			return i18n.Errorf("%s: %v##level", name, err)
		}
		t.levels = append(t.levels, level)
		if chosen != nil {
			t.chosen = append(t.chosen, level.Name)
		}
	}
	if seed != nil {
		unseen, err := shelf.seeded(t.kind, *seed)
		if err != nil {
			return err
		}
		t.levels = append(t.levels, unseen...)
	}
	slices.SortStableFunc(t.levels, func(a, b *Level) int { return len(a.space.States) - len(b.space.States) })
	return nil
}

// Tasks returns the marks that each task has to give, with no score.
func (a *Assignment) Tasks() (marks []Mark) {
	for _, t := range a.tasks {
		marks = append(marks, Mark{Task: t.name, Max: t.marks})
	}
	return marks
}

// Homework is what students are told. Its rubric has no seed, which is the teacher's secret.
func (a *Assignment) Homework() student.Homework {
	h := student.Homework{Marks: map[student.Task]float64{}, Limits: a.limits.WithDefaults()}
	settings := map[string]any{"time": h.Limits.Time.String(), "memory": humanize.IBytes(uint64(h.Limits.Memory))}
	for _, kind := range kinds() {
		if !kind.extra {
			settings[string(kind.name)] = taskRubric{Marks: new(0.0)}
		}
	}
	for _, t := range a.tasks {
		h.Marks[t.name], settings[string(t.name)] = t.marks, taskRubric{&t.marks, t.chosen}
	}
	var text strings.Builder
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	_ = encoder.Encode(settings) // strings and numbers only
	h.Rubric = text.String()
	return h
}
