package maze

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"

	"puzzlescope/engine/maze"
)

// point is a place in the plane, with x as its real part.
type point = complex128

// spread places a graph so that the distance between two places follows the way between
// them, with the first place on the left and the goal on the right. Of a few tries it keeps the one
// in which the fewest roads cross.
func spread(g maze.Graph) (best []point) {
	wanted, fewest := distances(g), math.MaxInt
	tries := 1
	if len(g.Places) <= fewPlaces && len(g.Roads) <= fewRoads {
		tries = 12
	}
	for try := range tries {
		points, crossings := relax(wanted, rand.New(rand.NewPCG(uint64(try), 0))), 0
		for i, a := range g.Roads[:min(len(g.Roads), fewRoads)] {
			for _, b := range g.Roads[:i] {
				if cross(points[a.From], points[a.To], points[b.From], points[b.To]) {
					crossings++
				}
			}
		}
		if crossings < fewest {
			best, fewest = points, crossings
		}
	}
	// A terminal is wide, so the long axis lies across it, or in a round graph the way to the goal.
	var centre, axis point
	for _, p := range best {
		centre += p / complex(float64(len(best)), 0)
	}
	for _, p := range best {
		axis += (p - centre) * (p - centre)
	}
	way := best[g.Goals[0]] - best[0] // not from the walker, or the picture would turn as it walks
	axis += way * way * complex(float64(len(best))/8, 0)
	turn := cmplx.Rect(1, -cmplx.Phase(axis)/2)
	if real(way*turn) < 0 {
		turn = -turn
	}
	for i := range best {
		best[i] = (best[i] - centre) * turn
	}
	return best
}

// distances gives a road a length that grows with its cost, but never so short or so long that
// the picture suffers, and adds up the ways between all places.
func distances(g maze.Graph) [][]float64 {
	n, total := len(g.Places), 1.0
	for _, r := range g.Roads {
		total += float64(r.Cost)
	}
	d := make([][]float64, n)
	for i := range d {
		d[i] = slices.Repeat([]float64{math.Inf(1)}, n)
		d[i][i] = 0
	}
	for _, r := range g.Roads {
		length := 0.65 + 0.35*min(float64(r.Cost*len(g.Roads))/total, 3)
		d[r.From][r.To], d[r.To][r.From] = length, length
	}
	for via := range n {
		for a := range n {
			for b := range n {
				d[a][b] = min(d[a][b], d[a][via]+d[via][b])
			}
		}
	}
	for _, row := range d {
		for b := range row {
			if math.IsInf(row[b], 1) {
				row[b] = 1 + math.Sqrt(float64(n))/2 // no road joins their parts
			}
		}
	}
	return d
}

// relax moves pairs of places towards their distance, by ever smaller steps.
func relax(wanted [][]float64, dice *rand.Rand) []point {
	const rounds = 30
	points, longest := make([]point, len(wanted)), 1.0
	for i := range points {
		points[i], longest = complex(dice.Float64(), dice.Float64()), max(longest, slices.Max(wanted[i]))
	}
	for round := range rounds {
		step := longest * longest * math.Pow(0.03/(longest*longest), float64(round)/(rounds-1))
		order := dice.Perm(len(points))
		for i, a := range order {
			for _, b := range order[:i] {
				gap, want := points[a]-points[b], wanted[a][b]
				length := max(norm(gap), 1e-9)
				shift := gap * complex(min(step/(want*want), 1)*(length-want)/length/2, 0)
				points[a], points[b] = points[a]-shift, points[b]+shift
			}
		}
	}
	return points
}

func norm(p point) float64 { return math.Sqrt(real(p)*real(p) + imag(p)*imag(p)) }

// cross reports whether the line from a to b crosses that from c to d, other than at an end.
func cross(a, b, c, d point) bool {
	side := func(from, to, p point) float64 { return imag((p - from) * cmplx.Conj(to-from)) }
	return side(a, b, c)*side(a, b, d) < 0 && side(c, d, a)*side(c, d, b) < 0
}

// offLine is how far a point is from the line from a to b.
func offLine(p, a, b point) float64 {
	if a == b {
		return norm(p - a)
	}
	along := min(max(real((p-a)/(b-a)), 0), 1)
	return norm(p - a - (b-a)*complex(along, 0))
}
