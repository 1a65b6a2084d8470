package classroom

import (
	"context"
	"slices"
	"time"

	"puzzlescope/internal/store"
	"puzzlescope/tui/host"
)

const (
	// followerCost is the least time between two frames of a presentation, for
	// each follower. Slides that come faster are skipped.
	followerCost = 120 * time.Microsecond
	// tablePause is the least time between two updates of a teacher's screen.
	tablePause = 100 * time.Millisecond
	// With more followers than crowd, a presenter's moves are not animated.
	crowd = 10
)

// member is a player, who may have several seats.
type member struct {
	identity
	name  string
	seats []*Seat
	marks map[string]store.Mark // on the tasks, by board ID
}

func (m *member) following() bool { return slices.ContainsFunc(m.seats, followers) }

// member finds a player, or adds one.
func (r *Room) member(id string) *member {
	if r.members[id] == nil {
		r.members[id] = &member{identity: identity{id: id}, marks: map[string]store.Mark{}}
	}
	return r.members[id]
}

// Seat is one window's [host.Class].
type Seat struct {
	room    *Room
	member  *member
	address string
	browser bool
	player  *store.Player
	changed chan struct{}
	woke    time.Time // used by Wait alone

	following bool // guarded by room.mu
}

// Join seats a visitor, who must [Seat.Leave] in the end. Its error is fit to show to them.
func (r *Room) Join(ctx context.Context, v Visitor) (*Seat, error) {
	who, player, err := r.identify(ctx, v)
	if err != nil {
		return nil, err
	}
	r.config.Log.Info("playing", "address", v.Address, "player", label(who.id), "teacher", who.teacher, "browser", v.Browser)
	r.mu.Lock()
	defer r.mu.Unlock()
	m := r.member(who.id)
	s := &Seat{room: r, member: m, address: v.Address, browser: v.Browser, player: player, changed: make(chan struct{}, 1)}
	m.name = cleanName(player.Setting(store.NameSetting))
	m.identity, m.seats = who, append(m.seats, s)
	r.seats[s] = true
	r.enrolSeated(m)
	r.wake(teachers)
	return s, nil
}

// Leave gives up the seat. The player's marks and votes stand.
func (s *Seat) Leave() {
	r, m := s.room, s.member
	s.Present(nil)
	s.Follow(false)
	defer s.player.Release()
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.seats, s)
	m.seats = slices.DeleteFunc(m.seats, func(other *Seat) bool { return other == s })
	if len(m.seats) == 0 && len(m.marks) == 0 {
		delete(r.members, m.id)
	}
	r.wake(teachers)
}

// Wait implements [host.Class].
func (s *Seat) Wait(ctx context.Context) bool {
	s.room.mu.Lock()
	pause := time.Duration(s.room.followers) * followerCost
	if s.member.teacher && !s.following {
		pause = tablePause
	}
	s.room.mu.Unlock()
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
func (s *Seat) State() host.ClassState {
	r, m := s.room, s.member
	r.mu.Lock()
	defer r.mu.Unlock()
	state := host.ClassState{
		Name: m.name, Tag: tag(m.id), Teacher: m.teacher, Login: m.login, StudentID: studentID(m.id),
		Slide: r.slide, Presentation: r.presentation, Presenting: r.presenter == s, Held: r.held(), Vote: -1,
	}
	if r.presenter != nil {
		state.Presenter = r.presenter.member.name
	}
	if vote, ok := r.poll.votes[m.id]; ok {
		state.Vote = vote
	}
	if state.Presenting || r.poll.Revealed() {
		state.Tally = r.poll.tally
	}
	for _, t := range r.tasks {
		stars := m.marks[t.blank.ID].Stars
		state.Tasks = append(state.Tasks, host.Task{Level: t.level, ID: t.blank.ID, Solved: stars > 0, Stars: stars})
	}
	if m.teacher {
		state.Count = r.count()
	}
	return state
}

// Rename implements [host.Class].
func (s *Seat) Rename(name string) {
	name = cleanName(name)
	if name == "" || s.State().StudentID != "" {
		return
	}
	s.player.SetSetting(store.NameSetting, name)
	s.room.mu.Lock()
	defer s.room.mu.Unlock()
	s.member.name = name
	s.room.wake(s.member.orTeachers)
}

// Follow implements [host.Class].
func (s *Seat) Follow(following bool) {
	s.room.mu.Lock()
	defer s.room.mu.Unlock()
	if s.following == following {
		return
	}
	s.following = following
	if following {
		s.room.followers++
	} else {
		s.room.followers--
	}
	s.room.wake(teachers)
}

// Watching reports whether the seat is following a presentation.
func (s *Seat) Watching() bool {
	s.room.mu.Lock()
	defer s.room.mu.Unlock()
	return s.following && s.room.slide != nil
}

// Pace returns the budget for this seat's game, each of whose frames is drawn for
// every follower too while it presents.
func (s *Seat) Pace(budget host.Budget) host.Budget { return paced{budget, s} }

type paced struct {
	host.Budget
	seat *Seat
}

func (p paced) Frames(want int) int {
	r := p.seat.room
	r.mu.Lock()
	crowded := r.presenter == p.seat && r.followers > crowd
	r.mu.Unlock()
	if crowded {
		return 0
	}
	return p.Budget.Frames(want)
}
