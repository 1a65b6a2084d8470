package water

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
)

// rack is a draft's content, as it is stored.
type rack struct {
	Capacity int        `json:"capacity"`
	Tubes    [][]string `json:"tubes"` // bottom first
	// Growing keeps the spare tubes at the end while colours are typed, so a level
	// is copied without counting its tubes. Adding or removing one by hand ends it.
	Growing bool `json:"growing,omitempty"`
	// Capacities is each tube's own, if they differ. Capacity is then the tallest.
	Capacities []int `json:"capacities,omitempty"`
	// The rest is the [water.Look] of a level from a picture.
	Rows     []int             `json:"rows,omitempty"`
	Shades   map[string]uint32 `json:"shades,omitempty"`
	Doubtful []water.Place     `json:"doubtful,omitempty"`
}

// Version 1 has equal tubes of units that are all seen, and no look.
func (r rack) Version(engine.Rule) int {
	if len(r.Capacities)+len(r.Rows)+len(r.Shades)+len(r.Doubtful) > 0 || slices.Contains(slices.Concat(r.Tubes...), water.Unseen) {
		return 2
	}
	return 1
}

// capacity returns how many units a tube holds.
func (r rack) capacity(tube int) int {
	if tube < len(r.Capacities) {
		return r.Capacities[tube]
	}
	return r.Capacity
}

func (r rack) capacities() []int {
	capacities := make([]int, len(r.Tubes))
	for i := range capacities {
		capacities[i] = r.capacity(i)
	}
	return capacities
}

func (r rack) build() (*water.Position, error) {
	if r.Capacity < 1 || r.Capacity > water.MaxCapacity {
		return nil, water.ErrCapacity
	}
	p, err := water.New(r.capacities(), r.Tubes)
	if err != nil {
		return nil, err
	}
	return p.WithLook(water.Look{Rows: r.Rows, Shades: r.Shades, Doubtful: r.Doubtful}), nil
}

// resized makes every tube taller or shorter.
func (r rack) resized(by int) rack {
	r.Capacity, r.Capacities = r.Capacity+by, slices.Clone(r.Capacities)
	for i := range r.Capacities {
		r.Capacities[i] += by
	}
	return r
}

// resizedOne makes one tube taller or shorter.
func (r rack) resizedOne(tube, by int) rack {
	capacities := r.capacities()
	capacities[tube] += by
	r.Capacity, r.Capacities, r.Growing = slices.Max(capacities), capacities, false
	if slices.Min(capacities) == r.Capacity {
		r.Capacities = nil
	}
	return r
}

// withTubes returns the rack with other tubes.
func (r rack) withTubes(tubes [][]string, growing bool) rack {
	r.Tubes, r.Growing = tubes, growing
	return r
}
