package server

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"puzzlescope/engine"
	"puzzlescope/internal/app/store"
	"puzzlescope/internal/host"
	"puzzlescope/levels"
)

// SetLevel implements [host.Class].
func (s *seat) SetLevel(level *levels.Level) {
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if !s.member.teacher {
		return
	}
	for _, old := range h.saved.OwnLevels() {
		h.saved.DeleteOwnLevel(old.ID)
	}
	h.task, h.solvers = nil, 0
	if level != nil {
		h.setTask(*level, time.Now())
		h.saved.SaveOwnLevel(host.OwnLevel{ID: h.blank.ID, Name: level.Key, Text: levels.Text(*h.task), At: h.blank.Set})
		h.begin(nil, nil)
	}
	for id, m := range h.members {
		if m.mark = (store.Mark{}); len(m.seats) == 0 {
			delete(h.members, id)
		} else {
			h.enrol(m)
		}
	}
	h.wake(everyone)
}

func (h *hub) setTask(level levels.Level, at time.Time) {
	level.Moves = nil
	h.task = &level
	h.blank = store.Mark{Set: at, Result: host.Result{
		ID: levels.ID(level), Name: cmp.Or(level.Name, level.Chinese), Par: level.Par[level.Start.Rule()], At: at,
	}}
}

// resume brings back the level that was set when the server last stopped, with its
// table. It comes before any seat.
func (h *hub) resume(dir string) error {
	<-h.saved.Loaded()
	saved := h.saved.OwnLevels()
	if len(saved) == 0 {
		return nil
	}
	last := saved[len(saved)-1]
	level, _, err := levels.Read(strings.NewReader(last.Text), levels.ReadOptions{})
	if err != nil {
		return err
	}
	if builtin, ok := levels.Builtin(last.Name); ok { // only a built-in level's par is trusted
		if builtin.Start, err = builtin.Start.WithRule(level.Start.Rule()); err == nil && levels.ID(builtin) == last.ID {
			level = builtin
		}
	}
	lines, err := store.Report(dir)
	if err != nil {
		return err // without the marks, returning students would get blank ones
	}
	h.setTask(level, last.At)
	for _, line := range lines {
		if line.Set.Equal(last.At) {
			h.members[line.Player] = &member{identity: identity{id: line.Player}, name: cleanName(line.PlayerName), mark: line.Mark}
			if line.Stars > 0 {
				h.solvers++
			}
		}
	}
	return nil
}

// took is how long after the task was set the best win came, or 0 without one.
func (m *member) took() time.Duration {
	if m.mark.Stars == 0 {
		return 0
	}
	return m.mark.At.Sub(m.mark.Set)
}

// enrol gives a connected student a mark for the task, so that the results also
// show who never began it.
func (h *hub) enrol(m *member) {
	if h.task != nil && !m.teacher && m.mark.Set.IsZero() {
		m.mark = h.blank
		m.seats[0].player.SaveMark(m.mark)
	}
}

// report notes a student's game or win, if it is on the task and no step back.
func (s *seat) report(r host.Result) {
	h, m := s.hub, s.member
	h.mu.Lock()
	defer h.mu.Unlock()
	solved := m.mark.Stars > 0
	if m.mark.Set.IsZero() || r.ID != m.mark.ID || solved && !r.Beats(m.mark.Result) {
		return
	}
	r.Name, r.Par, r.At = m.mark.Name, cmp.Or(r.Par, m.mark.Par), time.Now()
	if !solved && r.Stars > 0 {
		h.solvers++
	}
	m.mark.Result = r
	s.player.SaveMark(m.mark)
	h.wake(teachers)
}

// Roster implements [host.Class].
func (s *seat) Roster() []host.Student {
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if !s.member.teacher {
		return nil
	}
	var students []*member
	for _, m := range h.members {
		if !m.teacher {
			students = append(students, m)
		}
	}
	slices.SortFunc(students, func(a, b *member) int {
		// Those still playing keep their places, or the table would never be still.
		switch x, y := a.mark.Result, b.mark.Result; {
		case x.Stars > 0 && x.Beats(y):
			return -1
		case y.Stars > 0 && y.Beats(x):
			return 1
		}
		return cmp.Or(cmp.Compare(a.took(), b.took()), strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)), strings.Compare(a.id, b.id))
	})
	roster := make([]host.Student, len(students))
	for i, m := range students {
		roster[i] = host.Student{
			Name: m.name, Result: m.mark.Result, Took: m.took(),
			Online: len(m.seats) > 0, Following: slices.ContainsFunc(m.seats, followers),
		}
	}
	return roster
}

// marked is a player's progress, overheard by the class.
type marked struct {
	*store.Player
	seat *seat
}

// Notice is for the host's log, not for every student.
func (marked) Notice() error { return nil }

func (m marked) Record(r host.Result) {
	m.Player.Record(r)
	m.seat.report(r)
}

func (m marked) SaveGame(g host.Game) {
	m.Player.SaveGame(g)
	moves := 0
	for moves < g.Cursor && g.Log[g.Cursor-moves-1] != engine.Restart {
		moves++
	}
	m.seat.report(host.Result{ID: g.ID, Moves: moves, Hints: g.Hints, ExtraTubes: g.ExtraTubes})
}
