package classroom

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"puzzlescope/internal/roster"
	"puzzlescope/internal/store"
	"puzzlescope/levels"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/play"
	"puzzlescope/tui/host"
)

// task is a level that is set for the class.
type task struct {
	level *levels.Level
	blank store.Mark // of a student who has not begun it
}

func newTask(level levels.Level, at time.Time) task {
	level.Moves = nil
	return task{&level, store.Mark{Set: at, Result: play.Result{
		ID: levels.ID(level), Name: cmp.Or(level.Name, level.Chinese), Par: level.Par[level.Start.Rule()], At: at,
	}}}
}

func hasTask(tasks []task, id string) bool {
	return slices.ContainsFunc(tasks, func(t task) bool { return t.blank.ID == id })
}

// SetLevels implements [host.Class].
func (s *Seat) SetLevels(set []levels.Level) {
	r := s.room
	students := r.students()
	r.mu.Lock()
	defer r.mu.Unlock()
	if !s.member.teacher {
		return
	}
	var wanted, kept []task
	now := time.Now()
	for i, level := range set[:min(len(set), host.MaxTasks)] {
		// The time of setting keys a mark, so no two levels may share one.
		wanted = append(wanted, newTask(level, now.Add(time.Duration(i))))
	}
	for _, old := range r.tasks {
		if hasTask(wanted, old.blank.ID) {
			kept = append(kept, old)
		} else {
			r.saved.DeleteOwnLevel(old.blank.ID)
		}
	}
	r.tasks = kept
	for _, t := range wanted {
		if !hasTask(r.tasks, t.blank.ID) {
			r.tasks = append(r.tasks, t)
			r.saved.SaveOwnLevel(host.OwnLevel{ID: t.blank.ID, Name: t.level.Key, Text: levels.Text(*t.level), At: t.blank.Set})
		}
	}
	if len(r.tasks) > len(kept) {
		r.begin(nil, nil)
	}
	for id, m := range r.members {
		maps.DeleteFunc(m.marks, func(level string, _ store.Mark) bool { return !hasTask(kept, level) })
		if len(m.seats) > 0 {
			r.enrolSeated(m)
		} else if len(m.marks) == 0 {
			delete(r.members, id)
		}
	}
	if len(r.tasks) > 0 {
		r.enrolAll(students)
	}
	r.wake(everyone)
}

// resume brings back the levels that were set when the server last stopped, with
// their marks. It is called before any seat is taken.
func (r *Room) resume() error {
	<-r.saved.Loaded()
	var tasks []task
	for _, saved := range r.saved.OwnLevels() {
		level, _, err := levels.Read(strings.NewReader(saved.Text), levels.ReadOptions{})
		if err != nil {
			return err
		}
		// A par in a level's text is not trusted, so a built-in level comes from its pack.
		tasks = append(tasks, newTask(lookup.PreferBuiltin(level, saved.Name, saved.ID), saved.At))
	}
	if len(tasks) == 0 {
		return nil
	}
	lines, err := store.Report(r.config.Dir)
	if err != nil {
		return err // without the marks, returning students would get blank ones
	}
	r.tasks = tasks
	for _, line := range lines {
		if slices.ContainsFunc(tasks, func(t task) bool { return t.blank.Set.Equal(line.Set) }) {
			m := r.member(line.Player)
			m.name, m.marks[line.ID] = cleanName(line.PlayerName), line.Mark
		}
	}
	return nil
}

// enrol gives a student a mark for each task, so that the results also
// show who never began it.
func (r *Room) enrol(m *member, player *store.Player) {
	for _, t := range r.tasks {
		if _, has := m.marks[t.blank.ID]; !has && !m.teacher {
			m.marks[t.blank.ID] = t.blank
			player.SaveMark(t.blank)
		}
	}
}

// enrolSeated enrols a student who has a window in which the tasks can be played.
func (r *Room) enrolSeated(m *member) {
	if at := slices.IndexFunc(m.seats, func(s *Seat) bool { return !s.browser }); at >= 0 {
		r.enrol(m, m.seats[at].player)
	}
}

// enrolAll enrols a roster, so that the table and the results also show who is absent.
func (r *Room) enrolAll(students []roster.Student) {
	for _, student := range students {
		m := r.member(studentPrefix + student.ID)
		player := r.store.Player(m.id)
		player.SetSetting(store.NameSetting, student.Name)
		m.name = cleanName(student.Name)
		r.enrol(m, player)
		player.Release()
	}
}

// finished reports whether a student has solved every task.
func (r *Room) finished(m *member) bool {
	return len(r.tasks) > 0 && !slices.ContainsFunc(r.tasks, func(t task) bool { return m.marks[t.blank.ID].Stars == 0 })
}

// report notes a student's game or win on a task, unless an earlier win is better.
func (s *Seat) report(result play.Result, game play.Saved) {
	r, m := s.room, s.member
	r.mu.Lock()
	defer r.mu.Unlock()
	mark, set := m.marks[result.ID]
	if !set || mark.Stars > 0 && !result.Beats(mark.Result) {
		return
	}
	result.Name, result.Par, result.At = mark.Name, cmp.Or(result.Par, mark.Par), time.Now()
	mark.Result, mark.Log, mark.SmallExtra = result, kept(game), game.SmallExtra
	m.marks[result.ID] = mark
	s.player.SaveMark(mark)
	if result.Stars > 0 {
		r.wake(m.orTeachers)
	} else {
		r.wake(teachers)
	}
}

// Progress is the player's, whose games on the tasks also go to the class.
func (s *Seat) Progress() host.Progress { return marked{s.player, s} }

type marked struct {
	*store.Player
	seat *Seat
}

// Notice is for the host's log, not for every student.
func (marked) Notice() error { return nil }

func (m marked) Record(r play.Result) { m.Witness(r, play.Saved{}) }

func (m marked) Witness(r play.Result, g play.Saved) {
	m.Player.Record(r)
	m.seat.report(r, g)
}

func (m marked) SaveGame(g play.Saved) {
	m.Player.SaveGame(g)
	m.seat.report(play.Result{ID: g.ID, Moves: len(g.Attempt()), Hints: g.Hints, Extras: g.Extras}, g)
}

// DeleteGame leaves the hints on a task that is still to be solved.
func (m marked) DeleteGame(id string) {
	m.Player.DeleteGame(id)
	m.seat.room.mu.Lock()
	mark := m.seat.member.marks[id]
	m.seat.room.mu.Unlock()
	if mark.Stars == 0 && mark.Hints > 0 {
		m.SaveGame(play.Saved{ID: id, Hints: mark.Hints})
	}
}
