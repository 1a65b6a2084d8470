package lab

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/levels/explain"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// codeLine is a line of pseudocode, and whether the last event happened there.
type codeLine struct {
	text string
	lit  bool
}

// pseudocode is the algorithm as the switches have made it. Exactly one line is lit.
func pseudocode(o engine.Options, e engine.Event, solved bool) []codeLine {
	t, now := o.Algorithm.Traits(), string(cmp.Or(e.Kind, engine.EventLayer))
	switch {
	case e.Verdict != "":
		now = string(e.Verdict)
	case solved:
		now = string(engine.EventDone)
	case e.Kind == engine.EventDone:
		now = string(engine.EventLayer) // the outer loop has ended
	}
	var code []codeLine
	for line := range strings.Lines(strings.TrimSpace(t.Pseudocode)) {
		line, events, _ := strings.Cut(line, "#")
		text := strings.ReplaceAll(strings.TrimSpace(line), "f(n)", strings.TrimPrefix(explain.Formula(o), "f = "))
		add := func(text, events string) {
			indent := line[:len(line)-len(strings.TrimLeft(line, " "))]
			code = append(code, codeLine{indent + text, slices.Contains(strings.Fields(events), now)})
		}
		if strings.Contains(events, "goal") && !t.BothEnds { // a child must pass these first
			if o.MaxDepth > 0 && !t.Deepens {
				add("if g > max_depth: cut off", "cutoff")
			}
			if o.PruneSplit {
				add("if split(c): skip  # unsound", "pruned")
			}
		}
		switch {
		case !o.NoTable:
			add(text, events)
		case !strings.Contains(events, "duplicate"):
			add(strings.TrimPrefix(text, "seen.add(c); "), events)
		case t.Frontier == engine.Stack:
			add("if c is on the path: skip", events)
		}
	}
	return code
}

// code shows the lines round the lit one.
func (p painter) code(room screen.Size) string {
	t, f := p.t, p.frame
	code := pseudocode(f.Options, f.Event, f.Result.Status == engine.Solved)
	first := widget.Window(slices.IndexFunc(code, func(l codeLine) bool { return l.lit }), len(code), room.H)
	var rows []string
	for _, line := range code[first:min(first+room.H, len(code))] {
		if room.H > 2*len(code) {
			rows = append(rows, "")
		}
		if line.lit {
			rows = append(rows, t.Selected.Render(widget.Pad(t.Pointer+" "+line.text, room.W)))
		} else {
			rows = append(rows, "  "+line.text)
		}
	}
	return lines(rows...)
}
