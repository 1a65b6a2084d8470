package paint

import (
	"bytes"
	"cmp"
)

// pen is the style in force, as the parameters that would set it.
type pen struct {
	foreground, background string
	// attributes are all the others since the last reset, each after a semicolon.
	attributes string
}

// compare puts pens next to those that they differ little from.
func (p pen) compare(q pen) int {
	return cmp.Or(cmp.Compare(p.attributes, q.attributes), cmp.Compare(p.background, q.background), cmp.Compare(p.foreground, q.foreground))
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
