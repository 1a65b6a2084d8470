package analysis

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/levels"
)

// Survey judges many games of one level, and leaves their mistakes unexplained.
type Survey struct {
	games []levels.Level

	mu     sync.Mutex
	judged []Analysis
}

// NewSurvey takes the games as levels with moves.
func NewSurvey(games []levels.Level) *Survey { return &Survey{games: games} }

// Run goes through the games in order, and fails at an illegal move. Games from one start
// share all that is proven.
func (s *Survey) Run(ctx context.Context, limits engine.Options) error {
	judges := map[string]*review.Judge{} // a game with extra help has another start
	for _, game := range s.games {
		analyst, err := New(game, nil)
		if err != nil {
			return err
		}
		start := game.Start.String()
		if judges[start] == nil {
			judges[start] = review.New(game.Start, limits)
		}
		analyst.judge(ctx, judges[start], limits, nil)
		s.mu.Lock()
		s.judged = append(s.judged, analyst.SoFar())
		s.mu.Unlock()
	}
	return nil
}

// SoFar returns the games that have been gone through.
func (s *Survey) SoFar() []Analysis {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clip(s.judged)
}

// Pitfall is a position at which players went wrong.
type Pitfall struct {
	// Players counts those who did, each once.
	Players int
	// Game and Move point to an example of the commonest mistake there.
	Game, Move int
}

// Pitfalls lists where games went wrong: where most did first, and then the earliest.
// Positions count as one if they differ only in the order of tubes, or of like pieces.
func Pitfalls(games []Analysis) []Pitfall {
	type tally struct {
		Pitfall
		mistakes map[string]int // by the position that each leads to
		most     int
	}
	places := map[string]*tally{}
	for g, game := range games {
		identify, counted := engine.Identifier(game.Level.Start, engine.SwapSymmetry), map[string]bool{}
		for i, step := range game.Steps {
			if !step.Mistake() {
				continue
			}
			place, after := identify(game.Positions[i]), identify(game.Positions[i+1])
			if counted[place] {
				continue
			}
			if places[place] == nil {
				places[place] = &tally{mistakes: map[string]int{}}
			}
			t := places[place]
			counted[place] = true
			t.Players++
			t.mistakes[after]++
			if t.mistakes[after] > t.most {
				t.most, t.Game, t.Move = t.mistakes[after], g, i
			}
		}
	}
	var pitfalls []Pitfall
	for t := range maps.Values(places) {
		pitfalls = append(pitfalls, t.Pitfall)
	}
	slices.SortFunc(pitfalls, func(a, b Pitfall) int { return cmp.Or(b.Players-a.Players, a.Move-b.Move, a.Game-b.Game) })
	return pitfalls
}
