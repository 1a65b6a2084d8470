// Package svg holds the few shapes that figures are made of.
package svg

import (
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"
)

// Colour is 0xrrggbb, or None.
type Colour uint32

// None leaves a shape unfilled, or without an outline.
const None Colour = 1 << 24

func (c Colour) String() string {
	if c == None {
		return "none"
	}
	return fmt.Sprintf("#%06x", uint32(c))
}

// Paint is how a shape is filled and outlined. A Width of 0 is no outline.
type Paint struct {
	Fill, Stroke Colour
	Width        float64
	Dashed       bool
}

// Line is the paint for a shape that is only an outline.
func Line(stroke Colour, width float64) Paint { return Paint{Fill: None, Stroke: stroke, Width: width} }

func (p Paint) String() string {
	text := fmt.Sprintf(`fill="%v"`, p.Fill)
	if p.Width > 0 {
		text += fmt.Sprintf(` stroke="%v" stroke-width="%s"`, p.Stroke, Number(p.Width))
	}
	if p.Dashed {
		text += fmt.Sprintf(` stroke-dasharray="%s"`, Number(3*p.Width))
	}
	return text
}

// Anchor says which part of a text is at its place.
type Anchor string

// The anchors.
const (
	Left   Anchor = "start"
	Middle Anchor = "middle"
	Right  Anchor = "end"
)

// Drawing is some shapes on a sheet of a size, the later over the earlier.
type Drawing struct {
	W, H float64
	body []byte
}

// Number writes a length as briefly as a figure allows.
func Number(x float64) string {
	return strings.TrimSuffix(strconv.FormatFloat(x, 'f', 1, 64), ".0")
}

// Rect adds a rectangle whose corners have a radius.
func (d *Drawing) Rect(x, y, w, h, radius float64, p Paint) {
	d.body = fmt.Appendf(d.body, "<rect x=%q y=%q width=%q height=%q rx=%q %v/>\n", Number(x), Number(y), Number(w), Number(h), Number(radius), p)
}

// Circle adds a circle.
func (d *Drawing) Circle(x, y, radius float64, p Paint) {
	d.body = fmt.Appendf(d.body, "<circle cx=%q cy=%q r=%q %v/>\n", Number(x), Number(y), Number(radius), p)
}

// Path adds a shape in SVG's path notation.
func (d *Drawing) Path(path string, p Paint) {
	if path != "" {
		d.body = fmt.Appendf(d.body, "<path d=%q %v/>\n", path, p)
	}
}

// Segment is the path from one place to another. With one place twice, it is a dot.
func Segment(x1, y1, x2, y2 float64) string {
	return "M" + Number(x1) + " " + Number(y1) + "l" + Number(x2-x1) + " " + Number(y2-y1)
}

// Text adds a line whose middle is at the height y. Whatever it holds stays text.
func (d *Drawing) Text(x, y, size float64, anchor Anchor, ink Colour, text string) {
	d.body = fmt.Appendf(d.body, "<text x=%q y=%q font-size=%q text-anchor=%q fill=\"%v\">%s</text>\n",
		Number(x), Number(y+0.35*size), Number(size), anchor, ink, escape(text))
}

// Place adds another drawing, as large as fits in a box round a middle.
func (d *Drawing) Place(other Drawing, x, y, w, h float64) {
	scale := min(w/other.W, h/other.H)
	d.body = fmt.Appendf(d.body, "<g transform=\"translate(%s %s) scale(%.4f)\">\n%s</g>\n",
		Number(x-other.W*scale/2), Number(y-other.H*scale/2), scale, other.body)
}

// File returns the drawing as a document.
func (d *Drawing) File(title string) []byte {
	return fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width=%[1]q height=%[2]q viewBox="0 0 %[1]s %[2]s" font-family="sans-serif" stroke-linecap="round" stroke-linejoin="round">
<title>%s</title>
%s</svg>
`, Number(d.W), Number(d.H), escape(title), d.body)
}

func escape(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a Builder cannot fail
	return b.String()
}
