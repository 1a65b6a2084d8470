package grader

import (
	"cmp"
	"maps"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/internal/student"
)

// markTour gives the right states as much as h = 0 earns, whatever the heuristic.
func (t task) markTour(session *student.Session, m *Mark) error {
	var designs []*design
	for _, level := range t.levels {
		d := newDesign(level)
		fault, err := d.unfold(session)
		if err != nil {
			fault, err = failed(level, err)
		}
		if fault != nil || err != nil {
			m.Fault = fault
			return err
		}
		designs = append(designs, d)
	}
	var r rating
	for _, d := range designs {
		if m.Fault = r.add(&d.Level, d.h); m.Fault != nil {
			m.Score = round(m.Max * leastShare)
			m.Fault.say("Its states are right, which earns a quarter.")
			return nil
		}
	}
	r.conclude(m)
	for _, d := range designs {
		if d.split != nil && m.Fault != nil {
			m.Fault.Why = append(m.Fault.Why, d.split.Why...)
			break
		} else if d.split != nil {
			m.Advice = d.split
			break
		}
	}
	return nil
}

// design walks a student's states and a maze's true ones side by side, shortest walk
// first. So any design passes that behaves as the maze does.
type design struct {
	// Level has a state for each pair that some walk leads to.
	Level
	truth *student.Space
	h     estimates

	pairs  []*pair
	byBoth map[both]*pair
	said   map[int]student.Description
	// The first pair with each of the student's states, and with each true one.
	byNumber map[int]*pair
	byTruth  map[*student.State]*pair
	// merged is about the first two walks that differ and get one state, and split
	// about the first two that come to the same and get two.
	merged, split *Fault
}

// both is the student's number for a state, and the true state.
type both struct {
	number int
	truth  *student.State
}

type pair struct {
	both
	state *student.State
	walk  walk
}

// walk is some moves from the start.
type walk []engine.Move

func (w walk) In(lang i18n.Lang) string {
	if len(w) == 0 {
		return lang.T("no moves##walk")
	}
	return `"` + spell(w) + `"`
}

func newDesign(level *Level) *design {
	d := &design{
		Level: *level, truth: level.space, h: estimates{}, byBoth: map[both]*pair{}, said: map[int]student.Description{},
		byNumber: map[int]*pair{}, byTruth: map[*student.State]*pair{},
	}
	d.space = level.space.Blank()
	d.reach(both{0, d.truth.Start()}, nil)
	return d
}

func (d *design) reach(b both, w walk) *pair {
	if d.byBoth[b] == nil {
		d.byBoth[b] = &pair{b, d.space.AddCopy(b.truth), w}
		d.pairs = append(d.pairs, d.byBoth[b])
	}
	return d.byBoth[b]
}

// unfold visits every pair, or stops at the first that is wrong.
func (d *design) unfold(session *student.Session) (*Fault, error) {
	// There is room for states that also keep the order in which five goals were visited.
	most := 12*len(d.truth.States) + 100
	for i := 0; i < len(d.pairs); i++ {
		if i == most {
			f := (&Fault{Level: &d.Level}).say("It was stopped after %d states, where %d will do.", most, len(d.truth.States))
			return f.because(d.split, d.merged), nil
		}
		if _, known := d.said[d.pairs[i].number]; !known {
			if err := d.ask(session, d.pairs[i:min(len(d.pairs), i+200)]); err != nil {
				return nil, err
			}
		}
		if f := d.visit(d.pairs[i]); f != nil {
			return f, nil
		}
	}
	return nil, nil
}

func (d *design) ask(session *student.Session, pairs []*pair) error {
	var numbers []int
	var states []*student.State
	for _, p := range pairs {
		if _, known := d.said[p.number]; !known {
			numbers, states = append(numbers, p.number), append(states, p.truth)
		}
	}
	described, err := session.Describe(d.truth, numbers, states)
	if err != nil {
		return err
	}
	for i, number := range numbers {
		d.said[number] = described[i]
	}
	return nil
}

func (d *design) visit(p *pair) *Fault {
	d.compare(p)
	said := d.said[p.number]
	d.h[p.state] = float64(said.H)
	wrong := func(m i18n.Msg, args ...any) *Fault {
		f := (&Fault{Level: &d.Level}).say("After %v its state is %s.", p.walk, said.Text)
		return f.say(m, args...).show(p.truth, "after %v", p.walk)
	}
	switch {
	case said.Goal && !p.truth.Goal:
		return wrong("is_goal is true there, but not every goal has been visited.").because(d.merged)
	case !said.Goal && p.truth.Goal:
		return wrong("is_goal is false there, but every goal has been visited.").because(d.merged)
	case said.Goal:
		return nil
	}
	legal := p.truth.Position.Moves()
	for _, move := range slices.Sorted(maps.Keys(said.Successors)) {
		if !slices.Contains(legal, move) {
			return wrong("Its successors have the move %.40q, which is not legal there.", move)
		}
	}
	for _, next := range d.truth.Successors(p.truth) {
		number, listed := said.Successors[next.Move]
		if !listed {
			return wrong("Its successors lack the move %q.", next.Move)
		}
		next.State = d.reach(both{number, next.State}, append(slices.Clip(p.walk), next.Move)).state
		p.state.Link(next)
	}
	return nil
}

// compare notes a pair that shares one of its sides with an earlier one.
func (d *design) compare(p *pair) {
	text := d.said[p.number].Text
	if other := d.byNumber[p.number]; other == nil {
		d.byNumber[p.number] = p
	} else if d.merged == nil {
		d.merged = (&Fault{Level: &d.Level}).say("It has one state, %s, after %v and after %v, though what is left to do differs.", text, other.walk, p.walk)
		d.merged.show(other.truth, "after %v", other.walk).show(p.truth, "after %v", p.walk)
	}
	if other := d.byTruth[p.truth]; other == nil {
		d.byTruth[p.truth] = p
	} else if d.split == nil {
		d.split = (&Fault{Level: &d.Level}).say("It has two states, %s after %v and %s after %v, though what is left to do is the same.", d.said[other.number].Text, other.walk, text, p.walk)
		d.split.show(p.truth, "after %v", p.walk)
	}
}

// because adds the first of some causes that is known, and shows its boards instead.
func (f *Fault) because(causes ...*Fault) *Fault {
	if cause := cmp.Or(causes...); cause != nil {
		f.Why, f.Boards = append(f.Why, cause.Why...), cause.Boards
	}
	return f
}
