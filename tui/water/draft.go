package water

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/water/dye"
	"puzzlescope/tui/board"
)

// spareTubes is how many empty tubes nearly every level ends with.
const spareTubes = 2

// draft implements [board.Draft]. It is typed like text, a line to a tube.
type draft struct {
	board.Remark
	contents
	topFirst   bool
	tube, slot int  // the cursor; slot counts in the order of typing
	wrapped    bool // the last key filled a tube, and so has gone on to the next
}

func newDraft(position engine.Position) board.Draft {
	p, ok := position.(*water.Position)
	if !ok {
		return draft{contents: contents{Capacity: 4, Tubes: make([][]string, 1+spareTubes), Growing: true}}
	}
	d := draft{contents: contents{Capacity: p.Capacity(), Tubes: p.Tubes()}}
	if p.Uneven() {
		d.Capacities = p.Capacities()
	}
	look := p.Look()
	d.Rows, d.Shades, d.Doubtful = look.Rows, look.Shades, look.Doubtful
	return d.atDoubt()
}

func parseDraft(text string) (board.Draft, error) {
	var d draft
	if err := json.Unmarshal([]byte(text), &d.contents); err != nil {
		return nil, err
	}
	if _, err := d.build(); err != nil {
		return nil, err
	}
	// Carry on where the typing stopped.
	for i, tube := range slices.Backward(d.Tubes) {
		if len(tube) < d.capacity(i) {
			d.tube = i
		}
	}
	d.slot, d.contents = d.Capacity, d.withoutDoubts(d.contents)
	return d.atDoubt().clamped(), nil
}

func (d draft) Text() string {
	d.Tubes = slices.Clone(d.Tubes)
	for i, tube := range d.Tubes {
		d.Tubes[i] = append([]string{}, tube...) // never null, so equal drafts read the same
	}
	text, _ := json.Marshal(d.contents)
	return string(text)
}

func (draft) HowToEdit() i18n.Phrase {
	return i18n.Text("Type each colour's letter, tube after tube. Tubes are added as you go, and two stay empty. The count under a colour shows whether it is short.")
}

func (d draft) Tools() []board.Tool {
	order := board.Tool{Label: "tab", Does: "type top first", Key: "tab"}
	if d.topFirst {
		order.Does = "type bottom first"
	}
	return []board.Tool{
		{Label: "a-z", Does: "type a colour"},
		board.ToolFor(keymap.Unseen),
		{Label: "bksp", Does: "rub out", Key: "backspace"},
		{Label: "space", Does: "next tube", Key: "space"},
		order,
		{Label: "←↑↓→", Does: "move the cursor"},
		board.ToolFor(keymap.Add, "add a tube"),
		board.ToolFor(keymap.Remove, "remove a tube"),
		board.ToolFor(keymap.Grow, "taller tubes"),
		board.ToolFor(keymap.Shrink, "shorter tubes"),
		board.ToolFor(keymap.GrowTube),
		board.ToolFor(keymap.ShrinkTube),
		board.ToolFor(keymap.Later, "change the colour"),
	}
}

// position never fails, since no edit is kept that would make it.
func (d draft) position() *water.Position {
	p, _ := d.build()
	return p
}

func (d draft) Key(name string) (board.Draft, bool) {
	wrapped := d.wrapped
	d.Remark, d.wrapped = board.Remark{}, false
	switch name {
	case "left", "right":
		d.tube = neighbour(d.tube, []int{len(d.Tubes)}, name)
	case "up", "down":
		if (name == "up") != d.topFirst {
			d.slot++
		} else {
			d.slot--
		}
	case "home":
		d.tube, d.slot = 0, 0
	case "end":
		d.tube, d.slot = len(d.Tubes)-1, 0
	case "space", "/", ",", ";":
		// People part tubes as they part words, and mean no empty tube by it.
		d.wrapped = wrapped && name != "space"
		if !wrapped {
			d.tube, d.slot = (d.tube+1)%len(d.Tubes), 0
		}
	case "tab":
		if d.slot < len(d.line()) {
			d.slot = len(d.line()) - 1 - d.slot // stay on the same unit
		}
		d.topFirst = !d.topFirst
	case "backspace":
		d = d.back()
	case "delete":
		d = d.erase()
	case keymap.Add.Key:
		d = d.with(d.withTubes(append(slices.Clip(d.Tubes), nil), false))
	case keymap.Remove.Key:
		d = d.dropTube()
	case keymap.Grow.Key:
		d = d.with(d.resized(1))
	case keymap.Shrink.Key:
		d = d.with(d.resized(-1))
	case keymap.GrowTube.Key:
		d = d.with(d.resizedOne(d.tube, 1))
	case keymap.ShrinkTube.Key:
		d = d.with(d.resizedOne(d.tube, -1))
	case keymap.Unseen.Key:
		d = d.mend(water.Unseen)
	case keymap.Later.Key:
		d = d.recolour(1)
	case keymap.Earlier.Key:
		d = d.recolour(-1)
	default:
		symbol, ok := symbolFor(name)
		if !ok {
			return d, false
		}
		for _, colour := range dye.Palette(d.position()) {
			if colour.Symbol == symbol {
				d = d.mend(colour.Name)
			}
		}
	}
	return d.clamped(), true
}

