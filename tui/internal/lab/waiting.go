package lab

import (
	"fmt"
	"strconv"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// waitingView sets the marked nodes side by side, for a slide that asks which is
// best. It leaves out f, which is the answer.
type waitingView struct{ plainView }

func (waitingView) detail(s scene) timeline.Detail { return s.marking(timeline.CandidatesPart) }

func (waitingView) draw(p painter, room screen.Size) (body, status string) {
	nodes := p.frame.Candidates
	if len(nodes) == 0 {
		return p.message(p.t.T("No such node is waiting."), room), ""
	}
	return p.waitingCards(len(nodes), "", room, func(g grid, i int) string {
		n := nodes[i]
		return p.card(g, board.Picture{Position: n.Position}, p.t.Selected.Render(fmt.Sprintf(" %d ", i+1)), fmt.Sprintf("g=%d h=%d", n.G, n.H))
	}), ""
}

// candidateCards draws the choices of predict mode.
func (p painter) candidateCards(q answered, room screen.Size) string {
	t, nodes := p.t, candidates(q.frame)
	rule := t.T("numbered as they were found")
	if traits := q.frame.Options.Algorithm.Traits(); traits.Frontier == engine.PriorityQueue && traits.Weighted {
		rule = t.T("ties: least h, then oldest")
	}
	return p.waitingCards(len(nodes), t.Muted.Render(rule), room, func(g grid, i int) string {
		node := nodes[i]
		label := t.Title.Render(strconv.Itoa(i+1)) + " " + nodeName(node.ID)
		if i == q.answer {
			label = t.Selected.Render(fmt.Sprint(i+1, " ", nodeName(node.ID), " ", t.Check))
		}
		return p.card(g, board.Picture{Position: node.Position}, label, p.scores(node.Node, g.cell.W-1))
	})
}

// waitingCards shows every one of some cards, even if they must be cropped.
func (p painter) waitingCards(count int, note string, room screen.Size, card func(grid, int) string) string {
	g := p.planGrid(count, 2, min(16, room.W/count-1), under(room))
	if g.holds() < count {
		g.cols, g.cell.W = count, (room.W+1)/count
		g.mini.W = g.cell.W - 1
	}
	cards := make([]string, count)
	for i := range cards {
		cards[i] = card(g, i)
	}
	return p.section(p.t.T("Some waiting nodes"), note, widget.Centre(g.set(cards), under(room)), room)
}
