package lab

import (
	"puzzlescope/engine"
	"puzzlescope/tui/theme"
)

// verdictMark returns a verdict's colour, and a sign that tells it apart without colour.
func verdictMark(t *theme.Theme, v engine.Verdict) (sign string, ink *theme.Ink) {
	switch v {
	case engine.VerdictNew:
		return "+", &t.Good
	case engine.VerdictDuplicate:
		return "=", &t.Warn
	case engine.VerdictSymmetric:
		return "~", &t.Accent
	case engine.VerdictImproved:
		return "↑", &t.Good
	case engine.VerdictCutoff:
		return ">", &t.Muted
	case engine.VerdictPruned:
		return t.Cross, &t.Bad
	case engine.VerdictGoal:
		return t.Star, &t.Gold
	}
	return "?", &t.Muted
}
