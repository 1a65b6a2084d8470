package timeline

import "strconv"

// Stride is a unit in which a search is stepped.
type Stride string

// The strides.
const (
	ByEvent Stride = "event"
	ByNode  Stride = "node"
	ByLayer Stride = "layer"
	ToEnd   Stride = "end"
)

// Place is a place in a search: after N events, once N nodes have been expanded
// and their children tested, where layer N begins, or at the end. The zero value
// is before the first event, and a place past the end means the end.
type Place struct {
	Stride Stride
	N      int
}

// String writes the place as the lab's --at takes it.
func (p Place) String() string {
	switch p.Stride {
	case ToEnd:
		return string(ToEnd)
	case ByNode, ByLayer:
		return string(p.Stride) + ":" + strconv.Itoa(p.N)
	}
	return strconv.Itoa(p.N)
}

// MaxMarks is the most nodes that can be pointed out at once.
const MaxMarks = 9
