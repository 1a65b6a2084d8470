package screenshot

import "image"

// scene is a picture and what has been learnt of it under one guess. Lengths
// are in pixels; a height is measured up from a tube's floor.
type scene struct {
	picture *raster
	edges   *grid[gradient]
	width   int           // of a tube's contents
	balls   bool          // whether the contents are balls
	seeds   []image.Point // the middle of the floor of each tube that the guess knows

	noise   float64 // the contrast that the background seldom reaches
	outline outline
	rows    [][]*tube
	tubes   []*tube
	lattice lattice
	spare   int // the levels at the top that no tube uses
}

// tube is a tube's place in the picture, and what was seen there.
type tube struct {
	image.Point         // the middle of the floor, just under the contents
	height      int     // of the walls
	agreement   float64 // with the outline, up to 1
	cells       []cell  // bottom first
	capacity    int
	covered     bool
	locked      bool
}

// newScene shrinks the picture until a tube is 27 to 54 pixels wide, where edges are sharp.
func newScene(picture *raster, g guess) *scene {
	factor := max(1, (g.width+18)/36)
	if factor > 1 {
		picture = shrink(picture.w, picture.h, factor, picture.row)
	}
	s := &scene{picture: picture, edges: gradients(picture), width: g.width / factor}
	var contrasts []float64
	for i := 0; i < len(s.edges.values); i += 97 {
		contrasts = append(contrasts, s.edges.values[i].length())
	}
	s.noise = faintest + 2.5*quantile(contrasts, 0.55)
	s.findFloors(g.stacks, factor)
	return s
}

// part returns a share of the contents' width, in pixels.
func (s *scene) part(share float64) int { return round(share * float64(s.width)) }
