package maze

import (
	"math"
	"slices"
	"sync"

	"puzzlescope/engine/maze"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
)

// A graph of at most fewPlaces and fewRoads is worth tidying.
const fewPlaces, fewRoads = 32, 64

// chart is a graph laid out in the cells of a terminal. It never changes.
type chart struct {
	maze.Graph
	size board.Size
	// at has the middle of each place's name, over or under which its score goes.
	at []board.Point
}

// chartSize keeps a small graph from being stretched over a large room.
func chartSize(g maze.Graph, room board.Size) board.Size {
	side := math.Sqrt(float64(len(g.Places)))
	return board.Size{W: max(min(room.W, int(32*side)), 1), H: max(min(room.H, int(8*side)), 1)}
}

type chartKey struct {
	graph *maze.Place // the positions of a level share their places
	size  board.Size
}

// charts only remembers what is slow to make, so players cannot affect each other through it.
var charts struct {
	sync.Mutex
	laid    map[chartKey]*chart
	spreads map[*maze.Place][]point
}

func chartIn(g maze.Graph, room board.Size) *chart { return chartOf(g, chartSize(g, room)) }

func chartOf(g maze.Graph, size board.Size) *chart {
	const kept = 128
	charts.Lock()
	defer charts.Unlock()
	if len(charts.laid)%kept == 0 {
		charts.laid, charts.spreads = map[chartKey]*chart{}, map[*maze.Place][]point{}
	}
	key := chartKey{&g.Places[0], size}
	if charts.spreads[key.graph] == nil {
		charts.spreads[key.graph] = spread(g)
	}
	if charts.laid[key] == nil {
		charts.laid[key] = newChart(g, charts.spreads[key.graph], size)
	}
	return charts.laid[key]
}

func newChart(g maze.Graph, points []point, size board.Size) *chart {
	c := &chart{g, size, make([]board.Point, len(points))}
	low, high := points[0], points[0]
	for _, p := range points {
		low, high = complex(min(real(low), real(p)), min(imag(low), imag(p))), complex(max(real(high), real(p)), max(imag(high), imag(p)))
	}
	for i, p := range points {
		x, y := real(p-low)/max(real(high-low), 1e-9), 0.5
		if imag(high-low) > real(high-low)/12 { // or else the places are in a row
			y = imag(p-low) / imag(high-low)
		}
		margin := float64(min(c.width(i), size.W/4)) / 2
		c.at[i] = c.inside(i, board.Point{X: int(margin + x*(float64(size.W)-2*margin)), Y: int(y*float64(size.H-2) + 0.5)})
	}
	if len(g.Places) <= fewPlaces && len(g.Roads) <= fewRoads && size.W*size.H >= 20*len(g.Places) {
		c.tidy()
	}
	return c
}

// width is what a place needs for its name and for a score such as "140+253=393".
func (c *chart) width(place int) int { return max(canvas.Width(c.Places[place].Name)+2, 9) }

func (c *chart) inside(place int, at board.Point) board.Point {
	half := min(c.width(place), c.size.W/4) / 2
	return board.Point{X: max(min(at.X, c.size.W-1-half), half), Y: max(min(at.Y, c.size.H-2), min(c.size.H/12, 1))}
}

// scoreSide is -1 if a place's score crosses fewer roads above its name, and otherwise 1.
func (c *chart) scoreSide(place int) int {
	pull := 0.0
	for _, r := range c.Roads {
		if r.From == place || r.To == place {
			way := c.point(r.From+r.To-place) - c.point(place)
			pull += imag(way) / max(norm(way), 1)
		}
	}
	if pull > 0 && c.at[place].Y > 0 {
		return -1
	}
	return 1
}

// point measures a row as two columns, which is how it looks.
func (c *chart) point(place int) point {
	return complex(float64(c.at[place].X), 2*float64(c.at[place].Y))
}

// tidy nudges each place in turn to where it is least in the way.
func (c *chart) tidy() {
	home := slices.Clone(c.at)
	for range 10 {
		moved := false
		for place, at := range c.at {
			best, least := at, c.clutter(place, home[place])
			for _, dx := range []int{0, -1, 1, -3, 3, -7, 7} {
				for _, dy := range []int{0, -1, 1, -2, 2} {
					c.at[place] = c.inside(place, board.Point{X: at.X + dx, Y: at.Y + dy})
					if clutter := c.clutter(place, home[place]); clutter < least {
						best, least, moved = c.at[place], clutter, true
					}
				}
			}
			c.at[place] = best
		}
		if !moved {
			return
		}
	}
}

// clutter weighs what a place spoils where it stands: names that touch, roads that run through
// names or cross, and roads too short to bear their cost.
func (c *chart) clutter(place int, home board.Point) float64 {
	here := c.point(place)
	clutter := norm(here-complex(float64(home.X), 2*float64(home.Y))) / 8
	through := func(p int, r maze.Road) float64 {
		if p == r.From || p == r.To {
			return 0
		}
		return 3 * max(float64(c.width(p))/2-offLine(c.point(p), c.point(r.From), c.point(r.To)), 0)
	}
	for other := range c.at {
		if across, down := c.gap(place, other); other != place && across < 1 && down < 0 {
			clutter += 12 + 2*float64((1-across)*-down)
		}
	}
	for _, r := range c.Roads {
		clutter += through(place, r)
		if r.From != place && r.To != place {
			continue
		}
		across, down := c.gap(r.From, r.To)
		clutter += 1.5 * float64(max(5-max(across+1, 2*down+1), 0))
		for other := range c.at {
			clutter += through(other, r)
		}
		for _, other := range c.Roads {
			if cross(c.point(r.From), c.point(r.To), c.point(other.From), c.point(other.To)) {
				clutter += 8
			}
		}
	}
	return clutter
}

// gap is the free columns and rows between two places, below 0 where they overlap.
func (c *chart) gap(a, b int) (across, down int) {
	dx, dy := c.at[a].X-c.at[b].X, c.at[a].Y-c.at[b].Y
	return max(dx, -dx) - (c.width(a)+c.width(b))/2, max(dy, -dy) - 2
}

func (c *chart) corner(room board.Size) board.Point {
	return board.Point{X: max(room.W-c.size.W, 0) / 2, Y: max(room.H-c.size.H, 0) / 2}
}

// placeAt returns the place nearest to a point of a room, or -1 if none is near.
func (c *chart) placeAt(room board.Size, at board.Point) int {
	corner, nearest, least := c.corner(room), -1, math.Inf(1)
	for place := range c.at {
		if d := norm(c.point(place) - complex(float64(at.X-corner.X), 2*float64(at.Y-corner.Y))); d < min(least, float64(c.width(place))/2+1) {
			nearest, least = place, d
		}
	}
	return nearest
}
