// Package grader marks students' searches, and finds the smallest counterexample
// for each mark that is lost. Every verdict is reached here, from what the program
// asked and answered.
package grader

import (
	"context"
	"errors"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/dustin/go-humanize"

	"puzzlescope/i18n"
	"puzzlescope/internal/student"
	"puzzlescope/levels"
	"puzzlescope/levels/source"
)

// Rubric is what a teacher may choose. The zero value is the handout's.
type Rubric struct {
	// Seed, if set, adds generated levels to every task.
	Seed   *uint64
	Limits student.Limits
	tasks  map[student.Task]taskRubric
}

type taskRubric struct {
	Marks  *float64
	Levels []string
}

// ReadRubric reads a teacher's file, which is TOML.
func ReadRubric(r io.Reader) (Rubric, error) {
	text, err := source.ReadText(r, "")
	if err != nil {
		return Rubric{}, err
	}
	var settings map[string]toml.Primitive
	meta, err := toml.Decode(text, &settings)
	if fault, ok := errors.AsType[toml.ParseError](err); ok {
		return Rubric{}, i18n.Errorf("line %d is not valid TOML: %s", fault.Position.Line, fault.Message)
	} else if err != nil {
		return Rubric{}, err
	}
	var duration, size string
	rubric := Rubric{tasks: map[student.Task]taskRubric{}}
	targets := map[string]any{"seed": &rubric.Seed, "time": &duration, "memory": &size}
	for _, kind := range kinds() {
		targets[string(kind.name)] = new(taskRubric)
	}
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		target := targets[strings.ToLower(key)]
		if target == nil {
			return Rubric{}, errNoSetting(key)
		}
		if err := meta.PrimitiveDecode(settings[key], target); err != nil {
			return Rubric{}, errors.New(strings.TrimPrefix(err.Error(), "toml: "))
		}
		if chosen, isTask := target.(*taskRubric); isTask {
			if err := chosen.check(); err != nil {
				return Rubric{}, i18n.Errorf("[%s]: %v", key, err)
			}
			rubric.tasks[student.Task(strings.ToLower(key))] = *chosen
		}
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return Rubric{}, errNoSetting(unknown[0].String())
	}
	rubric.Limits, err = readLimits(duration, size)
	return rubric, err
}

func errNoSetting(key string) error {
	var tables []string
	for _, kind := range kinds() {
		tables = append(tables, "["+string(kind.name)+"]")
	}
	return i18n.Errorf("there is no setting %q; seed, time and memory come first, then %s, each with marks and levels", key, strings.Join(tables, ", "))
}

func (t taskRubric) check() error {
	if t.Marks != nil && !(*t.Marks >= 0 && *t.Marks <= 1000) {
		return i18n.Errorf("marks must be from 0 to 1000")
	}
	if t.Levels != nil && len(t.Levels) == 0 {
		return i18n.Errorf("the list of levels is empty; to leave the task out, write marks = 0")
	}
	return nil
}

func readLimits(duration, size string) (limits student.Limits, err error) {
	if duration != "" {
		limits.Time, err = time.ParseDuration(duration)
		if err != nil || limits.Time <= 0 {
			return limits, i18n.Errorf("%s: %v##level", "time", i18n.Errorf("give a time with its unit, such as 10s or 2m"))
		}
	}
	if size != "" {
		bytes, err := humanize.ParseBytes(size)
		if err != nil || bytes < student.MinMemory || bytes > math.MaxInt64 {
			return limits, i18n.Errorf("%s: %v##level", "memory", student.ErrMemory)
		}
		limits.Memory = int64(bytes)
	}
	return limits, nil
}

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
}

// Prepare finds and explores the rubric's levels.
func (r Rubric) Prepare(ctx context.Context, find Finder) (*Assignment, error) {
	a, shelf := &Assignment{limits: r.Limits}, &explored{ctx: ctx, find: find, byName: map[string]*Level{}}
	unseen, err := shelf.generate(r.Seed)
	if err != nil {
		return nil, err
	}
	for _, usual := range kinds() {
		t, names, chosen := task{kind: usual}, usual.usualLevels, r.tasks[usual.name]
		if chosen.Marks != nil {
			t.marks = *chosen.Marks
		}
		if chosen.Levels != nil {
			names = chosen.Levels
		}
		if t.marks == 0 {
			continue
		}
		for _, name := range names {
			level, err := shelf.named(name)
			if err != nil {
				return nil, i18n.Errorf("[%s]: %v", t.name, err)
			}
			if !t.suits(level) {
				return nil, i18n.Errorf("[%s]: %v", t.name, i18n.Errorf("%s: %v##level", name, student.ErrHeuristicGame))
			}
			t.levels = append(t.levels, level)
		}
		t.levels = append(t.levels, slices.DeleteFunc(slices.Clone(unseen), func(l *Level) bool { return !t.suits(l) })...)
		slices.SortStableFunc(t.levels, func(a, b *Level) int { return len(a.space.States) - len(b.space.States) })
		a.tasks = append(a.tasks, t)
	}
	if len(a.tasks) == 0 {
		return nil, i18n.Errorf("no task has any marks")
	}
	return a, nil
}

func (t task) suits(l *Level) bool { return t.name.Suits(l.space.Start().Position) }

// Tasks returns the marks that each task has to give, with no score.
func (a *Assignment) Tasks() (marks []Mark) {
	for _, t := range a.tasks {
		marks = append(marks, Mark{Task: t.name, Max: t.marks})
	}
	return marks
}
