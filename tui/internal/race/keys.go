package race

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/course"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
)

// leap is how many ticks the up and down arrows go.
const leap = 10

type keys struct {
	tick, leap, finish, ends          key.Binding
	choose, open, number, add, remove key.Binding
}

func (r *Race) keys() keys {
	lanes := len(r.now.lanes)
	return keys{
		tick:   screen.Key("←→", "tick##race", "left", "right"),
		leap:   screen.Key("↑↓", "ten ticks", "up", "down"),
		finish: screen.Key("PgUp/PgDn", "to a lane's finish", "pgup", "pgdown"),
		ends:   screen.Key("Home/End", "start, results", "home", "end"),

		choose: screen.Key("tab", "lane##race", "tab", "shift+tab"),
		open:   screen.Key("enter", "open in lab", "enter", keymap.Lab.Key),
		number: screen.Digits(route.MaxLanes, "open that lane in the lab"),
		add:    screen.When(lanes < route.MaxLanes, screen.BindAs(keymap.Add, "add a lane", "insert")),
		remove: screen.When(lanes > route.MinLanes, screen.BindAs(keymap.Remove, "remove the lane", "delete", "backspace")),
	}

}

// Keys implements [screen.Screen].
func (r *Race) Keys() screen.Keys {
	k, switches := r.keys(), screen.Switches(r.now.switches())
	run, speed := r.playback.Keys()
	algorithm := switches[0]
	short := slices.Concat([]key.Binding{run, k.tick, screen.Bind(keymap.Map), k.choose, algorithm, k.open}, switches[1:], []key.Binding{k.add, k.remove, k.ends})
	if r.now.table {
		short = []key.Binding{k.tick, screen.Bind(keymap.Restart), k.choose, k.open, algorithm, screen.Bind(keymap.Watch), screen.Bind(keymap.Next)}
	}
	return screen.Keys{
		About: r.env.T("Each lane expands one node a tick, so a race is the same on every machine. Changing a lane starts the race again."),
		Short: short,
		Full: [][]key.Binding{
			{run, speed, k.tick, k.leap, k.finish, k.ends, screen.Bind(keymap.Restart), screen.Bind(keymap.Next), screen.Bind(keymap.Map)},
			slices.Concat([]key.Binding{k.choose}, switches, []key.Binding{k.add, k.remove, k.open, k.number, screen.Bind(keymap.Watch)}),
		},
	}
}

func (r *Race) press(press tea.KeyPressMsg) tea.Cmd {
	if cmd, used := r.playback.Press(press); used {
		return cmd
	}
	switch k := r.keys(); {
	case key.Matches(press, k.tick, k.leap, k.finish, k.ends, screen.Bind(keymap.Restart)):
		r.playback.Pause()
		return r.travel(press, k)
	case keymap.Next.Is(press):
		r.nextLevel()

	case keymap.Map.Is(press):
		r.now.onMaps = !r.now.onMaps
	case key.Matches(press, k.choose):
		r.now.selected = (r.now.selected + len(r.now.lanes) + screen.Direction(press)) % len(r.now.lanes)
	case key.Matches(press, k.open):
		r.openLane(r.now.selected)
	case key.Matches(press, k.number):
		r.openLane(int(press.String()[0] - '1'))
	case keymap.Export.Is(press):
		r.export()
	case keymap.Watch.Is(press):
		r.watch()
	default:
		r.edit(press, k)
	}
	return nil
}

// travel moves in time.
func (r *Race) travel(press tea.KeyPressMsg, k keys) tea.Cmd {
	from := r.goal
	if from == route.Finish {
		from = r.now.tick
	}
	switch by := screen.Direction(press); {
	case key.Matches(press, k.tick):
		return r.goTo(from + by)
	case key.Matches(press, k.leap):
		return r.goTo(from + by*leap)
	case key.Matches(press, k.finish) && by > 0:
		return r.goToFinish()
	case key.Matches(press, k.finish):
		return r.goTo(r.field.finishBefore(from))
	case press.Code == tea.KeyEnd:
		return r.goTo(route.Finish)
	}
	return r.goTo(0)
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
		r.env.Say(notice.Bad, "These lanes cannot race: %v", err)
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
		r.env.Say(notice.Warn, "This lane has no solution to watch.")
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
