package klotski

import (
	"math"
	"strings"

	"puzzlescope/tui/canvas"
)

// strokes says how to write a character of the classic cast at any size. A word
// is one stroke through some points, and a point is two hex digits: column and
// row on a grid of 16.
func strokes(r rune) string {
	const walk = "1272 4045 0585 454d 4888 282b0f 2b4d7fff " // the radical 走
	switch r {
	case '曹':
		return "02f2 5058 a0a8 24d4d82824 26d6 3f3acacf 3ccc 3ece"
	case '操':
		return "0444 202f1e 0a48 80d0d38380 6595986865 b5e5e8b8b5 5bfb a9af ab5f abff"
	case '关':
		return "4062 b093 24d4 08f8 74795d0f 89bdff"
	case '羽':
		return "01616f4e 1446 0b58 91f1ffde a4d6 9be8"
	case '张':
		return "0151551519595e4f2f 909fcd 77f7 e1b5 b7dbfd"
	case '飞':
		return "129298acdffffd e397 97d9"
	case '赵':
		return walk + "e1c79c 92c7fc"
	case '云':
		return "22d2 07f7 772edd aaef"
	case '马':
		return "21b1b8 4448e8edcf9f 0bbb"
	case '超':
		return walk + "91f1f5d5 c1b496 a8f8fcaca8"
	case '黄':
		return "22d2 5054 a0a4 04f4 36c6cc3c36 39c9 747c 5d1f adef"
	case '忠':
		return "22d2d72722 7079 2b0e 4a4e5fbfcc 7a9c dafd"
	case '卒':
		return "7081 12e2 5418 4678 b488 a6e8 0bfb 797f"
	}
	return ""
}

// brush writes a character in Braille dots, in a square so many rows tall.
func (p *painter) brush(x, y, rows int, r rune, ink canvas.Colour) {
	side, pen := 4*rows, (rows+3)/4
	scale := float64(side-pen) / 15
	cells := make([]rune, 2*rows*rows)
	dot := func(col, row int) {
		bits := [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}
		cells[row/4*2*rows+col/2] |= bits[row%4][col%2]
	}
	for stroke := range strings.FieldsSeq(strokes(r)) {
		at := func(i int) float64 { return scale * float64(strings.IndexByte("0123456789abcdef", stroke[i])) }
		for i := 0; i+3 < len(stroke); i += 2 {
			dx, dy := at(i+2)-at(i), at(i+3)-at(i+1)
			steps := math.Ceil(max(math.Abs(dx), math.Abs(dy)))
			for step := 0.0; step <= steps; step++ {
				col, row := int(math.Round(at(i)+dx*step/steps)), int(math.Round(at(i+1)+dy*step/steps))
				for n := range pen * pen {
					dot(col+n%pen, row+n/pen)
				}
			}
		}
	}
	for i, bits := range cells {
		if bits != 0 {
			col, row := x+i%(2*rows), y+i/(2*rows)
			p.Set(col, row, 0x2800+bits, canvas.Style{FG: ink, BG: p.BG(col, row), Bold: true})
		}
	}
}

// calligraphy writes a name large enough for the back of a classroom, and
// returns the row that is left under it. It reports false if there is no room.
func (p *painter) calligraphy(room canvas.Rect, t sprite, ink canvas.Colour) (canvas.Rect, bool) {
	name := []rune(t.Chinese)
	if t.Nameless || room.H < 5 || p.th.ASCII || strings.ContainsFunc(t.Chinese, func(r rune) bool { return strokes(r) == "" }) {
		return room, false
	}
	across, down := len(name), 1
	if t.upright {
		across, down = 1, len(name)
	}
	rows := min((room.W/across-2)/2, (room.H-down)/down)
	if rows < 4 {
		return room, false
	}
	rows = min(rows&^1, 8) // at odd sizes, close strokes run together
	x, y := room.X+(room.W-across*(2*rows+2)+2)/2, room.Y+(room.H-down*(rows+1))/2
	for i, r := range name {
		p.brush(x+i%across*(2*rows+2), y+i/across*(rows+1), rows, r, ink)
	}
	y += down*(rows+1) - 1
	if y+1 < room.Y+room.H {
		y++
	}
	return canvas.Rect{X: room.X, Y: y, W: room.W, H: 1}, true
}
