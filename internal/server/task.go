package server

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"puzzlescope/engine"
	"puzzlescope/internal/host"
	"puzzlescope/internal/store"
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
	h.task, h.blank, h.solvers = nil, store.Mark{}, 0
	if level != nil {
		task, now := *level, time.Now()
		task.Moves = nil
		h.task = &task
		h.blank = store.Mark{Set: now, Result: host.Result{
			ID: levels.ID(task), Name: cmp.Or(task.Name, task.Chinese), Par: task.Par[task.Start.Rule()], At: now,
		}}
		h.begin(nil, nil)
	}
	for id, m := range h.members {
		if m.mark, m.took = (store.Mark{}), 0; len(m.seats) == 0 {
			delete(h.members, id)
		} else {
			h.enrol(m)
		}
	}
	h.wake(everyone)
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
		m.took = r.At.Sub(m.mark.Set)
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
		return cmp.Or(cmp.Compare(a.took, b.took), strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)), strings.Compare(a.id, b.id))
	})
	roster := make([]host.Student, len(students))
	for i, m := range students {
		roster[i] = host.Student{
			Name: m.name, Result: m.mark.Result, Took: m.took,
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
