package figure

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"puzzlescope/engine/statemap"
	"puzzlescope/i18n"
	"puzzlescope/levels/explain"
	"puzzlescope/tui/svg"
)

// A map of up to mostNodes states is nodes and edges, and one of up to mostJoined
// a landscape of edges. A larger one is dots, of which the sheet holds only so many.
const mostNodes, mostJoined = 500, 60_000

// mostBoards is the most states that are tried as boards, each at least leastBoard wide.
const mostBoards, leastBoard = 40, 56

type mapSheet struct {
	*sheet
	m        *statemap.Map
	coverage *statemap.Coverage
	scale    [2]float64
}

// Map draws a map with a search on it. With no search, every state is shaded by its layer.
func (s Style) Map(m *statemap.Map, coverage *statemap.Coverage) []byte {
	sh := mapSheet{sheet: s.sheet(explain.Extent(s.Lang, m)), m: m, coverage: coverage}
	sh.fit(0)
	var side float64 // of a board's box
	if m.Len() <= mostBoards {
		sh.fit(130)
		side = sh.boardSide()
	}
	switch {
	case m.Len() <= mostNodes:
		sh.edges()
	case m.Len() <= mostJoined && !m.Flow:
		sh.landscape()
	default:
		sh.dots()
	}
	sh.path()
	if m.Len() <= mostNodes {
		sh.nodes(side)
	}
	sh.pin(0, "start##on the map", sh.ink, side)
	if len(m.Goals) > 0 {
		goal := m.Goals[0]
		if coverage != nil && coverage.Solved {
			goal = coverage.Path[len(coverage.Path)-1]
		}
		sh.pin(goal, "goal##on the map", svg.Colour(sh.colours.Goal), side)
	}
	sh.legend(sh.keys()...)
	return sh.file()
}

func (s *mapSheet) keys() []legendEntry {
	c := s.colours
	keys := []legendEntry{{c.Layer(statemap.Done, 0), "near the start"}, {c.Layer(statemap.Done, 100), "far from it"}}
	if s.coverage != nil {
		keys = []legendEntry{{c.Layer(statemap.Done, 50), "done##layer"}, {c.Frontier, "frontier##on the map"}, {c.Unseen, "unseen##on the map"}}
	}
	if s.m.Flow && s.m.Lost > 0 {
		keys = append(keys, legendEntry{c.Lost, "lost (the lower stream)"})
	}
	return append(keys, legendEntry{c.Goal, "goal##on the map"})
}

// fit makes the map as large as leaves some room round it.
func (s *mapSheet) fit(room float64) {
	x := (width - 2*margin - room) / max(float64(s.m.High.X-s.m.Low.X), 1)
	y := (bottom - top - room) / max(float64(s.m.High.Y-s.m.Low.Y), 1)
	if !s.m.Flow {
		x, y = min(x, 1.5*y), min(y, 1.5*x)
	}
	s.scale = [2]float64{x, y}
}

func (s *mapSheet) at(state statemap.State) (x, y float64) {
	m, p := s.m, s.m.Points[state]
	return width/2 + float64(p.X-(m.Low.X+m.High.X)/2)*s.scale[0], (top+bottom)/2 + float64(p.Y-(m.Low.Y+m.High.Y)/2)*s.scale[1]
}

// boardSide is the side of the largest boxes that keep apart, or 0 if those are too small.
func (s *mapSheet) boardSide() float64 {
	side := 130.0
	for a := range statemap.State(s.m.Len()) {
		for b := range a {
			ax, ay := s.at(a)
			bx, by := s.at(b)
			side = min(side, 0.85*max(math.Abs(ax-bx), math.Abs(ay-by)))
		}
	}
	if side < leastBoard {
		return 0
	}
	return side
}

// coat is a colour with its place in the order of drawing.
type coat struct {
	order  int
	colour uint32
}

func (s *mapSheet) coatOf(state statemap.State) coat {
	switch status := s.coverage.Of(state); {
	case status == statemap.Frontier:
		return coat{3, s.colours.Frontier}
	case s.m.IsGoal(state):
		return coat{1, s.colours.Goal}
	case status == statemap.Unseen && s.m.IsLost(state) && len(s.m.Goals) > 0:
		return coat{0, s.colours.Lost}
	case status == statemap.Unseen && s.coverage != nil:
		return coat{0, s.colours.Unseen}
	default:
		return coat{2, s.colours.Layer(status, s.m.Percent(state))}
	}
}

