package lab

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/explain"
	"puzzlescope/tui/internal/lab/timeline"
	"puzzlescope/tui/internal/ui"
)

// layers is the histogram. It takes more columns as it grows, so that Klotski's
// 81 layers and their numbers are all on one 80x24 screen.
func (p painter) layers(room ui.Size) string {
	t, f, inner := p.t, p.frame, under(room)
	title := t.T("Layers##tab")
	if f.Options.Algorithm != engine.BFS {
		title = t.T("Nodes by depth")
	}
	most := 1
	for _, layer := range f.Layers {
		most = max(most, layer.Done+layer.Queued)
	}
	at := min(f.Node.G, len(f.Layers)-1)
	legend := func(done, queued string) string {
		return t.Accent.Render("█") + " " + t.T("done##layer") + done + "  " + t.Good.Render("░") + " " + t.T("queued##layer") + queued
	}
	here := t.Muted.Render(t.T("depth %d", at)) + "  " + legend(" "+ui.Number(f.Layers[at].Done), " "+ui.Number(f.Layers[at].Queued))
	note := firstFit(room.W-ansi.StringWidth(title)-4, here, legend("", ""))

	var chart string
	if inner.H >= 26 && len(f.Layers) > inner.H && len(f.Layers) <= inner.W {
		size := ui.Size{W: inner.W, H: inner.H * 2 / 5}
		chart, inner.H = p.skyline(at, most, size)+"\n", inner.H-size.H
	}
	return p.section(title, note, chart+p.histogram(at, most, inner), room)
}

func (p painter) histogram(at, most int, room ui.Size) string {
	const leastBar = 4
	t, all := p.t, p.frame.Layers
	indexWidth, countWidth := len(strconv.Itoa(len(all)-1)), len(strconv.Itoa(most))
	cols := min((len(all)+room.H-1)/room.H, max((room.W+1)/(indexWidth+countWidth+leastBar+3), 1))
	width := (room.W+1)/cols - 1
	first := ui.Window(at, len(all), cols*room.H)
	if width > 24 {
		countWidth++
	}
	// A lone column has room to space its rows out.
	pitch := 1
	if room.H >= 26 && 2*len(all) <= room.H {
		pitch = 2
	}

	rows := make([]string, room.H)
	for i, layer := range all[first:min(first+cols*room.H, len(all))] {
		label := right(strconv.Itoa(first+i), indexWidth) + " "
		count := right(strconv.Itoa(layer.Done+layer.Queued), countWidth)
		if first+i == at {
			label = t.Selected.Render(label + count)
		} else {
			label = t.Muted.Render(label) + count
		}
		barWidth, split := width-indexWidth-countWidth-2, ""
		if barWidth > 2*countWidth+16 {
			if barWidth -= 2*countWidth + 4; layer.Done > 0 && layer.Queued > 0 {
				split = " " + t.Accent.Render(strconv.Itoa(layer.Done)) + t.Muted.Render(" + ") + t.Good.Render(strconv.Itoa(layer.Queued))
			}
		}
		// The first few nodes should not fill the screen, or nothing would seem to grow.
		done, queued := bar(layer.Done, layer.Queued, max(most, barWidth/3), barWidth)
		rows[i%room.H*pitch] += ui.Pad(label+" "+t.Accent.Render(done)+t.Good.Render(queued)+split, width) + " "
	}
	for i, row := range rows {
		rows[i] = strings.TrimSuffix(row, " ")
	}
	return lines(rows...)
}

// skyline stands the layers side by side, to show the shape of the whole search.
func (p painter) skyline(at, most int, room ui.Size) string {
	t, all, height := p.t, p.frame.Layers, room.H-2
	width, steps := min(room.W/len(all), 3), []rune(" ▁▂▃▄▅▆▇█")
	sheet := newSketch(ui.Size{W: min(width*len(all)+3, room.W), H: room.H})
	for i, layer := range all {
		eighths := func(n int) int { return max(int(float64(n)*float64(8*height)/float64(most)), min(n, 1)) }
		for y := range height {
			glyph, ink := steps[max(min(eighths(layer.Done)-8*y, 8), 0)], &t.Accent
			if glyph != '█' && layer.Queued > 0 && eighths(layer.Done+layer.Queued) > 8*y {
				glyph, ink = '░', &t.Good
			}
			sheet.text(i*width, height-1-y, strings.Repeat(string(glyph), width), ink)
		}
		if i%10 == 0 && (i < at-2 || i > at+3) {
			sheet.text(i*width, height, strconv.Itoa(i), &t.Muted)
		}
	}
	sheet.text(at*width, height, "▲"+strconv.Itoa(at), &t.Gold)
	return ui.Centre(sheet.String(), room)
}

