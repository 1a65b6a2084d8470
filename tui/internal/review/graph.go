package review

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/review"
	"puzzlescope/levels/analysis"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// graph draws what was left to go across a game, as a line of Braille dots over a row of
// marks. In a long game a column stands for several moves, and shows the worst of them.
type graph struct {
	analysis.Analysis
	least, most   int // to go, at the foot and at the top
	axis          int // columns on the left, for those numbers
	columns, rows int // of the line
}

// A Braille cell has this many dots.
const dotsAcross, dotsDown = 2, 4

func newGraph(a analysis.Analysis, area canvas.Rect) graph {
	g := graph{Analysis: a, rows: area.H - 1, least: math.MaxInt}
	for _, d := range a.ToGo {
		if d.Winnable {
			g.least, g.most = min(g.least, d.Cost), max(g.most, d.Cost)
		}
	}
	g.least = max(min(g.least, g.most-1), 0)
	g.axis = max(len(strconv.Itoa(g.most)), 2) + 2
	g.columns = max(area.W-g.axis, 1)
	return g
}

// middle returns the column that has a move's mark.
func (g graph) middle(move int) int { return (2*move + 1) * g.columns / (2 * len(g.Steps)) }

// moveIn returns the worst of the moves in a column.
func (g graph) moveIn(column int) int {
	worst := (2*column + 1) * len(g.Steps) / (2 * g.columns)
	for i := column * len(g.Steps) / g.columns; i < len(g.Steps) && g.middle(i) <= column; i++ {
		if g.middle(i) == column && (g.middle(worst) != column || gravity(g.Steps[i]) > gravity(g.Steps[worst])) {
			worst = i
		}
	}
	return worst
}

func gravity(step analysis.Step) int {
	switch {
	case step.Verdict == review.Loses:
		return 2
	case step.Mistake():
		return 1
	}
	return 0
}

// moveAt returns the move under the pointer.
func (g graph) moveAt(x int) int { return g.moveIn(min(max(x-g.axis, 0), g.columns-1)) }

// markOf is a move's sign and its colour.
func markOf(t *theme.Theme, step analysis.Step) (string, *theme.Ink) {
	switch {
	case step.Risky:
		return "!", &t.Warn
	case step.Verdict == review.Best:
		return t.Check, &t.Good
	case step.Verdict == review.Slower:
		return "?", &t.Warn
	case step.Verdict == review.Loses:
		return t.Cross, &t.Bad
	case step.Open():
		return t.Ellipsis, &t.Muted
	}
	return t.Dot, &t.Muted
}

// height returns how many dots up the line is at some dots across, if it is there at all.
// After a losing move it leaves by the top.
func (g graph) height(x int) (int, bool) {
	along := float64(x*len(g.Steps)) / float64(dotsAcross*g.columns)
	move := min(int(along), len(g.Steps)-1)
	before, after := g.ToGo[move], g.ToGo[move+1]
	if before.Winnable && after.Lost {
		after.Cost = g.most
	}
	toGo := float64(before.Cost) + (along-float64(move))*float64(after.Cost-before.Cost)
	up := (toGo - float64(g.least)) / float64(max(g.most-g.least, 1))
	return int(math.Round(up * float64(dotsDown*g.rows-1))), before.Winnable && after.Known()
}

// dots returns the line's cells in a column, from the top. A blank one is 0.
func (g graph) dots(column int) []rune {
	const braille = 0x2800
	bits := [dotsAcross][dotsDown]rune{{0x40, 0x04, 0x02, 0x01}, {0x80, 0x20, 0x10, 0x08}} // from the foot
	cells := make([]rune, g.rows)
	for side := range dotsAcross {
		from, known := g.height(dotsAcross*column + side)
		to, goesOn := g.height(dotsAcross*column + side + 1)
		if !goesOn {
			to = from
		}
		for y := min(from, to); known && y <= max(from, to); y++ {
			cells[g.rows-1-y/dotsDown] |= braille | bits[side][y%dotsDown]
		}
	}
	return cells
}

func (g graph) draw(t *theme.Theme, current int) string {
	lines := slices.Repeat([]string{t.Faint.Render(widget.Right("│", g.axis))}, g.rows)
	if g.most > 0 {
		lines[0] = t.Muted.Render(widget.Right(strconv.Itoa(g.most), g.axis-2)) + t.Faint.Render(" ┤")
		lines[g.rows-1] = t.Muted.Render(widget.Right(strconv.Itoa(g.least), g.axis-2)) + t.Faint.Render(" ┤")
	}
	var marks strings.Builder
	for column := range g.columns {
		move, here := g.moveIn(column), column == g.middle(current)
		if here {
			move = current
		}
		sign, ink := markOf(t, g.Steps[move])
		for row, dots := range g.dots(column) {
			lines[row] += g.cell(t, dots, g.Steps[move], here)
		}
		switch crowded := 2*len(g.Steps) > g.columns; {
		case here:
			marks.WriteString(t.Selected.Render(sign))
		case column != g.middle(move), crowded && !g.Steps[move].Mistake(): // a row of ticks would hide the mistakes
			marks.WriteString(t.Faint.Render("─"))
		default:
			marks.WriteString(ink.Render(sign))
		}
	}
	drawn := widget.Stack(append(lines, t.Faint.Render(widget.Right("╰", g.axis))+marks.String())...)
	drawn = g.label(drawn, t.Bad.Render(" "+t.T("no way to win##graph")+" "), func(s analysis.Step) bool { return s.Verdict == review.Lost })
	return g.label(drawn, t.Muted.Render(" "+t.T("layers hidden##graph")+" "), func(s analysis.Step) bool { return s.Blind && s.Verdict != review.Lost })
}

// label names the shaded run of moves of some kind, if it is wide enough.
func (g graph) label(drawn, text string, is func(analysis.Step) bool) string {
	first, width := slices.IndexFunc(g.Steps, is), g.Count(is)*g.columns/len(g.Steps)
	spare := width - widget.Measure(text).W
	if spare < 2 {
		return drawn
	}
	return widget.Overlay(drawn, text, g.axis+first*g.columns/len(g.Steps)+spare/2, (g.rows-1)/2)
}

// cell draws the line, or else the cursor, or else shade where the game is lost or unseen.
func (g graph) cell(t *theme.Theme, dots rune, step analysis.Step, here bool) string {
	_, ink := markOf(t, step)
	switch {
	case dots != 0:
		return ink.Render(string(dots))
	case here:
		return t.Accent.Render("┊")
	case step.Verdict == review.Lost:
		return t.Bad.Render("░")
	case step.Blind && step.Mistake():
		return ink.Render("░")
	case step.Blind:
		return t.Faint.Render("░")
	}
	return " "
}
