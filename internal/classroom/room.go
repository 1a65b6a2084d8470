// Package classroom runs a class: who is here, what is presented, the polls and the
// set levels. It knows no protocol, so any front end can seat a visitor.
package classroom

import (
	"cmp"
	"crypto/rand"
	"log/slog"
	"sync"

	"golang.org/x/time/rate"

	"puzzlescope/i18n"
	"puzzlescope/internal/roster"
	"puzzlescope/internal/store"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
)

// Config describes a class.
type Config struct {
	// Dir is the data folder.
	Dir string
	// Lang is the language in which polls are stored.
	Lang i18n.Lang
	// Players is how many may come, which sets how many wrong guesses are borne.
	Players int
	// Roster lists the only students who may come. It is nil if anyone may.
	Roster *roster.Roster
	// Taught says that the class has a teacher, to reveal the answers of her own lessons.
	Taught bool
	// Log may be nil.
	Log *slog.Logger
}

// Room is the class. It only ever stores and signals, so no seat can hold up
// another: each takes the latest state when it is ready for it.
type Room struct {
	config  Config
	store   *store.Store
	guesses guesses
	// saved keeps the polls, and each task as an own level, named by its built-in key.
	saved *store.Player

	mu        sync.Mutex
	seats     map[*Seat]bool
	members   map[string]*member // by player; some have left, but have a mark
	followers int                // seats

	presenter    *Seat
	presentation int
	slide        *host.Slide
	polls        map[string]*poll // of this presentation, by question
	// poll is that of the slide, and awaited the last that was put to the class. Neither is nil.
	poll, awaited *poll

	tasks []task
}

// Open opens the class's records, and sets the levels that were set when it last closed.
func Open(config Config) *Room {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	r := &Room{config: config, store: store.OpenClass(config.Dir), seats: map[*Seat]bool{}, members: map[string]*member{}}
	r.guesses.left = map[string]*rate.Limiter{}
	r.saved = r.store.Player(store.Class)
	r.begin(nil, nil)
	if err := r.resume(); err != nil {
		config.Log.Error("the set levels were not restored", "error", err)
	}
	go r.watchStore()
	return r
}

// Secret returns a random text that is the class's own. It outlasts a restart, so
// that what a door derives from it does too.
func (r *Room) Secret() string {
	const setting = "secret"
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.saved.Setting(setting) == "" {
		r.saved.SetSetting(setting, rand.Text())
	}
	return r.saved.Setting(setting)
}

// HasRoster reports whether students come in by their codes.
func (r *Room) HasRoster() bool { return r.config.Roster != nil }

// Close saves everyone.
func (r *Room) Close() error {
	if err := r.store.Close(); err != nil {
		return i18n.Errorf("some progress was not saved: %v", err)
	}
	return nil
}

// watchStore tells the host and the players whenever saving stops or starts.
func (r *Room) watchStore() {
	var notice error
	for range r.store.News() {
		if now := r.store.Notice(); now != notice {
			notice = now
			r.config.Log.Warn("database set aside", "error", now)
		}
		if trouble := r.store.Trouble(); trouble != nil {
			r.config.Log.Error("not saving", "error", trouble)
		} else {
			r.config.Log.Info("saving")
		}
		r.mu.Lock()
		r.wake(everyone)
		r.mu.Unlock()
	}
}

func everyone(*Seat) bool    { return true }
func teachers(s *Seat) bool  { return s.member.teacher }
func followers(s *Seat) bool { return s.following }

// orTeachers picks the seats that a change to the member concerns.
func (m *member) orTeachers(s *Seat) bool { return s.member == m || teachers(s) }

func (r *Room) wake(which func(*Seat) bool) {
	for s := range r.seats {
		if which(s) {
			select {
			case s.changed <- struct{}{}:
			default:
			}
		}
	}
}

// Present implements [host.Class].
func (s *Seat) Present(slide *host.Slide) {
	r := s.room
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case slide == nil && r.presenter == s:
		r.begin(nil, nil)
	case slide != nil && s.member.teacher:
		r.begin(s, slide)
	}
}

// Show implements [host.Class].
func (s *Seat) Show(slide *host.Slide) {
	r := s.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.presenter == s && slide != nil {
		held := r.held()
		r.show(slide)
		r.wake(followers)
		if r.held() != held {
			r.wake(everyone)
		}
	}
}

// begin starts a presentation, or with nils ends it.
func (r *Room) begin(presenter *Seat, slide *host.Slide) {
	r.presenter, r.slide = presenter, nil
	r.polls, r.poll, r.awaited = map[string]*poll{}, new(poll), new(poll)
	r.presentation++
	if slide != nil {
		r.show(slide)
	}
	r.wake(everyone)
}

func (r *Room) show(slide *host.Slide) {
	r.slide, r.poll = slide, r.ask(slide.Question)
	if route.Same(slide.Start.Screen, route.Lesson{}) {
		r.noteLesson(r.poll)
	}
}
