package klotski

import (
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
)

// randomCars fills some part of a square board. The hero may have to go any way, and may
// share its lane.
func randomCars(random *rand.Rand, side, percent int) Layout {
	car := func(letter rune) Piece {
		c := Piece{Letter: letter, Height: 1, Width: 2 + random.IntN(5)/3}
		if random.IntN(2) == 0 {
			c.Height, c.Width = c.Width, c.Height
		}
		c.Cell = Cell{random.IntN(side - c.Height + 1), random.IntN(side - c.Width + 1)}
		return c
	}
	hero := car('A')
	goal := hero.Cell
	if hero.Height == 1 {
		goal.Col = (side - hero.Width) * (1 - 2*hero.Col/side)
	} else {
		goal.Row = (side - hero.Height) * (1 - 2*hero.Row/side)
	}
	l := Layout{Rows: side, Cols: side, Lengthwise: true, Pieces: []Piece{hero}, Targets: []Target{{'A', goal}}}
	for tries, cells := 0, 0; tries < 50*side*side && 100*cells < percent*side*side; tries++ {
		c := car('一' + rune(len(l.Pieces)))
		inLane := c.Height == 1 && hero.Height == 1 && c.Row == hero.Row || c.Width == 1 && hero.Width == 1 && c.Col == hero.Col
		if _, err := l.obstacle(&c, l.Pieces); err == nil && (!inLane || random.IntN(8) == 0) {
			l.Pieces, cells = append(l.Pieces, c), cells+c.Height*c.Width
		}
	}
	return l
}

// eachCarGraph tests a property on random car levels that are small enough to explore.
func eachCarGraph(t *testing.T, property func(p *Position, g *engine.Graph)) {
	random := rand.New(rand.NewPCG(9, 10))
	for hard, tried := 0, 0; hard < *levelCount/4; tried++ {
		p := under(t, []engine.Rule{RuleLine, RuleStep}[tried%2], randomCars(random, 5+random.IntN(3), 55+random.IntN(20)))
		g, _ := engine.Explore(t.Context(), p, engine.Options{MaxStates: 3000})
		if g.Stop != "" || g.Goals == 0 && tried%8 > 0 {
			continue
		}
		if g.Goals > 0 {
			// The farthest state makes the better start.
			_, farthest := g.Path(g.Farthest)
			p = farthest.(*Position)
			g, _ = engine.Explore(t.Context(), p, engine.Options{})
		}
		if distance, _ := g.Distance(0); distance > 5 {
			hard++
		}
		if property(p, g); t.Failed() {
			t.Fatalf("on %s under %s, to %v", p, p.rule, p.layout.Targets)
		}
	}
}

func TestCarsAgreeWithBFS(t *testing.T) {
	eachCarGraph(t, func(p *Position, g *engine.Graph) {
		optimum, ok := g.Distance(0)
		if !ok {
			optimum = -1
		}
		wantOptimum(t, p, engine.Options{}, optimum)
		if optimum != 0 && !p.plan().Impossible {
			wantFromBeams(t, p, optimum)
		}
	})
}

func TestBlockersNeverOverestimate(t *testing.T) {
	eachCarGraph(t, func(p *Position, g *engine.Graph) {
		if g.Goals == 0 {
			return
		}
		space := newWideSpace(p, engine.Options{Symmetry: engine.SwapSymmetry})
		guide := newGuide(space).(*blockers)
		keys, states := make([]packed.Key, g.States), packed.NewTable(space.Width())
		for id, state := range g.Positions() {
			keys[id] = space.Key(nil, state)
			states.Add(keys[id], packed.Hash(keys[id]))
		}
		for id, key := range keys {
			r := guide.first(key)
			if distance, _ := g.Distance(engine.NodeID(id)); int(r.bound) > distance || r.bound == 0 && distance > 0 {
				t.Fatalf("state %d is %d from a goal, and rated %+v", id, distance, r)
			}
			space.movesOf(key, ^r.looked)
			for child := range slices.Chunk(space.Encode(nil), len(key)) {
				to, _ := states.Find(child, packed.Hash(child))
				if distance, _ := g.Distance(engine.NodeID(to)); int(r.bound) > distance {
					t.Fatalf("state %d is rated %+v, but a car that was not looked at brings it within %d", id, r, distance)
				}
			}
		}
	})
}

// hardCars returns the first crowded board whose bound is between two numbers.
func hardCars(t testing.TB, seed uint64, side int, least, most int32) *Position {
	for random := rand.New(rand.NewPCG(seed, 1)); ; {
		p := under(t, RuleLine, randomCars(random, side, 76))
		space := newWideSpace(p, engine.Options{Symmetry: engine.SwapSymmetry})
		if space.level.Impossible {
			continue
		}
		if bound := newGuide(space).first(space.Key(nil, p)).bound; least <= bound && bound <= most {
			return p
		}
	}
}

func TestLargeCarBoardsAreSolvedInLittleMemory(t *testing.T) {
	for _, side := range []int{9, 12} {
		p := hardCars(t, 1, side, 11, 14)
		if r := solved(t, p, engine.Options{MaxMemory: 2 << 20}); r.Status != engine.Solved || len(r.Moves) > 4*r.LowerBound {
			t.Errorf("%s: %+v", p, r)
		}
	}
}
