package water

import (
	"io"
	"strconv"

	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
	"puzzlescope/levels/water/screenshot"
)

// IsPicture reports whether a file that starts so is a picture.
func (Format) IsPicture(start []byte) bool { return screenshot.Is(start) }

// LoadPicture returns a picture's bytes, and the memory that reading them needs.
func (Format) LoadPicture(r io.Reader) ([]byte, int64, error) {
	data, err := io.ReadAll(io.LimitReader(r, screenshot.MaxBytes+1))
	return data, screenshot.Memory(data), err
}

// ReadPicture reads a screenshot. If only a part made sense, the error is a [source.Partial].
func (Format) ReadPicture(data []byte) (source.Reading, error) {
	seen, cause := screenshot.Read(data)
	p, err := positionOf(seen)
	switch {
	case err == nil && cause == nil:
		return source.Reading{Position: p, Notes: notesOn(seen)}, nil
	case err == nil:
		return source.Reading{}, &source.Partial{Position: p, Cause: cause}
	case cause != nil:
		return source.Reading{}, cause
	}
	return source.Reading{}, err
}

func positionOf(seen screenshot.Reading) (*water.Position, error) {
	look := water.Look{Rows: seen.Rows, Shades: map[string]uint32{}}
	for _, c := range seen.Colours {
		look.Shades[c.Name] = c.RGB
	}
	capacities, tubes := make([]int, len(seen.Tubes)), make([][]string, len(seen.Tubes))
	for i, t := range seen.Tubes {
		capacities[i] = t.Capacity
		for height, u := range t.Units {
			tubes[i] = append(tubes[i], nameOf(seen, u))
			if u.Doubtful {
				look.Doubtful = append(look.Doubtful, water.Place{Tube: i, Height: height})
			}
		}
	}
	p, err := water.New(capacities, tubes)
	if err != nil {
		return nil, err
	}
	if seen.Kind != screenshot.Water {
		ruled, _ := p.WithRule(water.RuleBall) // one of its own
		p = ruled.(*water.Position)
	}
	return p.WithLook(look), nil
}

func nameOf(seen screenshot.Reading, u screenshot.Unit) string {
	if u.Colour == screenshot.Hidden {
		return water.Unseen
	}
	return seen.Colours[u.Colour].Name
}

// notesOn says what was read, so that it can be held against the phone.
func notesOn(seen screenshot.Reading) []i18n.Phrase {
	const mostNamed = 4
	var doubts []i18n.Phrase
	empty := 0
	for i, t := range seen.Tubes {
		if len(t.Units) == 0 {
			empty++
		}
		for height, u := range t.Units {
			if u.Doubtful {
				doubts = append(doubts, i18n.Text("%s in tube %d at height %d", i18n.Msg(nameOf(seen, u)), i+1, height+1))
			}
		}
	}
	var notes []i18n.Phrase
	if len(doubts) > 0 {
		list := doubts[0]
		for _, doubt := range doubts[1:min(len(doubts), mostNamed)] {
			list = i18n.Text("%s, %s##list", list, doubt)
		}
		more := ""
		if len(doubts) > mostNamed {
			more = " (+" + strconv.Itoa(len(doubts)-mostNamed) + ")"
		}
		notes = append(notes, i18n.Text("check the units marked !: %s%s", list, more))
	}
	var summary i18n.Msg = "read %s (%d empty) and %s from the picture"
	switch seen.Kind {
	case screenshot.Balls:
		summary = "read %s (%d empty) and %s of balls from the picture"
	case screenshot.Hoops:
		summary = "read pegs as %s (%d empty) and %s from the picture; pieces move one at a time, unless you give --rule pour"
	}
	notes = append(notes, i18n.Text(summary, i18n.Count(len(seen.Tubes), "%d tube", "%d tubes"), empty, i18n.Count(len(seen.Colours), "%d colour", "%d colours")))
	if seen.Offers > 0 {
		notes = append(notes, i18n.Text("a stub with a lock or a sign is taken for the offer of a tube, and not counted"))
	}
	return notes
}
