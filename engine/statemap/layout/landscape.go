package layout

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
)

// Landscape places a connected two-way graph so that distances in the picture
// follow distances in moves. Pivot MDS (Brandes and Pich, 2006) finds the large
// shapes, and sparse stress (Ortmann, Klimenta and Brandes, 2016) then fans out the
// dead ends, which MDS lays on top of each other. A graph that no plane
// suits is laid out round the start and a pole, which is another state. Landscape
// fails only if ctx ends.
func Landscape(ctx context.Context, g Graph, pole int32) ([]Point, error) {
	p, err := choosePivots(ctx, g)
	if err != nil {
		return nil, err
	}
	points := p.scale()
	if p.tangled(points) {
		betweenPoles(g, pole, points)
		return points, nil
	}
	weights := p.weights()
	for range min(max(workLimit/len(p.distances), 6), 200) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		p.relax(g, points, weights)
	}
	lieFlat(points)
	return points, nil
}

const (
	// workLimit is about how many pulls of a pivot on a state the refinement makes.
	workLimit = 12 << 20
	// A graph gets as many pivots as have pivotTable distances, within these bounds.
	pivotTable              = 3 << 19
	leastPivots, mostPivots = 24, 200
)

// pivots are a few states spread over the graph, which stand in for all the others.
type pivots struct {
	states []int32
	// distances has a row for each state, with its distance from each pivot.
	distances []uint16
	// nearest is the pivot that stands in for each state.
	nearest []uint8
}

func (p *pivots) row(state int) []uint16 {
	return p.distances[state*len(p.states):][:len(p.states)]
}

// choosePivots takes, each time, the state farthest from those chosen so far.
func choosePivots(ctx context.Context, g Graph) (*pivots, error) {
	n := g.Len()
	count := min(max(pivotTable/n, leastPivots), mostPivots, n)
	p := &pivots{states: make([]int32, count), distances: make([]uint16, n*count), nearest: make([]uint8, n)}
	gaps, fresh, queue := slices.Repeat([]uint16{unreached}, n), make([]uint16, n), make([]int32, 0, n)
	farthest := 0
	for i := range p.states {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		p.states[i] = int32(farthest)
		g.distances(p.states[i], fresh, queue)
		widest := uint16(0)
		for state, d := range fresh {
			p.distances[state*count+i] = d
			if d < gaps[state] {
				gaps[state], p.nearest[state] = d, uint8(i)
			}
			if gaps[state] > widest {
				widest, farthest = gaps[state], state
			}
		}
	}
	return p, nil
}

// scale is classical scaling on the distances to the pivots: it projects their
// double-centred squares on the two directions in which those vary most.
func (p *pivots) scale() []Point {
	n, k := len(p.nearest), len(p.states)
	points := make([]Point, n)
	if k < 2 {
		return points
	}
	// A thousand states show those directions as well as all would.
	rows := min(n, 1000)
	sample, means := mat.NewDense(rows, k, nil), make([]float64, k)
	for r := range rows {
		centreSquares(sample.RawRowView(r), p.row(r*n/rows))
		for i, v := range sample.RawRowView(r) {
			means[i] += v / float64(rows)
		}
	}
	sample.Apply(func(_, i int, v float64) float64 { return v - means[i] }, sample)
	var products mat.SymDense
	var eigen mat.EigenSym
	var axes mat.Dense
	products.SymOuterK(1, sample.T())
	if eigen.Factorize(&products, true) {
		eigen.VectorsTo(&axes)
		values, squares := eigen.Values(nil), make([]float64, k)
		across, down := mat.Col(nil, k-1, &axes), mat.Col(nil, k-2, &axes)
		// The projections grow with the square of an axis's length.
		stretch := min(math.Pow(values[k-1]/max(values[k-2], 1e-9), 0.25), 10)
		for state := range points {
			centreSquares(squares, p.row(state))
			var x, y float64
			for i, v := range squares {
				x, y = x+v*across[i], y+v*down[i]
			}
			points[state] = Point{float32(x), float32(y * stretch)}
		}
	}
	p.toMoves(points)
	return points
}

