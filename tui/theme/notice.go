package theme

import "puzzlescope/levels/notice"

// Notice returns a notice as styled text.
func (t *Theme) Notice(n notice.Notice) string {
	if n.Text == nil {
		return ""
	}
	return t.Ink(n.Tone).Render(n.Text.In(t.Lang))
}

// Ink returns the ink of a tone.
func (t *Theme) Ink(tone notice.Tone) *Ink {
	return [...]*Ink{notice.Plain: &t.Text, notice.Quiet: &t.Muted, notice.Good: &t.Good, notice.Warn: &t.Warn, notice.Bad: &t.Bad}[tone]
}
