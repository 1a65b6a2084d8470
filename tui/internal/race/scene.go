package race

import (
	"fmt"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/course"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// scene is one tick of a race. Its slices are replaced, never written to.
type scene struct {
	level levels.Level
	lanes []engine.Options
	// first holds each lane's frame at tick 0, and frames at this tick.
	first, frames []*timeline.Frame
	tick          int
	table         bool // the race is over, and its results are shown
	// referee is the level's true answer, sought when no lane proves one.
	referee engine.Result
	// lengths holds how each lane's trial run ended, or is nil before those.
	lengths []engine.Result

	// onMaps shows the lanes on their spaces, once those have been laid out.
	onMaps bool
	spaces []*statemap.Map

	// slide leaves out what a hall need not read.
	slide bool

	selected int
	rate     int // ticks a second, or 0 when paused
	seeking  bool
}

// ended reports whether every lane has finished.
func (s scene) ended() bool {
	return !slices.ContainsFunc(s.frames, func(f *timeline.Frame) bool { return !f.Final() })
}

// statistic picks a count that lanes are compared by.
type statistic func(engine.Stats) int

func expansions(s engine.Stats) int   { return s.Expanded }
func statesStored(s engine.Stats) int { return s.Stored }

// most is the length of a full bar.
func (s scene) most(of statistic) int {
	most := 0
	for _, frame := range s.frames {
		most = max(most, of(frame.Stats))
	}
	return most
}

// Start implements [screen.Scene].
func (s scene) Start() route.Start {
	race := route.Race{Lanes: s.lanes, Tick: s.tick, Maps: s.onMaps}
	if s.table {
		race.Tick = route.Finish
	}
	return route.Start{Screen: race, Level: new(s.level)}
}

// Question asks a class which lane will answer first. A dead heat withdraws it.
func (s scene) Question() (course.Question, bool) {
	question := course.Question{ID: "race " + levels.ID(s.level), Text: i18n.Text("Predict: which lane will answer first?"), Answer: -1}
	for _, lane := range s.lanes {
		question.ID += fmt.Sprint(" ", label(lane).In(i18n.English))
		question.Choices = append(question.Choices, label(lane))
	}
	winners := s.winners()
	if len(winners) == 1 {
		question.Answer = winners[0]
	}
	return question, len(winners) == 1 || len(winners) == 0 && !s.ended()
}

// winners lists the lanes that have answered with the fewest expansions.
func (s scene) winners() []int {
	var lanes []int
	for i, frame := range s.frames {
		switch {
		case !answered(frame.Result):
		case len(lanes) == 0 || frame.Stats.Expanded < s.frames[lanes[0]].Stats.Expanded:
			lanes = []int{i}
		case frame.Stats.Expanded == s.frames[lanes[0]].Stats.Expanded:
			lanes = append(lanes, i)
		}
	}
	return lanes
}

// MinSize implements [screen.Scene].
func (s scene) MinSize(*theme.Theme, screen.Size) screen.Size {
	return screen.Size{W: 40, H: max(10, rowHeight*len(s.lanes))}
}

const (
	// A lane is a column if it can have this much room, and otherwise a row.
	columnWidth, columnHeight = 19, 15
	rowHeight                 = 3
)

// layout says whether the lanes are columns, and how tall they are together. The
// selected lane's promise, and then the track, has any height that they leave.
func (s scene) layout(size screen.Size) (columns bool, height int) {
	columns = size.W >= columnWidth*len(s.lanes) && size.H >= columnHeight
	track := len(s.lanes) + 2
	if size.H >= 2*columnHeight {
		track += len(s.lanes) - 1
	}
	if columns && size.H >= columnHeight+track {
		return true, size.H - track
	}
	return columns, size.H
}

// laneAt returns the lane that is drawn at a cell.
func (s scene) laneAt(size screen.Size, x, y int) (int, bool) {
	columns, height := s.layout(size)
	lane := y / rowHeight
	if across, down := s.mapGrid(); s.onMaps {
		lane, height = y*down/size.H*across+x*across/size.W, size.H
	} else if columns {
		lane = x / (size.W / len(s.lanes))
	}
	return lane, !s.table && y >= 0 && y < height && lane < len(s.lanes)
}

func (s scene) body(t *theme.Theme, size screen.Size) string {
	columns, height := s.layout(size)
	switch {
	case s.table:
		return s.results(t, size)
	case s.onMaps:
		return s.drawMaps(t, size)
	case !columns:
		return s.drawRows(t, size)
	case height == size.H:
		return s.drawColumns(t, size, true)
	}
	lanes, rest := s.drawColumns(t, screen.Size{W: size.W, H: height}, false), screen.Size{W: size.W, H: size.H - height}
	if s.tick == 0 {
		return widget.Stack(lanes, s.promise(t, rest))
	}
	return widget.Stack(lanes, s.track(t, rest))
}

// Draw implements [screen.Scene].
func (s scene) Draw(t *theme.Theme, size screen.Size) screen.Page {
	name := playfield.Title(t, s.level)
	return screen.Page{Title: t.T("Race") + " " + t.Dot + " " + name, Info: s.info(t), Body: s.body(t, size), Status: t.Notice(s.status())}
}

func (s scene) info(t *theme.Theme) string {
	state := t.Muted.Render(t.T("paused##race"))
	switch {
	case s.ended():
		state = t.Good.Render(t.T("finished##race"))
	case s.rate > 0:
		state = t.Accent.Render(t.T("%s a second", widget.Number(s.rate)))
	case s.seeking:
		state = t.Accent.Render(t.T("running…##race"))
	}
	return widget.Facts(t, t.Muted.Render(t.T("tick##count"))+" "+t.Strong.Render(widget.Number(s.most(expansions))), state)
}

func (s scene) status() notice.Notice {
	winners := s.winners()
	switch {
	case s.seeking:
		return notice.Say(notice.Quiet, "Racing ahead. Esc stops.")
	case s.tick == 0:
		return notice.Say(notice.Plain, "Predict: which lane will answer first?")
	case len(winners) == 0 && s.ended():
		return notice.Say(notice.Warn, "Every lane gave up.")
	case len(winners) == 0:
		return notice.Say(notice.Quiet, "Each lane expands one node a tick.")
	case len(winners) > 1:
		return notice.Say(notice.Plain, "A dead heat for first place, at tick %s.", widget.Number(s.frames[winners[0]].Stats.Expanded))
	}
	first := s.frames[winners[0]]
	return notice.Say(notice.Plain, "First to answer: %s (tick %s).", label(first.Options), widget.Number(first.Stats.Expanded))
}

// promise says what the selected lane does, and what it promises.
func (s scene) promise(t *theme.Theme, size screen.Size) string {
	o := s.lanes[s.selected]
	promise := t.Warn.Render(t.T(s.either("May not be shortest: %s.", "May not be cheapest: %s."), explain.Guarantee(o, s.level.Start)))
	if o.Optimal(s.level.Start) {
		promise = t.Good.Render(t.T(s.either("Sure to be shortest: %s.", "Sure to be cheapest: %s."), explain.Guarantee(o, s.level.Start)))
	}
	panel := widget.Panel{Title: t.T("Lane %d: %s", s.selected+1, label(o))}
	return panel.Draw(t, notice.Sentence(i18n.Text(explain.Idea(o.Algorithm))).In(t.Lang)+"\n"+promise, size)
}

// switches are the selected lane's.
func (s scene) switches() []flagset.Setting {
	return flagset.LaneSwitches(s.lanes[s.selected], s.frames[s.selected].Level)
}
