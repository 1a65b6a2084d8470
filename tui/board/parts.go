package board

import (
	"time"

	"puzzlescope/i18n"
	"puzzlescope/tui/theme"
)

// Remark is a line for [Figure.Status]. The zero value says nothing.
type Remark struct {
	text    i18n.Phrase
	refused bool
}

// Say makes a remark that is worded when it is read, in the reader's language.
func Say(m i18n.Msg, args ...any) Remark { return Remark{i18n.Text(m, args...), false} }

// Refuse is [Say] for the reason why something cannot be done.
func Refuse(m i18n.Msg, args ...any) Remark { return Remark{i18n.Text(m, args...), true} }

// Status implements part of [Figure].
func (r Remark) Status(lang i18n.Lang) (string, bool) {
	if r.text == nil {
		return "", false
	}
	return r.text.In(lang), r.refused
}

// Clock times an animation. The zero value has finished.
type Clock struct{ elapsed, length time.Duration }

// Start begins an animation.
func (c *Clock) Start(length time.Duration) { *c = Clock{0, length} }

// Moving, Advance and Settle implement part of [Table].
func (c Clock) Moving() bool             { return c.elapsed < c.length }
func (c *Clock) Advance(d time.Duration) { c.elapsed = min(c.elapsed+d, c.length) }
func (c *Clock) Settle()                 { c.elapsed = c.length }

// Left is how much longer the animation runs.
func (c Clock) Left() time.Duration { return c.length - c.elapsed }

// Phase says how far the animation is, from 0 to 1, through the part of it that
// lies between two such fractions.
func (c Clock) Phase(from, to float64) float64 {
	if !c.Moving() {
		return 1
	}
	return min(max((float64(c.elapsed)/float64(c.length)-from)/(to-from), 0), 1)
}

// Solid reports whether a theme can draw filled shapes, and not only outlines.
func Solid(th *theme.Theme) bool { return th.Depth != theme.NoColour && !th.ASCII }
