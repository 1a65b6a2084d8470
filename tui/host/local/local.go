// Package local has the plainest implementations of the host's ports: those of
// one player, alone on their own machine.
package local

import (
	"context"

	"puzzlescope/tui/host"
)

// WithDefaults returns a copy of a config, whose Getenv, Progress and Budget are not nil.
func WithDefaults(c *host.Config) *host.Config {
	var filled host.Config
	if c != nil {
		filled = *c
	}
	if filled.Getenv == nil {
		filled.Getenv = func(string) string { return "" }
	}
	if filled.Progress == nil {
		filled.Progress = new(Memory)
	}
	if filled.Budget == nil {
		filled.Budget = Unshared{}
	}
	return &filled
}

// Unshared is the [host.Budget] of a player who has the machine to themselves.
type Unshared struct{}

// Acquire implements [host.Budget]. It never waits.
func (Unshared) Acquire(ctx context.Context, memory int64) (host.Grant, error) {
	return host.Grant{Ctx: ctx, Memory: memory, Release: func() {}}, nil
}

// Keep implements [host.Budget].
func (Unshared) Keep(context.Context) int64 { return 0 }

// Frames implements [host.Budget].
func (Unshared) Frames(want int) int { return want }
