package mystery

import (
	"math"
	"slices"
)

// playout plays a guessed deal to its end by rules of thumb. Like a player, it learns
// a unit's colour only by uncovering it.
type playout struct {
	outline
	ahead  outline // scratch
	known  []units
	deal   []units
	left   []int // by colour: its unseen units
	hidden int
	work   int // tubes looked at, in all playouts so far
}

// play reports whether the deal is won from an outline.
func (p *playout) play(from *outline) bool {
	p.copyOf(from)
	for i := slices.IndexFunc(p.tubes, func(t tube) bool { return t.top == unseen }); ; {
		if i >= 0 && p.tubes[i].top == unseen {
			p.reveal(i)
		}
		i = p.choose()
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
		p.left[top]--
		p.hidden--
	}
	p.expose(i, known)
}

// choose returns the tube to lift, or -1 if there is none.
func (p *playout) choose() int {
	p.work += len(p.tubes)
	choices, best := 0, -1
	for i, t := range p.tubes {
		lack := p.lack(t)
		if lack <= 0 && p.colours[t.top].pure > 0 {
			return i // into a tube of its own colour, which hardly ever hurts
		}
		if lack <= p.spare {
			choices, best = choices+1, i
		}
	}
	if choices < 2 {
		return best
	}
	most := math.MinInt
	for i := range p.tubes {
		if !p.canLift(i) {
			continue
		}
		promise := p.promise(i)
		if promise > most {
			best, most = i, promise
		}
	}
	return best
}

var W = []int{250, 18, 17, 0, 25, 0, 0, 52, 17, 75, -8}

// promise rates a lift by the outline after it and after all the lifts that then
// need no empty tube.
func (p *playout) promise(first int) (points int) {
	o := p.ahead.copyOf(&p.outline)
	if p.lack(p.tubes[first]) <= 0 {
		points += W[7]
	}
	o.lift(first, p.known)
	if o.tubes[first].top == unseen {
		points += W[8]
	}
	for again := true; again; {
		again = false
		p.work += len(o.tubes)
		for i := range o.tubes {
			for o.lack(o.tubes[i]) <= 0 {
				o.lift(i, p.known)
				points += W[2]
				again = true
			}
		}
	}
	blanks := 0
	for _, t := range o.tubes {
		switch {
		case t.top == empty:
			points += W[0] * int(t.capacity) / 4
		case t.top == unseen:
			blanks++
			points += W[1] + W[4]/int(t.under)
		case t.under == 0:
			points += W[5]
		default:
			points += W[3] / int(t.under)
		}
	}
	if p.hidden > 0 {
		hits, room := 0, 0
		for c, s := range o.colours {
			hits += p.left[c] * min(1, int(s.slack))
			room += p.left[c] * int(s.slack)
		}
		points += (W[6]*hits + W[10]*room) / p.hidden
	}
	if blanks == 0 && o.spare == 0 {
		points -= W[9]
	}
	return points
}
