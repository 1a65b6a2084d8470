// Package screenshot reads a level from a picture of any game that draws it as
// rows of upright tubes with water or balls, or of pegs with hoops or nuts.
//
// Nothing is known of a game in advance. Each picture teaches its own look, once
// it is upright (decode.go, tilt.go):
//
//  1. Things that are stacked on each other give a width, and the places of some
//     tubes. They are circles (circles.go, balls.go), solids of one hue
//     (pieces.go, pegs.go) or patches of even colour (patches.go, stacks.go,
//     floors.go).
//  2. The edges that those places share are the glass or the stand, which finds
//     the rest, empty ones included (outline.go, locate.go, holders.go,
//     stands.go, heights.go).
//  3. The steps in the stacks give the size of a unit (lattice.go).
//  4. Each cell is air, a question mark or a colour (cells.go, fill.go,
//     colours.go, names.go).
//  5. The result is kept only if it makes sense as a level and leaves nothing in
//     the picture unexplained (sense.go, covers.go). Otherwise another guess is
//     tried (choose.go).
package screenshot

// Hidden is the colour of a unit that the picture shows as a question mark.
const Hidden = -1

// Reading is what a picture shows.
type Reading struct {
	Tubes   []Tube // row by row, from the top left
	Rows    []int  // how many tubes each row has
	Colours []Colour
	Kind    Kind
	Offers  int // stubs with a lock or an advert, which stand for a tube that is not yet there
}

// Kind is what a game sorts.
type Kind int

// The kinds.
const (
	Water Kind = iota
	Balls
	Hoops // or nuts, on pegs
)

// Tube is one tube of a [Reading].
type Tube struct {
	Capacity int
	Units    []Unit // bottom first
	Covered  bool   // something is in front of it, so its units are hidden and doubtful
}

// Unit is one layer of water, or one ball.
type Unit struct {
	Colour   int // an index into [Reading.Colours], or [Hidden]
	Doubtful bool
}

// Colour is a colour as the picture has it, with a plain name that no other
// colour of the reading has.
type Colour struct {
	Name string
	RGB  uint32
}

// Read reads a PNG, JPEG or WebP file. With an error it returns as much as it
// could read, for the user to mend; that may be no tubes at all.
func Read(data []byte) (Reading, error) {
	picture, err := decode(data)
	if err != nil {
		return Reading{}, err
	}
	return read(viewsOf(straightened(picture)))
}

// filled counts the tubes of a usual size in which a colour was seen.
func (r Reading) filled() int {
	return count(r.Tubes, func(t Tube) bool { return t.Capacity > 2 && len(t.Units) > t.hidden() })
}

func (r Reading) hidden() int {
	n := 0
	for _, t := range r.Tubes {
		n += t.hidden()
	}
	return n
}

func (t Tube) hidden() int { return count(t.Units, func(u Unit) bool { return u.Colour == Hidden }) }
