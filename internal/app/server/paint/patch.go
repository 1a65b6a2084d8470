package paint

import (
	"bytes"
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

// patch writes what turns one line into another: each run that the old line does
// not have in the same place.
func patch(out *bytes.Buffer, y, width int, old, now string) {
	was, is := runs{rest: old}, runs{rest: now}
	was.next()
	cursor, inHand := -1, pen{}
	write := func(x int, p pen, text string) {
		if x != cursor {
			out.WriteString(ansi.CursorPosition(x+1, y+1))
		}
		p.write(out, inHand)
		out.WriteString(text)
		inHand = p
	}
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
			write(is.x, is.pen, text)
			cursor = end
		}
	}
	// In the last column the cursor stays on the character, and would erase it.
	was.seek(end)
	if end < width && (cut || was.x+was.width > end) {
		write(end, pen{}, ansi.EraseLineRight)
	}
	pen{}.write(out, inHand)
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

// pen is the style in force, as the parameters that would set it.
type pen struct {
	foreground, background string
	// attributes are all the others since the last reset, each after a semicolon.
	attributes string
}

// write sets the pen, in place of another.
func (p pen) write(out *bytes.Buffer, from pen) {
	if p == from {
		return
	}
	separator := "\x1b["
	if p.attributes != from.attributes || p.foreground == "" && from.foreground != "" || p.background == "" && from.background != "" {
		out.WriteString("\x1b[0")
		out.WriteString(p.attributes)
		separator, from = ";", pen{}
	}
	for _, colour := range [][2]string{{p.foreground, from.foreground}, {p.background, from.background}} {
		if colour[0] != colour[1] {
			out.WriteString(separator)
			out.WriteString(colour[0])
			separator = ";"
		}
	}
	out.WriteByte('m')
}

// set applies the parameters of one style sequence.
func (p *pen) set(parameters string) {
	for more := true; more; {
		var one string
		one, parameters, more = cutParameter(parameters)
		p.apply(one)
	}
}

// cutParameter takes one parameter, with the numbers that belong to a colour.
func cutParameter(parameters string) (one, rest string, more bool) {
	fields := 1
	if len(parameters) > 5 && parameters[1:5] == "8;2;" {
		fields = 5
	} else if len(parameters) > 5 && parameters[1:5] == "8;5;" {
		fields = 3
	}
	for i := range len(parameters) {
		if parameters[i] == ';' {
			fields--
			if fields == 0 {
				return parameters[:i], parameters[i+1:], true
			}
		}
	}
	return parameters, "", false
}

func (p *pen) apply(parameter string) {
	switch long := len(parameter) > 1; {
	case parameter == "" || parameter == "0":
		*p = pen{}
	case long && (parameter[0] == '3' || parameter[0] == '9'):
		p.foreground = parameter
	case long && parameter[0] == '4' && parameter[1] != ':', len(parameter) == 3 && parameter[:2] == "10":
		p.background = parameter
	default:
		p.attributes += ";" + parameter
	}
}
