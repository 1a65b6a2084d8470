package paint

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// run is a stretch of a line in one style. A style never changes inside a character.
type run struct {
	x, width int
	pen      pen
	text     string // empty past the end of the line
}

// runs reads a line, whose only sequences are styles, one run at a time.
type runs struct {
	run
	rest string
}

func (r *runs) next() {
	r.x += r.width
	for strings.HasPrefix(r.rest, "\x1b[") {
		var parameters string
		parameters, r.rest, _ = strings.Cut(r.rest[2:], "m")
		r.pen.set(parameters)
	}
	end := strings.Index(r.rest, "\x1b[")
	if end < 0 {
		end = len(r.rest)
	}
	r.text, r.rest = r.rest[:end], r.rest[end:]
	r.width = widthOf(r.text)
}

// seek moves on to the first run that begins at or after a column, or to the end.
func (r *runs) seek(x int) {
	for r.text != "" && r.x < x {
		r.next()
	}
}

// stroke is a run to be written on a line.
type stroke struct {
	run
	y int
}

// patch appends what turns one line into another: each run that the old line does
// not have in the same place.
func patch(strokes []stroke, y, width int, old, now string) []stroke {
	was, is := runs{rest: old}, runs{rest: now}
	was.next()
	end, cut := 0, false
	for is.next(); is.text != "" && is.x < width; is.next() {
		was.seek(is.x)
		text := is.text
		end, cut = is.x+is.width, is.x+is.width > width
		if cut {
			text = ansi.Truncate(text, width-is.x, "")
			end = is.x + widthOf(text)
		}
		if was.run != is.run {
			strokes = append(strokes, stroke{run{is.x, end - is.x, is.pen, text}, y})
		}
	}
	// In the last column the cursor stays on the character, and would erase it.
	was.seek(end)
	if end < width && (cut || was.x+was.width > end) {
		strokes = append(strokes, stroke{run{x: end, text: ansi.EraseLineRight}, y})
	}
	return strokes
}

// paint writes strokes pen by pen, since it takes fewer bytes to move than to change colour.
func paint(strokes []stroke) []byte {
	slices.SortFunc(strokes, func(a, b stroke) int {
		if a.pen == b.pen {
			return cmp.Or(a.y-b.y, a.x-b.x)
		}
		return a.pen.compare(b.pen)
	})
	var out bytes.Buffer
	last := stroke{y: -1}
	for _, s := range strokes {
		if s.y != last.y || s.x != last.x+last.width {
			out.WriteString(ansi.CursorPosition(s.x+1, s.y+1))
		}
		s.pen.write(&out, last.pen)
		out.WriteString(s.text)
		last = s
	}
	pen{}.write(&out, last.pen)
	return out.Bytes()
}

// widthOf is [ansi.StringWidth], with a short cut for what boards are made of.
// Looking for graphemes there would be half of a busy server's work.
func widthOf(text string) int {
	width, escaped := 0, false
	for _, r := range text {
		switch {
		case escaped, r == ansi.ESC:
			escaped = r != 'm'
		case r >= ' ' && r <= '~', r >= '─' && r <= '▟', r == '·':
			width++
		case r >= '一' && r <= '鿆':
			width += 2
		default:
			return ansi.StringWidth(text)
		}
	}
	return width
}
