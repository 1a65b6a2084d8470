package timeline

import (
	"slices"
	"time"
)

const (
	maxCheckpoints = 24
	// firstGap is the number of events between checkpoints until there are too many.
	firstGap = 1 << 13
	// replayTime is how long a step back should spend on replaying.
	replayTime = 10 * time.Millisecond
	// smallMemory is so little that replaying from the start is quick.
	smallMemory = 8 << 20
)

// checkpoints are copies of a search to replay from: some spread evenly over all
// that has been searched, and one that follows the head. A large search leaves no
// memory for the former, so it is the follower that makes a step back quick.
type checkpoints struct {
	spread []cursor // the first is the start
	gap    int

	follower cursor
	// lag is how far behind the follower stays: the events that take replayTime.
	lag int
	// unplaced says that the follower is not yet at that distance.
	unplaced bool
}

func (c *checkpoints) begin(start cursor) {
	*c = checkpoints{spread: []cursor{start.clone()}, gap: firstGap, lag: firstGap}
}

// latest returns the last checkpoint from which a target can be reached.
func (c *checkpoints) latest(to Target) cursor {
	best := c.spread[0]
	for _, point := range c.spread {
		if to.reachableFrom(point.Mark) {
			best = point
		}
	}
	if c.follower.N > best.N && to.reachableFrom(c.follower.Mark) {
		return c.follower
	}
	return best
}

// offer is called after every event. When the checkpoints grow too many, or too
// large for the memory that the head leaves them, every other one goes and the gap
// doubles.
func (c *checkpoints) offer(head cursor, memory int64) {
	if head.N%firstGap != 0 || head.N <= c.spread[len(c.spread)-1].N {
		return
	}
	// Room is kept for the head, the follower and a new one.
	room := memory - 3*head.search.CloneBytes()
	for len(c.spread) > 1 && (len(c.spread) == maxCheckpoints || c.size() > room) {
		c.gap *= 2
		c.spread = slices.DeleteFunc(c.spread, func(point cursor) bool { return point.N%c.gap != 0 })
	}
	if room >= 0 && head.N%c.gap == 0 {
		c.spread = append(c.spread, head.clone())
	}
}

// pace sets the lag from the time that some events took.
func (c *checkpoints) pace(events int, took time.Duration) {
	if events >= checkEvery {
		c.lag = max(int(float64(events)*replayTime.Seconds()/max(took.Seconds(), 1e-6)), checkEvery)
	}
}

// leap moves the follower up to the head during a long seek, since a copy costs
// less than searching everything twice.
func (c *checkpoints) leap(head cursor) {
	if head.N-c.latest(head.before(0)).N > 32*c.lag {
		c.follower.become(head)
		c.unplaced = true
	}
}

// follow sees that there is a checkpoint a little before the head. It reports
// false if time ran out first.
func (c *checkpoints) follow(head cursor, due func() bool) bool {
	if c.unplaced && head.N-c.follower.N < c.lag/2 {
		c.follower = cursor{} // it leapt too near for many steps back
	}
	from := c.latest(head.before(1))
	if !c.unplaced && head.N-from.N <= 2*c.lag {
		return true
	}
	if from.search != c.follower.search {
		c.follower.become(from)
	}
	c.unplaced = true
	for steps := 1; c.follower.N < head.N-c.lag; steps++ {
		if steps%checkEvery == 0 && due() {
			return false
		}
		c.follower.step()
	}
	c.unplaced = false
	return true
}

func (c cursor) before(events int) Target { return At(c.Ahead(ByEvent, -events)) }

func (c *checkpoints) size() (bytes int64) {
	for _, point := range c.spread {
		bytes += point.search.CloneBytes()
	}
	return bytes
}
