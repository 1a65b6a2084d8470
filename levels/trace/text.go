package trace

import (
	"fmt"
	"io"
	"strings"

	"github.com/rivo/uniseg"

	"puzzlescope/i18n"
	"puzzlescope/levels/explain"
)

// The text form is for reading, and may change. Each line begins with its event's
// number, and a child is indented under the node that it comes from.

func newTextWriter(out io.Writer, lang i18n.Lang) func(line) error {
	return func(l line) error {
		_, err := fmt.Fprintf(out, "%6d  %s\n", l.number(), l.text(lang))
		return err
	}
}

func (h head) number() int { return h.N }

func (s startLine) text(l i18n.Lang) string {
	flags := fmt.Sprint("--algo ", s.Algorithm)
	if s.Heuristic != "" {
		flags += fmt.Sprint(" --heuristic ", s.Heuristic)
	}
	if s.Weight != 0 {
		flags += fmt.Sprint(" --weight ", s.Weight)
	}
	flags += fmt.Sprint(" --symmetry ", s.Symmetry)
	if !s.Table {
		flags += " --table=false"
	}
	return l.T("start: %s##trace", s.Level+" "+flags)
}

func (y layerLine) text(l i18n.Lang) string {
	var name string
	switch {
	case y.Bound != nil:
		name = l.T("round %d, bound %s##trace", y.Layer, explain.Value(*y.Bound))
	case y.F != nil:
		name = l.T("layer %d, f = %s##trace", y.Layer, explain.Value(*y.F))
	case y.Wave == forward:
		name = l.T("layer %d, depth %d from the start##trace", y.Layer, *y.Depth)
	case y.Wave == backward:
		name = l.T("layer %d, depth %d from the goal##trace", y.Layer, *y.Depth)
	default:
		name = l.T("layer %d##trace", y.Layer)
	}
	return l.T("%s: %d waiting; so far %s##trace", name, y.Frontier, y.totals.text(l))
}

func (t totals) text(l i18n.Lang) string {
	return l.T("%d expanded, %d generated, %d stored##trace", t.Expanded, t.Generated, t.Stored)
}

func (n nodeLine) text(l i18n.Lang) string {
	what, id := l.T("expand##trace"), ""
	if n.Verdict != "" {
		what = "  " + pad(string(n.Move), 6) + " " + l.T(explain.Verdict(n.Verdict))
	}
	if n.Node != nil {
		id = fmt.Sprint("#", *n.Node)
	} else if n.Twin != nil {
		id = fmt.Sprint("= #", *n.Twin)
	}
	text := pad(what+" "+id, 26) + fmt.Sprint(" g=", n.G)
	if n.H != nil {
		text += fmt.Sprintf(" h=%d f=%s", *n.H, explain.Value(*n.F))
	}
	if len(n.Shares) > 0 {
		parts := make([]string, len(n.Shares))
		for i, s := range n.Shares {
			parts[i] = fmt.Sprint(s.Name, " ", s.H)
		}
		text += "  (h: " + strings.Join(parts, ", ") + ")"
	}
	if n.Verdict == "" {
		text += "  " + n.Board
	}
	return text
}

func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(width-uniseg.StringWidth(text), 0))
}

func (d doneLine) text(l i18n.Lang) string {
	var counts []string
	for _, tally := range d.tallies {
		counts = append(counts, fmt.Sprint(tally.Count, " ", l.T(explain.Verdict(tally.Verdict))))
	}
	text := l.T("end: %s##trace", d.totals.text(l))
	if len(counts) > 0 {
		text += " (" + strings.Join(counts, ", ") + ")"
	}
	return text
}
