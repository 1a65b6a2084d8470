package screenshot

import (
	"image"
	"math"
)

// straightened undoes a tilt or a shear of a few degrees, so that walls are
// upright and rows are level. It returns the edges too.
func straightened(picture *raster) (*raster, *grid[gradient]) {
	edges := gradients(picture)
	var upright, level []image.Point // each with X across its edge and Y along it
	for y := range edges.h {
		for x, g := range edges.row(y) {
			switch gx, gy := abs(int(g.x)), abs(int(g.y)); {
			case gx > 20 && gx > 3*gy && y%3 == 0:
				upright = append(upright, image.Pt(x, y))
			case gy > 20 && gy > 3*gx && x%3 == 0:
				level = append(level, image.Pt(y, x))
			}
		}
	}
	lean, slope := slant(upright, picture.w, picture.h), slant(level, picture.h, picture.w)
	if lean == 0 && slope == 0 {
		return picture, edges
	}
	// The margins keep the corners, where a tube may stand.
	w, h := float64(picture.w), float64(picture.h)
	straight := newGrid[rgb](picture.w+int(abs(lean)*h), picture.h+int(abs(slope)*w))
	for y := range straight.h {
		for x := range straight.w {
			dx, dy := float64(x-straight.w/2), float64(y-straight.h/2)
			straight.row(y)[x] = between(picture, float64(picture.w/2)+dx+lean*dy, float64(picture.h/2)+dy+slope*dx)
		}
	}
	return straight, gradients(straight)
}

// slant returns the slope at which some points fall on the fewest lines, or 0
// if none is clearly better than that.
func slant(points []image.Point, across, along int) float64 {
	const step, steps = 0.002, 50 // nearly 6 degrees
	margin := int(step*steps*float64(along)) + 1
	lines := make([]int, across+2*margin)
	sharpness := func(slope float64) int {
		clear(lines)
		for _, p := range points {
			lines[int(float64(margin+p.X)+0.5-slope*float64(p.Y))]++
		}
		// Long lines show as steps, which a crowd of short ones does not make.
		sum := 0
		for i := 2; i < len(lines); i++ {
			sum += (lines[i] - lines[i-2]) * (lines[i] - lines[i-2]) / 16
		}
		return sum
	}
	best, most := 0.0, sharpness(0)*5/4
	for i := -steps; i <= steps; i++ {
		if s := sharpness(step * float64(i)); s > most {
			best, most = step*float64(i), s
		}
	}
	return best
}

// between returns the colour at a point between pixels.
func between(picture *raster, x, y float64) rgb {
	left, top := math.Floor(x), math.Floor(y)
	u, v := x-left, y-top
	i, j := int(left), int(top)
	a, b, c, d := picture.at(i, j), picture.at(i+1, j), picture.at(i, j+1), picture.at(i+1, j+1)
	var mixed rgb
	for k := range mixed {
		mixed[k] = uint8((1-v)*((1-u)*float64(a[k])+u*float64(b[k])) + v*((1-u)*float64(c[k])+u*float64(d[k])) + 0.5)
	}
	return mixed
}
