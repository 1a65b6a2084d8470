package maze

import (
	"cmp"
	"slices"
	"strconv"

	"puzzlescope/engine/maze"
	"puzzlescope/engine/statemap"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/svg"
	"puzzlescope/tui/theme"
)

// network paints searches on a graph. It implements [board.Ground].
type network struct{}

func (network) Paint(th *theme.Theme, s board.Painting, room board.Size) (string, []string) {
	m, k := marksOfSearch(s), inksFor(th)
	legend := k.legend(m, func(r role) string {
		if th.Depth == theme.NoColour {
			return framed(th, r, " ")
		}
		return "  "
	})
	if len(m.level.Overestimates()) > 0 && m.showsH() {
		legend = slices.Insert(legend, 0, k.key("!", canvas.Style{FG: k.of(walker), Bold: true}, "h too high"))
	}
	return chartIn(m.level.Graph(), room).render(th, m, room), legend
}

func (network) Figure(th *theme.Theme, s board.Painting) svg.Drawing {
	return graphFigure(th, marksOfSearch(s))
}

// framed pads a name. With no colour, its brackets give its role.
func framed(th *theme.Theme, r role, name string) string {
	ends := "  "
	if th.Depth == theme.NoColour {
		ends = [...]string{unseen: "  ", done: "[]", doneBackward: "{}", waiting: "()", onWay: "**", offered: "()", start: "**", goal: "  ", walker: "><"}[r]
	}
	return ends[:1] + name + ends[1:]
}

func (m marks) showsH() bool {
	given := slices.ContainsFunc(m.level.Graph().Places, func(p maze.Place) bool { return p.H > 0 })
	return given && m.score != route.NoScore && (m.sites == nil || m.traits.Informed || m.score == route.ScoreH)
}

// letter tells a score from the cost of a road beside it.
func (m marks) letter() string {
	switch t := m.traits; {
	case m.score == route.ScoreG, m.score != route.ScoreH && t.ByCost && !t.Informed:
		return "g "
	case m.score == route.ScoreH, t.Informed && !t.Weighted:
		return "h "
	case t.Informed:
		return "f "
	}
	return ""
}

// label is what is written at a place.
type label struct {
	name, score string
	colour      canvas.Colour
	// tooHigh says that its h overestimates.
	tooHigh bool
}

func (m marks) labels(k inks) []label {
	g, showsH, over := m.level.Graph(), m.showsH(), m.level.Overestimates()
	labels := make([]label, len(g.Places))
	for i, place := range g.Places {
		l := label{name: place.Name, colour: k.of(m.roles[i])}
		if m.roles[i] == unseen {
			l.colour = k.wall
		}
		if slices.Contains(g.Goals, i) {
			l.name = "★ " + l.name
			if m.roles[i] == unseen || m.roles[i] == onWay {
				l.colour = k.of(goal)
			}
		}
		switch {
		case m.score == route.NoScore:
		case !m.reached(i) || m.score == route.ScoreH && !m.traits.Informed:
			if showsH {
				l.score = "h " + strconv.Itoa(place.H)
			}
		case m.score == "" && m.traits.Weighted:
			s := m.sites[i]
			l.score = strconv.Itoa(int(s.G)) + "+" + explain.Value(s.F-float64(s.G)) + "=" + m.number(i)
		default:
			l.score = m.letter() + m.number(i)
		}
		if l.tooHigh = showsH && slices.ContainsFunc(over, func(o maze.Overestimate) bool { return o.Place == place }); l.tooHigh {
			l.score += " !"
		}
		labels[i] = l
	}
	return labels
}

// lane is a road as it is drawn.
type lane struct {
	maze.Road
	role // unseen; done, if the search came along it; offered; or onWay
	// twin says that another road leads back, so each keeps to its own side.
	twin bool
}

