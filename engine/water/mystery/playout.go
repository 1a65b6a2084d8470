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
	hidden int // units still unseen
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
		p.hidden--
	}
	p.expose(i, known)
}

// choose returns the tube to lift, or -1 if there is none.
func (p *playout) choose() int {
	p.work += len(p.tubes)
	choices, best := 0, -1
	for i, t := range p.tubes {
		if p.lack(t) <= p.spare {
			if p.safeLift(i) {
				return i
			}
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

// The points that promise gives. They were fitted by hill climbing on shuffles of 7 to 12
// colours, to lose the fewest first and second attempts.
const (
	pointsSpare   = 60  // for each unit of room in the empty tubes
	pointsReady   = 50  // if the first lift needs none of them
	pointsLift    = 17  // for each lift that follows
	pointsUnseen  = 18  // for each unit uncovered, and again if the first lift does it
	pointsDeep    = 25  // more for such a unit, divided by its height
	pointsDeadEnd = -75 // if nothing is uncovered, and no tube is empty
)

// promise rates a lift by the outline after it and after all the lifts that then
// need no empty tube.
func (p *playout) promise(first int) (points int) {
	o := p.ahead.copyOf(&p.outline)
	if o.lack(o.tubes[first]) <= 0 {
		points += pointsReady
	}
	o.lift(first, p.known)
	if o.tubes[first].top == unseen {
		points += pointsUnseen
	}
	points += pointsLift * p.followUp()
	uncovered := false
	for _, t := range o.tubes {
		if t.top == unseen {
			points, uncovered = points+pointsUnseen+pointsDeep/int(t.under), true
		}
	}
	if !uncovered && o.spare == 0 {
		points += pointsDeadEnd
	}
	return points + pointsSpare*o.spare
}

// followUp makes, in the scratch outline, every lift that needs no empty tube.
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
