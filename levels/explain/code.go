package explain

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/engine"
)

// CodeLine is a line of pseudocode, and whether the last event happened there.
type CodeLine struct {
	Text string
	Lit  bool
}

// Pseudocode is the algorithm as the switches have made it. Exactly one line is lit.
func Pseudocode(o engine.Options, e engine.Event, solved bool) []CodeLine {
	t, now := o.Algorithm.Traits(), string(cmp.Or(e.Kind, engine.EventLayer))
	switch {
	case e.Verdict != "":
		now = string(e.Verdict)
	case solved && e.ID == 0 && strings.Contains(t.Pseudocode, "# start"):
		now = "start"
	case solved:
		now = string(engine.EventDone)
	case e.Kind == engine.EventDone:
		now = string(engine.EventLayer) // the outer loop has ended
	}
	var code []CodeLine
	for line := range strings.Lines(strings.TrimSpace(t.Pseudocode)) {
		line, events, _ := strings.Cut(line, "#")
		text := strings.ReplaceAll(strings.TrimSpace(line), "f(n)", strings.TrimPrefix(Formula(o), "f = "))
		add := func(text, events string) {
			indent := line[:len(line)-len(strings.TrimLeft(line, " "))]
			code = append(code, CodeLine{indent + text, slices.Contains(strings.Fields(events), now)})
		}
		if strings.Contains(events, "goal") && !t.BothEnds { // a child must pass these first
			if o.MaxDepth > 0 && !t.Deepens {
				add("if depth > max_depth: cut off", "cutoff")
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

// Verdicts lists those that a search can give.
func Verdicts(o engine.Options) []engine.Verdict {
	t := o.Algorithm.Traits()
	remembers := !o.NoTable || t.Frontier == engine.Stack
	list := []engine.Verdict{engine.VerdictNew}
	add := func(v engine.Verdict, possible bool) {
		if possible {
			list = append(list, v)
		}
	}
	add(engine.VerdictDuplicate, remembers)
	add(engine.VerdictSymmetric, remembers && o.Symmetry != engine.NoSymmetry)
	add(engine.VerdictImproved, !o.NoTable && t.Reopens)
	add(engine.VerdictCutoff, t.Deepens || o.MaxDepth > 0 && !t.BothEnds)
	add(engine.VerdictPruned, o.PruneSplit)
	return append(list, engine.VerdictGoal)
}
