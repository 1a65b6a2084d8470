package lab

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

const (
	// usualChildren is how many children a node is expected to have.
	usualChildren = 5
	// boardWidth and boardHeight are the room in which the node gets a full-sized board.
	boardWidth, boardHeight = 96, 15
)

// nodeView is the main view: the node and its children above, and below them the
// code and the frontier, or a question.
type nodeView struct{ plainView }

func (nodeView) detail(s scene) timeline.Detail {
	if s.Predict == route.PredictNext {
		return timeline.Detail{Part: timeline.CandidatesPart}
	}
	if s.Predict == route.PredictVerdict {
		return timeline.Detail{Part: timeline.SeenPart}
	}
	return timeline.Detail{}
}

func (nodeView) keys(s scene) []key.Binding {
	twin, others := screen.When(s.hasTwin(), enterKey("twin")), screen.BindAs(keymap.Predict, "other questions")
	switch {
	case s.asking():
		return []key.Binding{screen.Digits(len(s.choices(s.frame)), "answer##a prediction"), pageKey("reveal##a prediction"), others, screen.Bind(keymap.Back)}
	case s.predicting() && !s.frame.Over():
		return []key.Binding{pageKey("next question"), twin, others, screen.Bind(keymap.Back)}
	}
	return s.stepKeys(twin)
}

func (nodeView) press(l *Lab, press tea.KeyPressMsg) (tea.Cmd, bool) {
	if cmd, used := l.quizKey(press); used {
		return cmd, true
	}
	switch {
	case key.Matches(press, bindings().page) && l.now.pagesByHalves():
		return l.stepHalf(screen.Direction(press) > 0), true
	case !key.Matches(press, bindings().enter) || l.now.solved():
		return nil, false
	case !l.now.hasTwin():
		l.env.Say(notice.Quiet, "No child of this node has turned out a duplicate yet.")
		return nil, true
	}
	l.playback.Stop()
	return l.open(route.TwinView, 0), true
}

// point opens the twin of a child that is clicked.
func (nodeView) point(l *Lab, msg tea.MouseMsg, at board.Point) (tea.Cmd, bool) {
	if _, click := msg.(tea.MouseClickMsg); !click || l.now.predicting() {
		return nil, false
	}
	i, ok := l.painter().childAt(at, l.viewRoom())
	if !ok || !timeline.HasTwin(l.now.frame.Children[i]) {
		return nil, false
	}
	l.playback.Stop()
	return l.open(route.TwinView, i+1), true
}

// pagesByHalves reports whether the page keys take a node in two clicks.
func (s scene) pagesByHalves() bool {
	return (s.View == route.NodeView || s.View == route.ChildrenView) && s.chosenStride == ""
}

func (s scene) hasTwin() bool { return slices.ContainsFunc(s.frame.Children, timeline.HasTwin) }

func (nodeView) draw(p painter, room screen.Size) (body, status string) {
	top, bottom := p.splitNode(room)
	if !p.predicting() {
		return widget.Stack(p.family(top), p.workings(bottom)), ""
	}
	question, status := p.question(bottom)
	top.H -= max(widget.Measure(question).H-bottom.H, 0) // every choice must be seen
	if q, asked := p.asked(); asked && p.Predict == route.PredictNext {
		return widget.Stack(p.candidateCards(q, top), question), status
	} else if asked && q.frame.Detail.Part == timeline.SeenPart {
		return widget.Stack(p.seenCards(q, top), question), status
	}
	return widget.Stack(p.family(top), question), status
}

// childCaptions is the lines of text on a child's card: its move, its verdict, and
// any scores.
func (p painter) childCaptions() int {
	if p.frame.Options.Algorithm.Informed() {
		return 3
	}
	return 2
}

