package screen

import (
	"math"
	"time"

	tea "charm.land/bubbletea/v2"
)

// beatsPerSecond is the most that a playback draws. A busy server allows fewer.
const beatsPerSecond = 20

// Clock paces a playback: a solution, a search or a race. That is content and not
// ornament, so it runs with animation off too.
type Clock struct {
	Ticker
	// Rates are the speeds on offer, in steps a second, and Speed is the chosen one's index.
	Rates []float64
	Speed int
	// Steps is how many steps the awaited beat stands for, and Wait how long it takes.
	Steps int
	Wait  time.Duration
}

// Rate is the chosen speed.
func (c *Clock) Rate() float64 { return c.Rates[c.Speed] }

// Shift chooses a faster or slower speed, if there is one.
func (c *Clock) Shift(by int) { c.Speed = min(max(c.Speed+by, 0), len(c.Rates)-1) }

// Beat awaits the next beat at a rate. Where there are more steps than may be
// drawn, it stands for several.
func (c *Clock) Beat(env *Env, rate float64) tea.Cmd {
	steps := math.Ceil(rate / float64(max(env.Host.Budget.Frames(beatsPerSecond), 2)))
	c.Steps, c.Wait = int(steps), time.Duration(steps/rate*float64(time.Second))
	return c.After(c.Wait)
}

// TypeAhead keeps the keys that are pressed while a screen waits for a job.
type TypeAhead []tea.KeyPressMsg

// Add keeps a key, unless very many are waiting.
func (q *TypeAhead) Add(key tea.KeyPressMsg) {
	if len(*q) < 256 {
		*q = append(*q, key)
	}
}

// Replay presses the keys again. Those that must still wait may be added back.
func (q *TypeAhead) Replay(press func(tea.KeyPressMsg) tea.Cmd) tea.Cmd {
	keys := *q
	*q = nil
	var cmds []tea.Cmd
	for _, key := range keys {
		cmds = append(cmds, press(key))
	}
	return tea.Batch(cmds...)
}
