package screenshottest

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

type colour [3]float64

func (c colour) mix(d colour, share float64) colour {
	for i := range c {
		c[i] += (d[i] - c[i]) * min(max(share, 0), 1)
	}
	return c
}

var (
	white, black = colour{255, 255, 255}, colour{}
	palette      = []colour{
		{225, 45, 50}, {45, 100, 230}, {250, 220, 50}, {40, 160, 70}, {140, 60, 200}, {250, 140, 30},
		{70, 215, 235}, {250, 150, 195}, {165, 225, 60}, {135, 85, 45}, {150, 150, 155}, {205, 40, 160},
	}
)

// cover is how much of a pixel a shape covers, given the distance out from its edge.
func cover(distance float64) float64 { return min(max(0.5-distance, 0), 1) }

type canvas struct{ *image.RGBA }

// paint recolours the pixels within some distance of a point, which shade sees as the origin.
func (c canvas) paint(x, y, rx, ry float64, shade func(x, y float64, under colour) colour) {
	box := image.Rect(int(x-rx-2), int(y-ry-2), int(x+rx+2), int(y+ry+2)).Intersect(c.Rect)
	for py := box.Min.Y; py < box.Max.Y; py++ {
		for px := box.Min.X; px < box.Max.X; px++ {
			was := c.RGBAAt(px, py)
			now := shade(float64(px)-x, float64(py)-y, colour{float64(was.R), float64(was.G), float64(was.B)})
			c.SetRGBA(px, py, color.RGBA{uint8(now[0]), uint8(now[1]), uint8(now[2]), 255})
		}
	}
}

// outOfBox is the distance out from a rounded box about the origin.
func outOfBox(x, y, rx, ry, corner float64) float64 {
	x, y = math.Abs(x)-rx+corner, math.Abs(y)-ry+corner
	return math.Hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0) - corner
}

func (c canvas) box(x, y, rx, ry, corner float64, fill colour) {
	c.paint(x, y, rx, ry, func(x, y float64, under colour) colour {
		return under.mix(fill, cover(outOfBox(x, y, rx, ry, corner)))
	})
}

// Draw returns a screenshot of a level: a JPEG of some quality, or a PNG for 0.
func Draw(level Level, look Look, quality int) []byte {
	r, w := rand.New(rand.NewPCG(look.Seed, 0)), float64(look.Width)
	rowHeight := (float64(slices.Max(level.Capacities))*look.Unit + look.Headroom + 1.6) * w
	width, height := (float64(slices.Max(level.Rows))*look.Spacing+0.6)*w, float64(len(level.Rows))*rowHeight+6*w
	if look.Landscape {
		width = max(width, 1.5*height)
	}
	c := canvas{image.NewRGBA(image.Rect(0, 0, int(width), int(height)))}
	c.backdrop(look, r)
	for i := range 3 {
		c.box(width*float64(1+2*i)/6, 1.2*w, 0.6*w, 0.55*w, look.Corner*w, palette[r.IntN(len(palette))])
	}
	for x := 0.0; look.Advert && x < width; x += w / 2 {
		c.box(x, height-0.7*w, w*(0.2+r.Float64()), w*(0.2+0.5*r.Float64()), 0, palette[r.IntN(len(palette))])
	}
	tube := 0
	for row, n := range level.Rows {
		for i := range n {
			x, floor := width/2+(float64(i)-float64(n-1)/2)*look.Spacing*w, 2.5*w+float64(row+1)*rowHeight
			tall := (float64(level.Capacities[tube])*look.Unit + look.Headroom) * w
			units := level.Tubes[tube]
			tube++
			if tube == level.Lifted {
				c.paint(x, floor-tall-0.3*w, w, w, func(x, y float64, air colour) colour {
					return look.contents(units[len(units)-1:], x/w, -y/w, air)
				})
				units = units[:len(units)-1]
			}
			if look.Hoops {
				c.peg(x, floor, level.Capacities[tube-1], units, look)
			} else {
				c.tube(x, floor, tall, units, look)
			}
			if tube == level.Locked {
				c.box(x, floor-tall/2, 0.2*w, 0.17*w, 0.04*w, palette[2])
				c.box(x, floor-tall/2-0.2*w, 0.1*w, 0.12*w, 0.1*w, palette[2])
			}
			if tube == level.Covered {
				c.box(x, floor-tall/2-0.3*w, 0.7*w, tall/2, 0, colour{200, 190, 170})
				c.box(x, floor-tall/2, 0.2*w, 0.3*w, 0.1*w, palette[0])
			}
		}
	}
	c = c.tilted(look.Tilt)
	var file bytes.Buffer
	if quality == 0 {
		_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, c.RGBA) // a buffer takes all
	} else {
		_ = jpeg.Encode(&file, c.RGBA, &jpeg.Options{Quality: quality})
	}
	return file.Bytes()
}

