package race

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/course"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// leap is how many ticks the up and down arrows go.
const leap = 10

type keys struct {
	screen.GlobalKeys
	run, tick, leap, finish, ends     key.Binding
	choose, open, number, add, remove key.Binding
}

func (r *Race) keys() keys {
	lanes := len(r.now.lanes)
	k := keys{
		GlobalKeys: screen.Global(),

		run:    screen.Key("space", "run##race"),
		tick:   screen.Key("←→", "tick##race", "left", "right"),
		leap:   screen.Key("↑↓", "ten ticks", "up", "down"),
		finish: screen.Key("PgUp/PgDn", "to a lane's finish", "pgup", "pgdown"),
		ends:   screen.Key("Home/End", "start, results", "home", "end"),

		choose: screen.Key("tab", "lane##race", "tab", "shift+tab"),
		open:   screen.Key("enter", "open in lab", "enter", "b"),
		number: screen.Digits(route.MaxLanes, "open that lane in the lab"),
		add:    screen.When(lanes < route.MaxLanes, screen.Key("c", "add a lane", "c", "insert")),
		remove: screen.When(lanes > route.MinLanes, screen.Key("del", "remove the lane", "delete", "backspace")),
	}
	if r.clock.Running() {
		k.run = screen.Key("space", "pause##race")
	}
	return k
}

// Keys implements [screen.Screen].
func (r *Race) Keys() screen.Keys {
	k, switches := r.keys(), screen.Switches(r.now.switches())
	algorithm := switches[0]
	short := slices.Concat([]key.Binding{k.run, k.tick, k.Map, k.choose, algorithm, k.open}, switches[1:], []key.Binding{k.add, k.remove, k.ends})
	if r.now.table {
		short = []key.Binding{k.tick, k.Restart, k.choose, k.open, algorithm, k.Watch, k.Next}
	}
	return screen.Keys{
		About: r.env.T("Each lane expands one node a tick, so a race is the same on every machine. Changing a lane starts the race again."),
		Short: short,
		Full: [][]key.Binding{
			{k.run, k.Faster, k.Slower, k.tick, k.leap, k.finish, k.ends, k.Restart, k.Next, k.Map},
			slices.Concat([]key.Binding{k.choose}, switches, []key.Binding{k.add, k.remove, k.open, k.number, k.Watch}),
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

	case key.Matches(press, k.Map):
		r.now.onMaps = !r.now.onMaps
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
	if from == route.Finish {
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
		return r.goTo(route.Finish)
	}
	r.restart()
	return nil
}

func (r *Race) restart() {
	r.stop()
	r.goTo(0) // which never needs a job
	if !r.speedChosen {
		r.clock, r.atSpeed = newClock(), 0
	}
}

func (r *Race) changeSpeed(by int) {
	r.speedChosen = true
	r.clock.Shift(by)
	if !r.clock.Running() {
		r.env.Say(screen.Quiet, "Ticks a second: %s", widget.Number(int(r.clock.Rate())))
	}
}

func (r *Race) nextLevel() {
	all := course.RaceLevels()
	at := slices.IndexFunc(all, func(l levels.Level) bool { return l.Start.String() == r.now.level.Start.String() })
	r.loadOrDefault(all[(at+1)%len(all)], r.now.lanes)
}

// edit changes the selected lane, if that is what a key does.
func (r *Race) edit(press tea.KeyPressMsg, k keys) {
	lanes, at := slices.Clone(r.now.lanes), r.now.selected
	switches := r.now.switches()
	switch i, by := screen.Switched(switches, press); {
	case i >= 0:
		lanes[at], _ = switches[i].Turn(lanes[at], r.now.frames[at].Level, by)
	case key.Matches(press, k.add):
		lanes = slices.Insert(lanes, at+1, lanes[at])
		r.now.selected++
	case key.Matches(press, k.remove):
		lanes = slices.Delete(lanes, at, at+1)
	default:
		return
	}
	if err := r.load(r.now.level, lanes); err != nil {
		r.env.Say(screen.Bad, "These lanes cannot race: %v", err)
	}
}

// openLane opens the lab at the very event that a lane shows.
func (r *Race) openLane(lane int) {
	if lane < len(r.now.lanes) {
		r.now.selected = lane
		r.env.Open(route.Start{Screen: route.Lab{Options: r.now.lanes[lane], Moment: route.Moment{At: r.now.frames[lane].Here()}}, Level: new(r.now.level)})
	}
}

func (r *Race) watch() {
	result := r.now.frames[r.now.selected].Result
	if result.Status != engine.Solved {
		r.env.Say(screen.Warn, "This lane has no solution to watch.")
		return
	}
	r.env.Open(route.Start{Screen: route.Watch{Solution: result.Moves, Shortest: result.Optimal}, Level: new(r.now.level)})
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
