package klotski

import (
	"math"
	"time"

	"puzzlescope/engine/klotski"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// Celebrate implements [board.Table].
func (t *table) Celebrate(feat board.Feat) {
	t.selected, t.grip, t.marked = none, nil, klotski.Slide{}
	t.party.Begin(feat)
}

func (t *table) Moving() bool { return t.Clock.Moving() || t.party.Moving() }

// Advance lets the winning move arrive before the party begins.
func (t *table) Advance(d time.Duration) {
	if t.Clock.Moving() {
		t.Clock.Advance(d)
	} else {
		t.party.Advance(d)
	}
}

func (t *table) Settle() {
	t.Clock.Settle()
	t.party.Settle()
}

// celebrate gives a piece its part in the party. The hero leaves by the exit, gathering
// speed, and waves of light cross the others.
func (s *tray) celebrate(p *painter, t *sprite) {
	if s.party.Feat == 0 {
		return
	}
	if way := wayOut(s.layout); way != 0 && t.piece.Letter == s.layout.Hero().Piece {
		gone := s.party.Phase(0, min(leavingTime.Seconds()/s.party.Feat.Length().Seconds(), 1))
		towards := step(klotski.Cell{}, way)
		distance := map[byte]int{'u': t.Y + t.H, 'd': p.room.H - t.Y, 'l': t.X + t.W, 'r': p.room.W - t.X}[way]
		travelled := int(math.Round(gone * gone * float64(distance)))
		t.X, t.Y = t.X+towards.Col*travelled, t.Y+towards.Row*travelled
		return
	}
	if !s.party.Moving() {
		return
	}
	const breadth = 2.5 // of a wave, in squares
	_, phase := s.party.Waves()
	crest := phase*(float64(s.layout.Rows+s.layout.Cols)+2*breadth) - breadth
	away := math.Abs(float64(t.piece.Row-s.layout.Hero().Row)) + math.Abs(float64(t.piece.Col-s.layout.Hero().Col))
	glow := max(1-math.Abs(away-crest)/breadth, 0)
	if p.th.Depth == theme.TrueColour {
		t.face = p.pick(theme.Colour{RGB: canvas.Mix(t.hue.RGB, goldRGB, int(90*glow))})
	} else { // there are too few colours to fade through
		t.active = glow > 0.6
	}
}

const leavingTime = 1100 * time.Millisecond