func (p painter) splitNode(room screen.Size) (top, bottom screen.Size) {
	if p.View == route.ChildrenView {
		return room, screen.Size{}
	}
	// A big room has two rows of the largest miniatures, and 22 lines for the node.
	below := max(room.H-max(1+2*(p.tallestMini()+2), 23), 8)
	if room.H < boardHeight+8 || room.W < boardWidth {
		least := 0
		if p.predicting() {
			least = 2
		}
		g := p.planMinis(usualChildren, p.childCaptions(), cardWidth, screen.Size{W: room.W / 2, H: max(room.H-1-least, 0)})
		if roomy := (screen.Size{W: room.W - cardWidth - gutter, H: room.H - 8}); roomy.H > g.cell.H {
			g = p.planMinis(usualChildren, p.childCaptions(), cardWidth, roomy) // the code still has its lines
		}
		below = max(room.H-1-g.cell.H, least)
		if below > 7 {
			below = min(below-1, 10)
		}
	}
	below = min(below, room.H/2)
	return screen.Size{W: room.W, H: room.H - below}, screen.Size{W: room.W, H: below}
}

// familyPlan is the layout of a node and its children.
type familyPlan struct {
	left, rest       screen.Size
	parent, children grid
	// The children from first to last, exclusive, are on screen.
	first, last int
}

func (p painter) planFamily(room screen.Size) (plan familyPlan) {
	f := p.frame
	count, big := p.planFor(len(f.Children)), room.H >= boardHeight && (room.W >= boardWidth || p.View == route.ChildrenView)
	if big {
		plan.left = screen.Size{W: max(room.W*3/10, min(room.W/3, 26)), H: room.H}
	} else {
		plan.parent = p.planMinis(usualChildren+1, p.childCaptions(), cardWidth, under(room))
		plan.left = screen.Size{W: min(max(plan.parent.cell.W-1, len("Node #")+len(nodeName(f.Node.ID))-1), room.W/2), H: room.H}
	}
	plan.rest = screen.Size{W: room.W - plan.left.W - gutter, H: room.H}
	plan.children = p.planGrid(count, p.childCaptions(), cardWidth, under(plan.rest))
	if big {
		plan.children = plan.children.spread(count, under(plan.rest))
	}
	plan.first = plan.children.scroll(max(p.focus(), f.Decided()-1))
	plan.last = min(plan.first+plan.children.holds(), len(f.Children))
	return plan
}

// childAt returns the index of the child at a point of the view.
func (p painter) childAt(at board.Point, room screen.Size) (int, bool) {
	top, _ := p.splitNode(room)
	plan := p.planFamily(top)
	g, x, y := plan.children, at.X-plan.left.W-gutter, at.Y-1
	i := plan.first + y/g.cell.H*g.cols + x/g.cell.W
	return i, x >= 0 && y >= 0 && x/g.cell.W < g.cols && at.Y < top.H && i < plan.last
}

// family draws the node beside its children.
func (p painter) family(room screen.Size) string {
	t, f, plan := p.t, p.frame, p.planFamily(room)
	title := t.T("Node %s", nodeName(f.Node.ID))
	if p.solved() {
		title = t.T("Goal %s", nodeName(f.Node.ID))
	}
	// The move that is being tested is marked on the node's own board. Without
	// colour, a miniature has room for its pieces' shapes or their letters, not both.
	pic, width := board.Picture{Position: f.Node.Position, Letters: plan.parent.holds() == 0 || board.Solid(t)}, plan.left.W
	if focus := p.focus(); focus >= 0 {
		pic.Move = f.Children[focus].Move
	}
	var content string
	if plan.parent.holds() == 0 {
		content = widget.Stack(p.picture(pic, screen.Size{W: width, H: room.H - 3}), centred(p.scores(f.Node.Node, width), width), centred(p.shares(), width))
	} else {
		content = p.card(plan.parent, pic, "", p.scores(f.Node.Node, width), firstFit(width, p.shares()))
	}
	return columns(p.section(title, "", content, plan.left), p.children(plan))
}

// shares splits the node's h among its colours or pieces.
func (p painter) shares() string {
	var terms []string
	for _, share := range p.frame.Shares {
		terms = append(terms, share.Name+" "+strconv.Itoa(share.H))
	}
	if len(terms) == 0 || p.board.Ground != nil { // a walker's h has no parts
		return ""
	}
	return p.t.Muted.Render("h: " + strings.Join(terms, ", "))
}

