package screenshot

import (
	"math"
	"slices"

	"github.com/lucasb-eyer/go-colorful"
)

// point is a look as numbers, so that like looks are near each other.
type point []float64

// labOf returns a colour in CIELAB with its lightness scaled down, since
// shadows and glints change that most.
func labOf(c rgb) point {
	l, a, b := colorful.Color{R: float64(c[0]) / 255, G: float64(c[1]) / 255, B: float64(c[2]) / 255}.Lab()
	return point{60 * l, 100 * a, 100 * b}
}

func (p point) distance(q point) float64 {
	sum := 0.0
	for i := range p {
		sum += (p[i] - q[i]) * (p[i] - q[i])
	}
	return math.Sqrt(sum)
}

// cluster is the cells that are taken for one colour.
type cluster struct {
	centre  point
	members []int
}

// Distances between cells.
const (
	surelySame  = 3.0
	usuallySame = 8.0
	neverSame   = 18.0
)

// clusterColours merges the nearest clusters for as long as they may be one
// colour, and returns the stage that fits best: the first at which each colour
// fills whole tubes, or else the one before the widest jump in distance.
func clusterColours(points []point, capacity int, complete bool) []cluster {
	clusters := make([]cluster, len(points))
	for i, p := range points {
		clusters[i] = cluster{p, []int{i}}
	}
	var best []cluster
	last, widest := 0.0, 0.0
	for {
		a, b, next := nearestPair(clusters, capacity)
		if next > surelySame {
			whole := !slices.ContainsFunc(clusters, func(c cluster) bool { return len(c.members)%capacity != 0 })
			if complete && whole && next > 1.2*last {
				return clusters
			}
			if jump := min(next, 2*usuallySame) / max(last, usuallySame/2); jump > widest {
				best, widest = slices.Clone(clusters), jump
			}
		}
		if next > neverSame {
			return best
		}
		last = max(last, next)
		clusters[a] = merged(clusters[a], clusters[b])
		clusters = slices.Delete(clusters, b, b+1)
	}
}

// nearestPair finds the clusters to merge next. Two that would overfill a tube
// count as much further apart, since few levels have a colour twice.
func nearestPair(clusters []cluster, capacity int) (a, b int, distance float64) {
	distance = math.Inf(1)
	for j := range clusters {
		for i := range j {
			d := clusters[i].centre.distance(clusters[j].centre)
			if len(clusters[i].members)+len(clusters[j].members) > capacity {
				d *= 2
			}
			if d < distance {
				a, b, distance = i, j, d
			}
		}
	}
	return a, b, distance
}

func merged(a, b cluster) cluster {
	c := cluster{make(point, len(a.centre)), slices.Concat(a.members, b.members)}
	for i := range c.centre {
		c.centre[i] = (a.centre[i]*float64(len(a.members)) + b.centre[i]*float64(len(b.members))) / float64(len(c.members))
	}
	return c
}

// splitByIcon parts a colour that would fill several tubes, if its cells carry
// as many different icons: some games tell two like shades apart that way.
func splitByIcon(c cluster, cells []cell, capacity int) []cluster {
	const different = 12
	if len(c.members) <= capacity || 2*count(c.members, func(m int) bool { return cells[m].marked() }) < len(c.members) {
		return []cluster{c}
	}
	var parts []cluster
	for _, m := range c.members {
		parts = append(parts, cluster{cells[m].icon, []int{m}})
	}
	a, b, next := nearestPair(parts, len(c.members))
	for len(parts) > (len(c.members)+capacity-1)/capacity {
		parts[a] = merged(parts[a], parts[b])
		parts = slices.Delete(parts, b, b+1)
		a, b, next = nearestPair(parts, len(c.members))
	}
	if next < different {
		return []cluster{c}
	}
	for i := range parts {
		parts[i].centre = c.centre
	}
	return parts
}
