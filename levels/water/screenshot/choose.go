package screenshot

import (
	"iter"
	"slices"

	"puzzlescope/i18n"
)

// read tries the likeliest guesses until one gives a reading that proves itself,
// or two agree.
func read(picture *raster) (Reading, error) {
	var partial Reading
	var sound []Reading
	tried, repeats := 0, 0
	cause := i18n.Errorf("no tubes were found in this picture; it should be an upright screenshot of a Water Sort or Ball Sort level")
	for g := range allGuesses(picture) {
		reading, err := g.read(picture)
		switch {
		case err != nil && partial.Tubes == nil:
			partial, cause = reading, err
		case err != nil && reading.agrees(partial):
			repeats++
		case err != nil, reading.Tubes == nil:
		case reading.filled() < partial.filled() && len(reading.Tubes) < len(partial.Tubes) && partial.equalTubes():
			// Sense is cheaply made by overlooking the tube that spoils it.
		case reading.equalTubes() && reading.hidden() == 0 && len(sound) == 0, slices.ContainsFunc(sound, reading.agrees):
			return reading, nil
		default:
			sound = append(sound, reading)
		}
		tried++
		if repeats == 2 || len(sound) > 0 && tried >= 4 {
			break
		}
	}
	if len(sound) == 0 {
		return partial, cause
	}
	// A slip makes equal tubes look unequal, and hardly ever the reverse.
	return sound[max(0, slices.IndexFunc(sound, Reading.equalTubes))], nil
}

// allGuesses yields the best guesses from the picture, and then from its hues alone.
func allGuesses(picture *raster) iter.Seq[guess] {
	return func(yield func(guess) bool) {
		for _, hues := range [...]bool{false, true} {
			view, most := picture, 4
			if hues {
				view, most = unshaded(picture), 2
			}
			all := guesses(picture, gradients(view))
			for _, g := range all[:min(len(all), most)] {
				if !yield(g) {
					return
				}
			}
		}
	}
}

// read follows one guess through. The reading is empty if it led nowhere.
func (g guess) read(picture *raster) (partial Reading, cause error) {
	s := newScene(picture, g)
	if !s.learnOutline() || !s.locate() {
		return Reading{}, nil
	}
	for _, l := range s.lattices() {
		if !s.fill(l) {
			continue
		}
		// When no tube is full, some of the headroom is for units.
		for spare := s.spare; spare >= 0; spare-- {
			reading := s.reading(spare)
			if !reading.plausible() {
				break
			}
			err := s.check(&reading)
			// With hidden units the counts prove too little to back a second choice.
			if err == nil && (cause == nil || reading.hidden() == 0) {
				return reading, nil
			}
			if cause == nil {
				partial, cause = reading, err
			}
		}
		if cause != nil && s.clearScenery() {
			reading := s.reading(s.spare)
			if reading.plausible() && reading.equalTubes() && reading.hidden() == 0 && s.check(&reading) == nil && reading.dealt() {
				return reading, nil
			}
		}
	}
	return partial, cause
}

func (r Reading) equalTubes() bool {
	return !slices.ContainsFunc(r.Tubes, func(t Tube) bool { return t.Capacity != r.Tubes[0].Capacity })
}

// dealt reports whether every tube is full or empty, as at the start of a level.
func (r Reading) dealt() bool {
	return !slices.ContainsFunc(r.Tubes, func(t Tube) bool { return len(t.Units)%t.Capacity != 0 })
}

// agrees reports whether two readings have the same shape.
func (r Reading) agrees(other Reading) bool {
	return len(r.Colours) == len(other.Colours) && slices.EqualFunc(r.Tubes, other.Tubes, func(t, u Tube) bool {
		return t.Capacity == u.Capacity && len(t.Units) == len(u.Units) && t.hidden() == u.hidden()
	})
}