func (p painter) sheetGrid(room ui.Size) grid {
	g := p.planGrid(max(p.frame.Sheet.Count, usualChildren), 1, 8, under(room))
	g.cols = min(g.cols, timeline.SheetReach/min(g.rows, 5))
	g.rows = min(g.rows, timeline.SheetReach/g.cols)
	return g
}

// sheet is a page of one layer's boards.
func (p painter) sheet(room ui.Size) (body, status string) {
	t, sheet := p.t, p.frame.Sheet
	title := t.T("Layer %d", sheet.Layer)
	if sheet.Count == 0 {
		return p.section(title, "", p.message(t.T("The search holds no board of this depth now."), under(room)), room), ""
	}
	g := p.sheetGrid(room)
	first := sheet.Item / g.holds() * g.holds()
	last := min(first+g.holds(), sheet.Count)
	var cards []string
	for i := first; i < last; i++ {
		node := sheet.Boards[i-sheet.First]
		label := t.Good.Render("○ " + name(node.ID))
		if node.Expanded {
			label = t.Accent.Render("● " + name(node.ID))
		}
		if i == sheet.Item {
			label = p.lit(g, " "+name(node.ID))
		}
		cards = append(cards, p.card(g, board.Picture{Position: node.Position}, label))
	}
	span := t.T("%d-%d of %d", first+1, last, sheet.Count)
	note := firstFit(room.W-12, p.nodeLegend()+"  "+span, span)

	chosen := sheet.Boards[sheet.Item-sheet.First]
	status = t.Strong.Render(name(chosen.ID)) + " " + t.Muted.Render(p.scores(chosen.Node, room.W)) + "  "
	status += p.moveList(sheet.Moves, 0, ui.Size{W: room.W - ansi.StringWidth(status), H: 1})
	return p.section(title, note, g.set(cards), room), status
}

func (p painter) nodeLegend() string {
	return p.t.Accent.Render("●") + " " + p.t.T("done##layer") + "  " + p.t.Good.Render("○") + " " + p.t.T("queued##layer")
}

// rounds shows each round of IDDFS or IDA*, and how much of it was done before.
func (p painter) rounds(room ui.Size) string {
	t, rounds, inner := p.t, p.frame.Rounds, under(room)
	if !explain.Deepens(p.frame.Options.Algorithm) {
		return p.message(t.T("Only IDDFS and IDA* work in rounds. Press a to change the algorithm."), room)
	}
	var most, expanded, repeated int
	for _, round := range rounds {
		most, expanded, repeated = max(most, round.Expanded), expanded+round.Expanded, repeated+round.Repeated
	}
	heads := []string{t.T("round"), t.T("bound##of a round"), t.T("expanded##total"), t.T("repeated##work")}
	row := func(cells ...string) (line string) {
		for i, cell := range cells {
			line += right(cell, max(ansi.StringWidth(heads[i]), min(i/2, 1)*len(ui.Number(most)), 4)+1)
		}
		return line
	}
	rows := []string{t.Muted.Render(row(heads...))}
	barWidth := inner.W - ansi.StringWidth(rows[0]) - gutter
	for i := max(len(rounds)-inner.H+2, 0); i < len(rounds); i++ {
		round := rounds[i]
		line := row(strconv.Itoa(i), explain.Value(round.Bound), ui.Number(round.Expanded), ui.Number(round.Repeated))
		if i == len(rounds)-1 {
			line = t.Selected.Render(line)
		}
		again, fresh := bar(round.Repeated, round.Expanded-round.Repeated, max(most, barWidth/3), barWidth)
		rows = append(rows, line+ui.Spaces(gutter)+t.Warn.Render(again)+t.Good.Render(fresh))
	}
	share := 100 * float64(repeated) / float64(max(expanded, 1))
	summary := t.Warn.Render(t.T("%.0f%% of all expansions repeat an earlier round.", share))
	legend := t.Warn.Render("█") + " " + t.T("repeated##work") + "  " + t.Good.Render("░") + " " + t.T("new##verdict")
	return p.section(t.T("Rounds##tab"), legend, lines(ui.Fit(lines(rows...), under(inner)), summary), room)
}
