package layout

import (
	"math"

	"gonum.org/v1/gonum/stat"
)

// A graph of more than tangleSize states is a tangle if the best plane gives its
// distances less than this correlation. The 8-puzzle's is one: every state is about
// as far from every other.
const tangleSize, tangleFit = 2000, 0.7

func (p *pivots) tangled(points []Point) bool {
	if len(points) <= tangleSize {
		return false
	}
	var moves, apart []float64
	for state := 0; state < len(points); state += len(points) / 200 {
		for i, d := range p.row(state) {
			a, b := points[state], points[p.states[i]]
			moves, apart = append(moves, float64(d)), append(apart, math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
		}
	}
	return stat.Correlation(moves, apart, nil) < tangleFit
}

// betweenPoles keeps just two distances true: each state's from the start, and from
// another state. A wave from either is then a growing ring, where in a tangle it
// would be everywhere at once. The old points choose the side.
func betweenPoles(g Graph, pole int32, points []Point) {
	fromStart, fromPole, queue := make([]uint16, g.Len()), make([]uint16, g.Len()), make([]int32, 0, g.Len())
	g.distances(0, fromStart, queue)
	g.distances(pole, fromPole, queue)
	low, high := Bounds(points)
	span := float64(fromStart[pole])
	for state, old := range points {
		a, b := float64(fromStart[state]), float64(fromPole[state])
		if a > 0 && b > 0 { // thousands of states have the same two distances
			a, b = a+float64(scatter(state))-0.5, b+2*float64(scatter(state*state/7))-1
		}
		x := max(min((a*a-b*b+span*span)/(2*span), a), -a)
		y := math.Copysign(math.Sqrt(a*a-x*x), float64(old.Y-(low.Y+high.Y)/2))
		// Most states are far from both, and must not crowd the poles out of the picture.
		x -= span / 2
		if far := math.Hypot(x, y); far > span {
			shrink := (span + (far-span)/4) / far
			x, y = x*shrink, y*shrink
		}
		points[state] = Point{float32(x), float32(y)}
	}
}
