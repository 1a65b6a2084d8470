package engine_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
)

// This file is written from the words of "Reproducing the counts" in
// docs/algorithms.md, and uses only the rule books. Change the two together.

type plainChild struct {
	rank []int
	engine.Position
}

// waterChildren returns a state's name and its children, in any order.
func waterChildren(p *water.Position, swap bool) (name []int, children []plainChild) {
	order, heights := make([]int, p.Len()), p.Capacities()
	for i := range order {
		order[i] = i
	}
	if swap {
		slices.SortFunc(order, func(a, b int) int { return cmp.Or(heights[b]-heights[a], slices.Compare(p.Tube(a), p.Tube(b))) })
	}
	for i, from := range order {
		for _, colour := range p.Tube(from) {
			name = append(name, int(colour))
		}
		name = append(name, -1)
		for j, to := range order {
			if next, err := p.Apply(water.Pour{From: from, To: to}.Move()); err == nil {
				children = append(children, plainChild{[]int{i, -min(len(p.Tube(to)), 1), j}, next})
			}
		}
	}
	return name, children
}

func klotskiChildren(p *klotski.Position, swap bool) (name []int, children []plainChild) {
	l := p.Layout()
	rank := func(i int) int {
		piece, group := l.Pieces[i], i
		if piece.Letter == l.Hero().Piece && len(l.Targets) == 1 {
			group = -1
		} else if swap && len(l.Targets) == 1 {
			group = slices.IndexFunc(l.Pieces, func(q klotski.Piece) bool {
				return q.Letter != l.Hero().Piece && q.Height == piece.Height && q.Width == piece.Width
			})
		}
		return (group*l.Rows+piece.Row)*l.Cols + piece.Col
	}
	for i := range l.Pieces {
		name = append(name, rank(i))
	}
	for _, move := range p.Moves() {
		slide, _ := klotski.ParseSlide(move)
		next, _ := p.Apply(move)
		i := slices.IndexFunc(l.Pieces, func(q klotski.Piece) bool { return q.Letter == slide.Piece })
		to := next.(*klotski.Position).Layout().Pieces[i]
		children = append(children, plainChild{[]int{rank(i), to.Row, to.Col}, next})
	}
	slices.Sort(name)
	return name, children
}

func plainState(p engine.Position, swap bool) (name string, children []plainChild) {
	var numbers []int
	switch p := p.(type) {
	case *water.Position:
		numbers, children = waterChildren(p, swap)
	case *klotski.Position:
		numbers, children = klotskiChildren(p, swap)
	}
	slices.SortFunc(children, func(a, b plainChild) int { return slices.Compare(a.rank, b.rank) })
	return fmt.Sprint(numbers), children
}

// plainSearch returns the length found or -1, and the counts expanded, generated and stored.
func plainSearch(start engine.Position, o engine.Options) (counts [4]int) {
	type node struct {
		engine.Position
		age, g, h int
	}
	swap, seen := o.Symmetry == engine.SwapSymmetry, map[string]*node{}
	create := func(name string, p engine.Position, g int) *node {
		seen[name] = &node{Position: p, age: len(seen), g: g}
		for _, share := range p.(informed).Shares(o) {
			seen[name].h += share.H
		}
		return seen[name]
	}
	before := map[engine.Algorithm]func(a, b *node) int{
		engine.BFS:    func(a, b *node) int { return a.age - b.age },
		engine.DFS:    func(a, b *node) int { return b.age - a.age },
		engine.Greedy: func(a, b *node) int { return cmp.Or(a.h-b.h, a.age-b.age) },
		engine.AStar:  func(a, b *node) int { return cmp.Or(a.g+a.h-b.g-b.h, a.h-b.h, a.age-b.age) },
	}[o.Algorithm]
	name, _ := plainState(start, swap)
	expanded, generated := 0, 0
	for frontier := []*node{create(name, start, 0)}; len(frontier) > 0; {
		n := slices.MinFunc(frontier, before)
		frontier = slices.DeleteFunc(frontier, func(m *node) bool { return m == n })
		if n.Solved() {
			return [4]int{n.g, expanded, generated, len(seen)}
		}
		expanded++
		_, children := plainState(n.Position, swap)
		for _, child := range children {
			generated++
			name, _ := plainState(child.Position, swap)
			switch twin := seen[name]; {
			case twin == nil:
				frontier = append(frontier, create(name, child.Position, n.g+1))
				if o.Algorithm != engine.AStar && child.Solved() {
					return [4]int{n.g + 1, expanded, generated, len(seen)}
				}
			case o.Algorithm == engine.AStar && n.g+1 < twin.g:
				twin.g, frontier = n.g+1, append(frontier, twin)
			}
		}
	}
	return [4]int{-1, expanded, generated, len(seen)}
}

func checkCounts(t fataler, p engine.Position, o engine.Options) {
	for _, o.Algorithm = range []engine.Algorithm{engine.BFS, engine.DFS, engine.Greedy, engine.AStar} {
		r := solve(t, p, o)
		got := [4]int{len(r.Moves), r.Expanded, r.Generated, r.Stored}
		if r.Status == engine.Unsolvable {
			got[0] = -1
		}
		if want := plainSearch(p, o); got != want {
			t.Fatal(fmt.Sprintf("%s %s, %+v: got %v, want %v", p, p.Rule(), o, got, want))
		}
	}
}

func TestTheDocumentedOrderReproducesTheCounts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := randomLevel(t)
		if p.Rule() == klotski.RuleLine {
			t.Skip("its order is not documented")
		}
		ruleBookWalk(t, p) // skips a big one
		checkCounts(t, p, engine.Options{
			Heuristic: rapid.SampledFrom(engine.Heuristics()).Draw(t, "heuristic"),
			Symmetry:  rapid.SampledFrom(engine.Symmetries()[:2]).Draw(t, "symmetry"),
		})
	})
	checkCounts(t, tubes(t, 4, "a b c d/d b c a/b a d a/b d c c/-/-"), engine.Options{Symmetry: engine.SwapSymmetry})
	checkCounts(t, tiles(t, 3, 4, 1, 5, 0, 3, 2), engine.Options{Symmetry: engine.SwapSymmetry})
}

// tiles lays numbers out in rows, 0 being the gap. The goal has them in order.
func tiles(t fataler, cols int, numbers ...int) engine.Position {
	cell := func(i int) klotski.Cell { return klotski.Cell{Row: i / cols, Col: i % cols} }
	l := klotski.Layout{Rows: len(numbers) / cols, Cols: cols}
	for n := 1; n < len(numbers); n++ {
		l.Pieces = append(l.Pieces, klotski.Piece{Letter: klotski.Tile(n), Cell: cell(slices.Index(numbers, n)), Height: 1, Width: 1})
		l.Targets = append(l.Targets, klotski.Target{Piece: klotski.Tile(n), Cell: cell(n - 1)})
	}
	return must(klotski.New(l))(t)
}
