package plan

// Nowhere stands for no place.
const Nowhere = -1

// Track is where pieces of one kind can stand on the empty board, and how they get
// from place to place. A place is the top-left cell of a piece's box.
type Track struct {
	Form
	Places Set
	// Cells holds what a piece covers at each place, and Next the place one step
	// up, down, left and right, or Nowhere.
	Cells []Set
	Next  [][4]int16
}

// newTrack returns the places that a piece could slide to if it were alone or, if
// whole is set, all where it fits.
func (l *Level) newTrack(p *Piece, whole bool) *Track {
	t := &Track{Form: p.Form, Cells: make([]Set, l.Rows*l.Cols), Next: make([][4]int16, l.Rows*l.Cols)}
	queue := make([]uint8, 0, 16)
	visit := func(row, col int) int16 {
		if row < 0 || col < 0 || row+p.Height > l.Rows || col+p.Width > l.Cols {
			return Nowhere
		}
		place := uint8(row*l.Cols + col)
		if !t.Places.Has(place) {
			var cells Set
			for offset := range p.Shape.All {
				cells.Add(place + offset)
			}
			if cells.Meets(&p.Barred) {
				return Nowhere
			}
			t.Places.Add(place)
			t.Cells[place], queue = cells, append(queue, place)
		}
		return int16(place)
	}
	visit(l.At(p.Place))
	for cell := 0; whole && cell < len(t.Cells); cell++ {
		visit(l.At(uint8(cell)))
	}
	for i := 0; i < len(queue); i++ {
		row, col := l.At(queue[i])
		next := [4]int16{Nowhere, Nowhere, Nowhere, Nowhere}
		if p.Upright {
			next[0], next[1] = visit(row-1, col), visit(row+1, col)
		}
		if p.Sideways {
			next[2], next[3] = visit(row, col-1), visit(row, col+1)
		}
		t.Next[queue[i]] = next
	}
	return t
}

// Reach appends the other places that one move takes a piece to, nearest first
// unless the rule is Line. Taken holds the cells of the other pieces.
func (t *Track) Reach(dst []uint8, from uint8, taken *Set, rule Rule) []uint8 {
	first := len(dst)
	for d, next := range t.Next[from] {
		for ; next != Nowhere && !t.Cells[next].Meets(taken); next = t.Next[next][d] {
			dst = append(dst, uint8(next))
			if rule != Line {
				break
			}
		}
	}
	if rule != Move || len(dst) == first {
		return dst
	}
	var seen Set
	seen.Add(from)
	for _, place := range dst[first:] {
		seen.Add(place)
	}
	for i := first; i < len(dst); i++ {
		for _, next := range t.Next[dst[i]] {
			if next != Nowhere && !seen.Has(uint8(next)) && !t.Cells[next].Meets(taken) {
				seen.Add(uint8(next))
				dst = append(dst, uint8(next))
			}
		}
	}
	return dst
}

// Distances returns the moves between a place and each other, around the taken
// cells, or Nowhere.
func (t *Track) Distances(from uint8, taken *Set, rule Rule) []int16 {
	distances := make([]int16, len(t.Cells))
	for i := range distances {
		distances[i] = Nowhere
	}
	distances[from] = 0
	var queue, reached [MaxCells]uint8
	queue[0] = from
	// Under the move rule the first move reaches all that any can.
	for i, end := 0, 1; i < end && (i == 0 || rule != Move); i++ {
		for _, place := range t.Reach(reached[:0], queue[i], taken, rule) {
			if distances[place] == Nowhere {
				distances[place], queue[end] = distances[queue[i]]+1, place
				end++
			}
		}
	}
	return distances
}

// Route spells a shortest path between two places, which one move must join.
func (t *Track) Route(from, to uint8, taken *Set) string {
	steps := t.Distances(to, taken, Step)
	path := make([]byte, 0, steps[from])
	for at := from; at != to; {
		for d, next := range t.Next[at] {
			if next != Nowhere && steps[next] == steps[at]-1 {
				path, at = append(path, "udlr"[d]), uint8(next)
				break
			}
		}
	}
	return string(path)
}