// focus is the child that was just tested or is being asked about, or -1.
func (p painter) focus() int {
	switch {
	case p.asking() && p.Predict == route.PredictVerdict:
		return p.frame.Decided()
	case p.frame.Event.Kind == engine.EventChild:
		return p.frame.Decided() - 1
	}
	return -1
}

func (p painter) children(plan familyPlan) string {
	t, f, g, room, first, last := p.t, p.frame, plan.children, plan.rest, plan.first, plan.last
	switch {
	case p.solved():
		moves := p.moveList(f.Result.Moves, 0, screen.Size{W: room.W, H: room.H - 3})
		title := t.T("Solution of length %d", len(f.Result.Moves))
		if engine.HasCosts(f.Level) {
			title = t.T("Solution of cost %d", f.Result.Cost)
		}
		return p.section(title, "", widget.Stack("", moves), room)
	case len(f.Children) == 0 && f.Node.Expanded:
		return p.section(t.T("Children"), "", p.message(t.T("None: no move is possible."), under(room)), room)
	case len(f.Children) == 0:
		text := t.T("Not expanded yet. PgDn or → takes a step.")
		if algorithm := f.Options.Algorithm; f.N == 0 {
			text = widget.Stack(t.T(explain.Algorithm(algorithm))+" "+t.Dot+" "+t.T(explain.Idea(algorithm)), text)
		}
		return p.section(t.T("Children"), "", p.message(text, under(room)), room)
	}
	var cards []string
	for i := first; i < last; i++ {
		cards = append(cards, p.child(g, f.Children[i], i == p.focus()))
	}
	// The signs of all the children are in the heading, even of those scrolled away.
	var signs string
	for _, child := range f.Children {
		sign, ink := verdictMark(t, child.Verdict)
		signs += ink.Render(sign)
	}
	note := signs
	if p.Slide {
		note, signs = "", ""
	}
	if last-first < len(f.Children) {
		span := t.Muted.Render(t.T("%d-%d of %d", first+1, last, len(f.Children)))
		note = firstFit(room.W-12, strings.TrimSpace(span+" "+signs), span)
	}
	return p.section(t.T("Children"), note, g.set(cards), room)
}

func (p painter) child(g grid, c engine.Child, focused bool) string {
	t, width, label := p.t, g.cell.W-gutter, string(c.Move)
	if c.ID != engine.NoNode {
		label = cmp.Or(firstFit(width-1, label+" "+nodeName(c.ID)), nodeName(c.ID))
	}
	above := t.Muted.Render(label)
	if focused {
		above = p.lit(g, label)
	}
	below := []string{p.verdict(c.Verdict)}
	if g.wide() { // the scores share the verdict's line
		width -= ansi.StringWidth(below[0]) + 1
	}
	scored := c.Verdict == engine.VerdictCutoff || c.ID != engine.NoNode && !timeline.HasTwin(c)
	if scored && p.frame.Options.Algorithm.Informed() {
		below = append(below, t.Muted.Render(p.scores(c.Node, width)))
	}
	return p.card(g, board.Picture{Position: c.Position, Move: c.Move, Made: true}, above, below...)
}

// verdict is a verdict's word in its colour, and its sign unless this is a slide.
func (p painter) verdict(v engine.Verdict) string {
	sign, ink := verdictMark(p.t, v)
	switch {
	case !p.Slide || v == "":
		return ink.Render(sign + " " + p.t.T(explain.Verdict(v)))
	case v == engine.VerdictDuplicate:
		return ink.Render(p.t.T("seen before##verdict"))
	}
	return ink.Render(p.t.T(explain.Verdict(v)))
}

// childrenView is the node view with nothing but the node and its children.
type childrenView struct{ nodeView }

func (childrenView) draw(p painter, room screen.Size) (body, status string) {
	return p.family(room), ""
}
