package lab

import (
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/internal/view/explain"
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
	var code []codeLine
	indent := ""
	line := func(text string, lit bool) { code = append(code, codeLine{indent + text, lit}) }
	block := func(text string, lit bool) { line(text, lit); indent += "  " }
	verdict := func(verdicts ...engine.Verdict) bool { return slices.Contains(verdicts, e.Verdict) }

	deepens, astar := explain.Deepens(o.Algorithm), o.Algorithm == engine.AStar
	f := strings.TrimPrefix(explain.Formula(o), "f = ")
	frontier, take, put := "stack", "pop()", "push(c)"
	switch o.Algorithm {
	case engine.BFS:
		frontier, take, put = "queue", "pop_front()", "push_back(c)"
	case engine.AStar, engine.Greedy:
		frontier, take = "queue", "pop_least("+f+")"
	}

	looping := e.Kind == "" || e.Kind == engine.EventLayer || e.Kind == engine.EventDone && !solved
	if deepens {
		block("for each bound: stack = [start]", looping)
		block("while s = stack.pop():", e.Kind == engine.EventExpand)
	} else {
		block("while "+frontier+" is not empty:", looping)
		line("s = "+frontier+"."+take, e.Kind == engine.EventExpand)
	}
	if astar {
		line("if s is a goal: return path(s)", solved)
	}
	block("for each child c of s:", false)

	known := verdict(engine.VerdictDuplicate, engine.VerdictSymmetric)
	switch {
	case o.NoTable && frontier == "stack":
		line("if c is on the path: skip", known)
	case o.NoTable:
	case astar || deepens:
		line("if c in seen, no shorter: skip", known)
	default:
		line("if c in seen: skip", known)
	}
	if deepens {
		line("if "+f+" > bound: cut off", verdict(engine.VerdictCutoff))
	} else if o.MaxDepth > 0 {
		line("if g > max_depth: cut off", verdict(engine.VerdictCutoff))
	}
	if o.PruneSplit {
		line("if split(c): skip  # unsound", verdict(engine.VerdictPruned))
	}
	if !astar {
		line("if c is a goal: return path(c)", solved || verdict(engine.VerdictGoal))
	}
	keep := frontier + "." + put
	if !o.NoTable {
		keep = "seen.add(c); " + keep
	}
	line(keep, verdict(engine.VerdictNew, engine.VerdictImproved) || astar && verdict(engine.VerdictGoal))
	return code
}

// code shows the lines round the lit one.
func (p painter) code(room screen.Size) string {
	t, f := p.t, p.frame
	code := pseudocode(f.Options, f.Event, f.Result.Status == engine.Solved)
	first := widget.Window(slices.IndexFunc(code, func(l codeLine) bool { return l.lit }), len(code), room.H)
	var rows []string
	for _, line := range code[first:min(first+room.H, len(code))] {
		if line.lit {
			rows = append(rows, t.Selected.Render(widget.Pad(t.Pointer+" "+line.text, room.W)))
		} else {
			rows = append(rows, t.Muted.Render("  "+line.text))
		}
	}
	return lines(rows...)
}
