package web

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/base32"
	"encoding/base64"
	"errors"
	"html/template"
	"net/http"
	"strconv"
	"strings"

	"golang.org/x/time/rate"

	"puzzlescope/i18n"
	"puzzlescope/internal/classroom"
)

const (
	cookieName = "seat"
	// cookieAge is a term, in seconds.
	cookieAge = 180 * 24 * 60 * 60
	// joinRate is how many may sign in each second, once a whole hall has done so twice.
	joinRate = 10
)

// classPage is the class's. A browser gives a name or a code once, and then keeps its
// login in a cookie, sealed so that it is of no use at the other door.
type classPage struct {
	room   *classroom.Room
	secret string
	seal   cipher.AEAD
	cookie http.Cookie // all but the value
	joins  *rate.Limiter
	visits visits
	slides slides
}

func newClassPage(ctx context.Context, config Config) *classPage {
	// None of these fails on keys of the right length.
	keys, _ := hkdf.Key(sha256.New, []byte(config.Room.Secret()), []byte(config.Password), "class page", 64)
	block, _ := aes.NewCipher(keys[:32])
	seal, _ := cipher.NewGCMWithRandomNonce(block)
	secret := base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz").EncodeToString(keys[32:])[:secretLength]
	return &classPage{
		room: config.Room, secret: secret, seal: seal, joins: rate.NewLimiter(joinRate, 2*config.Browsers),
		visits: visits{ctx: ctx, room: config.Room, most: config.Browsers, byLogin: map[string]*visit{}},
		cookie: http.Cookie{
			Name: cookieName, Path: strings.TrimSuffix(config.Base.Path, "/") + "/" + secret, MaxAge: cookieAge,
			HttpOnly: true, Secure: config.Base.Scheme == "https", SameSite: http.SameSiteLaxMode,
		},
	}
}

func (p *classPage) serve(x exchange) {
	switch {
	case strings.TrimPrefix(x.r.URL.Path, "/") != p.secret: // typed in capitals, where the cookie does not apply
		x.w.Header().Set("Location", p.secret)
		x.w.WriteHeader(http.StatusSeeOther)
		return
	case x.posts() && x.field("do") == "join":
		p.join(x)
		return
	}
	v, err := p.visits.resume(x.r.Context(), visitorOf(x, p.login(x)))
	if err != nil {
		p.turnAway(x, err)
		return
	}
	defer p.visits.release(v)
	switch {
	case x.asks("figure") && v.figures.Allow():
		p.slides.of(v.seat.State().Slide).sendFigure(x)
	case x.asks("figure") || !v.taps.Allow():
		x.refuse(http.StatusTooManyRequests, errTooFast())
	case x.posts():
		p.act(x, v)
	case x.asks("events"):
		defer p.visits.follow(v)()
		x.stream(p.visits.ctx, &v.streams, func() (template.HTML, <-chan struct{}) {
			stale := v.next()
			return p.draw(x.Lang, v), stale
		})
	default:
		x.send(http.StatusOK, x.T("Class"), p.draw(x.Lang, v), true)
	}
}

func visitorOf(x exchange, user string) classroom.Visitor {
	return classroom.Visitor{Address: hostOf(x.r.RemoteAddr), User: user, Browser: true}
}

// login returns what the browser's cookie holds, or "".
func (p *classPage) login(x exchange) string {
	cookie, err := x.r.Cookie(cookieName)
	if err != nil {
		return ""
	}
	sealed, _ := base64.RawURLEncoding.DecodeString(cookie.Value) // a damaged one does not open
	login, _ := p.seal.Open(nil, nil, sealed, p.kind())
	return string(login)
}

// kind is sealed with a login, or a code would pass for a name once the roster has gone.
func (p *classPage) kind() []byte { return strconv.AppendBool(nil, p.room.HasRoster()) }

// turnAway answers a browser that has no seat: with the form, unless the class is full.
func (p *classPage) turnAway(x exchange, why error) {
	full := errors.Is(why, errFull)
	switch {
	case full && (x.posts() || x.asks("events")):
		x.refuse(http.StatusServiceUnavailable, sayFull())
	case full:
		x.send(http.StatusServiceUnavailable, x.T("Class"), draw("message", message{x.T("Class"), x.Err(sayFull())}), true)
	case x.posts() || x.asks("events"):
		x.reload()
	case x.asks("figure"):
		x.w.WriteHeader(http.StatusForbidden)
	default:
		x.send(http.StatusOK, x.T("Class"), drawJoin(x.Lang, p.room.HasRoster()), false)
	}
}

func sayFull() error { return i18n.Errorf("The class is full. Try again in a minute.") }

// join signs a browser in, with a student's code, a guest's resume code, or a name.
func (p *classPage) join(x exchange) {
	user := strings.TrimSpace(x.field("user"))
	if user == "" {
		x.refuse(http.StatusBadRequest, i18n.Errorf("Type something first."))
		return
	}
	if !p.joins.Allow() {
		x.refuse(http.StatusTooManyRequests, errTooFast())
		return
	}
	v, err := p.visits.begin(x.r.Context(), visitorOf(x, user))
	switch {
	case errors.Is(err, errFull):
		x.refuse(http.StatusServiceUnavailable, sayFull())
	case err != nil:
		x.refuse(http.StatusForbidden, err)
	default:
		defer p.visits.release(v)
		cookie := p.cookie
		cookie.Value = base64.RawURLEncoding.EncodeToString(p.seal.Seal(nil, nil, []byte(v.login), p.kind()))
		http.SetCookie(x.w, &cookie)
		x.reload()
	}
}

// act carries out a post from a browser that has a seat.
func (p *classPage) act(x exchange, v *visit) {
	switch x.field("do") {
	case "rename":
		v.seat.Rename(x.field("user"))
		x.reload()
	case "leave":
		cookie := p.cookie
		cookie.MaxAge = -1
		http.SetCookie(x.w, &cookie)
		x.reload()
	default:
		// The form names its question by a digest, since an ID may be a whole command line.
		var question string
		if slide := v.seat.State().Slide; slide != nil && digest([]byte(slide.Question.ID)) == x.field("question") {
			question = slide.Question.ID
		}
		choice, _ := strconv.Atoi(x.field("choice")) // they count from 1
		if err := v.seat.Vote(question, choice-1); err != nil {
			x.refuse(http.StatusConflict, err)
			return
		}
		x.done()
	}
}

// digest is a short name for some content.
func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return base64.RawURLEncoding.EncodeToString(sum[:9])
}
