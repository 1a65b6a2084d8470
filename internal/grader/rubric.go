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

// The default levels that have no name.
const (
	solvedWater = "water1-p4-rrrrbbbb0-e4"
	lostWater   = "water1-p4-ybggrrbryggbyyrb0-ad"
)

// defaults are small enough for a slow but right solution. The tests show that they
// catch the classic mistakes, whatever the tie-breaking.
var defaults = []struct {
	task   student.Task
	marks  float64
	levels []string
}{
	{student.BFS, 3, searchLevels},
	{student.AStar, 3, append([]string{"water-11", "board-2"}, searchLevels...)},
	{student.Heuristic, 4, []string{"water-1", "water-2", "water-8", lostWater, "water-3", "water-4", "water-6", "water-9", "water-11"}},
}

var searchLevels = []string{solvedWater, "water-1", "water-2", lostWater, "water-4", "water-6", "variant-3", "klotski-1", "board-1", "klotski-4"}

// ReadRubric reads a teacher's file, which is TOML.
func ReadRubric(r io.Reader) (Rubric, error) {
	text, err := source.ReadText(r, "")
	if err != nil {
		return Rubric{}, err
	}
	var file struct {
		Seed                  *uint64
		Time, Memory          string
		BFS, AStar, Heuristic taskRubric
	}
	meta, err := toml.Decode(text, &file)
	if fault, ok := errors.AsType[toml.ParseError](err); ok {
		return Rubric{}, i18n.Errorf("line %d is not valid TOML: %s", fault.Position.Line, fault.Message)
	} else if err != nil {
		return Rubric{}, errors.New(strings.TrimPrefix(err.Error(), "toml: "))
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return Rubric{}, i18n.Errorf("there is no setting %q; seed, time and memory come first, then [bfs], [astar] and [heuristic], each with marks and levels", unknown[0].String())
	}
	rubric := Rubric{Seed: file.Seed, tasks: map[student.Task]taskRubric{student.BFS: file.BFS, student.AStar: file.AStar, student.Heuristic: file.Heuristic}}
	for _, task := range slices.Sorted(maps.Keys(rubric.tasks)) {
		chosen := rubric.tasks[task]
		if chosen.Marks != nil && !(*chosen.Marks >= 0 && *chosen.Marks <= 1000) {
			return Rubric{}, i18n.Errorf("[%s]: marks must be from 0 to 1000", task)
		}
		if chosen.Levels != nil && len(chosen.Levels) == 0 {
			return Rubric{}, i18n.Errorf("[%s]: the list of levels is empty; to leave the task out, write marks = 0", task)
		}
	}
	rubric.Limits, err = readLimits(file.Time, file.Memory)
	return rubric, err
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
	name  student.Task
	marks float64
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
	for _, usual := range defaults {
		t, names, chosen := task{name: usual.task, marks: usual.marks}, usual.levels, r.tasks[usual.task]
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
