package water

import (
	"slices"

	"puzzlescope/engine/water"
)

// contents is what a draft holds, as it is stored.
type contents struct {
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

// capacity returns how many units a tube holds.
func (r contents) capacity(tube int) int {
	if tube < len(r.Capacities) {
		return r.Capacities[tube]
	}
	return r.Capacity
}

func (r contents) capacities() []int {
	capacities := make([]int, len(r.Tubes))
	for i := range capacities {
		capacities[i] = r.capacity(i)
	}
	return capacities
}

func (r contents) build() (*water.Position, error) {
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
func (r contents) resized(by int) contents {
	r.Capacity, r.Capacities = r.Capacity+by, slices.Clone(r.Capacities)
	for i := range r.Capacities {
		r.Capacities[i] += by
	}
	return r
}

// resizedOne makes one tube taller or shorter.
func (r contents) resizedOne(tube, by int) contents {
	capacities := r.capacities()
	capacities[tube] += by
	r.Capacity, r.Capacities, r.Growing = slices.Max(capacities), capacities, false
	if slices.Min(capacities) == r.Capacity {
		r.Capacities = nil
	}
	return r
}

// withTubes returns the contents with other tubes.
func (r contents) withTubes(tubes [][]string, growing bool) contents {
	r.Tubes, r.Growing = tubes, growing
	return r
}
