package lab

import (
	"slices"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// layersView is the number of nodes at each depth.
type layersView struct{ plainView }

func (layersView) keys(s scene) []key.Binding { return s.stepKeys(enterKey("boards##of a layer")) }

func (layersView) press(l *Lab, press tea.KeyPressMsg) (tea.Cmd, bool) {
	if !key.Matches(press, bindings().enter) {
		return nil, false
	}
	l.playback.Stop()
	l.now.View, l.now.Layer, l.now.Item = route.BoardsView, l.now.frame.Node.Depth, 1
	return l.refresh(), true
}

func (layersView) draw(p painter, room screen.Size) (body, status string) { return p.layers(room), "" }

// layers is the histogram. When its bars no longer fit two columns they stand up
// side by side, over a table of their numbers: that way Klotski's 81 layers show
// their shape and their counts on one 80x24 screen. A slide has only the shape.
func (p painter) layers(room screen.Size) string {
	t, f, inner := p.t, p.frame, under(room)
	title := t.T("Layers##tab")
	if traits := f.Options.Algorithm.Traits(); traits.Frontier != engine.Queue || traits.BothEnds {
		title = t.T("Nodes by depth")
	}
	most := 1
	for _, layer := range f.Layers {
		most = max(most, layer.Done+layer.Queued)
	}
	at := min(f.Node.Depth, len(f.Layers)-1)
	legend := func(done, queued string) string {
		return t.Accent.Render("█") + " " + t.T("done##layer") + done + "  " + t.Good.Render("░") + " " + t.T("queued##layer") + queued
	}
	here := t.Muted.Render(t.T("depth %d", at)) + "  " + legend(" "+widget.Number(f.Layers[at].Done), " "+widget.Number(f.Layers[at].Queued))
	note := firstFit(room.W-ansi.StringWidth(title)-4, here, legend("", ""))
	if p.Slide {
		note = legend("", "")
	}

	var content string
	switch count := len(f.Layers); {
	case p.Slide && inner.H >= 6 && count > inner.H:
		content = p.skyline(at, most, inner)
	case inner.H >= 26 && count > inner.H:
		chart := screen.Size{W: inner.W, H: inner.H * 2 / 5}
		content = widget.Stack(p.skyline(at, most, chart), "", p.histogram(at, most, screen.Size{W: inner.W, H: inner.H - chart.H - 1}))
	case inner.H >= 10 && count > 2*inner.H:
		table := screen.Size{W: inner.W, H: min(inner.H-5, 10)}
		content = widget.Stack(p.skyline(at, most, screen.Size{W: inner.W, H: inner.H - table.H}), p.layerTable(at, table))
	default:
		content = p.histogram(at, most, inner)
	}
	return p.section(title, note, content, room)
}

// layerTable is a table of the layers' sizes: as many columns as fit, up to the one
// after the present layer's.
func (p painter) layerTable(at int, room screen.Size) string {
	t, all := p.t, p.frame.Layers
	column := func(first int) (string, int) {
		layers := all[first:min(first+room.H, len(all))]
		indexWidth, countWidth := len(strconv.Itoa(first+len(layers)-1)), 0
		for _, layer := range layers {
			countWidth = max(countWidth, len(strconv.Itoa(layer.Done+layer.Queued)))
		}
		var rows []string
		for i, layer := range layers {
			index, count := widget.Right(strconv.Itoa(first+i), indexWidth)+" ", widget.Right(strconv.Itoa(layer.Done+layer.Queued), countWidth)
			switch {
			case first+i == at:
				rows = append(rows, t.Selected.Render(index+count))
			case layer.Queued > 0:
				rows = append(rows, t.Muted.Render(index)+t.Good.Render(count))
			default:
				rows = append(rows, t.Muted.Render(index)+t.Strong.Render(count))
			}
		}
		width := indexWidth + 1 + countWidth
		return widget.Fit(widget.Stack(rows...), screen.Size{W: width, H: room.H}), width
	}
	var blocks []string
	left := room.W + gutter
	for first := min(at+room.H, len(all)-1) / room.H * room.H; first >= 0; first -= room.H {
		block, width := column(first)
		left -= width + gutter
		if left < 0 && len(blocks) > 0 {
			break
		}
		blocks = slices.Insert(blocks, 0, block)
	}
	return widget.Centre(columns(blocks...), room)
}

func (p painter) histogram(at, most int, room screen.Size) string {
	const leastBar = 4
	t, all := p.t, p.frame.Layers
	indexWidth, countWidth := len(strconv.Itoa(len(all)-1)), len(strconv.Itoa(most))
	cols := min((len(all)+room.H-1)/room.H, max((room.W+1)/(indexWidth+countWidth+leastBar+3), 1))
	width := (room.W+1)/cols - 1
	first := widget.Window(at, len(all), cols*room.H)
	number := strconv.Itoa
	if width > 24 {
		number, countWidth = widget.Number, len(widget.Number(most))+1
	}
	pitch := barPitch(len(all), room.H)

	rows := make([]string, room.H)
	for i, layer := range all[first:min(first+cols*room.H, len(all))] {
		label := widget.Right(strconv.Itoa(first+i), indexWidth) + " "
		count := widget.Right(number(layer.Done+layer.Queued), countWidth)
		if first+i == at {
			label = t.Selected.Render(label + count)
		} else {
			label = t.Muted.Render(label) + count
		}
		barWidth, split := width-indexWidth-countWidth-2, ""
		if barWidth > 2*countWidth+16 {
			barWidth -= 2*countWidth + 4
			if layer.Done > 0 && layer.Queued > 0 {
				split = " " + t.Accent.Render(number(layer.Done)) + t.Muted.Render(" + ") + t.Good.Render(number(layer.Queued))
			}
		}
		// The first few nodes should not fill the screen, or nothing would seem to grow.
		done, queued := bar(layer.Done, layer.Queued, max(most, barWidth/3), barWidth)
		for y, row := range thickBar(label+" ", t.Accent.Render(done)+t.Good.Render(queued), split, pitch) {
			rows[i%room.H*pitch+y] += widget.Pad(row, width) + " "
		}
	}
	for i, row := range rows {
		rows[i] = strings.TrimSuffix(row, " ")
	}
	return widget.Stack(rows...)
}

// skyline stands the layers side by side, to show the shape of the whole search.
// Where layers must share a column, it shows the largest.
func (p painter) skyline(at, most int, room screen.Size) string {
	t, all, height := p.t, p.frame.Layers, room.H-1
	span, steps := min(room.W, 4*len(all)), []rune(" ▁▂▃▄▅▆▇█")
	eighths := func(n int) int { return max(int(float64(n)*float64(8*height)/float64(most)), min(n, 1)) }
	sheet := newSketch(screen.Size{W: span, H: room.H})
	for x := range span {
		first := x * len(all) / span
		layer := slices.MaxFunc(all[first:max((x+1)*len(all)/span, first+1)], func(a, b engine.Layer) int {
			return a.Done + a.Queued - b.Done - b.Queued
		})
		for y := range height {
			glyph, ink := steps[max(min(eighths(layer.Done)-8*y, 8), 0)], &t.Accent
			if glyph != '█' && layer.Queued > 0 && eighths(layer.Done+layer.Queued) > 8*y {
				glyph, ink = '░', &t.Good
			}
			sheet.set(x, height-1-y, glyph, ink)
		}
	}
	place := func(layer int) int { return (2*layer + 1) * span / (2 * len(all)) }
	mark := place(at)
	for i := 0; i < len(all); i += widget.RoundStep(8 * float64(len(all)) / float64(span)) {
		if label, x := strconv.Itoa(i), place(i); x > mark+1 && x+len(label) <= span || x+len(label) < mark {
			sheet.text(x, height, label, &t.Muted)
		}
	}
	sheet.set(mark, height, '▲', &t.Gold)
	chart := sheet.String()
	for i, layer := range p.Marks {
		if layer < len(all) {
			top := height - (eighths(all[layer].Done+all[layer].Queued)+7)/8
			chart = p.labelLayer(chart, layer, place(layer), min(max(top-2, 0), 2*i), top)
		}
	}
	return widget.Centre(chart, room)
}

// labelLayer labels a layer of a skyline on the row y, with a pole down to its bar's top.
func (p painter) labelLayer(chart string, layer, x, y, top int) string {
	t, f := p.t, p.frame
	text := widget.Number(f.Layers[layer].Done + f.Layers[layer].Queued)
	if layer == f.Node.Depth && p.solved() { // the goal cut it short
		text = t.T(explain.Verdict(engine.VerdictGoal))
	}
	text = t.Selected.Render(" " + t.T("Layer %d: %s", layer, text) + " ")
	width, span := ansi.StringWidth(text), widget.Measure(chart).W
	for pole := y + 1; pole < top; pole++ {
		chart = widget.Overlay(chart, t.Gold.Render("│"), x, pole)
	}
	if top <= y { // the highest bar has its flag beside it
		x += width/2 + span/16
	}
	return widget.Overlay(chart, text, max(min(x-width/2, span-width), 0), y)
}
