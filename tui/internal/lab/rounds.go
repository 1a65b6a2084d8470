package lab

import (
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/levels/explain"
	"puzzlescope/levels/keymap"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// roundsView shows each round of IDDFS or IDA*, and how much of it was done before.
type roundsView struct{ plainView }

func (roundsView) draw(p painter, room screen.Size) (body, status string) {
	t, rounds, inner := p.t, p.frame.Rounds, under(room)
	if !p.frame.Options.Algorithm.Traits().Deepens {
		return p.message(t.T("Only IDDFS and IDA* work in rounds. Press %s to change the algorithm.", keymap.Algorithm), room), ""
	}
	var most, expanded, repeated int
	for _, round := range rounds {
		most, expanded, repeated = max(most, round.Expanded), expanded+round.Expanded, repeated+round.Repeated
	}
	heads := []string{t.T("round"), t.T("bound##of a round"), t.T("expanded##total"), t.T("repeated##work")}
	least := []int{0, 0, len(widget.Number(most)), len(widget.Number(most))}
	row := func(cells ...string) (line string) {
		for i, cell := range cells {
			line += widget.Right(cell, max(ansi.StringWidth(heads[i]), least[i], 4)+1)
		}
		return line
	}
	rows := []string{t.Muted.Render(row(heads...))}
	barWidth := inner.W - ansi.StringWidth(rows[0]) - gutter
	pitch := barPitch(len(rounds), inner.H-2)
	for i := max(len(rounds)-inner.H+2, 0); i < len(rounds); i++ {
		round := rounds[i]
		line := row(strconv.Itoa(i), explain.Value(round.Bound), widget.Number(round.Expanded), widget.Number(round.Repeated))
		if i == len(rounds)-1 {
			line = t.Selected.Render(line)
		}
		again, fresh := bar(round.Repeated, round.Expanded-round.Repeated, max(most, barWidth/3), barWidth)
		rows = append(rows, thickBar(line+widget.Spaces(gutter), t.Warn.Render(again)+t.Good.Render(fresh), "", pitch)...)
		if pitch > 1 {
			rows = append(rows, "")
		}
	}
	share := 100 * float64(repeated) / float64(max(expanded, 1))
	summary := t.Warn.Render(t.T("%.0f%% of all expansions repeat an earlier round.", share))
	legend := t.Warn.Render("█") + " " + t.T("repeated##work") + "  " + t.Good.Render("░") + " " + t.T("new##verdict")
	return p.section(t.T("Rounds##tab"), legend, widget.Stack(widget.Fit(widget.Stack(rows...), under(inner)), summary), room), ""
}
