// Package race is the screen on which several searches run side by side.
package race

import (
	"maps"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
	"puzzlescope/levels"
	"puzzlescope/levels/course"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
)

const (
	// ticksPerJob is the most ticks that one job advances, so that a long jump shows its
	// progress and gives its turn in the budget back.
	ticksPerJob = 10_000
	// refereeTime limits the search for the true distance, when no lane proves it.
	refereeTime = 10 * time.Second
)

// stop is where a goal is cut short, even if that tick is not yet known.
type stop int

const (
	table stop = iota
	lastTick
	nextFinish
)

// Race is the race screen. Another screen can embed it as it would a lab.
type Race struct {
	screen.Base
	env   *screen.Env
	start route.Race

	now   scene
	field field
	// goal is the tick being made for; one past the field's end is the table.
	goal  int
	until stop

	seek      screen.Job[fetched]
	referee   screen.Job[engine.Result]
	measuring screen.Job[[]engine.Result]
	mapping   screen.Job[*statemap.Map]
	maps      map[engine.Symmetry]*statemap.Map // of this level

	playback *screen.Playback
	looked   time.Duration // how long the last finish has been shown
}

// New makes a race, on its usual level if none is given. [Race.Init] takes it to
// the tick that start names.
func New(env *screen.Env, given *levels.Level, start route.Race) *Race {
	r := &Race{env: env, start: start, maps: map[engine.Symmetry]*statemap.Map{}}
	r.now.onMaps, r.playback = start.Maps, screen.NewPlayback(env, r.reel())
	level := course.RaceLevels()[0]
	if given != nil {
		level = *given
	}
	lanes := start.Lanes
	if len(lanes) < route.MinLanes || len(lanes) > route.MaxLanes {
		lanes = course.RaceLanes(level.Start, start.Options)
	}
	r.loadOrDefault(level, lanes)
	r.now.onMaps = start.Maps || r.now.ground() != nil
	return r
}

func (r *Race) loadOrDefault(level levels.Level, lanes []engine.Options) {
	if err := r.load(level, lanes); err != nil {
		r.env.Say(notice.Bad, "These lanes cannot race: %v", err)
		_ = r.load(level, course.RaceLanes(level.Start, engine.Options{})) // these are valid
	}
}

// Init implements [screen.Screen].
func (r *Race) Init() tea.Cmd {
	return tea.Batch(r.goTo(r.start.Tick), r.updateMaps(nil), r.updateLengths(nil))
}

// SetSlide says whether the race stands under a lesson's caption.
func (r *Race) SetSlide(on bool) { r.now.slide = on }

// load lines up a new race at tick 0.
func (r *Race) load(level levels.Level, lanes []engine.Options) error {
	field, err := newField(lookup.Searched(level), lanes)
	if err != nil {
		return err
	}
	r.Close()
	r.field, r.goal = field, 0
	maps.DeleteFunc(r.maps, func(symmetry engine.Symmetry, m *statemap.Map) bool {
		used := slices.ContainsFunc(field, func(l lane) bool { return l.first.Options.Symmetry == symmetry })
		return !used || levels.ID(levels.Level{Start: m.Start}) != levels.ID(levels.Level{Start: field[0].first.Level})
	})
	first := field.try(fetched{}).frames
	r.now = scene{
		level: level, lanes: slices.Clone(lanes), first: first, frames: first,
		selected: min(r.now.selected, len(lanes)-1), onMaps: r.now.onMaps,
	}
	return nil
}

// goTo makes for a tick: at once if that is quick, and otherwise in the background.
func (r *Race) goTo(tick int) tea.Cmd {
	r.goal, r.until = max(min(tick, route.Finish), 0), table
	return r.pursue()
}

// goToFinish makes for the next tick at which a lane finishes, or for the table.
func (r *Race) goToFinish() tea.Cmd {
	r.goal, r.until = route.Finish, nextFinish
	return r.pursue()
}

