package water

import (
	"maps"
	"slices"
)

// Look is how a position appeared where it came from, such as in a screenshot.
// It is for drawing, and no rule, search or comparison heeds it.
type Look struct {
	// Rows is how many tubes stand in each row, from the top.
	Rows []int
	// Shades holds colours' real values by name, as 0xRRGGBB.
	Shades map[string]uint32
	// Doubtful lists the units that may have been misread. A move forgets them.
	Doubtful []Place
}

// Place is where a unit is: its tube and its height in it, both from 0.
type Place struct{ Tube, Height int }

// Look returns the position's look, which is zero unless it was given one.
func (p *Position) Look() Look { return p.look.clone() }

// WithLook returns the position with a look, which those that follow from it keep.
func (p *Position) WithLook(look Look) *Position {
	next := *p
	next.look = look.clone()
	return &next
}

func (l Look) clone() Look {
	return Look{slices.Clone(l.Rows), maps.Clone(l.Shades), slices.Clone(l.Doubtful)}
}
