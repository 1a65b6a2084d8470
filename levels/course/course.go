// Package course reads lessons: Markdown files that say which moments of which
// searches to show, and what to say over them. The built-in lessons are such files
// too. docs/lessons.md describes the format.
package course

import (
	"embed"
	"slices"
	"sync"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/prose"
	"puzzlescope/levels/route"
)

// Lesson is a lesson file that has been read. It is immutable.
type Lesson struct {
	// Name is the lesson's name on the command line, and Source its file.
	Name   string
	Source []byte
	// Hook is the question that a student comes with, and Point the answer to leave
	// with. Either may say nothing.
	Title, Hook, Point i18n.Phrase

	levels  map[string]levels.Level
	written []writtenSlide
	// flaws are what cannot be drawn as it was meant. The lesson opens all the same.
	flaws Faults
}

//go:embed lessons/*.md
var files embed.FS

// Lessons lists the built-in lessons, which the caller must not change. A lesson's
// place is its number on the command line, so a new one goes at the end.
var Lessons = sync.OnceValue(func() []*Lesson {
	var lessons []*Lesson
	for _, name := range []string{
		"states", "bfs", "seen", "symmetry", "astar", "overestimate", "deepening", "unsolvable", "dfs", "consistent", "bidirectional",
		"grid", "costs", "greedy", "complexity", "relax",
	} {
		source, _ := files.ReadFile("lessons/" + name + ".md")
		lesson, err := Parse(name, source)
		if err != nil {
			panic(name + ": " + err.Error()) // the files are part of the program
		}
		lessons = append(lessons, lesson)
	}
	return lessons
})

// Part is some lessons that are given together.
type Part struct {
	Title   i18n.Phrase
	Lessons []string
	// Race says that a race closes it.
	Race bool
}

// Plan lists every built-in lesson in the order of teaching, which docs/teaching.md explains.
func Plan() []Part {
	return []Part{
		{Title: i18n.Text("Lecture 1: searching blind"), Lessons: []string{"grid", "states", "bfs", "seen", "dfs", "costs", "complexity"}},
		{Title: i18n.Text("Lecture 2: searching with an estimate"), Lessons: []string{"greedy", "astar", "relax", "overestimate", "consistent", "deepening"}, Race: true},
		{Title: i18n.Text("If there is time"), Lessons: []string{"symmetry", "unsolvable", "bidirectional"}},
	}
}

// Find returns the built-in lesson with a name, or nil.
func Find(name string) *Lesson {
	if at := slices.IndexFunc(Lessons(), func(l *Lesson) bool { return l.Name == name }); at >= 0 {
		return Lessons()[at]
	}
	return nil
}

// Slide is one click of a lesson. A question takes two: one asks, the next reveals.
type Slide struct {
	// Stage is what is shown: a moment of the lab or of a race, or for [route.Play]
	// just the board. Its level is nil if the slide has only words.
	Stage route.Start
	// Heading may say nothing. Caption is all the words of [Slide.Text] in one line.
	Heading, Caption i18n.Phrase
	// Question has no choices if the slide neither asks nor reveals.
	Question Question
	// RunsTo is the event to which the lab can be seen to run from the slide before, if
	// that shows the same search in the same view but earlier. Otherwise it is 0.
	RunsTo int

	line int
	text template
}

// Text is what the slide says under its heading.
func (s Slide) Text(lang i18n.Lang) prose.Text {
	if lang == i18n.Chinese || len(s.text.main) == 0 {
		return s.text.chinese
	}
	return s.text.main
}

// words is a text in English, or whichever language a lesson is in, and in Chinese.
type words struct{ main, chinese string }

// In implements [i18n.Phrase].
func (w words) In(lang i18n.Lang) string { return lang.Either(w.main, w.chinese) }
