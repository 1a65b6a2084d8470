package lab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/levels/explain"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

const codeWidth = 43

// workings draws the code and the frontier, and the layers too if there is room.
func (p painter) workings(room screen.Size) string {
	if room.H < 1 {
		return ""
	}
	if room.W < 70 || room.H < 4 {
		label := p.t.Title.Render(p.t.T(explain.Frontier(p.frame.Options.Algorithm))) + " "
		var chips []string
		for _, node := range p.frame.Frontier {
			chips = append(chips, p.chip(node, nodeName(node.ID)))
		}
		queue := widget.Spread(label+strings.Join(chips, " "), p.count("waiting##total", p.frame.Waiting), room.W)
		return widget.Stack(queue, p.code(screen.Size{W: room.W, H: room.H - 1}))
	}
	code, queue := screen.Size{W: codeWidth, H: room.H}, screen.Size{W: room.W - codeWidth - gutter, H: room.H}
	blocks := []string{p.section(p.t.T("Code"), "", p.code(under(code)), code), ""}
	if room.W >= 130 {
		queue.W = (queue.W - gutter) / 2
		blocks = append(blocks, p.layers(screen.Size{W: room.W - codeWidth - queue.W - 2*gutter, H: room.H}))
	}
	blocks[1] = p.frontier(queue)
	return columns(blocks...)
}

// chip lights a waiting node that has just arrived.
func (p painter) chip(node engine.Node, text string) string {
	if e := p.frame.Event; e.Kind == engine.EventChild && e.ID == node.ID {
		_, ink := verdictMark(p.t, e.Verdict)
		return ink.Render(text)
	}
	return text
}

func (p painter) frontier(room screen.Size) string {
	t, f, inner := p.t, p.frame, under(room)
	var content string
	if traits := f.Options.Algorithm.Traits(); traits.Informed || traits.ByCost {
		content = p.rankedFrontier(inner)
	} else {
		content = p.groupedFrontier(inner)
	}
	return p.section(t.T(explain.Frontier(f.Options.Algorithm)), p.count("waiting##total", f.Waiting), content, room)
}

// groupedFrontier lists the waiting nodes in order, by depth.
func (p painter) groupedFrontier(room screen.Size) string {
	var rows []string
	for nodes := p.frame.Frontier; len(nodes) > 0; {
		size := slices.IndexFunc(nodes, func(n engine.Node) bool { return n.Depth != nodes[0].Depth || n.Backward != nodes[0].Backward })
		if size < 0 {
			size = len(nodes)
		}
		var chips []string
		for _, node := range nodes[:size] {
			chips = append(chips, p.chip(node, nodeName(node.ID)))
		}
		label := p.depth(nodes[0]) + "  "
		for _, row := range flow(chips, " ", room.W-ansi.StringWidth(label)) {
			rows = append(rows, p.t.Muted.Render(label)+row)
			label = widget.Spaces(ansi.StringWidth(label))
		}
		nodes = nodes[size:]
	}
	if len(rows) > room.H || p.frame.Waiting > len(p.frame.Frontier) {
		rows = append(rows[:min(len(rows), room.H-1)], p.t.Muted.Render("…"))
	}
	return widget.Stack(rows...)
}

// rankedFrontier is a table of the waiting nodes, in as many columns as fit.
func (p painter) rankedFrontier(room screen.Size) string {
	const width = 25
	row := func(id, g, h, f string) string {
		if !p.frame.Options.Algorithm.Traits().ByCost { // it ranks by h alone
			f = ""
		}
		return fmt.Sprintf("%-8s%4s%5s%6s", id, g, h, f)
	}
	var blocks []string
	for nodes := range slices.Chunk(p.frame.Frontier, room.H-1) {
		if len(blocks) == (room.W+gutter)/(width+gutter) {
			break
		}
		rows := []string{p.t.Muted.Render("  " + row("", "g", "h", "f"))}
		for i, n := range nodes {
			pointer := "  "
			if i == 0 && len(blocks) == 0 {
				pointer = p.t.Accent.Render(p.t.Pointer) + " "
			}
			rows = append(rows, pointer+p.chip(n, row(nodeName(n.ID), strconv.Itoa(n.G), strconv.Itoa(n.H), explain.Value(n.F))))
		}
		blocks = append(blocks, widget.Fit(widget.Stack(rows...), screen.Size{W: width, H: room.H}))
	}
	if len(blocks) == 0 {
		return ""
	}
	return columns(blocks...)
}

// code shows the lines round the lit one.
func (p painter) code(room screen.Size) string {
	t, f := p.t, p.frame
	code := explain.Pseudocode(f.Options, f.Event, p.solved())
	first := widget.Window(slices.IndexFunc(code, func(l explain.CodeLine) bool { return l.Lit }), len(code), room.H)
	var rows []string
	for _, line := range code[first:min(first+room.H, len(code))] {
		if room.H > 2*len(code) {
			rows = append(rows, "")
		}
		if line.Lit {
			rows = append(rows, t.Selected.Render(widget.Pad(t.Pointer+" "+line.Text, room.W)))
		} else {
			rows = append(rows, "  "+line.Text)
		}
	}
	return widget.Stack(rows...)
}
