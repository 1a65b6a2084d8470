package class

import (
	"slices"

	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screen"
)

// toTask asks for a set level, which may be the very game under the panel.
type toTask struct{ index int }

// playing returns the set level that the top screen plays, or -1, and whether it is won there.
func (c *companion) playing() (task int, won bool) {
	attempt, ok := c.top.(screen.Attempt)
	if !ok {
		return -1, false
	}
	task = slices.IndexFunc(c.state.Tasks, func(t host.Task) bool { return t.ID == attempt.Game().ID() })
	if task < 0 {
		return -1, false
	}
	level, _ := c.top.Level()
	return task, level.Position().Solved()
}

// unsolved returns the first set level that the player has yet to solve, from one
// onwards and round to the start, or -1.
func unsolved(tasks []host.Task, from int) int {
	for i := range tasks {
		if at := (from + i) % len(tasks); !tasks[at].Solved {
			return at
		}
	}
	return -1
}

// nextTask returns the set level to go on to after a win on another, or -1.
func (c *companion) nextTask() int {
	if len(c.state.Tasks) < 2 || c.state.Teacher || c.following {
		return -1
	}
	if task, won := c.playing(); won && unsolved(c.state.Tasks, task+1) != task {
		return unsolved(c.state.Tasks, task+1)
	}
	return -1
}

// noteTasks opens the levels that the teacher has just set, unless the student is
// in the middle of a set level.
func (c *companion) noteTasks() {
	before := c.tasks
	c.tasks = c.state.Tasks
	isNew := func(task host.Task) bool {
		return !task.Solved && !slices.ContainsFunc(before, func(old host.Task) bool { return old.Level == task.Level })
	}
	if c.state.Teacher || !slices.ContainsFunc(c.tasks, isNew) {
		return
	}
	task, won := c.playing()
	if task < 0 || won {
		task = unsolved(c.tasks, 0)
	}
	c.openTask(task)
}

func (c *companion) openTask(i int) {
	if task, won := c.playing(); task != i || won {
		c.env.Open(route.Start{Screen: route.Play{}, Level: c.state.Tasks[i].Level})
	}
	c.announceTask(i)
}

func (c *companion) announceTask(i int) {
	switch n := len(c.state.Tasks); {
	case c.following:
	case n == 1:
		c.env.Say(notice.Good, "The teacher has set this level for everyone.")
	default:
		c.env.Say(notice.Good, "The teacher has set %d levels, and this is number %d. %s lists them.", n, i+1, keymap.Class)
	}
}
