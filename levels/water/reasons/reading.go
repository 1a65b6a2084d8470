package reasons

import (
	"cmp"
	"slices"

	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/water/dye"
)

// reading is a solution as its pours.
type reading struct {
	puzzle.Way
	pours []pour
	dyes  []dye.Dye
}

// Read implements [puzzle.Reasons].
func (Pours) Read(w puzzle.Way) puzzle.Reading { return read(w) }

func read(w puzzle.Way) reading {
	r := reading{Way: w, dyes: dye.Of(w.Positions[0].(*water.Position))}
	for i, move := range w.Moves {
		r.pours = append(r.pours, pourOf(w.Positions[i], move))
	}
	return r
}

// nextAt returns the first pour from some move on that uses a tube.
func (r reading) nextAt(tube, from int) (pour, bool) {
	for _, p := range r.pours[from:] {
		if p.uses(tube) {
			return p, true
		}
	}
	return pour{}, false
}

// finishes reports whether a move finishes a tube for good.
func (r reading) finishes(move int) bool {
	if !r.pours[move].finishes() {
		return false
	}
	_, disturbed := r.nextAt(r.pours[move].To, move+1)
	return !disturbed
}

func (r reading) Landmark(position int) int {
	last, next := r.pours[position-1], r.pours[position]
	switch {
	case next.To == last.To:
		return 0
	case last.frees() && r.finishes(position-1):
		return puzzle.Milestone
	case last.frees():
		return 9
	case r.finishes(position - 1):
		return 8
	case pure(last.target):
		return 3
	}
	return 1
}

func (r reading) Purpose(move int) i18n.Phrase {
	p := r.pours[move]
	colour, source := r.dyes[p.colour], r.atSource(move, !r.finishes(move) && len(p.target) > 0)
	switch {
	case r.Positions[move+1].Solved() && r.finishes(move):
		return i18n.Text("finishes %s, and with it the level", colour)
	case r.Positions[move+1].Solved():
		return i18n.Text("sorts the last of the %s", colour)
	case r.finishes(move) && source != nil:
		return i18n.Text("%s, and %s##purposes", r.finishing(p), source)
	case r.finishes(move):
		return r.finishing(p)
	case len(p.target) == 0 && source != nil:
		return i18n.Text("%s, and %s##purposes", i18n.Text("starts a tube of %s", colour), source)
	case source != nil:
		return source
	case len(p.target) == 0:
		return i18n.Text("starts a tube of %s", colour)
	}
	return i18n.Text("joins more %s together", colour)
}

func (r reading) finishing(p pour) i18n.Phrase {
	if unitsOf(p.before, p.colour) > len(p.target)+p.units {
		return i18n.Text("fills a tube with %s", r.dyes[p.colour])
	}
	return i18n.Text("finishes %s", r.dyes[p.colour])
}

// atSource says what a pour does for the tube that it leaves. In full, it adds what an
// uncovered colour is for, if that comes soon.
func (r reading) atSource(move int, full bool) i18n.Phrase {
	const soon = 6
	p := r.pours[move]
	next, used := r.nextAt(p.From, move+1)
	full = full && slices.ContainsFunc(r.pours[move+1:min(move+1+soon, len(r.pours))], func(q pour) bool { return q.uses(p.From) })
	below, mixed := under(p.source)
	switch {
	case p.units == len(p.source) && used:
		return i18n.Text("frees tube %d for %s", p.From+1, r.dyes[next.colour])
	case p.units == len(p.source):
		return i18n.Text("frees tube %d", p.From+1)
	case !mixed && used && next.From == p.From:
		return i18n.Text("helps to empty tube %d", p.From+1)
	case !mixed:
		return nil
	case !p.whole():
		return i18n.Text("digs towards the %s in tube %d", r.dyes[below], p.From+1)
	case full && next.To == p.From:
		return i18n.Text("uncovers %s, to take more from tube %d", r.dyes[below], next.From+1)
	case full:
		return i18n.Text("uncovers %s, bound for tube %d", r.dyes[below], next.To+1)
	}
	return i18n.Text("uncovers %s", r.dyes[below])
}

