package water

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/levels/source"
)

// lookText writes the value of the "look" header, or "" if there is no look:
//
//	rows 7 7, red #e12d32, blue #2d64e6
func lookText(p *water.Position) string {
	look := p.Look()
	if len(look.Rows) == 0 {
		return ""
	}
	text := "rows"
	for _, n := range look.Rows {
		text += " " + strconv.Itoa(n)
	}
	for _, name := range p.Colours() {
		if shade, ok := look.Shades[name]; ok && !strings.Contains(name, ",") {
			text += fmt.Sprintf(", %s #%06x", name, shade)
		}
	}
	return text
}

// lookOf reads what [lookText] wrote, from a header or from a snapshot's field.
func lookOf(doc *source.Document) (water.Look, error) {
	h := doc.Headers["look"]
	if field := doc.JSON.Field("look"); field != nil && doc.Has("format") {
		h = cmp.Or(h, source.Line{Number: field.Line, Text: field.Text})
	}
	if h.Text == "" {
		return water.Look{}, nil
	}
	wrong := func(part string) error {
		return source.Errorf(h.Number, "a look is written like \"rows 7 7, red #e12d32\", not with %q", source.Brief(strings.TrimSpace(part)))
	}
	look := water.Look{Shades: map[string]uint32{}}
	parts := strings.Split(h.Text, ",")
	for word := range strings.FieldsSeq(strings.TrimPrefix(strings.ToLower(parts[0]), "rows")) {
		n, err := strconv.Atoi(word)
		if err != nil || n < 1 || n > water.MaxTubes {
			return look, wrong(word)
		}
		look.Rows = append(look.Rows, n)
	}
	for _, part := range parts[1:] {
		name, digits, _ := strings.Cut(strings.TrimSpace(part), " #")
		shade, err := strconv.ParseUint(digits, 16, 24)
		if err != nil || len(digits) != 6 {
			return look, wrong(part)
		}
		look.Shades[strings.ToLower(strings.TrimSpace(name))] = uint32(shade)
	}
	return look, nil
}

// WithLookOf returns a position with the look of another.
func (Format) WithLookOf(p, from engine.Position) engine.Position {
	return p.(*water.Position).WithLook(from.(*water.Position).Look())
}
