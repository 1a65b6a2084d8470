package engine

import (
	"sync"

	"puzzlescope/engine/internal/packed"
)

// batch is some states of one layer, from first on, and once expanded their children.
type batch struct {
	first NodeID
	keys  []uint64
	done  chan struct{}

	goals    []NodeID // among the states
	ends     []uint32 // by state: where its children end
	children []uint64
	hashes   []uint32 // by child
	targets  []uint32 // by child: its state, once the walk has entered it
}

func (b *batch) expand(space packed.Space) {
	goals, ends, children := b.goals[:0], b.ends[:0], b.children[:0]
	width := space.Width()
	for id, keys := b.first, b.keys; len(keys) > 0; id, keys = id+1, keys[width:] {
		if space.Goal(keys[:width]) {
			goals = append(goals, id)
		}
		space.Moves(keys[:width])
		children = space.Encode(children)
		ends = append(ends, uint32(len(children))/uint32(width))
	}
	b.goals, b.ends, b.children = goals, ends, children
	b.hashes = packed.AppendHashes(b.hashes[:0], children, width)
	b.done <- struct{}{}
}

// pipeline has a graph's states expanded ahead of its walk. It cuts the same
// batches however many workers there are, so a limit falls at the same state.
type pipeline struct {
	graph *Graph
	run   *run
	// ring holds the batches from number taken up to cut, and todo those of them that
	// no worker has begun.
	ring       [16]*batch
	taken, cut int
	todo       chan *batch
	frontier   int // the first state that is in no batch

	maxStates int // in a batch
	unstarted int // helpers
	helpers   sync.WaitGroup
}

const (
	// batchWords of children take far longer to make than to hand over.
	batchWords = 4096
	// helpFrom is the size of a graph that is worth waking other cores for.
	helpFrom = 4096
	// The walk itself numbers states no faster than maxHelpers expand them.
	maxHelpers = 3
)

func newPipeline(g *Graph, r *run) *pipeline {
	p := &pipeline{graph: g, run: r, maxStates: 512, unstarted: min(r.Workers-1, maxHelpers)}
	p.todo = make(chan *batch, len(p.ring))
	if _, slow := g.space.(growing); slow { // it has one goroutine's keys, and limits must be met in time
		p.maxStates, p.unstarted = 8, 0
	}
	return p
}

// next returns the next batch, expanded, which is good until the next call. It cuts
// no batch across the end of a layer.
func (p *pipeline) next(layerEnd int) *batch {
	p.fill(layerEnd)
	for ; p.unstarted > 0 && p.graph.States >= helpFrom; p.unstarted-- {
		p.helpers.Go(func() {
			space := p.graph.start.Pack(p.graph.options)
			for b := range p.todo {
				b.expand(space)
			}
		})
	}
	first := p.ring[p.taken%len(p.ring)]
	p.taken++
	for len(first.done) == 0 {
		select {
		case <-first.done:
			return first
		case b := <-p.todo: // work rather than wait
			b.expand(p.graph.space)
		}
	}
	<-first.done
	return first
}

func (p *pipeline) fill(layerEnd int) {
	g, r := p.graph, p.run
	words := int(r.Generated/max(r.Expanded, 1)+1) * g.space.Width() // of a state's children
	// Batches begin small, while that average is still a guess.
	size := max(1, min(batchWords/words, p.maxStates, int(r.Expanded)))
	// Where one state alone overfills a batch, fewer are kept under way.
	wanted := min(len(p.ring), batchWords*len(p.ring)/words+1)
	for range wanted - (p.cut - p.taken) {
		end := min(p.frontier+size, g.States)
		if p.frontier < layerEnd {
			end = min(end, layerEnd)
		} else if end < p.frontier+size {
			return // the next layer is still growing
		}
		slot := &p.ring[p.cut%len(p.ring)]
		if *slot == nil {
			*slot = &batch{done: make(chan struct{}, 1)}
		}
		b := *slot
		b.first, b.keys = NodeID(p.frontier), b.keys[:0]
		for ; p.frontier < end; p.frontier++ {
			b.keys = packed.AppendKey(b.keys, g.table.Key(uint32(p.frontier)))
		}
		p.cut++
		p.todo <- b
	}
}

func (p *pipeline) close() {
	close(p.todo)
	for range p.todo { // nobody needs these now
	}
	p.helpers.Wait()
}
