package screenshottest

import "math"

// peg draws hoops or nuts on a peg, seen from a little above: Curve is half the
// depth of a piece's upper face.
func (c canvas) peg(x, floor float64, capacity int, units string, look Look) {
	w := float64(look.Width)
	metal, girth := colour{170, 135, 90}, 0.13
	if look.Nuts {
		metal, girth = colour{175, 182, 195}, 0.21
	}
	// solid draws an upright cylinder or prism. Its sizes are in widths.
	solid := func(radius, from, to float64, paint colour, faceted, hidden bool) {
		c.paint(x, floor-(from+to)/2*w, w, (to-from+1)*w, func(x, y float64, under colour) colour {
			across, h := x/w/radius, (from+to)/2-y/w
			depth, shade := math.Sqrt(max(0, 1-across*across)), across*across
			if faceted {
				depth, shade = min(1, 2*(1-math.Abs(across))), math.Abs(math.Round(across*0.99))*(0.7+0.3*across)
			}
			depth *= 2 * radius * look.Curve
			side := paint.mix(black, look.Gloss*shade).mix(black, 0.3*cover((h+depth-from-0.03)*w))
			if size := 0.7 * look.Unit; hidden {
				side = side.mix(white, cover(outOfQuestionMark(x/w/size, (h+look.Curve-(from+to)/2)/size)*size*w))
			}
			body := side.mix(paint.mix(white, look.Gloss/3), cover((to-depth-h)*w))
			return under.mix(body, cover(max(math.Abs(x)-radius*w, (from-depth-h)*w, (h-to-depth)*w)))
		})
	}
	solid(0.6+0.15*look.Corner, -0.15, 0, metal, false, false)
	for i := range len(units) {
		solid(0.5, float64(i)*look.Unit, float64(i+1)*look.Unit, look.colourOf(units[i]), look.Nuts, units[i] == '?')
	}
	solid(girth, float64(len(units))*look.Unit, float64(capacity)*look.Unit+0.15, metal.mix(black, 0.15), false, false)
}
