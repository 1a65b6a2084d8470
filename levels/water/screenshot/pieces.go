package screenshot

import (
	"image"
	"slices"
)

// findPieces returns the areas of one hue that may be a hoop or a nut, or a run
// of them. Such solids are shaded too strongly to be areas without edges, so
// each grows from a calm pixel over all that is near its mean.
func findPieces(v view, tolerance int) []patch {
	hues, w, h := unshaded(v.picture), v.picture.w, v.picture.h
	taken := make([]bool, w*h)
	var pieces []patch
	var area []int
	for start, g := range v.edges.values {
		if taken[start] || abs(int(g.x))+abs(int(g.y)) > 24 {
			continue
		}
		var sum [4]int // of the hue's channels and the brightness
		area = area[:0]
		join := func(i int) {
			p, c := hues.values[i], v.picture.values[i]
			light, n := int(max(c[0], c[1], c[2])), len(area)
			off := max(abs(n*int(p[0])-sum[0]), abs(n*int(p[1])-sum[1]), abs(n*int(p[2])-sum[2]))
			if !taken[i] && off <= n*tolerance && 110*abs(n*light-sum[3]) <= tolerance*(sum[3]+20*n) {
				taken[i], area = true, append(area, i)
				sum = [4]int{sum[0] + int(p[0]), sum[1] + int(p[1]), sum[2] + int(p[2]), sum[3] + light}
			}
		}
		join(start)
		for next := 0; next < len(area); next++ {
			if i := area[next]; i >= w && i < w*(h-1) && i%w > 0 && i%w < w-1 {
				join(i - 1)
				join(i + 1)
				join(i - w)
				join(i + w)
			}
		}
		if p, ok := pieceOf(v.picture, area); ok {
			pieces = append(pieces, p)
		}
	}
	return pieces
}

// pieceOf measures an area, if it is of a piece's size and fairly compact.
func pieceOf(picture *raster, area []int) (patch, bool) {
	if len(area) < narrowest*narrowest/3 || len(area) > len(picture.values)/8 {
		return patch{}, false
	}
	var box image.Rectangle
	pixels := make([]rgb, len(area))
	for n, i := range area {
		x, y := i%picture.w, i/picture.w
		box, pixels[n] = box.Union(image.Rect(x, y, x+1, y+1)), picture.values[i]
	}
	compact := 5*len(area) >= 2*box.Dx()*box.Dy() && 5*box.Dy() >= box.Dx()
	return patch{Rectangle: box, colour: medianColour(pixels)}, compact && box.Dx() >= narrowest && box.Dx() < picture.w/3
}

// piles returns the stacks of pieces of the width that shows the most colours
// on top of each other.
func piles(pieces []patch) []stack {
	if len(pieces) > 4*mostUnits { // a pattern
		return nil
	}
	slices.SortStableFunc(pieces, func(a, b patch) int { return a.Max.Y - b.Max.Y })
	var best []stack
	most, tried := 0, map[int]bool{}
	for _, p := range pieces {
		width := p.Dx()
		if tried[width] {
			continue
		}
		tried[width] = true
		var stacks []stack
		score := 0
		for _, q := range pieces {
			if 6*abs(q.Dx()-width) > width { // nearer rows are drawn larger
				continue
			}
			i := slices.IndexFunc(stacks, func(s stack) bool {
				last := s[len(s)-1]
				return alike(q.Dx(), last.Dx()) && abs(last.middle()-q.middle()) < float64(width)/6 && q.Min.Y-s.bottom() < width/5
			})
			if i < 0 {
				stacks = append(stacks, stack{q})
				continue
			}
			if q.colour.contrast(stacks[i][len(stacks[i])-1].colour) > 40 {
				score += q.Dx()
			}
			score -= abs(q.Dx() - width)
			stacks[i] = append(stacks[i], q)
		}
		if score > max(most, 2*width) {
			best, most = stacks, score
		}
	}
	return best
}