// symbolFor returns the symbol that a key types: a letter, or a colour's name in
// one character, such as 红.
func symbolFor(key string) (string, bool) {
	symbol := strings.ToUpper(key)
	switch {
	case utf8.RuneCountInString(key) != 1:
	case len(key) > 1:
		return dye.Letter(key)
	case "A" <= symbol && symbol <= "Z":
		return symbol, true
	}
	return "", false
}

// unit turns a slot of the cursor's tube into a height, and a height into a slot.
func (d draft) unit(slot int) int {
	if d.topFirst {
		return len(d.Tubes[d.tube]) - 1 - slot
	}
	return slot
}

// line returns the cursor's tube in the order of typing.
func (d draft) line() []string {
	line := slices.Clone(d.Tubes[d.tube])
	if d.topFirst {
		slices.Reverse(line)
	}
	return line
}

func (d draft) withLine(line []string) draft {
	if d.topFirst {
		slices.Reverse(line)
	}
	tubes := slices.Clone(d.Tubes)
	tubes[d.tube] = line
	if d.Growing {
		filled := len(tubes)
		for filled > 1 && len(tubes[filled-1]) == 0 {
			filled--
		}
		tubes = append(tubes[:filled], make([][]string, min(spareTubes, water.MaxTubes-filled))...)
	}
	return d.with(d.withTubes(tubes, d.Growing))
}

// with takes new content, unless the rule book refuses it.
func (d draft) with(r contents) draft {
	if _, err := r.build(); err != nil {
		d.Remark = board.Refuse("That cannot be done: %v.", err)
	} else {
		d.contents = r.withoutDoubts(d.contents)
	}
	return d
}

func (d draft) clamped() draft {
	d.tube = min(d.tube, len(d.Tubes)-1)
	d.slot = max(min(d.slot, len(d.Tubes[d.tube]), d.capacity(d.tube)-1), 0)
	return d
}

func (d draft) set(name string) draft {
	line := d.line()
	return d.withLine(slices.Replace(line, d.slot, min(d.slot+1, len(line)), name))
}

// put writes a colour at the cursor and moves on.
func (d draft) put(name string) draft {
	d = d.set(name)
	d.slot++
	if d.slot == d.capacity(d.tube) && d.tube+1 < len(d.Tubes) {
		d.tube, d.slot, d.wrapped = d.tube+1, 0, true
	}
	return d
}

func (d draft) recolour(way int) draft {
	palette, line, next := dye.Palette(d.position()), d.line(), 0
	if d.slot < len(line) {
		next = slices.IndexFunc(palette, func(colour dye.Dye) bool { return colour.Name == line[d.slot] }) + way + len(palette)
	}
	return d.set(palette[next%len(palette)].Name)
}

func (d draft) erase() draft {
	if line := d.line(); d.slot < len(line) {
		return d.withLine(slices.Delete(line, d.slot, d.slot+1))
	}
	return d
}

// back rubs out the unit under the cursor, or else the one typed before it.
func (d draft) back() draft {
	switch {
	case d.slot < len(d.line()):
	case d.slot > 0:
		d.slot--
	case d.tube > 0:
		d.tube--
		d.slot = max(len(d.line())-1, 0)
	}
	return d.erase()
}

// dropTube removes the last tube if that is empty, and otherwise the cursor's.
func (d draft) dropTube() draft {
	i := len(d.Tubes) - 1
	if len(d.Tubes[i]) > 0 {
		i = d.tube
	}
	r := d.withTubes(slices.Delete(slices.Clone(d.Tubes), i, i+1), false)
	if i < len(r.Capacities) {
		r.Capacities = slices.Delete(slices.Clone(r.Capacities), i, i+1)
	}
	return d.with(r)
}
