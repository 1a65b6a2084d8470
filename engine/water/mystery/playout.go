package mystery

import (
	"slices"
)

// playout plays a guessed deal to its end by rules of thumb. Like a player, it learns
// a unit's colour only by uncovering it.
type playout struct {
	silhouette
	ahead   silhouette // scratch
	known   []units
	deal    []units
	hidden  int   // units still unseen
	lacking []int // by colour: those of them that it has
	choices []int // scratch
	work    int   // tubes looked at, in all playouts so far
}

// begin forgets all but what is known of the deal.
func (p *playout) begin(known []units, cells []cell, colours int) {
	p.known, p.hidden = append(p.known[:0], known...), len(cells)
	p.lacking = append(p.lacking[:0], make([]int, colours)...)
	for _, c := range cells {
		p.lacking[p.deal[c.tube][c.height]]++
	}
}

// play reports whether the deal is won from a silhouette. Where there is a choice of tubes to lift, pick makes it.
func (p *playout) play(from *silhouette, pick func(tubes []int) int) bool {
	p.copyOf(from)
	for i := slices.IndexFunc(p.tubes, func(t tube) bool { return t.top == unseen }); ; {
		if i >= 0 && p.tubes[i].top == unseen {
			p.reveal(i)
		}
		i = p.choose(pick)
		if i < 0 {
			return !slices.ContainsFunc(p.tubes, func(t tube) bool { return t.under > 0 })
		}
		p.lift(i, p.known)
	}
}

// reveal looks up the run on top of a tube.
func (p *playout) reveal(i int) {
	known, deal := &p.known[i], &p.deal[i]
	top := deal[p.tubes[i].under-1]
	for height := p.tubes[i].under - 1; height >= 0 && deal[height] == top && known[height] == unseen; height-- {
		known[height] = top
		p.hidden--
		p.lacking[top]--
	}
	p.expose(i, known)
}

// choose returns the tube to lift, or -1 if there is none.
func (p *playout) choose(pick func(tubes []int) int) int {
	p.work += len(p.tubes)
	p.choices = p.choices[:0]
	for i, t := range p.tubes {
		if p.lack(t) <= p.spare {
			if p.safeLift(i) {
				return i
			}
			p.choices = append(p.choices, i)
		}
	}
	switch len(p.choices) {
	case 0:
		return -1
	case 1:
		return p.choices[0]
	}
	return pick(p.choices)
}

// followUp makes, in the scratch silhouette, every lift that needs no empty tube.
func (p *playout) followUp() (lifts int) {
	o := &p.ahead
	for before := -1; lifts > before; {
		before = lifts
		p.work += len(o.tubes)
		for i := range o.tubes {
			for o.lack(o.tubes[i]) <= 0 {
				o.lift(i, p.known)
				lifts++
			}
		}
	}
	return lifts
}
