package race

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/internal/course"
	"puzzlescope/internal/host"
	"puzzlescope/internal/view/explain"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/ui"
)

// leap is how many ticks the up and down arrows go.
const leap = 10

type keys struct {
	ui.GlobalKeys
	run, tick, leap, finish, ends               key.Binding
	choose, open, number, add, remove           key.Binding
	algorithm, heuristic, weight, symmetry, set key.Binding
}

func (r *Race) keys() keys {
	lane, lanes := r.now.lanes[r.now.selected], len(r.now.lanes)
	k := keys{
		GlobalKeys: ui.Global(),

		run:    ui.Key("space", "run##race"),
		tick:   ui.Key("←→", "tick##race", "left", "right"),
		leap:   ui.Key("↑↓", "ten ticks", "up", "down"),
		finish: ui.Key("PgUp/PgDn", "to a lane's finish", "pgup", "pgdown"),
		ends:   ui.Key("Home/End", "start, results", "home", "end"),

		choose: ui.Key("tab", "lane##race", "tab", "shift+tab"),
		open:   ui.Key("enter", "open in lab", "enter", "b"),
		number: ui.Key("1-4", "open that lane in the lab", "1", "2", "3", "4"),
		add:    ui.When(lanes < host.MaxLanes, ui.Key("c", "add a lane", "c", "insert")),
		remove: ui.When(lanes > host.MinLanes, ui.Key("del", "remove the lane", "delete", "backspace")),

		algorithm: ui.Key("a", "algorithm##race"),
		heuristic: ui.When(lane.Algorithm.Informed(), ui.Key("h", "heuristic##race")),
		weight:    ui.When(explain.Weighs(lane.Algorithm), ui.Key("w", "weight##race")),
		symmetry:  ui.Key("m", "symmetry##race"),
		set:       ui.Key("d", "seen-set##race"),
	}
	if r.clock.Running() {
		k.run = ui.Key("space", "pause##race")
	}
	return k
}

// Keys implements [ui.Screen].
func (r *Race) Keys() ui.Keys {
	k := r.keys()
	short := []key.Binding{k.run, k.tick, k.choose, k.algorithm, k.open, k.heuristic, k.weight, k.add, k.remove, k.ends}
	if r.now.table {
		short = []key.Binding{k.tick, k.Restart, k.choose, k.open, k.algorithm, k.Watch, k.Next}
	}
	return ui.Keys{
		About: r.env.T("Each lane expands one node a tick, so a race is the same on every machine. Changing a lane starts the race again."),
		Short: short,
		Full: [][]key.Binding{
			{k.run, k.Faster, k.Slower, k.tick, k.leap, k.finish, k.ends, k.Restart, k.Next},
			{k.choose, k.algorithm, k.heuristic, k.weight, k.symmetry, k.set, k.add, k.remove, k.open, k.number, k.Watch},
		},
	}
}

func (r *Race) press(press tea.KeyPressMsg) tea.Cmd {
	k, name := r.keys(), press.String()
	switch {
	case key.Matches(press, k.run):
		if r.stop() {
			return nil
		}
		if r.now.table {
			r.restart()
		}
		return r.run()
	case key.Matches(press, k.Faster):
		r.changeSpeed(1)
	case key.Matches(press, k.Slower):
		r.changeSpeed(-1)
	case key.Matches(press, k.tick, k.leap, k.finish, k.ends):
		r.clock.Stop()
		return r.travel(name)
	case key.Matches(press, k.Restart):
		r.restart()
	case key.Matches(press, k.Next):
		r.nextLevel()

	case name == "tab":
		r.now.selected = (r.now.selected + 1) % len(r.now.lanes)
	case name == "shift+tab":
		r.now.selected = (r.now.selected + len(r.now.lanes) - 1) % len(r.now.lanes)
	case key.Matches(press, k.open):
		r.openLane(r.now.selected)
	case key.Matches(press, k.number):
		r.openLane(int(name[0] - '1'))
	case key.Matches(press, k.Watch):
		r.watch()
	default:
		r.edit(press, k)
	}
	return nil
}

