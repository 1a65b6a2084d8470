package course

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/dustin/go-humanize"

	"puzzlescope/engine"
	"puzzlescope/internal/host"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/route"
	"puzzlescope/levels"
)

// author is what a lesson's script writes with.
type author struct {
	ctx    context.Context
	memory int64
	name   string
	slides []Slide
}

// cutShort unwinds a script whose search met a limit, so that scripts read as
// prose and never go on with half a result. [Lesson.Slides] recovers it.
type cutShort struct{}

// say adds a slide. Counts among the arguments get their commas, so write them with %v.
func (a *author) say(stage route.Start, caption i18n.Msg, args ...any) {
	a.slides = append(a.slides, Slide{Stage: stage, Caption: text(caption, args...)})
}

// light gives the last slide's lab another view, if that is not empty, and marks.
func (a *author) light(view route.LabView, marks ...int) {
	stage := &a.slides[len(a.slides)-1].Stage
	lab := stage.Screen.(route.Lab)
	lab.Moment.View, lab.Moment.Marks = cmp.Or(view, lab.Moment.View), marks
	stage.Screen = lab
}

func text(m i18n.Msg, args ...any) i18n.Phrase {
	for i, arg := range args {
		if n, ok := arg.(int); ok {
			args[i] = humanize.Comma(int64(n))
		}
	}
	return i18n.Text(m, args...)
}

// quiz is some choices, and which is right.
type quiz struct {
	choices []i18n.Phrase
	answer  int
}

// ask adds a slide with a question. The function that it returns adds the slide
// with the answer.
func (a *author) ask(stage route.Start, q quiz, prompt i18n.Msg, args ...any) (reveal func(route.Start, i18n.Msg, ...any)) {
	question := host.Question{ID: fmt.Sprint("lesson ", a.name, " ", len(a.slides)), Choices: q.choices, Answer: -1}
	a.say(stage, prompt, args...)
	a.slides[len(a.slides)-1].Question = question
	return func(stage route.Start, caption i18n.Msg, args ...any) {
		question.Answer = q.answer
		a.say(stage, caption, args...)
		a.slides[len(a.slides)-1].Question = question
	}
}

// among is a quiz in words.
func among(answer int, choices ...i18n.Msg) quiz {
	q := quiz{answer: answer}
	for _, choice := range choices {
		q.choices = append(q.choices, i18n.Text(choice))
	}
	return q
}

// roughly is a quiz on a large number. Every choice is rounded, or its last digits
// would give the true one away.
func roughly(truth int, others ...int) quiz {
	for i, n := range others {
		others[i] = round(n)
	}
	return exactly("about %v", round(truth), others...)
}

// exactly is a quiz on a number. The format adds a word, since a bare digit would
// be taken for the key that chooses it.
func exactly(format i18n.Msg, truth int, others ...int) quiz {
	all := slices.Compact(slices.Sorted(slices.Values(append(others, truth))))
	q := quiz{answer: slices.Index(all, truth)}
	for _, n := range all {
		q.choices = append(q.choices, text(format, n))
	}
	return q
}

// round keeps two significant digits, or one below 100.
func round(n int) int {
	if n < 10 {
		return n
	}
	unit := 10
	for n/unit >= 100 {
		unit *= 10
	}
	return (n + unit/2) / unit * unit
}

func percent(part, whole int) int { return times(100*part, whole) }

func times(large, small int) int { return int(math.Round(float64(large) / float64(small))) }

// picture is the stage that shows only a level's board.
func picture(level levels.Level) route.Start { return route.Start{Screen: route.Play{}, Level: &level} }

// results is the stage that shows how a race ends.
func results(level levels.Level, lanes ...engine.Options) route.Start {
	return route.Start{Screen: route.Race{Lanes: lanes, Tick: route.Finish}, Level: &level}
}

// solve runs a search to its end.
func (a *author) solve(p engine.Position, o engine.Options) engine.Result {
	o.MaxMemory = a.memory
	result, err := engine.Solve(a.ctx, p, o)
	if err != nil || result.Status == engine.Limit {
		panic(cutShort{})
	}
	return result
}

// explore walks every state of a level.
func (a *author) explore(level levels.Level, o engine.Options) *engine.Graph {
	o.MaxMemory = a.memory
	graph, err := engine.Explore(a.ctx, level.Start, o)
	if err != nil || graph.Stop != "" {
		panic(cutShort{})
	}
	return graph
}

// probe is the search that the lab will show, stepped to the same event.
type probe struct {
	*engine.Search
	author  *author
	level   levels.Level
	options engine.Options
	events  int
	last    engine.Event
}

func (a *author) probe(level levels.Level, o engine.Options) *probe {
	limited := o
	limited.MaxMemory = a.memory
	search, err := engine.NewSearch(level.Start, limited)
	if err != nil {
		panic(err) // the scripts' options are constants
	}
	return &probe{Search: search, author: a, level: level, options: o}
}

// until steps once, and on until a condition holds or the search ends.
func (p *probe) until(holds func(engine.Event) bool) *probe {
	for !p.Done() {
		p.last, p.events = p.Step(), p.events+1
		if p.events%1024 == 0 && p.author.ctx.Err() != nil || p.Done() && p.Result().Stop == engine.StopMemory {
			panic(cutShort{})
		}
		if holds(p.last) {
			break
		}
	}
	return p
}

// expand goes to where the next node is taken, before its children are judged.
func (p *probe) expand() *probe {
	return p.until(func(e engine.Event) bool { return e.Kind == engine.EventExpand })
}

// judge goes to where the children of the node, or else of the next, are all judged.
func (p *probe) judge() *probe {
	return p.until(func(e engine.Event) bool { return e.Kind != engine.EventLayer && p.Pending() == 0 })
}

// layer goes to where a layer begins.
func (p *probe) layer(n int) *probe {
	return p.until(func(e engine.Event) bool { return e.Layer == n })
}

func (p *probe) end() *probe { return p.until(func(engine.Event) bool { return false }) }

// view is the stage that shows the lab at this event.
func (p *probe) view(view route.LabView) route.Start {
	return route.Start{Screen: route.Lab{Options: p.options, Moment: route.Moment{At: route.Place{Stride: route.ByEvent, N: p.events}, View: view}}, Level: &p.level}
}

// twin is the stage that shows the first child with a verdict beside its twin.
func (p *probe) twin(verdict engine.Verdict) (route.Start, engine.Child) {
	stage, children := p.view(route.TwinView), p.Children()
	at := slices.IndexFunc(children, func(c engine.Child) bool { return c.Verdict == verdict })
	return selecting(stage, at+1), children[at]
}

// selecting is a stage of the lab with an item of its view selected.
func selecting(stage route.Start, item int) route.Start {
	return adjusted(stage, func(m *route.Moment) { m.Item = item })
}

func adjusted(stage route.Start, adjust func(*route.Moment)) route.Start {
	lab := stage.Screen.(route.Lab)
	adjust(&lab.Moment)
	stage.Screen = lab
	return stage
}

// count is the number of the node's children that have a verdict.
func (p *probe) count(verdict engine.Verdict) int {
	return len(slices.DeleteFunc(p.Children(), func(c engine.Child) bool { return c.Verdict != verdict }))
}

// width is the number of nodes so far at a depth.
func (p *probe) width(depth int) int {
	layer := p.Layers()[depth]
	return layer.Done + layer.Queued
}

// length is that of the solution found.
func (p *probe) length() int { return len(p.Result().Moves) }
