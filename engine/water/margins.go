package water

import "math/bits"

// margins says of a failed search how narrowly it failed: for each colour, the
// least extra slack that would have let it do anything more, anywhere in the
// search. With less than that, the search would have failed in just the same way.
//
// Say a red unit can go onto another red, using 1 of red's slack, and every line
// after that fails. If red was never short by less than 2 in any of them, keeping
// that 1 would have saved nothing, and no line without the pour need be tried.
//
// A margin takes four bits, in unary, so that the least of two is their OR: bit i
// means "i+1 or less", except that the last stands for any amount. One further
// margin, after the colours', says whether more waste would have helped. The last words
// are the set of colours that the search uncovered.
type margins []uint64

func marginWords(colours int) int { return colours/16 + 1 + colours/64 + 1 }

// uncover records that a run of a colour came to the top.
func (m margins) uncover(colour int) { m[len(m)-1-colour/64] |= 1 << (colour % 64) }

func (m margins) uncovered(colour int) bool { return m[len(m)-1-colour/64]>>(colour%64)&1 == 1 }

// unary writes an amount as a margin, which is none if it is not above 0.
func unary(short int16) uint64 {
	const table uint64 = 0b1000_1100_1110_1111_0000 // from the right: for 0, 1, 2, 3 and more
	return table >> (4 * uint(max(0, min(int(short), 4))) % 64) & 0b1111
}

// note records that a colour was short of slack by some amount.
func (m margins) note(colour int, short int16) {
	m[uint(colour)/16] |= unary(short) << (uint(colour) % 16 * 4)
}

func (m margins) set(colour int, margin uint64) {
	word, shift := &m[uint(colour)/16], uint(colour)%16*4
	*word = *word&^(0b1111<<shift) | margin<<shift
}

func (m margins) get(colour int) uint64 { return m[colour/16] >> (colour % 16 * 4) & 0b1111 }

// merge lowers each margin to the other's.
func (m margins) merge(other margins) {
	for i, word := range other {
		m[i] |= word
	}
}

// spend takes an amount off a colour's margin, if the margin is greater.
func (m margins) spend(colour int, amount int16) bool {
	margin := m.get(colour)
	if margin&(1<<amount-1) != 0 {
		return false
	}
	if margin != 0 {
		m.note(colour, int16(bits.TrailingZeros64(margin))+1-amount)
	}
	return true
}
