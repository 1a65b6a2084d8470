package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
	"puzzlescope/levels/course"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// quiz is the state of predict mode. A question needs none: it is any frame at
// which the next event is one of the kind asked about, and to reveal the answer
// is to take that step.
type quiz struct {
	right, answered int
	// last is the question just answered, until the search moves again.
	last *answered
}

// answered is immutable. Its guess is -1 if the answer was only revealed, and its
// answer -1 until the step has been taken.
type answered struct {
	frame         *timeline.Frame
	guess, answer int
}

// askedWhen is the condition under which there is a question.
func (s scene) askedWhen() timeline.Condition {
	switch {
	case !s.predicting():
		return 0
	case s.Predict == route.PredictNext:
		return timeline.BeforeNode
	}
	return timeline.BeforeChild
}

func (s scene) predicting() bool { return s.Predict != "" && s.View == route.NodeView }

// asking reports whether a question is waiting for its answer.
func (s scene) asking() bool {
	return s.predicting() && s.quiz.last == nil && !s.frame.Over() && s.frame.Meets(s.askedWhen()) && len(s.choices(s.frame)) > 1
}

// asked returns the question on screen, answered or not.
func (s scene) asked() (answered, bool) {
	if s.predicting() && s.quiz.last != nil {
		return *s.quiz.last, true
	}
	return answered{s.frame, -1, -1}, s.asking()
}

// candidates returns a frame's in an order that gives nothing away, and is the
// same for everyone.
func candidates(f *timeline.Frame) []timeline.Board {
	// Any hash of the node and the event would do, but lessons number their choices by this one.
	scramble := func(b timeline.Board) uint32 {
		x := (uint32(b.ID) + 1) * (2*uint32(f.N) + 0x9e3779b1)
		return (x ^ x>>15) * 0x85ebca6b
	}
	return slices.SortedFunc(slices.Values(f.Candidates), func(a, b timeline.Board) int { return cmp.Compare(scramble(a), scramble(b)) })
}

// verdicts lists what can become of a child. The sites of a maze or a graph have no symmetry.
func verdicts(f *timeline.Frame) []engine.Verdict {
	o := f.Options
	if engine.Sites(f.Level) > 0 {
		o.Symmetry = engine.NoSymmetry
	}
	return explain.Verdicts(o)
}

// glossary says what the choices mean, where a word is not enough.
func glossary(lang i18n.Lang, f *timeline.Frame) (meanings []string) {
	for _, verdict := range verdicts(f) {
		var meaning string
		switch verdict {
		case engine.VerdictDuplicate:
			meaning = lang.T("seen before##verdict")
		case engine.VerdictSymmetric:
			meaning = lang.T("seen in another arrangement")
		case engine.VerdictImproved:
			meaning = lang.T("seen with a higher g")
		case engine.VerdictCutoff:
			meaning = lang.T("beyond the limit")
		default:
			continue
		}
		meanings = append(meanings, lang.T("%s: %s##meaning", lang.T(explain.Verdict(verdict)), meaning))
	}
	return meanings
}

func (s scene) choices(f *timeline.Frame) (choices []i18n.Phrase) {
	if s.Predict == route.PredictNext {
		for _, node := range candidates(f) {
			choices = append(choices, i18n.Verbatim(nodeName(node.ID)))
		}
		return choices
	}
	for _, verdict := range verdicts(f) {
		choices = append(choices, i18n.Text(explain.Verdict(verdict)))
	}
	return choices
}

func (s scene) prompt(f *timeline.Frame) i18n.Phrase {
	if s.Predict == route.PredictNext {
		return i18n.Text("Which node does %s expand next?", explain.Algorithm(f.Options.Algorithm))
	}
	return i18n.Text("What becomes of child %d, %s?", f.Decided()+1, f.Children[f.Decided()].Move)
}

// Question lets a class vote.
func (s scene) Question() (course.Question, bool) {
	q, ok := s.asked()
	if !ok {
		return course.Question{}, false
	}
	id := flagset.Command(s.level, q.frame.Options, route.Moment{At: q.frame.Here(), Predict: s.Predict})
	return course.Question{ID: id, Text: s.prompt(q.frame), Choices: s.choices(q.frame), Answer: q.answer, More: true}, true
}

// mark scores a guess, once the step that answers it has been taken.
func (s *scene) mark() {
	if s.quiz.last == nil || s.quiz.last.answer >= 0 {
		return
	}
	q := *s.quiz.last
	if s.Predict == route.PredictNext {
		q.answer = slices.IndexFunc(candidates(q.frame), func(b timeline.Board) bool { return b.ID == q.frame.Frontier[0].ID })
	} else {
		q.answer = slices.Index(verdicts(q.frame), s.frame.Event.Verdict)
	}
	if s.frame.N == q.frame.N { // a cap stopped the step
		s.quiz.last = nil
		return
	}
	s.quiz.last = &q
	if q.guess >= 0 {
		s.quiz.answered++
	}
	if q.guess >= 0 && q.guess == q.answer {
		s.quiz.right++
	}
}

