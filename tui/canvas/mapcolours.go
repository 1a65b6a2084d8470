package canvas

import "puzzlescope/engine/statemap"

// MapColours are those of a map on one kind of background, as 0xrrggbb.
type MapColours struct {
	Unseen, Lost, Goal, Frontier, Path uint32
	// Edge is a move not yet tried, Seen one that led to a seen state, and Losing the
	// one that lost a game.
	Edge, Seen, Losing uint32
	// forward and backward run from the first layer to the last.
	forward, backward []uint32
}

// MapColoursFor returns the colours for a dark or a light background.
func MapColoursFor(dark bool) MapColours {
	if dark {
		return MapColours{
			0x565e73, 0x7a4c50, 0xff6b9d, 0xffd54a, 0xffffff, 0x444b5c, 0xc98a5a, 0xff5147,
			[]uint32{0x7b61ff, 0x3f8cff, 0x22c7e6, 0x2fd98f}, []uint32{0xe0709a, 0xc56bf0},
		}
	}
	return MapColours{
		0xb4b1aa, 0xd6aaa6, 0xd81b60, 0xf08000, 0x1a1a1a, 0xcfccc4, 0xa8683a, 0xd01f12,
		[]uint32{0x5236d6, 0x1662d0, 0x0790ad, 0x14964f}, []uint32{0xb83a6c, 0x8a2fc0},
	}
}

// Layer is the colour of a state that is done, some percent of the way from the
// first layer to the last.
func (c MapColours) Layer(status statemap.Status, percent int) uint32 {
	ramp := c.forward
	if status == statemap.DoneBackward {
		ramp = c.backward
	}
	along := min(percent, 99) * (len(ramp) - 1)
	return Mix(ramp[along/100], ramp[along/100+1], along%100)
}
