package web

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"html/template"
	"net/http"
	"strings"
	"sync"

	"puzzlescope/i18n"
	"puzzlescope/tui/host"
)

// slides keeps the drawings of the latest slide, which a whole hall shares.
type slides struct {
	mu     sync.Mutex
	latest *drawings
}

type drawings struct {
	slide   *host.Slide // or nil
	parts   sync.Map    // by viewer, of func() template.HTML
	figures sync.Map    // by look, of func() picture
}

// viewer is all in which two students' views of a slide can differ.
type viewer struct {
	lang i18n.Lang
	vote int
}

type look struct {
	lang i18n.Lang
	dark bool
}

// picture is a figure, ready to send.
type picture struct {
	digest      string
	svg, zipped []byte
}

func (s *slides) of(slide *host.Slide) *drawings {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.latest == nil || s.latest.slide != slide {
		s.latest = &drawings{slide: slide}
	}
	return s.latest
}

// once returns what build gives, which is called once for each key.
func once[V any](made *sync.Map, key any, build func() V) V {
	value, _ := made.LoadOrStore(key, sync.OnceValue(build))
	return value.(func() V)()
}

func (d *drawings) figure(l look) picture {
	if d.slide == nil || d.slide.Figure == nil {
		return picture{}
	}
	return once(&d.figures, l, func() picture {
		svg := d.slide.Figure(l.lang, l.dark)
		if len(svg) == 0 {
			return picture{}
		}
		var zipped bytes.Buffer
		zipper, _ := gzip.NewWriterLevel(&zipped, gzip.BestSpeed) // neither that level nor a buffer can fail
		_, _ = zipper.Write(svg)
		_ = zipper.Close()
		return picture{digest(svg), svg, zipped.Bytes()}
	})
}

// sendFigure sends the present figure, whichever was asked for. It has an address of its
// own so that a large one does not hold up a question, and is not sent again unchanged.
func (d *drawings) sendFigure(x exchange) {
	figure := d.figure(look{x.Lang, x.asks("dark")})
	if figure.svg == nil {
		x.w.WriteHeader(http.StatusNotFound)
		return
	}
	x.w.Header().Set("Content-Type", "image/svg+xml")
	if strings.Contains(x.r.Header.Get("Accept-Encoding"), "gzip") {
		x.w.Header().Set("Content-Encoding", "gzip")
		figure.svg = figure.zipped
	}
	_, _ = x.w.Write(figure.svg) // the browser has gone
}

// slideView is what the template "slide" draws. A part that is empty is left out.
type slideView struct {
	Lang                   i18n.Lang
	Live, Heading, Caption string
	Figure, Alt, Enlarge   string

	// Text and AsksText are a lesson's, with its lists, tables and code.
	Text, AsksText template.HTML

	Question, Asks string
	Choices        []choiceView
	Open           bool
	Voters         int
	Status         sentence
	Right, Yours   string
}

type choiceView struct {
	Number, Votes int
	Text, Tally   string
	Chosen, Right bool
}

// draw returns the page's main part. It reads only the state that a student is given,
// which has neither answer nor tally before the reveal.
func (p *classPage) draw(lang i18n.Lang, v *visit) template.HTML {
	state := v.seat.State()
	d := p.slides.of(state.Slide)
	main := once(&d.parts, viewer{lang, state.Vote}, func() template.HTML {
		if state.Slide == nil {
			return draw("message", message{lang.T("You are in"), lang.T("The slides and questions appear here once the teacher presents.")})
		}
		return draw("slide", d.view(lang, state))
	})
	return main + v.footer(lang, state)
}

func (d *drawings) view(lang i18n.Lang, state host.ClassState) slideView {
	slide, question := state.Slide, state.Slide.Question
	v := slideView{
		Lang: lang, Live: lang.T("following %s", state.Presenter), Enlarge: lang.T("Enlarge"),
		Figure: d.figure(look{lang: lang}).digest, Alt: lang.T("The slide's figure"),
	}
	if slide.Caption != nil {
		v.Caption = slide.Caption.In(lang)
	}
	if heading, rest, has := strings.Cut(v.Caption, "\n"); has {
		v.Heading, v.Caption = heading, rest
	} else if level := slide.Start.Level; level != nil {
		v.Heading = lang.Either(level.Name, level.Chinese)
	}
	v.Heading = cmp.Or(v.Heading, lang.T("Class"))
	if question.Text != nil {
		v.Asks = question.Text.In(lang)
	}
	if slide.Text != nil {
		text := slide.Text(lang)
		v.Caption, v.Text = "", template.HTML(text.HTML()) // it escapes all that was written
		if v.Asks != "" && strings.Contains(text.String(), v.Asks) {
			v.Text, v.Asks, v.AsksText = "", "", v.Text // a question stands by its choices
		}
	}
	v.Question, v.Open, v.Right, v.Yours = digest([]byte(question.ID)), question.Open(), lang.T("the answer"), lang.T("your vote")
	for i, text := range question.Choices {
		choice := choiceView{Number: i + 1, Text: text.In(lang), Chosen: i == state.Vote, Right: i == question.Answer}
		if i < len(state.Tally) {
			choice.Votes, choice.Tally = state.Tally[i], lang.N(state.Tally[i], "%d vote", "%d votes", state.Tally[i])
		}
		v.Choices, v.Voters = append(v.Choices, choice), v.Voters+choice.Votes
	}
	switch {
	case v.Open && state.Vote < 0:
		v.Status = sentence{"quiet", lang.T("Tap your answer.")}
	case v.Open:
		v.Status = sentence{"quiet", lang.T("Your vote is in.") + " " + lang.T("You can still change it.")}
	case state.Vote < 0:
		v.Status = sentence{"quiet", lang.T("You did not vote.")}
	case state.Vote == question.Answer:
		v.Status = sentence{"good", lang.T("You were right.")}
	default:
		v.Status = sentence{"bad", lang.T("You chose option %d.", state.Vote+1)}
	}
	return v
}

// footer says whose votes these are. It seldom changes, so the last is kept.
func (v *visit) footer(lang i18n.Lang, state host.ClassState) template.HTML {
	view := footerView{Name: state.Name, ID: state.StudentID, Label: lang.T("Your name"), Save: lang.T("Save"), Leave: lang.T("This is not me")}
	if last := v.drawn.Load(); last != nil && last.footerView == view {
		return last.html
	}
	html := draw("footer", view)
	v.drawn.Store(&drawnFooter{view, html})
	return html
}

type footerView struct{ Name, ID, Label, Save, Leave string }

type drawnFooter struct {
	footerView
	html template.HTML
}

func drawJoin(lang i18n.Lang, byCode bool) template.HTML {
	v := struct {
		Heading, Label, Text, Join string
		ByCode                     bool
	}{lang.T("Join the class"), lang.T("Your name"), lang.T("Your teacher sees it beside your votes."), lang.T("Join"), byCode}
	if byCode {
		v.Label, v.Text = lang.T("Your code"), lang.T("It is the one that your teacher gave you, and looks like 7kqm-2xhd.")
	}
	return draw("join", v)
}