func (l *Lab) changePredict() tea.Cmd {
	l.playback.Stop()
	now := &l.now
	if now.View == route.NodeView || now.Predict == "" {
		now.Predict = widget.Cycle([]route.Predict{"", route.PredictVerdict, route.PredictNext}, now.Predict, 1)
	}
	now.lookAt(route.NodeView)
	if now.Predict == "" {
		now.quiz = quiz{}
	}
	return l.nextQuestion()
}

func (l *Lab) nextQuestion() tea.Cmd {
	l.now.quiz.last = nil
	return l.goTo(timeline.Target{Place: l.now.frame.Here(), When: l.now.askedWhen()})
}

func (l *Lab) reveal(guess int) tea.Cmd {
	l.now.quiz.last = &answered{l.now.frame, guess, -1}
	target := timeline.At(l.now.frame.Ahead(timeline.ByEvent, 1))
	if l.now.Predict == route.PredictNext {
		target.When = timeline.OnExpand
	}
	return l.goTo(target)
}

func (l *Lab) quizKey(press tea.KeyPressMsg) (cmd tea.Cmd, used bool) {
	now, name := &l.now, press.String()
	if !now.predicting() || l.moving() {
		return nil, false
	}
	digit, err := strconv.Atoi(name)
	switch onward := name == "pgdown" || key.Matches(press, bindings().run); {
	case err == nil:
		if now.asking() && digit >= 1 && digit <= len(now.choices(now.frame)) {
			return l.reveal(digit - 1), true
		}
		return nil, true // a second press must not change the view
	case onward && now.asking():
		return l.reveal(-1), true
	case onward && !now.frame.Over():
		return l.nextQuestion(), true
	case name == "pgup" && now.quiz.last != nil:
		return l.jump(now.quiz.last.frame.Here()), true
	}
	return nil, false
}

// question draws the prompt and its numbered choices. If it has room to give the
// reason for an answer too, it has something else for the status line.
func (p painter) question(room screen.Size) (body, status string) {
	t := p.t
	q, ok := p.asked()
	var prompt string
	switch {
	case !ok && p.frame.Over():
		prompt = t.T("The search is over.")
	case !ok:
		prompt = t.T("PgDn asks the next question.")
	default:
		prompt = p.prompt(q.frame).In(t.Lang)
	}
	prompt = t.Strong.Render(prompt)
	switch {
	case q.guess < 0 || q.answer < 0:
	case q.guess == q.answer:
		prompt += "  " + t.Good.Render(t.T("Right!##prediction"))
	default:
		prompt += "  " + t.Bad.Render(t.T("Not so.##prediction"))
	}

	var options []string
	for i, choice := range p.choices(q.frame) {
		switch text := choice.In(t.Lang); {
		case !ok:
		case i == q.answer:
			options = append(options, t.Good.Render(fmt.Sprint(t.Check, " ", widget.ChoiceKey(i), " ", text)))
		case i == q.guess:
			options = append(options, t.Bad.Render(fmt.Sprint(t.Cross, " ", widget.ChoiceKey(i), " ", text)))
		default:
			options = append(options, "  "+t.Title.Render(widget.ChoiceKey(i))+" "+text)
		}
	}
	rows := flow(options, "  ", room.W)
	score := t.Gold.Render(t.T("score %d of %d", p.quiz.right, p.quiz.answered))
	if room.H < len(rows)+2 {
		prompt = widget.Spread(prompt, firstFit(room.W-ansi.StringWidth(prompt)-1, score), room.W)
		return widget.Stack(append([]string{prompt}, rows...)...), ""
	}
	if room.H >= len(rows)+6 {
		rows = slices.Concat([]string{""}, rows, []string{""})
	}
	rows, inner := slices.Insert(rows, 0, prompt), under(room)
	// A class's votes take the status line, so the reason is given here.
	if why := strings.Split(widget.Wrap(explain.StepOf(p.frame).In(t.Lang), inner.W), "\n"); q.answer >= 0 && inner.H >= len(rows)+len(why) {
		rows, status = append(rows, why...), t.Muted.Render(t.T("PgDn asks the next question."))
	} else if meanings := flow(glossary(t.Lang, q.frame), "    ", inner.W); ok && p.Predict == route.PredictVerdict && inner.H >= len(rows)+len(meanings) {
		for _, line := range meanings {
			rows = append(rows, t.Muted.Render(line))
		}
	} else if inner.H > len(rows) {
		rows = append(rows, "")
	}
	for i, row := range rows {
		rows[i] = centred(row, inner.W)
	}
	return p.section(t.T("Predict##heading"), score, widget.Centre(widget.Stack(rows...), inner), room), status
}
