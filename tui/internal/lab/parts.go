package lab

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/levels/explain"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

func nodeName(id engine.NodeID) string { return "#" + strconv.Itoa(int(id)) }

func centred(line string, width int) string { return widget.Centre(line, screen.Size{W: width, H: 1}) }

// firstFit returns the first of the texts that fits a width, or else nothing.
func firstFit(width int, texts ...string) string {
	for _, text := range texts {
		if ansi.StringWidth(text) <= width {
			return text
		}
	}
	return ""
}

// flow sets items in lines, breaking none of them.
func flow(items []string, gap string, width int) (rows []string) {
	used := width
	for _, item := range items {
		if size := ansi.StringWidth(item); used+len(gap)+size > width {
			rows, used = append(rows, item), size
		} else {
			rows[len(rows)-1] += gap + item
			used += len(gap) + size
		}
	}
	return rows
}

// columns sets blocks of the same height side by side, a gutter apart.
func columns(blocks ...string) string {
	rows := strings.Split(blocks[0], "\n")
	for _, block := range blocks[1:] {
		for i, row := range strings.Split(block, "\n") {
			rows[i] += widget.Spaces(gutter) + row
		}
	}
	return widget.Stack(rows...)
}

const gutter = 2

// section is content under a ruled heading, at exactly a size. The title is plain
// text, and the note styled.
func (p painter) section(title, note, content string, size screen.Size) string {
	head := p.t.Title.Render(widget.Cut(title, size.W))
	rule := size.W - ansi.StringWidth(head) - 1
	if need := ansi.StringWidth(note) + 1; note != "" && need < rule {
		head += " " + p.t.Faint.Render(strings.Repeat("─", rule-need)) + " " + note
	} else if rule > 0 {
		head += " " + p.t.Faint.Render(strings.Repeat("─", rule))
	}
	return widget.Fit(widget.Stack(head, content), size)
}

// under is the room below a section's heading.
func under(size screen.Size) screen.Size { return screen.Size{W: size.W, H: size.H - 1} }

func (p painter) message(text string, room screen.Size) string {
	rows := strings.Split(widget.Wrap(text, min(room.W, 64)), "\n")
	for i, row := range rows {
		rows[i] = centred(p.t.Muted.Render(row), room.W)
	}
	return widget.Centre(widget.Stack(rows...), room)
}

// picture draws a board as large as fits, centred in exactly a room.
func (p painter) picture(pic board.Picture, room screen.Size) string {
	pic.Bare, pic.Letters = true, pic.Letters || room.H >= p.tallestMini()
	return widget.Picture(p.t, pic, room)
}

// depth also names a node's wave, if there are two.
func (p painter) depth(n engine.Node) string {
	switch {
	case n.Backward:
		return p.t.T("goal+%d##depth in a wave", n.Depth)
	case p.frame.Options.Algorithm.Traits().BothEnds:
		return p.t.T("start+%d##depth in a wave", n.Depth)
	}
	return p.t.T("depth %d", n.Depth)
}

// scores writes what a node is ranked by, as fully as a width allows.
func (p painter) scores(n engine.Node, width int) string {
	g, h, f := strconv.Itoa(n.G), strconv.Itoa(n.H), explain.Value(n.F)
	switch algorithm := p.frame.Options.Algorithm; {
	case !algorithm.Informed() && algorithm.Traits().ByCost:
		return "g=" + g
	case !algorithm.Informed():
		return firstFit(width, p.depth(n), "g="+g)
	case !algorithm.Traits().Weighted:
		return firstFit(width, "g="+g+" h="+h, "h="+h)
	}
	return firstFit(width, "g="+g+" h="+h+" f="+f, "h="+h+" f="+f, "f="+f)
}

// moveList writes moves in at most some lines, keeping the last if not all fit.
// Those before the index lit are muted.
func (p painter) moveList(moves []engine.Move, lit int, room screen.Size) string {
	if room.H < 1 {
		return ""
	}
	first := max(len(moves)-room.W*room.H/4, 0)
	for {
		var words []string
		if first > 0 {
			words = append(words, p.t.Muted.Render("…"))
		}
		for i := first; i < len(moves); i++ {
			ink := p.t.Strong
			if i < lit {
				ink = p.t.Muted
			}
			words = append(words, ink.Render(string(moves[i])))
		}
		rows := flow(words, " ", room.W)
		if len(rows) <= room.H || first >= len(moves) {
			return widget.Stack(rows...)
		}
		first += 1 + (len(rows)-room.H-1)*room.W/8
	}
}

// bar draws two amounts end to end, where most would fill the width. Any amount
// at all shows.
func bar(first, second, most, width int) (solid, shaded string) {
	cells := func(n int) float64 { return float64(n) * float64(width) / float64(max(most, 1)) }
	if second == 0 {
		return canvas.Bar(cells(first)), ""
	}
	a := max(int(cells(first)+.5), min(first, 1))
	b := max(int(cells(first+second)+.5)-a, min(second, 1))
	return strings.Repeat("█", max(min(a, width-b), 0)), strings.Repeat("░", b)
}

// barPitch is the rows that each of some bars may take in a height. A chart starts
// with room for a few, and its bars grow thinner as more come.
func barPitch(bars, height int) int { return max(min(height/max(bars, 6), 4), 1) }

// thickBar fills all but the last of a bar's rows, with its text on the middle one.
func thickBar(label, bar, note string, pitch int) []string {
	rows := slices.Repeat([]string{widget.Spaces(ansi.StringWidth(label)) + bar}, max(pitch-1, 1))
	rows[(len(rows)-1)/2] = label + bar + note
	return rows
}

// verdictMark returns a verdict's colour, and a sign that tells it apart without colour.
func verdictMark(t *theme.Theme, v engine.Verdict) (sign string, ink *theme.Ink) {
	switch v {
	case engine.VerdictNew:
		return "+", &t.Good
	case engine.VerdictDuplicate:
		return "=", &t.Warn
	case engine.VerdictSymmetric:
		return "~", &t.Accent
	case engine.VerdictImproved:
		return "↑", &t.Good
	case engine.VerdictCutoff:
		return ">", &t.Muted
	case engine.VerdictPruned:
		return t.Cross, &t.Bad
	case engine.VerdictGoal:
		return t.Star, &t.Gold
	}
	return "?", &t.Muted
}
