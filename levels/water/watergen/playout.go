package watergen

import (
	"slices"

	"puzzlescope/engine/water"
	"puzzlescope/levels/gen"
)

// Record is how a sensible player, who does not look ahead, fared at a level.
type Record struct{ Games, Wins, Pours int }

// Effort is how many pours that player makes for each win, starting again at
// every dead end. No win at all counts as half a win.
func (r Record) Effort() int { return 2 * r.Pours / max(2*r.Wins, 1) }

// Play plays a level many times, always with the same dice.
//
// The player moves only whole runs, and never moves a tube of one colour to an
// empty one. It joins two runs if it can, and only otherwise uses an empty tube,
// choosing at random. Each such pour leaves fewer runs or fewer colour
// boundaries, so every game ends. Under the ball rule a run goes ball by ball,
// which comes to the same.
func Play(start *water.Position, games int) Record {
	poured, _ := start.WithRule(water.RulePour)
	player := player{tubes: make([]glance, start.Len()), capacities: start.Capacities()}
	record := Record{Games: games}
	for range games {
		end, pours := player.game(poured.(*water.Position))
		record.Pours += pours
		if end.Solved() {
			record.Wins++
		}
	}
	return record
}

type player struct {
	dice       gen.Dice
	tubes      []glance
	capacities []int
	choices    []water.Pour
}

// glance is what matters about a tube in choosing a pour.
type glance struct {
	top        water.Colour
	run, units int
}

func glanceAt(tube []water.Colour) glance {
	if len(tube) == 0 {
		return glance{}
	}
	return glance{tube[len(tube)-1], water.TopRun(tube), len(tube)}
}

func (pl *player) game(p *water.Position) (end *water.Position, pours int) {
	for i := range pl.tubes {
		pl.tubes[i] = glanceAt(p.Tube(i))
	}
	for ; ; pours++ {
		choices := pl.sensible()
		if len(choices) == 0 {
			return p, pours
		}
		pour := choices[pl.dice.Below(len(choices))]
		next, _ := p.Apply(pour.Move()) // a sensible pour is a legal one
		p = next.(*water.Position)
		pl.tubes[pour.From], pl.tubes[pour.To] = glanceAt(p.Tube(pour.From)), glanceAt(p.Tube(pour.To))
	}
}

func (pl *player) sensible() []water.Pour {
	pl.choices = pl.choices[:0]
	for to, target := range pl.tubes {
		if capacity := pl.capacities[to]; 0 < target.units && target.units < capacity {
			for from, source := range pl.tubes {
				if from != to && source.units > 0 && source.top == target.top && source.run <= capacity-target.units {
					pl.choices = append(pl.choices, water.Pour{From: from, To: to})
				}
			}
		}
	}
	if len(pl.choices) > 0 {
		return pl.choices
	}
	for from, source := range pl.tubes {
		if to := pl.emptyFor(source.run); source.run < source.units && to >= 0 {
			pl.choices = append(pl.choices, water.Pour{From: from, To: to})
		}
	}
	return pl.choices
}

// emptyFor returns the last empty tube that holds a run, or -1.
func (pl *player) emptyFor(run int) int {
	for to, tube := range slices.Backward(pl.tubes) {
		if tube.units == 0 && run <= pl.capacities[to] {
			return to
		}
	}
	return -1
}