func (c canvas) tilted(degrees float64) canvas {
	if degrees == 0 {
		return c
	}
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	x, y := float64(c.Rect.Dx())/2, float64(c.Rect.Dy())/2
	turned := &image.RGBA{Pix: slices.Clone(c.Pix), Stride: c.Stride, Rect: c.Rect}
	draw.BiLinear.Transform(turned, f64.Aff3{cos, -sin, x - x*cos + y*sin, sin, cos, y - x*sin - y*cos}, c.RGBA, c.Rect, draw.Src, nil)
	return canvas{turned}
}

func (c canvas) backdrop(look Look, r *rand.Rand) {
	shade := func() colour {
		if look.Light {
			return white.mix(palette[r.IntN(len(palette))], 0.22*r.Float64())
		}
		return black.mix(palette[r.IntN(len(palette))], 0.35*r.Float64())
	}
	a, b, w := shade(), shade(), float64(look.Width)
	width, height := float64(c.Rect.Dx()), float64(c.Rect.Dy())
	c.paint(0, 0, width, height, func(x, y float64, _ colour) colour {
		switch look.Background {
		case Plain:
			return a
		case Hills:
			return a.mix(b, math.Mod(y+w*math.Sin(x/w/2), 3*w)/(3*w))
		case Squared:
			return a.mix(colour{128, 128, 128}, 0.15*cover(min(math.Mod(x, 0.8*w), math.Mod(y, 0.8*w))-1))
		}
		return a.mix(b, y/height)
	})
	for i := 0; look.Background == Stars && i < 150; i++ {
		size := w * 0.05 * r.Float64()
		c.box(width*r.Float64(), height*r.Float64(), size, size, size, white)
	}
}

// tube draws a tube whose contents start at floor.
func (c canvas) tube(x, floor, tall float64, units string, look Look) {
	w, line, gap := float64(look.Width), colour{215, 220, 230}, 0.0
	if look.Light {
		line = colour{90, 95, 110}
	}
	if look.Balls {
		gap = look.Gap * w
	}
	c.paint(x, floor-tall/2, w, tall/2+w, func(x, y float64, pixel colour) colour {
		h := tall/2 - y
		out := outOfBox(x, min(h, w)-w, w/2, w, look.Corner*w) - gap
		out = max(out, math.Abs(x)-w/2-gap)
		top := tall
		if look.Neck {
			top += 0.7 * w
			out += min(max(h-tall, 0), 0.25*w)
		}
		if !look.OpenTop {
			out = max(out, h-top)
		}
		below := cover(h - top - look.Wall*w)
		inside := cover(out) * below
		pixel = pixel.mix(line, look.Tint*inside)
		pixel = pixel.mix(look.contents(units, x/w, h/w, pixel), inside)
		if look.Streak && h > 0.4*w && h < tall-0.2*w {
			pixel = pixel.mix(white, 0.35*cover(math.Abs(x+0.28*w)-0.05*w))
		}
		return pixel.mix(line, (cover(out-look.Wall*w)-cover(out))*below*(1-look.Fade))
	})
}

// contents is the colour at a point of a tube, in widths from the middle of its floor.
func (l Look) contents(units string, x, h float64, air colour) colour {
	w := float64(l.Width)
	h += l.Curve * (math.Sqrt(max(0, 1-4*x*x)) - 0.5)
	i := int(max(h, 0) / l.Unit)
	if i >= len(units) {
		return air
	}
	body := l.colourOf(units[i])
	y := h - (float64(i)+0.5)*l.Unit
	if l.Balls {
		y = h - float64(i)*l.Unit - 0.5
		light := math.Hypot(x+0.15, y-0.18)
		out := (math.Hypot(x, y) - 0.5) * w
		if l.Spots && units[i] != '?' {
			body = body.mix(white, cover(out+0.28*w))
		}
		body = body.mix(black, l.Gloss*light*1.6).mix(white, 2*l.Gloss*(1-light/0.2))
		if l.Rims {
			body = body.mix(colour{110, 110, 110}, cover(-out-1.2))
		}
		body = air.mix(body, cover(out))
	} else {
		body = body.mix(black, l.Gloss*4*x*x)
		if l.Seams {
			body = body.mix(black, 0.5*cover((l.Unit/2-y-0.04)*w))
		}
	}
	if units[i] == '?' {
		size := 0.7 * min(l.Unit, 0.9)
		body = body.mix(white, cover(outOfQuestionMark(x/size, y/size)*size*w))
	}
	return body
}

func (l Look) colourOf(unit byte) colour {
	switch {
	case unit == '?':
		return colour{70, 72, 80}
	case unit == 'A' && l.Rims:
		return white
	}
	return palette[(uint64(unit-'A')+l.Seed%12)%uint64(len(palette))]
}

// outOfQuestionMark is the distance out from a question mark one high, about the origin.
func outOfQuestionMark(x, y float64) float64 {
	out := min(math.Hypot(x, y+0.42), math.Hypot(x, max(math.Abs(y+0.08)-0.08, 0)))
	if x > 0 || y > 0.21 {
		out = min(out, math.Abs(math.Hypot(x, y-0.21)-0.21))
	}
	return out - 0.07
}