func (r *Race) pursue() tea.Cmd {
	if r.seek.Running() && r.goal > r.now.tick {
		return nil // it carries on from where the job arrives, so a repeating key makes progress
	}
	r.seek.Cancel()
	// A second try is for stepping back to a finish that the first has overshot.
	for range 2 {
		p := r.field.try(fetched{tick: r.nextTick()})
		if !r.field.whole(p) {
			return r.carryOn(p)
		}
		if r.arrive(p) {
			return r.callReferee()
		}
	}
	return r.carryOn(fetched{tick: r.nextTick()})
}

// carryOn fetches the rest of a tick's frames in the background.
func (r *Race) carryOn(p fetched) tea.Cmd {
	field := r.field
	return r.seek.Start(r.env, func(w *screen.Work) (fetched, error) {
		return field.seek(w.Ctx, p, w.Keep()), nil
	})
}

// nextTick returns the next tick to fetch on the way to the goal.
func (r *Race) nextTick() int {
	switch r.until {
	case nextFinish:
		r.goal = r.field.finishAfter(r.now.tick)
	case lastTick:
		r.goal = min(r.goal, r.field.end())
	}
	r.goal = min(r.goal, r.field.end()+1)
	return min(r.goal, r.field.end(), r.now.tick+ticksPerJob)
}

// arrive shows a tick unless it has overshot, and reports whether that is the goal.
func (r *Race) arrive(p fetched) bool {
	r.field = r.field.noting(p.frames)
	end := r.field.end()
	r.nextTick() // a finish that was just noted may cut the goal short
	p.tick = min(p.tick, end)
	if p.tick > r.goal {
		return false
	}
	r.now.tick, r.now.frames, r.now.table = p.tick, p.frames, p.tick == end && r.goal > end
	return p.tick == min(r.goal, end)
}

// callReferee looks for the true distance if the race is over and no lane has
// proven it.
func (r *Race) callReferee() tea.Cmd {
	if r.now.tick != r.field.end() || r.now.truth().Status != "" || r.now.referee.Status != "" || r.referee.Running() {
		return nil
	}
	level := r.now.level.Position()
	return r.referee.StartWithin(r.env, refereeTime, func(w *screen.Work) (engine.Result, error) {
		return engine.Solve(w.Ctx, level, w.Options(engine.Options{}))
	})
}

// Update implements [screen.Screen].
func (r *Race) Update(msg tea.Msg) tea.Cmd {
	return tea.Batch(r.update(msg), r.playback.Update(msg), r.updateMaps(msg), r.updateLengths(msg))
}

func (r *Race) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return r.press(msg)
	case tea.MouseClickMsg:
		r.click(msg)
	case screen.CoveredMsg:
		r.playback.Stop()
		for _, l := range r.field {
			l.line.Shrink()
		}
	}

	ruling, ruled := r.referee.Update(msg)
	if ruling != nil {
		r.now.referee = ruling.Value
	}
	done, sought := r.seek.Update(msg)
	switch {
	case done == nil:
		return tea.Batch(ruled, sought)
	case done.Err != nil:
		r.playback.Stop()
		r.env.Say(notice.Bad, "Could not search: %v", done.Err)
		return nil
	case !r.field.whole(done.Value):
		if done.Value.tick == r.nextTick() {
			return r.carryOn(done.Value)
		}
	case r.arrive(done.Value):
		return r.callReferee()
	}
	return r.pursue()
}

// Escape implements [screen.Screen].
func (r *Race) Escape() bool { return r.playback.Stop() }

// Close implements [screen.Screen].
func (r *Race) Close() {
	r.playback.Stop()
	r.referee.Cancel()
	r.mapping.Cancel()
	r.measuring.Cancel()
}

// Level implements [screen.Screen].
func (r *Race) Level() (levels.Level, bool) { return r.now.level, true }

// MinSize implements [screen.Screen].
func (r *Race) MinSize() screen.Size { return r.now.MinSize(r.env.Theme, r.env.Size) }

// View implements [screen.Screen].
func (r *Race) View() screen.Page { return r.Scene().Draw(r.env.Theme, r.env.Size) }

// Scene implements [screen.Screen].
func (r *Race) Scene() screen.Scene {
	now := r.now
	now.seeking = r.seek.Running() && !r.playback.Playing()
	if r.playback.Playing() {
		now.rate = int(r.playback.Rate())
	}
	return now
}
