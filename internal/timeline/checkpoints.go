package timeline

import "slices"

const (
	maxCheckpoints = 24
	// firstGap is the number of events between checkpoints until there are too many.
	firstGap = 1 << 13
	// nearGap is how far before a replay's target the near checkpoint is left.
	nearGap = 1 << 10
)

// checkpoints are copies of a search to replay from: some spread evenly over all
// that has been searched, and one near where the user is stepping back.
type checkpoints struct {
	spread []cursor // the first is the start
	gap    int
	near   cursor
}

func (c *checkpoints) begin(start cursor) {
	*c = checkpoints{spread: []cursor{start.clone()}, gap: firstGap}
}

// latest returns the last checkpoint from which a target can be reached.
func (c *checkpoints) latest(to Target) cursor {
	best := c.spread[0]
	for _, point := range c.spread {
		if to.reachableFrom(point.Mark) {
			best = point
		}
	}
	if c.near.N > best.N && to.reachableFrom(c.near.Mark) {
		return c.near
	}
	return best
}

// offer is called after every event. When the checkpoints grow too many, or too
// large for the memory that the head leaves them, every other one goes and the gap
// doubles.
func (c *checkpoints) offer(head cursor, memory int64, near bool) {
	if near && 2*head.search.CloneBytes() <= memory {
		c.near = head.clone()
	}
	if head.N%firstGap != 0 || head.N <= c.spread[len(c.spread)-1].N {
		return
	}
	// Room is kept for the head, the near checkpoint and a new one.
	room := memory - 3*head.search.CloneBytes()
	for len(c.spread) > 1 && (len(c.spread) == maxCheckpoints || c.size() > room) {
		c.gap *= 2
		c.spread = slices.DeleteFunc(c.spread, func(point cursor) bool { return point.N%c.gap != 0 })
	}
	if 2*head.search.CloneBytes() > memory {
		c.near = cursor{}
	}
	if room >= 0 && head.N%c.gap == 0 {
		c.spread = append(c.spread, head.clone())
	}
}

func (c *checkpoints) size() (bytes int64) {
	for _, point := range c.spread {
		bytes += point.search.CloneBytes()
	}
	return bytes
}
