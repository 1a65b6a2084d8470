package course

import (
	"context"
	"fmt"
	"go/ast"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
	"puzzlescope/levels/route"
)

// Slides runs the searches that the lesson's captions quote, each within the memory
// and cores of some options. Its error is a [Faults]: a search that is cut short
// never gives a number.
func (l *Lesson) Slides(ctx context.Context, limits engine.Options) ([]Slide, error) {
	s := &searcher{ctx: ctx, limits: limits, frames: map[frameKey]*timeline.Frame{}}
	var slides []Slide
	var faults Faults
	var asked Question // with its answer, until that is revealed
	for i, d := range l.written {
		value := func(expr ast.Expr) (float64, error) {
			return calculate(expr, func(ref reference) (int, error) { return l.lookUp(s, i, ref) })
		}
		if d.command.text != "" {
			for _, err := range s.missing(d.stage) {
				faults = append(faults, Fault{d.command.line, err})
			}
		}
		text := d.caption.fill(&faults, value)
		caption := text.plain()
		if cells := max(uniseg.StringWidth(caption.main), uniseg.StringWidth(caption.chinese)); cells > MaxCaption {
			faults.add(d.line, "this caption has %d characters, and a slide holds %d; put --- between slides", cells, MaxCaption)
		}
		slide := Slide{line: d.line, Stage: d.stage, Heading: d.heading.fill(&faults, value).plain(), Caption: caption, RunsTo: l.runsTo(s, i), text: text}
		if d.choices == nil {
			slide.Question, asked = asked, Question{}
			slides = append(slides, slide)
			continue
		}
		slide.Question = Question{Text: caption, Answer: -1}
		for _, choice := range d.choices {
			slide.Question.Choices = append(slide.Question.Choices, choice.fill(&faults, value).plain())
		}
		slide.Question.ID = l.questionID(len(slides), slide.Question)
		slides, asked = append(slides, slide), slide.Question
		asked.Answer = d.answers[0]
		// A question with no slide after it to tell the answer gets one of its own.
		if i+1 == len(l.written) || l.written[i+1].choices != nil {
			slide.Question, slide.RunsTo, asked = asked, 0, Question{}
			slides = append(slides, slide)
		}
	}
	if err := faults.err(); err != nil {
		return nil, err
	}
	return slides, nil
}

// questionID changes when a teacher edits the question, so that no vote outlives it.
func (l *Lesson) questionID(slide int, q Question) string {
	id := fmt.Sprint("lesson ", l.Name, " ", slide)
	if slices.Contains(Lessons(), l) {
		return id
	}
	return fmt.Sprintf("%s %08x", id, crc32.ChecksumIEEE(fmt.Append(nil, q.Text, q.Choices)))
}

// lookUp follows a reference's steps from a slide.
func (l *Lesson) lookUp(s *searcher, slide int, ref reference) (int, error) {
	lane, end := -1, false
	for _, step := range ref.steps {
		name := strings.TrimRight(step, "0123456789")
		n, _ := strconv.Atoi(step[len(name):])
		switch name {
		case "next":
			slide++
		case "previous":
			slide--
		case "slide":
			slide = n - 1
		case "lane":
			lane = n - 1
		case "end":
			end = true
		}
	}
	if slide < 0 || slide >= len(l.written) {
		return 0, i18n.Errorf("there is no such slide")
	}
	m, err := s.momentOf(l.written[slide].stage, lane)
	if err != nil {
		return 0, err
	}
	if end {
		m.place = timeline.Place{Stride: timeline.ToEnd}
	}
	return ref.fact.of(m, ref.number)
}

// momentOf returns what a stage, or one of its lanes, shows. A bare board stands
// for A* at its start, which knows its h.
func (s *searcher) momentOf(stage route.Start, lane int) (moment, error) {
	if stage.Level == nil {
		return moment{}, i18n.Errorf("that slide shows no level")
	}
	m := moment{searcher: s, level: *stage.Level, options: engine.Options{Algorithm: engine.AStar}}
	switch to := stage.Screen.(type) {
	case route.Race:
		if lane < 0 || lane >= len(to.Lanes) {
			return m, i18n.Errorf("that slide shows a race: name one of its %d lanes, as in lane1.expanded", len(to.Lanes))
		}
		m.options, m.place = to.Lanes[lane], timeline.Place{Stride: timeline.ByNode, N: to.Tick}
		return m, nil
	case route.Lab:
		m.options, m.place = to.Options, to.Moment.At
	}
	if lane >= 0 {
		return m, i18n.Errorf("that slide shows no race, so it has no lanes")
	}
	return m, nil
}

// runsTo is [Slide.RunsTo].
func (l *Lesson) runsTo(s *searcher, slide int) int {
	if slide == 0 {
		return 0
	}
	var events [2]int
	var looks [2]string
	for i, d := range l.written[slide-1 : slide+1] {
		lab, ok := d.stage.Screen.(route.Lab)
		if !ok {
			return 0
		}
		m, _ := s.momentOf(d.stage, -1)
		lab.Moment.At = timeline.Place{}
		looks[i] = fmt.Sprint(m.search(), lab.Moment)
	}
	if looks[0] != looks[1] {
		return 0
	}
	for i, d := range l.written[slide-1 : slide+1] {
		m, _ := s.momentOf(d.stage, -1)
		f, err := m.frame()
		if err != nil { // the lab will say how far it can go
			return 0
		}
		events[i] = f.N
	}
	if events[1] <= events[0] {
		return 0
	}
	return events[1]
}
