package source

import (
	"puzzlescope/engine"
	"puzzlescope/i18n"
)

// Partial is a refusal that comes with as much as could be read, for the editor
// to open.
type Partial struct {
	Position engine.Position
	Cause    error
}

func (p *Partial) Error() string { return p.Cause.Error() }

// In implements [i18n.Phrase].
func (p *Partial) In(lang i18n.Lang) string { return lang.Err(p.Cause) }

func (p *Partial) Unwrap() error { return p.Cause }
