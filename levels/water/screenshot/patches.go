package screenshot

import "image"

// patch is a compact area of even colour: perhaps a ball, a run of water, or
// the air in a tube.
type patch struct {
	image.Rectangle
	colour rgb
	round  bool
}

func (p patch) middle() float64 { return float64(p.Min.X+p.Max.X-1) / 2 }

// narrowest is the width of the narrowest tube that can be read.
const narrowest = 12

// span is a part of a row of pixels with no edge in it.
type span struct {
	y, from, to int32
	parent      int32 // a span of the same area, as in union-find
}

// spans returns the parts of the picture that edges of some contrast enclose.
// Each span's parent is the first span of its area.
func spans(edges *grid[gradient], contrast int) []span {
	var all []span
	root := func(i int32) int32 {
		for all[i].parent != i {
			all[i].parent = all[all[i].parent].parent
			i = all[i].parent
		}
		return i
	}
	even := func(g gradient) bool { return int(g.x)*int(g.x)+int(g.y)*int(g.y) < contrast*contrast }
	above := 0
	for y := 1; y < edges.h-1; y++ {
		row, first := edges.row(y), len(all)
		for x := 1; x < edges.w-1; x++ {
			from := x
			for x < edges.w-1 && even(row[x]) {
				x++
			}
			if x == from {
				continue
			}
			s := span{int32(y), int32(from), int32(x), int32(len(all))}
			all = append(all, s)
			for above < first && all[above].to <= s.from {
				above++
			}
			for i := above; i < first && all[i].from < s.to; i++ {
				a, b := root(int32(i)), root(s.parent)
				all[max(a, b)].parent = min(a, b)
			}
		}
		above = first
	}
	for i := range all {
		all[i].parent = root(int32(i))
	}
	return all
}

// findPatches returns the compact areas between edges of some contrast.
func findPatches(picture *raster, edges *grid[gradient], contrast int) []patch {
	all := spans(edges, contrast)
	areas := make([][]span, len(all))
	for _, s := range all {
		areas[s.parent] = append(areas[s.parent], s)
	}
	var pieces []patch
	for _, area := range areas {
		if len(area) < narrowest/2 {
			continue
		}
		if p, ok := patchOf(picture, area); ok {
			pieces = append(pieces, p)
		}
	}
	var patches []patch
	for _, p := range append(pieces, rejoined(pieces)...) {
		if p.Dx() >= narrowest && 4*p.Dy() >= p.Dx() {
			patches = append(patches, p)
		}
	}
	return patches
}

// patchOf measures an area, if it is compact. Holes, such as an icon, are no matter.
func patchOf(picture *raster, area []span) (patch, bool) {
	var box image.Rectangle
	for _, s := range area {
		box = box.Union(image.Rect(int(s.from), int(s.y), int(s.to), int(s.y)+1))
	}
	if box.Dx() > picture.w/3 {
		return patch{}, false
	}
	widths, left := make([]int, box.Dy()), int32(0)
	var pixels []rgb
	for i, s := range area {
		if i == 0 || area[i-1].y != s.y {
			left = s.from
		}
		widths[int(s.y)-box.Min.Y] = int(s.to - left)
		pixels = append(pixels, picture.at(int(s.from+s.to)/2, int(s.y)))
	}
	hull := 0
	for _, width := range widths {
		hull += width
	}
	round := 100*hull < 87*box.Dx()*box.Dy() && 3*abs(box.Dx()-box.Dy()) < box.Dx()
	// The edges themselves took a pixel from each side.
	return patch{box.Inset(-1), medianColour(pixels), round}, 100*hull >= 62*box.Dx()*box.Dy()
}

// rejoined returns the patches that a streak of light on the glass cut in two.
func rejoined(pieces []patch) []patch {
	var whole []patch
	for i, a := range pieces {
		// Pieces are in the order of their tops.
		for _, b := range pieces[i+1:] {
			if b.Min.Y > a.Min.Y+2 {
				break
			}
			box := a.Union(b.Rectangle)
			gap := box.Dx() - a.Dx() - b.Dx()
			if gap > -4 && 4*gap < box.Dx() && 3*min(a.Dx(), b.Dx()) < 2*max(a.Dx(), b.Dx()) &&
				3*abs(a.Dy()-b.Dy()) < box.Dy() && a.colour.contrast(b.colour) < 30 {
				whole = append(whole, patch{Rectangle: box, colour: a.colour})
			}
		}
	}
	return whole
}
