package guide

import (
	"cmp"
	"slices"
	"strconv"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/engine/water/mystery"
)

// merge takes in a later picture of the same level. It may show the present
// position, one further along the planned moves, an earlier one such as the start,
// or one that is a single other move away. It fails if it shows none of them.
func (n notebook) merge(later engine.Position, planned []engine.Move) (notebook, bool) {
	shot, ok := later.(*water.Position)
	if !ok {
		return n, false
	}
	told, ok := n.inTubesOf(shot)
	if !ok {
		return n, false
	}
	var ways [][]engine.Move
	for i := range len(planned) + 1 {
		ways = append(ways, slices.Concat(n.made, planned[:i]))
	}
	for i := range n.made {
		ways = append(ways, n.made[:i])
	}
	if wider, err := open(told, n.made); err == nil {
		for _, move := range wider.now.Moves() {
			ways = append(ways, append(slices.Clip(n.made), move))
		}
	}
	start, _ := open(told, nil) // with no moves it cannot fail
	for _, made := range ways {
		there, err := start.replay(made)
		if err != nil {
			continue
		}
		if pairs, ok := pairColours(there.now, shot); ok {
			merged, err := there.learn(shot, pairs)
			return merged, err == nil
		}
	}
	return n, false
}

// inTubesOf returns the start with the tubes and rows of a picture, which may have
// gained or lost extra tubes at the end.
func (n notebook) inTubesOf(shot *water.Position) (*water.Position, bool) {
	tubes, shared := n.told.Tubes(), min(n.told.Len(), shot.Len())
	if !slices.Equal(n.told.Capacities()[:shared], shot.Capacities()[:shared]) || len(slices.Concat(tubes[shared:]...)) > 0 {
		return nil, false
	}
	look := n.told.Look()
	if rows := shot.Look().Rows; rows != nil {
		look.Rows = rows
	}
	p, err := mystery.Build(shot.Capacities(), append(tubes[:shared], make([][]string, shot.Len()-shared)...), n.told.Rule(), look)
	return p, err == nil
}

// pairColours maps a picture's names to ours, if it shows the same position wherever
// both have seen the units. Each picture names its colours afresh.
func pairColours(ours, shot *water.Position) (map[string]string, bool) {
	for i := range ours.Len() {
		if len(ours.Tube(i)) != len(shot.Tube(i)) {
			return nil, false
		}
	}
	pairs, back, theirs := map[string]string{}, map[string]string{}, slices.Concat(shot.Tubes()...)
	for i, own := range slices.Concat(ours.Tubes()...) {
		other := theirs[i]
		if own == water.Unseen || other == water.Unseen {
			continue
		}
		if cmp.Or(pairs[other], own) != own || cmp.Or(back[own], other) != other {
			return nil, false
		}
		pairs[other], back[own] = own, other
	}
	ourShades, theirShades := ours.Look().Shades, shot.Look().Shades
	for other, own := range pairs {
		a, ourShade := ourShades[own]
		b, theirShade := theirShades[other]
		if ourShade && theirShade && !alike(a, b) || len(ourShades)+len(theirShades) == 0 && own != other {
			return nil, false
		}
	}
	return pairs, len(pairs) > 0
}

// alike reports whether two shades may be one colour in two pictures.
func alike(a, b uint32) bool {
	const tolerance = 24
	for shift := 0; shift < 24; shift += 8 {
		if d := int(a>>shift&0xff) - int(b>>shift&0xff); max(d, -d) > tolerance {
			return false
		}
	}
	return true
}

// learn adds the units that a picture of the present position shows for the first
// time. They have never moved, so they have the same places in the start.
func (n notebook) learn(shot *water.Position, pairs map[string]string) (notebook, error) {
	look, theirShades := n.told.Look(), shot.Look().Shades
	if look.Shades == nil {
		look.Shades = map[string]uint32{}
	}
	for _, other := range shot.Colours() {
		if other == water.Unseen {
			continue
		}
		if pairs[other] == "" {
			pairs[other] = n.nameFor(other, theirShades, pairs)
		}
		if shade, ok := theirShades[other]; ok {
			look.Shades[pairs[other]] = shade
		}
	}
	tubes, theirs := n.told.Tubes(), shot.Tubes()
	for i, tube := range n.now.Tubes() {
		for height, own := range tube {
			if own == water.Unseen && theirs[i][height] != water.Unseen {
				tubes[i][height] = pairs[theirs[i][height]]
			}
		}
	}
	told, err := mystery.Refill(n.told.WithLook(look), tubes)
	if err != nil {
		return n, err
	}
	return open(told, n.made)
}

// nameFor names a colour that a picture shows only where we had seen nothing. It may
// be one of ours that the phone has covered again after a restart.
func (n notebook) nameFor(other string, theirShades map[string]uint32, pairs map[string]string) string {
	paired := map[string]bool{}
	for _, own := range pairs {
		paired[own] = true
	}
	names, ourShades := n.told.Colours(), n.told.Look().Shades
	for _, own := range names {
		a, ourShade := ourShades[own]
		b, theirShade := theirShades[other]
		if both := ourShade && theirShade; !paired[own] && (both && alike(a, b) || !both && own == other) {
			return own
		}
	}
	name := other
	for i := 2; paired[name] || slices.Contains(names, name); i++ {
		name = other + strconv.Itoa(i)
	}
	return name
}
