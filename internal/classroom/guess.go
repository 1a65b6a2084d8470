package classroom

import (
	"maps"
	"sync"

	"golang.org/x/time/rate"

	"puzzlescope/i18n"
)

// guesses counts the wrong passwords and codes of each address, through any door.
type guesses struct {
	mu   sync.Mutex
	left map[string]*rate.Limiter
}

// Guess returns nil for a right password or code, and wrong for another. An address
// may be wrong twice for each player, since a class may share one, and then once a
// second. Beyond that it is refused, right or not.
func (r *Room) Guess(address string, right bool, wrong error) error {
	g := &r.guesses
	g.mu.Lock()
	defer g.mu.Unlock()
	limiter := g.left[address]
	switch {
	case limiter != nil && limiter.Tokens() < 1:
		return i18n.Errorf("Too many wrong tries from this address. Wait a minute.")
	case right:
		return nil
	case limiter == nil:
		maps.DeleteFunc(g.left, func(_ string, l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) })
		limiter = rate.NewLimiter(1, 2*r.config.Players)
		g.left[address] = limiter
	}
	limiter.Allow()
	return wrong
}
