package screenshot

import (
	"cmp"
	"math"
	"slices"
)

// rgb is a pixel.
type rgb [3]uint8

func rgbOf(v uint32) rgb { return rgb{uint8(v >> 16), uint8(v >> 8), uint8(v)} }

// contrast is the largest difference in any channel.
func (c rgb) contrast(d rgb) int {
	return max(abs(int(c[0])-int(d[0])), abs(int(c[1])-int(d[1])), abs(int(c[2])-int(d[2])))
}

// chroma is 0 for a grey and 255 for a pure hue.
func (c rgb) chroma() int { return int(max(c[0], c[1], c[2]) - min(c[0], c[1], c[2])) }

func (c rgb) luma() int { return (3*int(c[0]) + 6*int(c[1]) + int(c[2])) / 10 }

// medianColour takes the median of each channel, which ignores glints and icons.
func medianColour(pixels []rgb) rgb {
	var counts [3][256]int32
	for _, p := range pixels {
		counts[0][p[0]]++
		counts[1][p[1]]++
		counts[2][p[2]]++
	}
	var c rgb
	for channel := range c {
		for seen := counts[channel][0]; 2*int(seen) < len(pixels); seen += counts[channel][c[channel]] {
			c[channel]++
		}
	}
	return c
}

// grid is a value for each pixel.
type grid[T any] struct {
	w, h   int
	values []T
}

func newGrid[T any](w, h int) *grid[T] { return &grid[T]{w, h, make([]T, w*h)} }

// at repeats the border for points outside.
func (g *grid[T]) at(x, y int) T {
	return g.values[min(max(y, 0), g.h-1)*g.w+min(max(x, 0), g.w-1)]
}

func (g *grid[T]) row(y int) []T { return g.values[y*g.w : (y+1)*g.w] }

type raster = grid[rgb]

// shrink averages each square of factor by factor pixels of a w by h picture.
func shrink(w, h, factor int, row func(y int) []rgb) *raster {
	small := newGrid[rgb](w/factor, h/factor)
	sums := make([][3]uint32, small.w)
	area := uint32(factor * factor)
	for y := range small.h {
		clear(sums)
		for dy := range factor {
			pixels := row(y*factor + dy)
			for x := range sums {
				sum := &sums[x]
				for _, p := range pixels[x*factor : (x+1)*factor] {
					sum[0] += uint32(p[0])
					sum[1] += uint32(p[1])
					sum[2] += uint32(p[2])
				}
			}
		}
		for x, sum := range sums {
			small.values[y*small.w+x] = rgb{uint8(sum[0] / area), uint8(sum[1] / area), uint8(sum[2] / area)}
		}
	}
	return small
}

// hueOf brightens a pixel until little is left but its hue, which makes a glossy
// ball even.
func hueOf(p rgb) (hue rgb) {
	light := int(max(p[0], p[1], p[2])) + 20
	for c := range p {
		hue[c] = uint8(255 * int(p[c]-min(p[0], p[1], p[2])) / light)
	}
	return hue
}

func unshaded(picture *raster) *raster {
	flat := newGrid[rgb](picture.w, picture.h)
	for i, p := range picture.values {
		flat.values[i] = hueOf(p)
	}
	return flat
}

// gradient is the change of colour across a pixel, in the channel that changes
// most. At a sharp edge its length is the contrast of the two sides.
type gradient struct{ x, y int16 }

func (g gradient) length() float64 {
	return math.Sqrt(float64(int(g.x)*int(g.x) + int(g.y)*int(g.y)))
}

// gradients applies the Sobel operator.
func gradients(picture *raster) *grid[gradient] {
	edges := newGrid[gradient](picture.w, picture.h)
	for y := 1; y < picture.h-1; y++ {
		above, here, below, out := picture.row(y-1), picture.row(y), picture.row(y+1), edges.row(y)
		for x := 1; x < picture.w-1; x++ {
			most := 0
			for c := range 3 {
				falling, rising := int(below[x+1][c])-int(above[x-1][c]), int(above[x+1][c])-int(below[x-1][c])
				gx := falling + rising + 2*(int(here[x+1][c])-int(here[x-1][c]))
				gy := falling - rising + 2*(int(below[x][c])-int(above[x][c]))
				if gx*gx+gy*gy > most {
					most, out[x] = gx*gx+gy*gy, gradient{int16(gx / 4), int16(gy / 4)}
				}
			}
		}
	}
	return edges
}

func abs[T int | float64](v T) T {
	if v < 0 {
		return -v
	}
	return v
}

func round(v float64) int { return int(math.Round(v)) }

// quantile sorts values, and returns the one that a share q of them are below.
func quantile[T cmp.Ordered](values []T, q float64) T {
	slices.Sort(values)
	return values[min(int(q*float64(len(values))), len(values)-1)]
}

// medianOf returns the median of a measure of some items.
func medianOf[E any, T cmp.Ordered](items []E, measure func(E) T) T {
	values := make([]T, len(items))
	for i, item := range items {
		values[i] = measure(item)
	}
	return quantile(values, 0.5)
}

// count returns how many items pass a test.
func count[E any](items []E, test func(E) bool) int {
	n := 0
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

func mean[T int | float64](values []T) float64 {
	sum := 0.0
	for _, v := range values {
		sum += float64(v)
	}
	return sum / float64(len(values))
}