// travel moves in time by the name of a key.
func (r *Race) travel(name string) tea.Cmd {
	from := r.goal
	if from == host.Finish {
		from = r.now.tick
	}
	switch name {
	case "right":
		return r.goTo(from + 1)
	case "left":
		return r.goTo(from - 1)
	case "down":
		return r.goTo(from + leap)
	case "up":
		return r.goTo(from - leap)
	case "pgdown":
		return r.goToFinish()
	case "pgup":
		return r.goTo(r.field.finishBefore(from))
	case "end":
		return r.goTo(host.Finish)
	}
	r.restart()
	return nil
}

func (r *Race) restart() {
	r.stop()
	r.goTo(0) // which never needs a job
	if !r.clock.manual {
		r.clock.shift(firstGear - r.clock.gear)
	}
}

func (r *Race) changeSpeed(by int) {
	r.clock.manual = true
	r.clock.shift(by)
	if !r.clock.Running() {
		r.env.Say(ui.Quiet, "Ticks a second: %s", ui.Number(r.clock.rate()))
	}
}

func (r *Race) nextLevel() {
	all := course.RaceLevels()
	at := slices.IndexFunc(all, func(l levels.Level) bool { return l.Start.String() == r.now.level.Start.String() })
	_ = r.load(all[(at+1)%len(all)], r.now.lanes) // the lanes have raced before
}

// edit changes the selected lane, if that is what a key does.
func (r *Race) edit(press tea.KeyPressMsg, k keys) {
	lanes, at := slices.Clone(r.now.lanes), r.now.selected
	lanes[at] = lanes[at].WithDefaults()
	switch lane := &lanes[at]; {
	case key.Matches(press, k.algorithm):
		lane.Algorithm = ui.Cycle(engine.Algorithms()[1:], lane.Algorithm, 1)
	case key.Matches(press, k.heuristic):
		lane.Heuristic = ui.Cycle(engine.Heuristics(), lane.Heuristic, 1)
	case key.Matches(press, k.weight):
		lane.Weight = ui.Cycle(explain.Weights(), lane.Weight, 1)
	case key.Matches(press, k.symmetry):
		lane.Symmetry = ui.Cycle(engine.Symmetries(), lane.Symmetry, 1)
	case key.Matches(press, k.set):
		lane.NoTable = !lane.NoTable
	case key.Matches(press, k.add):
		lanes = slices.Insert(lanes, at+1, *lane)
		r.now.selected++
	case key.Matches(press, k.remove):
		lanes = slices.Delete(lanes, at, at+1)
	default:
		return
	}
	_ = r.load(r.now.level, lanes) // every choice above is valid
}

// openLane opens the lab at the very event that a lane shows.
func (r *Race) openLane(lane int) {
	if lane < len(r.now.lanes) {
		r.now.selected = lane
		r.env.Open(host.Start{
			Screen: host.Lab, Level: new(r.now.level), Options: r.now.lanes[lane],
			Moment: host.Moment{At: r.now.frames[lane].Here()},
		})
	}
}

func (r *Race) watch() {
	result := r.now.frames[r.now.selected].Result
	if result.Status != engine.Solved {
		r.env.Say(ui.Warn, "This lane has no solution to watch.")
		return
	}
	r.env.Open(host.Start{Screen: host.Watch, Level: new(r.now.level), Solution: result.Moves, Shortest: result.Optimal})
}

// click selects a lane, or opens the one that is selected.
func (r *Race) click(click tea.MouseClickMsg) {
	switch lane, ok := r.now.laneAt(r.env.Size, click.X, click.Y); {
	case !ok || click.Button != tea.MouseLeft:
	case lane == r.now.selected:
		r.openLane(lane)
	default:
		r.now.selected = lane
	}
}