func centreSquares(dst []float64, distances []uint16) {
	var mean float64
	for i, d := range distances {
		dst[i] = float64(d) * float64(d)
		mean += dst[i] / float64(len(dst))
	}
	for i := range dst {
		dst[i] -= mean
	}
}

// toMoves resizes the picture so that a unit is a move, and nudges apart the
// states that no pivot can tell from each other.
func (p *pivots) toMoves(points []Point) {
	var drawn, moves float32
	for _, a := range p.states {
		for i, d := range p.row(int(a)) {
			b := p.states[i]
			drawn += float32(math.Hypot(float64(points[a].X-points[b].X), float64(points[a].Y-points[b].Y)))
			moves += float32(d)
		}
	}
	for i, at := range points {
		points[i] = Point{at.X*moves/drawn + scatter(i)/2, at.Y*moves/drawn + scatter(i*i+7)/2}
	}
}

// inverseRoot is 1/√x to two parts in a thousand: halving the exponent gives a
// guess, and one step of Newton's method mends it. The exact way took most of the time.
func inverseRoot(x float32) float32 {
	guess := math.Float32frombits(0x5f375a86 - math.Float32bits(x)>>1)
	return guess * (1.5 - 0.5*x*guess*guess)
}

// weights says how hard each pivot pulls a state at each distance: as hard as the
// states that it stands in for would, counting those that are nearer to it than
// halfway. Row d is for distance d.
func (p *pivots) weights() []float32 {
	k, farthest := len(p.states), int(slices.Max(p.distances))
	within := make([]float32, (farthest+1)*k)
	for state, pivot := range p.nearest {
		within[int(p.row(state)[pivot])*k+int(pivot)]++
	}
	for i := k; i < len(within); i++ {
		within[i] += within[i-k]
	}
	weights := make([]float32, len(within))
	for i := k; i < len(weights); i++ {
		d := i / k
		weights[i] = within[d/2*k+i%k] / float32(d*d)
	}
	return weights
}

// relax moves each state to the mean of the places where its neighbours and the
// pivots would have it.
func (p *pivots) relax(g Graph, points []Point, weights []float32) {
	k := len(p.states)
	anchors := make([]Point, k)
	for i, pivot := range p.states {
		anchors[i] = points[pivot]
	}
	for state, at := range points {
		var x, y, total float32
		pull := func(to Point, moves, weight float32) {
			dx, dy := at.X-to.X, at.Y-to.Y
			force := weight * (moves*inverseRoot(dx*dx+dy*dy+1e-6) - 1)
			x, y, total = x+force*dx, y+force*dy, total+weight
		}
		for _, neighbour := range g.From(int32(state)) {
			pull(points[neighbour], 1, 1)
		}
		for i, d := range p.row(state) {
			pull(anchors[i], float32(d), weights[int(d)*k+i])
		}
		if total > 0 {
			points[state] = Point{at.X + x/total, at.Y + y/total}
		}
		if pivot := p.nearest[state]; p.states[pivot] == int32(state) {
			anchors[pivot] = points[state]
		}
	}
}

// lieFlat turns the picture to be as large as it can in a frame twice as wide as
// it is high, with the start on the left.
func lieFlat(points []Point) {
	const angles = 60
	turn := func(dst, src []Point, step int) {
		sin, cos := math.Sincos(math.Pi * float64(step) / angles)
		for i, p := range src {
			dst[i] = Point{p.X*float32(cos) - p.Y*float32(sin), p.X*float32(sin) + p.Y*float32(cos)}
		}
	}
	sample := make([]Point, min(len(points), 2000))
	for i := range sample {
		sample[i] = points[i*len(points)/len(sample)]
	}
	turned, best, least := make([]Point, len(sample)), 0, float32(math.Inf(1))
	for step := range angles {
		turn(turned, sample, step)
		low, high := Bounds(turned)
		if size := max(high.X-low.X, 2*(high.Y-low.Y)); size < least {
			best, least = step, size
			if turned[0].X > (low.X+high.X)/2 {
				best += angles
			}
		}
	}
	turn(points, points, best)
}