// lanes lists the roads, those that matter most last.
func (m marks) lanes() (lanes []lane) {
	g, roles, oneWay := m.level.Graph(), map[[2]int]role{}, map[[2]int]bool{}
	for place, r := range m.roles {
		if m.reached(place) {
			roles[[2]int{int(m.sites[place].From), place}] = done
		} else if r == offered {
			roles[[2]int{g.Start, place}] = offered
		}
	}
	for i := 1; i < len(m.way); i++ {
		step := [2]int{m.way[i-1], m.way[i]}
		roles[step] = max(roles[step], onWay)
	}
	for _, r := range g.Roads {
		oneWay[[2]int{r.From, r.To}] = r.OneWay
	}
	for _, r := range g.Roads {
		there, back := [2]int{r.From, r.To}, [2]int{r.To, r.From}
		l := lane{r, roles[there], oneWay[back]}
		if !r.OneWay {
			l.role = max(l.role, roles[back])
		}
		lanes = append(lanes, l)
	}
	slices.SortStableFunc(lanes, func(a, b lane) int { return cmp.Compare(a.role, b.role) })
	return lanes
}

func (k inks) lane(l lane) canvas.Colour {
	switch l.role {
	case unseen:
		return k.road
	case done:
		return k.pick(k.Layer(statemap.Done, 35), 6)
	}
	return k.of(l.role)
}

// ends returns where a lane is drawn from and to, with a row as two columns.
func (c *chart) ends(l lane) (from, to point) {
	from, to = c.point(l.From), c.point(l.To)
	if l.twin && from != to {
		aside := (to - from) * complex(0, 1.1/norm(to-from))
		return from + aside, to + aside
	}
	return from, to
}

func graphFigure(th *theme.Theme, m marks) svg.Drawing {
	const unit, text = 14.0, 24.0 // a column, and the size of a name
	k, c := inksFor(th), chartIn(m.level.Graph(), board.Size{W: max(90, len(m.roles)), H: max(22, len(m.roles)/4)})
	d := svg.Drawing{W: unit * float64(c.size.W+6), H: unit * float64(2*c.size.H+3)}
	rgb := func(c canvas.Colour) svg.Colour { return svg.Colour(c.RGB()) }
	xy := func(p point) (x, y float64) { return unit * (real(p) + 3.5), unit * (imag(p) + 2) }
	paper := svg.Paint{Fill: 0xffffff}
	if th.Dark {
		paper.Fill = 0x16181d
	}
	plate := func(p point, size float64, fill svg.Paint, ink canvas.Colour, words string) {
		x, y := xy(p)
		w := size * (0.58*float64(canvas.Width(words)) + 0.8)
		d.Rect(x-w/2, y-0.7*size, w, 1.4*size, 0.5*size, fill)
		d.Text(x, y, size, svg.Middle, rgb(ink), words)
	}
	stroke := func(a, b point, line svg.Paint) {
		x, y := xy(a)
		toX, toY := xy(b)
		d.Path(svg.Segment(x, y, toX, toY), line)
	}
	for _, l := range m.lanes() {
		from, to := c.ends(l)
		line := svg.Line(rgb(k.lane(l)), map[role]float64{unseen: 2, done: 5, onWay: 8, offered: 5}[l.role])
		stroke(from, to, line)
		if l.OneWay && from != to {
			tip, back := from+(to-from)*0.72, (from-to)*complex(1.1/norm(to-from), 0)
			stroke(tip, tip+back*(1+0.55i), line)
			stroke(tip, tip+back*(1-0.55i), line)
		}
	}
	for _, l := range m.lanes() {
		from, to := c.ends(l)
		plate(from+(to-from)*0.48, 0.8*text, paper, k.start, strconv.Itoa(l.Cost))
	}
	for place, l := range m.labels(k) {
		if ink := k.muted; l.score != "" {
			if l.tooHigh {
				ink = k.of(walker)
			}
			plate(c.point(place)+complex(0, 2.15*float64(c.scoreSide(place))), 0.75*text, paper, ink, l.score)
		}
		plate(c.point(place), text, svg.Paint{Fill: rgb(l.colour)}, l.colour.Ink(), l.name)
	}
	return d
}
