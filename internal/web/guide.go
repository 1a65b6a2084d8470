package web

import (
	"context"
	"html/template"
	"net/http"
	"slices"
	"strconv"
	"sync/atomic"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"puzzlescope/internal/roster"
	"puzzlescope/levels/guide"
	"puzzlescope/levels/notice"
	"puzzlescope/tui/host"
)

// No finger makes more requests a second than tapRate for long.
const tapRate, tapBurst = 10, 100

// guidePage is one guide's.
type guidePage struct {
	open    context.Context
	link    *guide.Link
	budget  host.Budget
	uploads *semaphore.Weighted // the server's
	taps    *rate.Limiter

	streams   atomic.Int32
	uploading atomic.Bool
}

// Guide implements [host.Phones].
func (s *Server) Guide(ctx context.Context, link *guide.Link, budget host.Budget) (string, error) {
	secret := roster.Random(roster.Letters, secretLength)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pages[secret] = &guidePage{open: ctx, link: link, budget: budget, uploads: s.uploads, taps: rate.NewLimiter(tapRate, tapBurst)}
	context.AfterFunc(ctx, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.pages, secret)
	})
	return s.config.Base.JoinPath(secret).String(), nil
}

func (p *guidePage) serve(x exchange) {
	switch {
	case !p.taps.Allow():
		x.refuse(http.StatusTooManyRequests, errTooFast())
	case x.posts() && x.asks("picture"):
		p.upload(x)
	case x.posts():
		p.tap(x)
	case x.asks("events"):
		// Any request tells the terminal that its code has been scanned.
		_ = p.ask(x, func(*guide.Guide) notice.Notice { return notice.Notice{} })
		x.stream(p.open, &p.streams, func() (template.HTML, <-chan struct{}) {
			shown := p.link.Shown()
			return drawGuide(x.Lang, shown), shown.Stale
		})
	default:
		x.send(http.StatusOK, x.T("Guide"), drawGuide(x.Lang, p.link.Shown()), true)
	}
}

// ask hands a request to the guide's owner, unless the guide closes first.
func (p *guidePage) ask(x exchange, do func(*guide.Guide) notice.Notice) error {
	ctx, cancel := context.WithCancel(x.r.Context())
	defer cancel()
	defer context.AfterFunc(p.open, cancel)()
	return p.link.Ask(ctx, do)
}

// post is ask for a post, which it answers.
func (p *guidePage) post(x exchange, do func(*guide.Guide) notice.Notice) {
	if p.ask(x, do) != nil {
		x.reload()
		return
	}
	x.done()
}

// tap carries out a button, but only on the turn for which it was drawn. So a request
// that is repeated, or that the terminal has overtaken, does nothing.
func (p *guidePage) tap(x exchange) {
	turn, do := x.field("turn"), actionOf(x)
	if do == nil {
		x.w.WriteHeader(http.StatusBadRequest)
		return
	}
	p.post(x, func(g *guide.Guide) notice.Notice {
		if strconv.Itoa(g.Turn()) != turn {
			return notice.Notice{}
		}
		return do(g)
	})
}

// actionOf returns what a form asks of the guide, or nil.
func actionOf(x exchange) func(*guide.Guide) notice.Notice {
	number := func(field string) int {
		n, _ := strconv.Atoi(x.field(field)) // 0 names no tube, move or level
		return n
	}
	silent := func(do func(*guide.Guide)) func(*guide.Guide) notice.Notice {
		return func(g *guide.Guide) notice.Notice { do(g); return notice.Notice{} }
	}
	colour, pours, kept, from, into := x.field("colour"), number("pours"), number("kept"), number("from"), number("into")
	switch {
	case colour != "":
		return func(g *guide.Guide) notice.Notice {
			colours := g.Colours()
			if at := slices.IndexFunc(colours, func(c guide.Colour) bool { return c.Name == colour }); at >= 0 {
				return g.Answer(colours[at])
			}
			return notice.Notice{}
		}
	case pours > 0:
		return silent(func(g *guide.Guide) {
			planned := g.Card().Pours
			for _, pour := range planned[:min(pours, len(planned))] {
				g.Play(pour.Move)
			}
		})
	case kept > 0:
		return silent(func(g *guide.Guide) {
			if all := g.Remembered(); kept <= len(all) {
				g.CarryOn(all, kept-1)
			}
		})
	}
	return map[string]func(*guide.Guide) notice.Notice{
		"next":    (*guide.Guide).Next,
		"undo":    (*guide.Guide).Undo,
		"restart": (*guide.Guide).Restart,
		"longer":  (*guide.Guide).Lengthen,
		"insist":  (*guide.Guide).Insist,
		"other":   func(g *guide.Guide) notice.Notice { return g.PlayTubes(from, into) },
		"decline": silent(func(g *guide.Guide) { g.Decline() }),
		"extra":   silent(func(g *guide.Guide) { g.TakeExtra(false) }),
		"small":   silent(func(g *guide.Guide) { g.TakeExtra(true) }),
	}[x.field("do")]
}
