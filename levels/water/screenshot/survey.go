package screenshot

import "image"

// view is a picture at one size, with its edges.
type view struct {
	picture *raster
	edges   *grid[gradient]
	factor  int // how many times smaller it is than the whole
}

// views keeps each size of a picture that has been asked for, by its factor.
type views map[int]view

func viewsOf(picture *raster, edges *grid[gradient]) views { return views{1: {picture, edges, 1}} }

func (v views) shrunk(factor int) view {
	if _, ok := v[factor]; !ok {
		whole := v[1].picture
		small := shrink(whole.w, whole.h, factor, whole.row)
		v[factor] = view{small, gradients(small), factor}
	}
	return v[factor]
}

// survey is a picture and what has been learnt of it under one guess. Lengths
// are in pixels; a height is measured up from a tube's floor.
type survey struct {
	view
	width int // of a tube's contents
	kind  Kind
	seeds []image.Point // the middle of the floor of each tube that the guess knows

	noise   float64 // the contrast that the background seldom reaches
	outline outline
	rows    [][]*tube
	tubes   []*tube
	lattice lattice
	spare   int // the levels at the top that no tube uses
}

// tube is the place of a tube or a peg in the picture, and what was seen there.
type tube struct {
	image.Point         // the middle of the floor, just under the contents
	height      int     // of the walls
	agreement   float64 // with the outline, up to 1
	cells       []cell  // bottom first
	lifted      *cell   // what hangs above it, and may have been taken from it
	capacity    int
	unsure      bool // its height is not the usual one, and its mouth was not found
	covered     bool
	locked      bool
}

// newSurvey shrinks the picture until contents of some width are 27 to 54 pixels
// wide, where edges are sharp.
func newSurvey(v views, width int) *survey {
	s := &survey{view: v.shrunk(max(1, (width+18)/36))}
	s.width = width / s.factor
	var contrasts []float64
	for i := 0; i < len(s.edges.values); i += 97 {
		contrasts = append(contrasts, s.edges.values[i].length())
	}
	s.noise = faintest + 2.5*quantile(contrasts, 0.55)
	return s
}

// part returns a share of the contents' width, in pixels.
func (s *survey) part(share float64) int { return round(share * float64(s.width)) }

// pixels returns those of a box about a point.
func (s *survey) pixels(middle image.Point, rx, ry int) []rgb {
	var box []rgb
	for y := middle.Y - ry; y <= middle.Y+ry; y++ {
		for x := middle.X - rx; x <= middle.X+rx; x++ {
			box = append(box, s.picture.at(x, y))
		}
	}
	return box
}

// above returns the point at some height over another.
func above(p image.Point, height int) image.Point { return image.Pt(p.X, p.Y-height) }
