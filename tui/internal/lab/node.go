package lab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/internal/host"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/explain"
	"puzzlescope/tui/internal/lab/timeline"
	"puzzlescope/tui/internal/ui"
)

const (
	childCaptions = 3
	// usualChildren is how many a grid is planned for at least, so that the boards
	// do not change size from node to node.
	usualChildren = 5
	codeWidth     = 43
	// bigRoom is the height from which the node gets a full-sized board.
	bigRoom = 28
)

// node is the main view: the node and its children above, and below them the
// code and the frontier, or a question.
func (p painter) node(room ui.Size) string {
	below := min(room.H/3, 14)
	if room.H < bigRoom {
		least := 0
		if p.predicting() {
			least = 2
		}
		g := p.planGrid(usualChildren, childCaptions, cardWidth, ui.Size{W: room.W / 2, H: max(room.H-1-least, 0)})
		below = max(min(room.H-1-g.mini.H-childCaptions, 10), least)
	}
	top, bottom := ui.Size{W: room.W, H: room.H - below}, ui.Size{W: room.W, H: below}
	if below > 8 {
		top.H++
		bottom.H--
	}
	switch q, asked := p.asked(); {
	case asked && p.Predict == host.PredictNext:
		return lines(p.candidateCards(q, top), p.question(bottom))
	case p.predicting():
		return lines(p.family(top), p.question(bottom))
	}
	return lines(p.family(top), p.workings(bottom))
}

// family draws the node beside its children.
func (p painter) family(room ui.Size) string {
	t, f := p.t, p.frame
	title := t.T("Node %s", name(f.Node.ID))
	if f.Result.Status == engine.Solved {
		title = t.T("Goal %s", name(f.Node.ID))
	}
	// The move that is being judged is marked on the node's own board.
	focus, pic := p.focus(), board.Picture{Position: f.Node.Position, Letters: true}
	if focus >= 0 {
		pic.Move = f.Children[focus].Move
	}
	count := max(len(f.Children), usualChildren)

	var left ui.Size
	var content string
	if room.H >= bigRoom*2/3 && room.W >= 100 {
		left = ui.Size{W: room.W * 3 / 10, H: room.H}
		content = lines(p.picture(pic, ui.Size{W: left.W, H: room.H - 4}), centred(p.scores(f.Node.Node, left.W), left.W), centred(p.shares(), left.W))
	} else {
		g := p.planGrid(usualChildren+1, childCaptions, cardWidth, under(room))
		left = ui.Size{W: min(max(g.cell.W-1, ansi.StringWidth(title)), room.W/2), H: room.H}
		content = p.card(g, pic, "", p.scores(f.Node.Node, left.W), firstFit(left.W, p.shares()))
	}
	rest := ui.Size{W: room.W - left.W - gutter, H: room.H}
	return columns(p.section(title, "", content, left), p.children(p.planGrid(count, childCaptions, cardWidth, under(rest)), focus, rest))
}

// shares splits the node's h among its colours or pieces.
func (p painter) shares() string {
	var terms []string
	for _, share := range p.frame.Shares {
		terms = append(terms, share.Name+" "+strconv.Itoa(share.H))
	}
	if len(terms) == 0 {
		return ""
	}
	return p.t.Muted.Render("h: " + strings.Join(terms, ", "))
}

// focus is the child that was just judged or is being asked about, or -1.
func (p painter) focus() int {
	switch {
	case p.asking() && p.Predict == host.PredictVerdict:
		return p.frame.Judged()
	case p.frame.Event.Kind == engine.EventChild:
		return p.frame.Judged() - 1
	}
	return -1
}

func (p painter) children(g grid, focus int, room ui.Size) string {
	t, f := p.t, p.frame
	switch {
	case f.Result.Status == engine.Solved:
		moves := p.moveList(f.Result.Moves, 0, ui.Size{W: room.W, H: room.H - 3})
		return p.section(t.T("Solution of length %d", len(f.Result.Moves)), "", lines("", moves), room)
	case len(f.Children) == 0 && f.Node.Expanded:
		return p.section(t.T("Children"), "", p.message(t.T("None: no move is possible."), under(room)), room)
	case len(f.Children) == 0:
		return p.section(t.T("Children"), "", p.message(t.T("Not expanded yet. PgDn or → takes a step."), under(room)), room)
	}
	first := max(focus-g.holds()+1, 0)
	if f.Done() {
		first = max(len(f.Children)-g.holds(), 0)
	}
	if g.rows > 1 { // scroll by whole rows
		first = (first + g.cols - 1) / g.cols * g.cols
	}
	last := min(first+g.holds(), len(f.Children))
	var cards []string
	for i := first; i < last; i++ {
		cards = append(cards, p.child(g, f.Children[i], i == focus))
	}
	// The signs of all the children are in the heading, even of those scrolled away.
	var signs string
	for _, child := range f.Children {
		sign, ink := explain.Mark(t, child.Verdict)
		signs += ink.Render(sign)
	}
	note := signs
	if last-first < len(f.Children) {
		span := t.Muted.Render(t.T("%d-%d of %d", first+1, last, len(f.Children)))
		note = firstFit(room.W-12, span+" "+signs, span)
	}
	return p.section(t.T("Children"), note, g.set(cards), room)
}

