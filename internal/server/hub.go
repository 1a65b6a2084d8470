package server

import (
	"context"
	"slices"
	"sync"
	"time"

	"puzzlescope/i18n"
	"puzzlescope/internal/store"
	"puzzlescope/levels/course"
	"puzzlescope/tui/host"
)

const (
	// followerCost is the least time between two frames of a presentation, for
	// each follower. Scenes that come faster are skipped.
	followerCost = 120 * time.Microsecond
	// tablePause is the least time between two updates of a teacher's screen.
	tablePause = 100 * time.Millisecond
	// With more followers than crowd, a presenter's moves are not animated.
	crowd = 10
)

// hub is the class. It only ever stores and signals, so no seat can hold up
// another: each takes the latest state when it is ready for it.
type hub struct {
	mu        sync.Mutex
	seats     map[*session]*seat
	members   map[string]*member // by player; some have left, but have a mark
	followers int                // seats

	presenter    *seat
	presentation int
	scene        host.Scene
	poll         poll

	tasks []task
	// saved keeps the polls, and each task as an own level, named by its built-in key.
	saved *store.Player
	lang  i18n.Lang // in which polls are stored
}

func newHub(db *store.Store, lang i18n.Lang) *hub {
	return &hub{saved: db.Player(store.Class), lang: lang, seats: map[*session]*seat{}, members: map[string]*member{}}
}

// member is a player, who may have several seats.
type member struct {
	identity
	name  string
	seats []*seat
	marks map[string]store.Mark // on the tasks, by board ID
}

func (m *member) following() bool { return slices.ContainsFunc(m.seats, followers) }

// seat is one game's [host.Class].
type seat struct {
	hub     *hub
	session *session
	member  *member
	player  *store.Player
	changed chan struct{}
	woke    time.Time // used by Wait alone

	following bool // guarded by hub.mu
}

func (h *hub) join(session *session, who identity, player *store.Player) *seat {
	h.mu.Lock()
	defer h.mu.Unlock()
	m := h.members[who.id]
	if m == nil {
		m = &member{name: cleanName(player.Setting(store.NameSetting)), marks: map[string]store.Mark{}}
		h.members[who.id] = m
	}
	s := &seat{hub: h, session: session, member: m, player: player, changed: make(chan struct{}, 1)}
	m.identity, m.seats = who, append(m.seats, s)
	h.seats[session] = s
	h.enrol(m)
	h.wake(teachers)
	return s
}

func (s *seat) leave() {
	h, m := s.hub, s.member
	s.Present(nil)
	s.Follow(false)
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.seats, s.session)
	m.seats = slices.DeleteFunc(m.seats, func(other *seat) bool { return other == s })
	if len(m.seats) == 0 && len(m.marks) == 0 {
		delete(h.members, m.id)
	}
	h.wake(teachers)
}

// watchedBy reports whether a session is following a presentation.
func (h *hub) watchedBy(session *session) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	s := h.seats[session]
	return s != nil && s.following && h.scene != nil
}

func everyone(*seat) bool    { return true }
func teachers(s *seat) bool  { return s.member.teacher }
func followers(s *seat) bool { return s.following }

// orTeachers picks the seats that a change to the member concerns.
func (m *member) orTeachers(s *seat) bool { return s.member == m || teachers(s) }

func (h *hub) wake(which func(*seat) bool) {
	for _, s := range h.seats {
		if which(s) {
			signal(s.changed)
		}
	}
}

// Wait implements [host.Class].
func (s *seat) Wait(ctx context.Context) bool {
	s.hub.mu.Lock()
	pause := time.Duration(s.hub.followers) * followerCost
	if s.member.teacher && !s.following {
		pause = tablePause
	}
	s.hub.mu.Unlock()
	select {
	case <-s.changed:
	case <-ctx.Done():
		return false
	}
	time.Sleep(pause - time.Since(s.woke))
	select {
	case <-s.changed: // the caller is about to see this change too
	default:
	}
	s.woke = time.Now()
	return true
}

// State implements [host.Class].
func (s *seat) State() host.ClassState {
	h, m := s.hub, s.member
	h.mu.Lock()
	defer h.mu.Unlock()
	state := host.ClassState{
		Name: m.name, Tag: tag(m.id), Teacher: m.teacher, Login: m.login,
		Scene: h.scene, Presentation: h.presentation, Presenting: h.presenter == s, Vote: -1,
	}
	if h.presenter != nil {
		state.Presenter = h.presenter.member.name
	}
	if vote, ok := h.poll.votes[m.id]; ok {
		state.Vote = vote
	}
	if state.Presenting || h.poll.Answer >= 0 {
		state.Tally = h.poll.tally
	}
	for _, t := range h.tasks {
		state.Tasks = append(state.Tasks, host.Task{Level: t.level, ID: t.blank.ID, Solved: m.marks[t.blank.ID].Stars > 0})
	}
	if m.teacher {
		state.Count = h.count()
	}
	return state
}

func (h *hub) count() host.Count {
	count := host.Count{Voted: len(h.poll.votes), Voters: len(h.poll.votes)}
	for _, m := range h.members {
		if m.teacher {
			count.Projected = count.Projected || m.following()
			continue
		}
		if len(m.seats) > 0 {
			count.Connected++
		}
		if m.following() {
			count.Following++
			if _, voted := h.poll.votes[m.id]; !voted {
				count.Voters++
			}
		}
		if h.finished(m) {
			count.Finished++
		}
	}
	return count
}

// Rename implements [host.Class].
func (s *seat) Rename(name string) {
	name = cleanName(name)
	if name == "" {
		return
	}
	s.player.SetSetting(store.NameSetting, name)
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	s.member.name = name
	s.hub.wake(s.member.orTeachers)
}

// Follow implements [host.Class].
func (s *seat) Follow(following bool) {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	if s.following == following {
		return
	}
	s.following = following
	if following {
		s.hub.followers++
	} else {
		s.hub.followers--
	}
	s.hub.wake(teachers)
}

// Present implements [host.Class].
func (s *seat) Present(scene host.Scene) {
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case scene == nil && h.presenter == s:
		h.begin(nil, nil)
	case scene != nil && s.member.teacher:
		h.begin(s, scene)
	}
}

// Show implements [host.Class].
func (s *seat) Show(scene host.Scene) {
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.presenter == s && scene != nil {
		h.show(scene)
		h.wake(followers)
	}
}

// begin starts a presentation, or with nils ends it.
func (h *hub) begin(presenter *seat, scene host.Scene) {
	h.presenter = presenter
	h.presentation++
	h.poll = poll{}
	h.show(scene)
	h.wake(everyone)
}

func (h *hub) show(scene host.Scene) {
	var question course.Question
	if scene != nil {
		if asked, ok := scene.Question(); ok {
			question = asked
		}
	}
	h.scene = scene
	h.ask(question)
}

// paced is the budget of a player in a class, where each of a presenter's frames
// is drawn for every follower too.
type paced struct {
	host.Budget
	seat *seat
}

func (p paced) Frames(want int) int {
	h := p.seat.hub
	h.mu.Lock()
	crowded := h.presenter == p.seat && h.followers > crowd
	h.mu.Unlock()
	if crowded {
		return 0
	}
	return p.Budget.Frames(want)
}
