package paint

import (
	"bytes"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// patch writes what turns one line into another, leaving out a beginning and an
// end that they share. Lines are cut only where a style changes, which is never
// inside a character:
//
//	old   head | old middle | tail
//	now   head | new middle | tail
func patch(out *bytes.Buffer, y, width int, old, now string) {
	same := 0
	for same < len(old) && same < len(now) && old[same] == now[same] {
		same++
	}
	head := now[:max(strings.LastIndexByte(now[:same], ansi.ESC), 0)]
	old, now = old[len(head):], now[len(head):]
	x, start := widthOf(head), pen{}.after(head)
	if x >= width {
		return
	}

	tail := sharedTail(start, old, now)
	middle := now[:len(now)-tail]
	cells := widthOf(middle)
	if tail > 0 && cells != widthOf(old[:len(old)-tail]) {
		middle, cells, tail = now, cells+widthOf(now[len(now)-tail:]), 0
	}
	if x+cells > width {
		middle, tail = ansi.Truncate(middle, width-x, ""), 0
		cells = widthOf(middle)
	}

	out.WriteString(ansi.CursorPosition(x+1, y+1))
	start.write(out)
	out.WriteString(middle)
	out.WriteString(ansi.ResetStyle)
	// In the last column the cursor stays on the character, and would erase it.
	if tail == 0 && x+cells < width {
		out.WriteString(ansi.EraseLineRight)
	}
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

// sharedTail returns the length of an end that two lines have in common, and
// that both reach with the same pen.
func sharedTail(start pen, old, now string) int {
	n := 0
	for n < len(old) && n < len(now) && old[len(old)-1-n] == now[len(now)-1-n] {
		n++
	}
	at := strings.IndexByte(now[len(now)-n:], ansi.ESC)
	if at < 0 {
		return 0
	}
	tail := now[len(now)-n+at:]
	a, b := start.after(old[:len(old)-len(tail)]), start.after(now[:len(now)-len(tail)])
	for a != b {
		next := strings.IndexByte(tail[1:], ansi.ESC) + 1
		if next == 0 {
			return 0
		}
		a, b, tail = a.after(tail[:next]), b.after(tail[:next]), tail[next:]
	}
	return len(tail)
}

// pen is the style in force, as the parameters that would set it.
type pen struct {
	foreground, background string
	// attributes are all the others since the last reset, each after a semicolon.
	attributes string
}

func (p pen) write(out *bytes.Buffer) {
	if p == (pen{}) {
		return
	}
	out.WriteString("\x1b[0" + p.attributes)
	for _, colour := range []string{p.foreground, p.background} {
		if colour != "" {
			out.WriteByte(';')
			out.WriteString(colour)
		}
	}
	out.WriteByte('m')
}

// after returns the pen that text leaves, whose only sequences are styles.
func (p pen) after(text string) pen {
	for {
		_, sequence, found := strings.Cut(text, "\x1b[")
		if !found {
			return p
		}
		var parameters string
		parameters, text, _ = strings.Cut(sequence, "m")
		for more := true; more; {
			var one string
			one, parameters, more = cutParameter(parameters)
			p.apply(one)
		}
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