func (p painter) child(g grid, c engine.Child, focused bool) string {
	t, width := p.t, g.cell.W-1
	move := t.Muted.Render(string(c.Move))
	if focused {
		move = t.Selected.Render(ui.Pad(t.Pointer+string(c.Move), max(g.mini.W, 8)))
	}
	sign, ink := explain.Mark(t, c.Verdict)
	var facts string
	if c.ID != engine.NoNode {
		facts = name(c.ID)
	}
	scored := c.Verdict == engine.VerdictCutoff || c.ID != engine.NoNode && !timeline.HasTwin(c)
	if scored && (p.frame.Options.Algorithm.Informed() || facts == "") {
		facts = strings.TrimSpace(facts + " " + p.scores(c.Node, width-len(facts)-1))
	}
	pic := board.Picture{Position: c.Position, Move: c.Move, Made: true}
	return p.card(g, pic, move, ink.Render(sign+" "+t.T(explain.Verdict(c.Verdict))), t.Muted.Render(facts))
}

func (p painter) candidateCards(q answered, room ui.Size) string {
	t, nodes := p.t, candidates(q.frame)
	g := p.planGrid(len(nodes), 2, min(16, room.W/len(nodes)-1), under(room))
	if g.holds() < len(nodes) { // every choice must show, even cropped
		g.cols, g.cell.W = len(nodes), (room.W+1)/len(nodes)
		g.mini.W = g.cell.W - 1
	}
	var cards []string
	for i, node := range nodes {
		label := t.Title.Render(strconv.Itoa(i+1)) + " " + name(node.ID)
		if i == q.answer {
			label = t.Selected.Render(fmt.Sprint(i+1, " ", name(node.ID), " ", t.Check))
		}
		cards = append(cards, p.card(g, board.Picture{Position: node.Position}, label, p.scores(node.Node, g.cell.W-1)))
	}
	rule := t.T("numbered as they were found")
	if q.frame.Options.Algorithm == engine.AStar {
		rule = t.T("ties: least h, then oldest")
	}
	return p.section(t.T("Some waiting nodes"), t.Muted.Render(rule), ui.Centre(g.set(cards), under(room)), room)
}

// workings draws the code and the frontier, and the layers too if there is room.
func (p painter) workings(room ui.Size) string {
	if room.H < 1 {
		return ""
	}
	if room.W < 70 || room.H < 4 {
		label := p.t.Title.Render(p.t.T(explain.Frontier(p.frame.Options.Algorithm))) + " "
		var chips []string
		for _, node := range p.frame.Frontier {
			chips = append(chips, p.chip(node, name(node.ID)))
		}
		queue := ui.Spread(label+strings.Join(chips, " "), p.figure("waiting##total", p.frame.Waiting), room.W)
		return lines(queue, p.code(ui.Size{W: room.W, H: room.H - 1}))
	}
	code, queue := ui.Size{W: codeWidth, H: room.H}, ui.Size{W: room.W - codeWidth - gutter, H: room.H}
	blocks := []string{p.section(p.t.T("Code"), "", p.code(under(code)), code), ""}
	if room.W >= 130 {
		queue.W = (queue.W - gutter) / 2
		blocks = append(blocks, p.layers(ui.Size{W: room.W - codeWidth - queue.W - 2*gutter, H: room.H}))
	}
	blocks[1] = p.frontier(queue)
	return columns(blocks...)
}

// chip lights a waiting node that has just arrived.
func (p painter) chip(node engine.Node, text string) string {
	if e := p.frame.Event; e.Kind == engine.EventChild && e.ID == node.ID {
		_, ink := explain.Mark(p.t, e.Verdict)
		return ink.Render(text)
	}
	return text
}

func (p painter) frontier(room ui.Size) string {
	t, f, inner := p.t, p.frame, under(room)
	var content string
	if f.Options.Algorithm.Informed() {
		content = p.rankedFrontier(inner)
	} else {
		content = p.groupedFrontier(inner)
	}
	return p.section(t.T(explain.Frontier(f.Options.Algorithm)), p.figure("waiting##total", f.Waiting), content, room)
}

// groupedFrontier lists the waiting nodes in order, by depth.
func (p painter) groupedFrontier(room ui.Size) string {
	var rows []string
	for nodes := p.frame.Frontier; len(nodes) > 0; {
		size := slices.IndexFunc(nodes, func(n engine.Node) bool { return n.G != nodes[0].G })
		if size < 0 {
			size = len(nodes)
		}
		var chips []string
		for _, node := range nodes[:size] {
			chips = append(chips, p.chip(node, name(node.ID)))
		}
		label := p.t.T("depth %d", nodes[0].G) + "  "
		for _, row := range flow(chips, " ", room.W-ansi.StringWidth(label)) {
			rows = append(rows, p.t.Muted.Render(label)+row)
			label = ui.Spaces(ansi.StringWidth(label))
		}
		nodes = nodes[size:]
	}
	if len(rows) > room.H || p.frame.Waiting > len(p.frame.Frontier) {
		rows = append(rows[:min(len(rows), room.H-1)], p.t.Muted.Render("…"))
	}
	return lines(rows...)
}

// rankedFrontier is a table of the waiting nodes, in as many columns as fit.
func (p painter) rankedFrontier(room ui.Size) string {
	const width = 25
	row := func(id, g, h, f string) string { return fmt.Sprintf("%-8s%4s%5s%6s", id, g, h, f) }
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
			rows = append(rows, pointer+p.chip(n, row(name(n.ID), strconv.Itoa(n.G), strconv.Itoa(n.H), explain.Value(n.F))))
		}
		blocks = append(blocks, ui.Fit(lines(rows...), ui.Size{W: width, H: room.H}))
	}
	if len(blocks) == 0 {
		return ""
	}
	return columns(blocks...)
}