// Title names at most two things: what is finished or gathered, and the tube that is freed.
func (r reading) Title(from, to int) i18n.Phrase {
	var aims []i18n.Phrase
	gathered := r.gathered(from, to)
	last := r.pours[to-1]
	frees := last.frees() && !r.Positions[to].Solved()
	if done := r.finished(from, to, !frees); done != nil {
		aims = append(aims, done)
	}
	if frees {
		aims = append(aims, i18n.Text("free tube %d", last.From+1))
	}
	switch {
	case len(aims) == 0 && len(gathered) > 1:
		return i18n.Text("gather %s", i18n.List(gathered[:2]...))
	case len(aims) < 2 && len(gathered) > 0 && r.finishings(from, to) < 2:
		aims = slices.Insert(aims, 0, i18n.Text("gather %s", gathered[0]))
	case len(aims) == 0:
		return r.digging(to - 1)
	}
	if len(aims) == 1 {
		return aims[0]
	}
	return i18n.Text("%s, and %s##aims", aims[0], aims[1])
}

func (r reading) finishings(from, to int) (n int) {
	for move := from; move < to; move++ {
		if r.finishes(move) {
			n++
		}
	}
	return n
}

// finished names the tubes that some moves finish, or returns nil. With room to spare, it
// says where two colours end.
func (r reading) finished(from, to int, roomy bool) i18n.Phrase {
	var colours []dye.Dye
	var heaps []i18n.Phrase
	var last pour
	tubes, shared := 0, false
	for move := from; move < to; move++ {
		if !r.finishes(move) {
			continue
		}
		last, tubes = r.pours[move], tubes+1
		shared = shared || unitsOf(last.before, last.colour) > last.before.Capacity()
		colours, heaps = append(colours, r.dyes[last.colour]), append(heaps, r.heap(last))
	}
	switch {
	case tubes == 0:
		return nil
	case tubes == 1 && shared:
		return i18n.Text("fill tube %d with %s", last.To+1, colours[0])
	case shared:
		return i18n.Text("finish %d tubes, the last with %s", tubes, colours[tubes-1])
	case tubes == 1, tubes == 2 && roomy:
		return i18n.Text("finish %s##heaps", i18n.List(heaps...))
	case tubes > 4 && r.Positions[to].Solved():
		return i18n.Text("finish the last %d colours, beginning with %s", tubes, colours[0])
	case tubes > 4:
		return i18n.Text("finish %d colours, from %s to %s", tubes, colours[0], colours[tubes-1])
	}
	return i18n.Text("finish %s##colours", i18n.List(colours...))
}

// gathered names the unfinished heaps that some moves add to and leave standing, the one
// that took most pours first: "red in tube 3".
func (r reading) gathered(from, to int) (named []i18n.Phrase) {
	type heap struct {
		pour
		pours int
	}
	var heaps []heap
	for move := from; move < to; move++ {
		p := r.pours[move]
		heaps = slices.DeleteFunc(heaps, func(h heap) bool { return h.To == p.From })
		i := slices.IndexFunc(heaps, func(h heap) bool { return h.To == p.To })
		if i < 0 {
			i, heaps = len(heaps), append(heaps, heap{pour: p})
		}
		heaps[i].pours++
		if r.finishes(move) {
			heaps = slices.Delete(heaps, i, i+1)
		}
	}
	slices.SortStableFunc(heaps, func(a, b heap) int { return cmp.Compare(b.pours, a.pours) })
	for _, h := range heaps {
		if h.pours > 1 {
			named = append(named, r.heap(h.pour))
		}
	}
	return named
}

func (r reading) heap(p pour) i18n.Phrase {
	return i18n.Text("%s in tube %d##heap", r.dyes[p.colour], p.To+1)
}

// digging is the aim of a move that finishes, frees and gathers nothing.
func (r reading) digging(move int) i18n.Phrase {
	p := r.pours[move]
	if below, mixed := under(p.source); mixed && p.whole() {
		return i18n.Text("dig down to the %s in tube %d", r.dyes[below], p.From+1)
	}
	return i18n.Text("bring %s to tube %d", r.dyes[p.colour], p.To+1)
}
