package grader

import (
	"slices"

	"puzzlescope/internal/student"
)

// descent is the rule of depth-first search: it may back out of a state only when all
// that it first found there is expanded. That holds for recursion and for a stack,
// whether states are marked when pushed or when popped, and in any order of children.
type descent struct {
	space *student.Space
	// path leads from the start to the state just expanded.
	path []*student.State
	// finder is the state at whose expansion each was first seen.
	finder   map[*student.State]*student.State
	expanded map[*student.State]bool
}

func newDescent(space *student.Space) *descent {
	return &descent{space: space, finder: map[*student.State]*student.State{space.Start(): nil}, expanded: map[*student.State]bool{}}
}

// take follows an expansion. If it backs out too soon, it returns a state that was left waiting.
func (d *descent) take(s *student.State) (waiting *student.State) {
	depth := len(d.path)
	for ; depth > 0; depth-- {
		parent := d.path[depth-1]
		children := d.space.Successors(parent)
		if parent == s || slices.ContainsFunc(children, func(c student.Successor) bool { return c.State == s }) {
			break
		}
		for _, c := range children {
			if d.finder[c.State] == parent && !d.expanded[c.State] {
				return c.State
			}
		}
	}
	d.path, d.expanded[s] = append(d.path[:depth], s), true
	for _, c := range d.space.Successors(s) {
		if _, seen := d.finder[c.State]; !seen {
			d.finder[c.State] = s
		}
	}
	return nil
}
