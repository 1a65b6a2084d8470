package plan

import "math/bits"

// MaxCells is the size of the largest board.
const MaxCells = 256

// Set is a set of cells or places, which are numbered row by row.
type Set [MaxCells / 64]uint64

// Add puts a cell in the set.
func (s *Set) Add(cell uint8) { s[cell/64] |= 1 << (cell % 64) }

// Has reports whether a cell is in the set.
func (s *Set) Has(cell uint8) bool { return s[cell/64]>>(cell%64)&1 != 0 }

// Meets reports whether two sets share a cell.
func (s *Set) Meets(t *Set) bool { return s[0]&t[0]|s[1]&t[1]|s[2]&t[2]|s[3]&t[3] != 0 }

// Flip adds the cells of another set that this one lacks, and removes the others.
func (s *Set) Flip(t *Set) { s[0], s[1], s[2], s[3] = s[0]^t[0], s[1]^t[1], s[2]^t[2], s[3]^t[3] }

// Merge adds the cells of another set.
func (s *Set) Merge(t *Set) { s[0], s[1], s[2], s[3] = s[0]|t[0], s[1]|t[1], s[2]|t[2], s[3]|t[3] }

// Without returns the cells that another set lacks.
func (s *Set) Without(t *Set) Set { return Set{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2], s[3] &^ t[3]} }

// Len counts the cells.
func (s *Set) Len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// All yields the cells in order.
func (s *Set) All(yield func(uint8) bool) {
	for w, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(uint8(64*w + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}
