package engine_test

import (
	"container/heap"
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
)

// The yardstick for the benchmarks: search as a textbook writes it, with states
// as strings in a map. It shares no code with the engine.

type textbook struct {
	start    string
	children func(state string) []string
	solved   func(state string) bool
	estimate func(state string) int
}

// bfs returns the optimum, or -1, and the number of states seen.
func (p textbook) bfs(pastGoals bool) (optimum, states int) {
	depth, queue := map[string]int{p.start: 0}, []string{p.start}
	for optimum = -1; len(queue) > 0; queue = queue[1:] {
		if optimum < 0 && p.solved(queue[0]) {
			optimum = depth[queue[0]]
			if !pastGoals {
				break
			}
		}
		for _, child := range p.children(queue[0]) {
			if _, seen := depth[child]; !seen {
				depth[child], queue = depth[queue[0]]+1, append(queue, child)
			}
		}
	}
	return optimum, len(depth)
}

type waiting struct {
	state string
	g, h  int
}

type frontier []waiting

func (f frontier) Len() int      { return len(f) }
func (f frontier) Swap(i, j int) { f[i], f[j] = f[j], f[i] }
func (f frontier) Less(i, j int) bool {
	a, b := f[i].g+f[i].h, f[j].g+f[j].h
	return a < b || a == b && f[i].h < f[j].h
}
func (f *frontier) Push(x any) { *f = append(*f, x.(waiting)) }
func (f *frontier) Pop() (x any) {
	x, *f = (*f)[len(*f)-1], (*f)[:len(*f)-1]
	return x
}

func (p textbook) astar() (optimum int) {
	best, open := map[string]int{p.start: 0}, &frontier{{state: p.start}}
	for open.Len() > 0 {
		n := heap.Pop(open).(waiting)
		if p.solved(n.state) {
			return n.g
		}
		if n.g > best[n.state] {
			continue
		}
		for _, child := range p.children(n.state) {
			if g, seen := best[child]; !seen || g > n.g+1 {
				best[child] = n.g + 1
				heap.Push(open, waiting{child, n.g + 1, p.estimate(child)})
			}
		}
	}
	return -1
}

// textbookWater writes a state as its sorted tubes. Each colour fills one tube.
func textbookWater(p *water.Position) textbook {
	write := func(tubes []string) string { slices.Sort(tubes); return strings.Join(tubes, " ") }
	tubes := make([]string, p.Len())
	for i := range tubes {
		for _, colour := range p.Tube(i) {
			tubes[i] += string(rune('!' + colour))
		}
	}
	estimate := func(state string) (h int) {
		var bottom [128]bool
		for tube := range strings.FieldsSeq(state) {
			if bottom[tube[0]] {
				h++
			}
			bottom[tube[0]] = true
			for i := 1; i < len(tube); i++ {
				if tube[i] != tube[i-1] {
					h++
				}
			}
		}
		return h
	}
	children := func(state string) (list []string) {
		tubes := strings.Split(state, " ")
		for i, from := range tubes {
			top := from[max(len(from)-1, 0):]
			for j, to := range tubes {
				if i != j && from != "" && len(to) < p.Capacity() && (to == "" || strings.HasSuffix(to, top)) {
					keep, next := max(len(strings.TrimRight(from, top)), len(from)+len(to)-p.Capacity()), slices.Clone(tubes)
					next[i], next[j] = from[:keep], to+from[keep:]
					list = append(list, write(next))
				}
			}
		}
		return list
	}
	return textbook{write(tubes), children, func(state string) bool { return estimate(state) == 0 }, estimate}
}

// textbookKlotski writes a state as a grid: a piece's top-left cell holds its
// size, its other cells '+', and a hole '.'.
func textbookKlotski(p *klotski.Position) textbook {
	l := p.Layout()
	const hero = 0x80
	paint := func(grid []byte, at klotski.Cell, code byte, corner, rest byte) {
		for row := range int(code>>3&7) + 1 {
			for col := range int(code&7) + 1 {
				grid[(at.Row+row)*l.Cols+at.Col+col] = rest
			}
		}
		grid[at.Row*l.Cols+at.Col] = corner
	}
	fits := func(grid []byte, at klotski.Cell, code byte) bool {
		height, width := int(code>>3&7)+1, int(code&7)+1
		ok := at.Row >= 0 && at.Col >= 0 && at.Row+height <= l.Rows && at.Col+width <= l.Cols
		for i := 0; ok && i < height*width; i++ {
			ok = grid[(at.Row+i/width)*l.Cols+at.Col+i%width] == '.'
		}
		return ok
	}
	start := []byte(strings.Repeat(".", l.Rows*l.Cols))
	for _, wall := range l.Walls {
		paint(start, wall, 0, '+', '+')
	}
	for _, piece := range l.Pieces {
		code := byte(0x40 | (piece.Height-1)<<3 | (piece.Width - 1))
		if piece.Letter == l.Hero().Piece {
			code |= hero
		}
		paint(start, piece.Cell, code, code, '+')
	}
	children := func(state string) (list []string) {
		for i, code := range []byte(state) {
			if code < 0x40 {
				continue
			}
			without, places := []byte(state), []klotski.Cell{{Row: i / l.Cols, Col: i % l.Cols}}
			paint(without, places[0], code, '.', '.')
			for n := 0; n < len(places); n++ {
				for _, d := range [...][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
					at := klotski.Cell{Row: places[n].Row + d[0], Col: places[n].Col + d[1]}
					if fits(without, at, code) && !slices.Contains(places, at) {
						next := slices.Clone(without)
						paint(next, at, code, code, '+')
						places, list = append(places, at), append(list, string(next))
					}
				}
			}
		}
		return list
	}
	return textbook{start: string(start), children: children, solved: func(state string) bool { return state[l.Hero().Row*l.Cols+l.Hero().Col] >= hero }}
}

func TestTheTextbookSolverIsRight(t *testing.T) {
	if optimum, states := textbookKlotski(classic(t)).bfs(true); optimum != 81 || states != 25955 {
		t.Errorf("the classic layout: %d moves, %d states", optimum, states)
	}
	for seed := range uint64(12) {
		p := deal(t, 11, 4+int(seed%2), 2, seed)
		verify(t, p, engine.Options{}, solve(t, p, engine.Options{}), textbookWater(p).astar())
	}
}
