// Package grader marks students' searches, and finds the smallest counterexample
// for each mark that is lost. Every verdict is reached here, from what the program
// asked and answered.
package grader

import (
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
	Marks  *float64 `toml:"marks"`
	Levels []string `toml:"levels"`
}

// FullRubric sets every task.
func FullRubric() Rubric {
	full := Rubric{tasks: map[student.Task]taskRubric{}}
	for _, kind := range kinds() {
		full.tasks[kind.name] = taskRubric{}
	}
	return full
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