// paths gathers the segments of each colour into one path, which keeps the file small.
type paths map[coat][]string

func (s *mapSheet) stroke(all paths, width float64) {
	order := func(a, b coat) int { return cmp.Or(cmp.Compare(a.order, b.order), cmp.Compare(a.colour, b.colour)) }
	for _, l := range slices.SortedFunc(maps.Keys(all), order) {
		s.Path(strings.Join(all[l], ""), svg.Line(svg.Colour(l.colour), width))
	}
}

func (s *mapSheet) segment(a, b statemap.State) string {
	ax, ay := s.at(a)
	bx, by := s.at(b)
	return svg.Segment(ax, ay, bx, by)
}

func (s *mapSheet) landscape() {
	all, frontier := paths{}, paths{}
	for a := range statemap.State(s.m.Len()) {
		for _, b := range s.m.From(a) {
			if a < b {
				l := s.coatOf(b)
				all[l] = append(all[l], s.segment(a, b))
			}
		}
		if s.coverage.Of(a) == statemap.Frontier {
			frontier[s.coatOf(a)] = append(frontier[s.coatOf(a)], s.segment(a, a))
		}
	}
	s.stroke(all, 0.8)
	s.stroke(frontier, 5)
}

func (s *mapSheet) dots() {
	const pitch = 3
	const columns = int(width)/pitch + 1
	grid := slices.Repeat([]coat{{order: -1}}, columns*int(height)/pitch)
	for state := range statemap.State(s.m.Len()) {
		x, y := s.at(state)
		if place, l := &grid[int(y/pitch)*columns+int(x/pitch)], s.coatOf(state); l.order > place.order {
			*place = l
		}
	}
	all := paths{}
	for i, l := range grid {
		if l.order >= 0 {
			x, y := (float64(i%columns)+0.5)*pitch, (float64(i/columns)+0.5)*pitch
			all[l] = append(all[l], svg.Segment(x, y, x, y))
		}
	}
	s.stroke(all, min(max(400/math.Sqrt(float64(s.m.Len())), pitch), 7))
}

func (s *mapSheet) edges() {
	var byKind [statemap.InTree + 1]string
	for a := range statemap.State(s.m.Len()) {
		for _, b := range s.m.From(a) {
			if a < b || s.m.Flow {
				byKind[max(s.coverage.Edge(a, b), s.backEdge(a, b))] += s.segment(a, b)
			}
		}
	}
	s.Path(byKind[statemap.Untried], svg.Line(svg.Colour(s.colours.Edge), 1.5))
	s.Path(byKind[statemap.ToSeen], svg.Paint{Fill: svg.None, Stroke: svg.Colour(s.colours.Seen), Width: 1.5, Dashed: true})
	s.Path(byKind[statemap.InTree], svg.Line(svg.Colour(s.colours.Layer(statemap.Done, 40)), 2.5))
}

// backEdge is what became of the move from b to a, where one line stands for both.
func (s *mapSheet) backEdge(a, b statemap.State) statemap.Edge {
	if s.m.Flow {
		return statemap.Untried
	}
	return s.coverage.Edge(b, a)
}

func (s *mapSheet) nodes(side float64) {
	radius := min(100/math.Sqrt(float64(s.m.Len())), 11)
	for state := range statemap.State(s.m.Len()) {
		x, y := s.at(state)
		if side == 0 {
			s.Circle(x, y, radius, svg.Paint{Fill: svg.Colour(s.coatOf(state).colour)})
			continue
		}
		_, position := s.m.Path(state)
		s.board(position, x, y, side, side, s.coatOf(state).colour)
	}
}

func (s *mapSheet) path() {
	if s.coverage == nil {
		return
	}
	var path strings.Builder
	for i := 1; i < len(s.coverage.Path); i++ {
		path.WriteString(s.segment(s.coverage.Path[i-1], s.coverage.Path[i]))
	}
	s.Path(path.String(), svg.Line(s.ink, 3))
}

// pin names a state, above its board if that has a side.
func (s *mapSheet) pin(state statemap.State, name i18n.Msg, ink svg.Colour, side float64) {
	x, y := s.at(state)
	if side == 0 {
		s.Circle(x, y, 8, svg.Paint{Fill: ink, Stroke: s.paper, Width: 2.5})
		s.Rect(x-30, y-36, 60, 24, 6, svg.Paint{Fill: s.paper})
	}
	s.Text(x, y-max(side/2+12, 24), 20, svg.Middle, ink, s.Lang.T(name))
}
