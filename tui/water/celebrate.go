package water

import (
	"math"
	"time"

	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
)

// corkTime is how long a finished tube takes to be corked.
const corkTime = 360 * time.Millisecond

// motion is a table's animations. The cork and the party wait for the flow.
type motion struct {
	flow  flow
	cork  board.Clock
	party board.Party
}

// Moving, Advance and Settle implement part of [board.Table].
func (m motion) Moving() bool { return m.flow.Moving() || m.cork.Moving() || m.party.Moving() }

func (m *motion) Advance(d time.Duration) {
	rest := max(d-m.flow.Left(), 0)
	m.flow.Advance(d)
	m.cork.Advance(rest)
	m.party.Advance(rest)
}

func (m *motion) Settle() {
	m.flow.Settle()
	m.cork.Settle()
	m.party.Settle()
}

// Celebrate implements [board.Table].
func (t *table) Celebrate(feat board.Feat) { t.party.Begin(feat) }

// wave makes a tube jump and shine as each wave passes along the shelf.
// A triumph leaves the glass golden.
func (m motion) wave(t *tube, place canvas.Rect, l layout) {
	if m.party.Feat == 0 || m.flow.Moving() || len(t.units) == 0 {
		return
	}
	const crest = 0.35 // its width, as a part of the shelf's
	waves, passed := m.party.Waves()
	behind := passed*(1+crest) - float64(place.X-l.left)/float64(l.size().W)
	t.lifted = behind > 0 && behind < crest
	t.golden = t.lifted || m.party.Feat == board.Triumph && (waves > 0 || behind > 0)
}

// corking drops a cork into a tube, and then throws sparks from it.
func (p *painter) corking(place canvas.Rect, t tube, clock board.Clock) {
	const home = 0.35 // the phase at which the cork is in
	drop := int(math.Ceil(2 * (1 - clock.Phase(0, home))))
	t.capped = drop == 0
	t.golden = t.golden || t.capped
	p.tube(place, t)
	if drop > 0 {
		cork, shape := canvas.Rect{X: place.X + 1, Y: place.Y + 1 - drop, W: p.inner, H: 1}, '█'
		if !p.solid {
			shape = '═'
		}
		p.Fill(cork, shape, canvas.Style{FG: p.cork})
		return
	}
	flown := int(2.99 * clock.Phase(home, 1))
	spark, middle := []rune("*+·")[flown], place.X+place.W/2
	for _, ray := range [...]board.Point{{X: -2}, {X: -1, Y: -1}, {X: 1, Y: -1}, {X: 2}} {
		x, y := middle+ray.X*(place.W/4+1+flown), place.Y+ray.Y*(1+flown/2)
		p.Set(x, y, spark, canvas.Style{FG: p.gold, BG: p.BG(x, y), Bold: true})
	}
}
