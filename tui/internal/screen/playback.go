package screen

import (
	"math"
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/i18n"
	"puzzlescope/levels/keymap"
)

// beatsPerSecond is the most that a playback draws. A busy server allows fewer.
const beatsPerSecond = 20

// Reel is what a [Playback] plays: a solution, a search or a race.
type Reel struct {
	// Verb describes the key that starts it.
	Verb i18n.Msg
	// Rates are the speeds on offer in steps a second, the slowest first.
	Rates []float64
	// Pace is the speed that suits the moment. It holds until the user chooses one.
	Pace func() float64
	// Advance takes some steps, and calls [Playback.Pause] at the end.
	Advance func(steps int) tea.Cmd

	// The rest may be nil. Rewind goes back to the start if the end has been reached,
	// and Interrupt stops any work that is making for another step; each reports whether
	// it did. Announce tells of a speed that cannot be seen, since it is not being played at.
	Rewind, Interrupt func() bool
	Announce          func(rate float64)
}

// Playback plays a reel, and takes the keys that start, pause and speed it. That is
// content and not ornament, so it runs with animation off too.
type Playback struct {
	env    *Env
	reel   Reel
	chosen float64 // the user's speed, or 0
	script *script // played in the reel's place, or nil

	beat  Ticker
	steps int           // how many the awaited beat stands for
	wait  time.Duration // and how long it takes
}

type script struct {
	rate    float64
	advance func(steps int) tea.Cmd
}

// NewPlayback makes a playback that is paused.
func NewPlayback(env *Env, reel Reel) *Playback { return &Playback{env: env, reel: reel} }

// Keys are those that [Playback.Press] takes.
func (p *Playback) Keys() (toggle, speed key.Binding) {
	toggle = Key("space", p.reel.Verb)
	if p.Playing() {
		toggle = Key("space", "pause")
	}
	return toggle, Pair(keymap.Slower, keymap.Faster, "slower, faster")
}

// Press handles a key, and reports whether it was one of the playback's.
func (p *Playback) Press(press tea.KeyPressMsg) (cmd tea.Cmd, used bool) {
	switch toggle, speed := p.Keys(); {
	case key.Matches(press, toggle):
		return p.Toggle(), true
	case key.Matches(press, speed):
		return p.changeSpeed(Direction(press)), true
	}
	return nil, false
}

// Update must be given every message that is not input.
func (p *Playback) Update(msg tea.Msg) tea.Cmd {
	if !p.beat.Fired(msg) {
		return nil
	}
	return p.step(p.steps)
}

// Toggle stops whatever moves, or else plays.
func (p *Playback) Toggle() tea.Cmd {
	switch {
	case p.Stop():
		return nil
	case p.reel.Rewind != nil && p.reel.Rewind():
		return p.Play() // the start is seen for a beat
	}
	return p.step(1)
}

// Play awaits the next beat. Where there are more steps than may be drawn, it stands for several.
func (p *Playback) Play() tea.Cmd {
	rate := p.Rate()
	steps := math.Ceil(rate / float64(max(p.env.Host.Budget.Frames(beatsPerSecond), 2)))
	p.steps, p.wait = int(steps), time.Duration(steps/rate*float64(time.Second))
	return p.beat.After(p.wait)
}

// PlayScript plays something other than the reel, at a speed of its own, until it is paused.
func (p *Playback) PlayScript(rate float64, advance func(steps int) tea.Cmd) tea.Cmd {
	p.script = &script{rate, advance}
	return p.Play()
}

// step awaits the next beat first, so that advancing can pause.
func (p *Playback) step(steps int) tea.Cmd {
	next, advance := p.Play(), p.reel.Advance
	if p.script != nil {
		advance = p.script.advance
	}
	return tea.Batch(advance(steps), next)
}

func (p *Playback) changeSpeed(by int) tea.Cmd {
	rates := p.reel.Rates
	p.chosen = rates[min(max(p.speed()+by, 0), len(rates)-1)]
	if p.PlayingReel() {
		p.Stop()
		return p.Play()
	}
	if p.reel.Announce != nil {
		p.reel.Announce(p.chosen)
	}
	return nil
}

// speed is the index of the slowest of the reel's rates that is fast enough.
func (p *Playback) speed() int {
	rate := p.chosen
	if rate == 0 {
		rate = p.reel.Pace()
	}
	i, _ := slices.BinarySearch(p.reel.Rates, rate)
	return min(i, len(p.reel.Rates)-1)
}

// Rate is the speed in steps a second.
func (p *Playback) Rate() float64 {
	if p.script != nil {
		return p.script.rate
	}
	return p.reel.Rates[p.speed()]
}

// Wait is how long the awaited beat takes.
func (p *Playback) Wait() time.Duration { return p.wait }

// Playing reports whether the reel or a script is being played.
func (p *Playback) Playing() bool { return p.beat.Running() }

// PlayingReel reports whether the reel is being played.
func (p *Playback) PlayingReel() bool { return p.Playing() && p.script == nil }

// Pause awaits no more beats.
func (p *Playback) Pause() {
	p.beat.Stop()
	p.script = nil
}

// Stop pauses and interrupts, and reports whether anything was moving.
func (p *Playback) Stop() bool {
	playing := p.Playing()
	p.Pause()
	return p.reel.Interrupt != nil && p.reel.Interrupt() || playing
}
