package packed

import (
	"iter"
	"slices"
	"unsafe"
)

const (
	blockBits = 14
	blockRows = 1 << blockBits
)

// Rows is a list of fixed-width rows that grows a block at a time. One slice
// would be copied whenever it grew, and need twice the memory at that moment.
type Rows[T any] struct {
	blocks [][]T
	width  int
	len    int
}

// NewRows returns an empty list.
func NewRows[T any](width int) Rows[T] { return Rows[T]{width: width} }

// RowsOf returns a slice as a list of width 1, which cannot grow.
func RowsOf[T any](s []T) *Rows[T] {
	return &Rows[T]{blocks: slices.Collect(slices.Chunk(s, blockRows)), width: 1, len: len(s)}
}

// Make is make, for a slice that may be large and is read all over.
func Make[T any](n int) []T {
	s := make([]T, n)
	mapPages(s)
	return s
}

// Len is the number of rows.
func (r *Rows[T]) Len() int { return r.len }

// Row returns row i, which may be written to until the next Append.
func (r *Rows[T]) Row(i uint32) []T {
	at := int(i%blockRows) * r.width
	return r.blocks[i>>blockBits][at : at+r.width]
}

// At returns the only element of row i, in a list of width 1.
func (r *Rows[T]) At(i uint32) *T { return &r.blocks[i>>blockBits][i%blockRows] }

// Append adds a row and returns its index.
func (r *Rows[T]) Append(row ...T) uint32 {
	block, at := r.len>>blockBits, r.len%blockRows*r.width
	if block == len(r.blocks) || at == len(r.blocks[block]) {
		r.grow()
	}
	dst := r.blocks[block][at : at+len(row)]
	//lint:ignore S1001 rows are too short for a call to copy to pay
	for i, v := range row {
		dst[i] = v
	}
	r.len++
	return uint32(r.len - 1)
}

// Extend adds rows to a list of width 1.
func (r *Rows[T]) Extend(rows []T) {
	for len(rows) > 0 {
		last := r.Append(rows[0])
		n := copy(r.blocks[last>>blockBits][last%blockRows+1:], rows[1:])
		r.len, rows = r.len+n, rows[1+n:]
	}
}

// Spans yields the rows from one index up to another, in a list of width 1, in as
// few pieces as they lie.
func (r *Rows[T]) Spans(from, to uint32) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		for from < to {
			span := r.blocks[from>>blockBits][from%blockRows:]
			span = span[:min(uint32(len(span)), to-from)]
			if !yield(span) {
				return
			}
			from += uint32(len(span))
		}
	}
}

// grow lets the first block start small, since most searches are.
func (r *Rows[T]) grow() {
	switch {
	case len(r.blocks) == 0:
		r.blocks = append(r.blocks, make([]T, 64*r.width))
	case r.len < blockRows:
		first := make([]T, 4*len(r.blocks[0]))
		copy(first, r.blocks[0])
		r.blocks[0] = first
	default:
		// A long list takes an eighth more at once, which can have huge pages.
		size := blockRows * r.width
		r.blocks = slices.AppendSeq(r.blocks, slices.Chunk(Make[T](size*(1+len(r.blocks)/8)), size))
	}
}

// Truncate keeps the first n rows, and the memory of the rest for reuse.
func (r *Rows[T]) Truncate(n int) { r.len = n }

// Memory is the size of the blocks in bytes.
func (r *Rows[T]) Memory() int64 {
	if len(r.blocks) == 0 {
		return 0
	}
	return int64(len(r.blocks)) * Bytes(r.blocks[0])
}

// Clone returns a copy that shares nothing.
func (r *Rows[T]) Clone() Rows[T] {
	clone := Rows[T]{width: r.width, len: r.len}
	for _, block := range r.blocks {
		clone.blocks = append(clone.blocks, Clone(block))
	}
	return clone
}

// Bytes is the memory behind a slice.
func Bytes[T any](s []T) int64 {
	var element T
	return int64(cap(s)) * int64(unsafe.Sizeof(element))
}

// Clone copies a slice with its capacity, so that a cloned search reports the
// same memory as the original at every step.
func Clone[T any](s []T) []T { return append(make([]T, 0, cap(s)), s...) }
