package lab

import (
	"fmt"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/route"
	"puzzlescope/tui/figure"
)

// On a phone, mostChildren are shown beside their parent, and mostSeen beside a child.
const mostChildren, mostSeen = 11, 5

// Caption tells the last event, unless the next is being asked about.
func (s scene) Caption(lang i18n.Lang) string {
	if s.predicting() {
		return ""
	}
	return s.sentence(lang)
}

// cards returns the boards that a phone shows of the moment, or nil where the view has a
// figure of its own. They tell nothing that the view does not, so they give away no answer.
func (s scene) cards(style figure.Style) (cards []figure.Card) {
	q, asked := s.asked()
	f := q.frame
	scores := func(n engine.Node) string {
		if f.Options.Algorithm.Informed() || s.View == route.WaitingView {
			return fmt.Sprintf("g=%d h=%d", n.G, n.H)
		}
		return fmt.Sprintf("g=%d", n.G)
	}
	node := figure.Card{Position: f.Node.Position, Label: nodeName(f.Node.ID)}
	add := func(boards ...timeline.Board) {
		for _, n := range boards {
			cards = append(cards, figure.Card{Position: n.Position, Label: nodeName(n.ID), Note: scores(n.Node)})
		}
	}
	plot, _ := s.shown().view.(heuristicView)
	switch {
	case asked && s.Predict == route.PredictNext:
		add(candidates(f)...)
	case asked:
		child := f.Children[f.Decided()]
		cards = []figure.Card{{Position: child.Position, Label: style.Lang.T("Child %d", f.Decided()+1), Note: scores(f.Seen.Child)}}
		add(seenBoards(f, mostSeen)...)
		for i := range cards[1:] {
			cards[1+i].Label = style.Lang.T("seen %s##a node", cards[1+i].Label)
		}
	case s.View == route.QueueView && len(f.Front) > 0:
		add(f.Front[:min(len(f.Front), mostChildren+1)]...)
	case s.View == route.PathView && len(f.Trail) > 0 && len(f.Trail) <= mostChildren+1:
		add(f.Trail...)
	case s.View == route.TwinView && f.Twin.Position != nil:
		child := f.Children[f.Twin.Child]
		cards = []figure.Card{{Position: child.Position, Label: style.Lang.T("Child %d", f.Twin.Child+1), Note: scores(child.Node)}}
		add(f.Twin.Board)
	case plot.plotted():
	case s.View == route.WaitingView:
		for i, n := range f.Candidates {
			cards = append(cards, figure.Card{Position: n.Position, Label: fmt.Sprint(i + 1), Note: scores(n.Node)})
		}
	case s.View == route.LayersView || s.View == route.TreeView || s.View == route.MapView:
	case node.Position == nil:
		cards = []figure.Card{{Position: f.Level}}
	case s.View == route.NodeView || s.View == route.ChildrenView:
		cards = []figure.Card{node}
		for _, child := range f.Children[:min(len(f.Children), mostChildren)] {
			card := figure.Card{Position: child.Position, Label: string(child.Move)}
			if child.Verdict != "" && s.View == route.NodeView {
				card.Note = style.Lang.T(explain.Verdict(child.Verdict))
			}
			cards = append(cards, card)
		}
	default:
		cards = []figure.Card{node}
	}
	return cards
}
