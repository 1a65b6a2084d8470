package water

// A shift is the commonest move of a rack: a run goes onto its like and bares another, above
// the bottom, and neither colour is housed. It commutes with any move that stirs neither colour,
// and only one of the two orders is tried. Rank shifts by their colour, below all other moves.
// A shift is left out if the move before outranks it and commutes with it.
//
// Every rack is still reached at its least waste, although it keeps only one of its last moves.
// Of all the moves that can end a cheapest way to it, take the highest. If that were left
// out, the move before it could end the way instead, and would be higher still.

// stir is what is kept of the move that led to a rack. The zero stir leaves out nothing.
type stir struct {
	colours uint64 // those that it moved, bared or doomed
	rank    Colour
}

// topRank is that of a move that is not a shift.
const topRank = maxRack

// shifts reports whether to lift a top run onto its like is a shift.
func (r *racks) shifts(s *rack, top, under *content) bool {
	return under.breaks > 0 && !r.housed(s, top.top) && !r.housed(s, under.top)
}

// precludes reports whether a shift should have come before this move.
func (s stir) precludes(top, under *content) bool {
	return top.top < s.rank && s.colours&(top.shows|under.shows) == 0
}
