package screenshot

import (
	"iter"
	"slices"

	"puzzlescope/i18n"
)

// finding is what came of reading a picture in one way: a level, a part of one
// with the cause why it is no more, or nothing.
type finding struct {
	Reading
	cause error
}

func (f finding) sound() bool { return f.Tubes != nil && f.cause == nil }

// overlooks reports whether a reading makes sense only by leaving out something
// that a refused one saw.
func (f finding) overlooks(refused finding) bool {
	if refused.Kind == Hoops && f.Kind != Hoops { // which pass for water without its empty tubes
		return len(f.Tubes) < len(refused.Tubes) || !f.equalTubes()
	}
	return f.filled() < refused.filled() && len(f.Tubes) < len(refused.Tubes) && refused.equalTubes()
}

// read looks for each kind of game, the most distinctive first.
func read(v views) (Reading, error) {
	var partial finding
	for _, reader := range [...]func(views) finding{readBalls, readPegs, readTubes} {
		switch f := reader(v); {
		case f.sound() && !f.overlooks(partial):
			return f.Reading, nil
		case f.cause != nil && partial.Tubes == nil:
			partial = f
		}
	}
	if partial.Tubes == nil {
		return Reading{}, i18n.Errorf("no level of tubes or pegs was found in this picture; only sorting games are read from screenshots, so type in sliding blocks")
	}
	return partial.Reading, partial.cause
}

// readTubes tries the likeliest guesses until one gives a reading that proves
// itself, or two agree.
func readTubes(v views) finding {
	var partial finding
	var sound []finding
	tried, repeats := 0, 0
	for g := range allGuesses(v[1].picture, v[1].edges) {
		f := g.read(v)
		switch {
		case f.cause != nil && partial.Tubes == nil:
			partial = f
		case f.cause != nil && f.agrees(partial):
			repeats++
		case !f.sound(), f.overlooks(partial):
		case f.equalTubes() && f.hidden() == 0 && len(sound) == 0, slices.ContainsFunc(sound, f.agrees):
			return f
		default:
			sound = append(sound, f)
		}
		tried++
		if repeats == 2 || len(sound) > 0 && tried >= 4 {
			break
		}
	}
	if len(sound) == 0 {
		return partial
	}
	// A slip makes equal tubes look unequal, and hardly ever the reverse.
	return sound[max(0, slices.IndexFunc(sound, finding.equalTubes))]
}

// allGuesses yields the best guesses from the picture, and then from its hues alone.
func allGuesses(picture *raster, edges *grid[gradient]) iter.Seq[guess] {
	return func(yield func(guess) bool) {
		for _, hues := range [...]bool{false, true} {
			view, most := edges, 4
			if hues {
				view, most = gradients(unshaded(picture)), 2
			}
			all := guesses(picture, view)
			for _, g := range all[:min(len(all), most)] {
				if !yield(g) {
					return
				}
			}
		}
	}
}

// read follows one guess through.
func (g guess) read(v views) (partial finding) {
	s := newSurvey(v, g.width)
	s.findFloors(g.stacks)
	if !s.learnOutline(0.37) || !s.locate() {
		return finding{}
	}
	for _, l := range s.lattices() {
		if !s.fill(l) {
			continue
		}
		f := s.judge()
		// With hidden units the counts prove too little to back a second choice.
		if f.sound() && (partial.cause == nil || f.hidden() == 0) {
			return f
		}
		if partial.cause == nil && !f.sound() {
			partial = f
		}
		if f := s.judgeTidied(); f.sound() {
			return f
		}
	}
	return partial
}

// judge finds the capacity at which the cells make a level. When no tube is
// full, some of the headroom is for units.
func (s *survey) judge() (first finding) {
	for spare := s.spare; spare >= 0; spare-- {
		f := finding{Reading: s.reading(spare)}
		if !f.plausible() {
			continue
		}
		f.cause = s.check(&f.Reading)
		if f.sound() && (first.Tubes == nil || f.hidden() == 0) {
			// Half-full tubes pass for full ones of a level that has each colour twice.
			if capacity := f.usualCapacity(); spare < capacity || slices.Min(f.counts()) < 2*capacity {
				return f
			}
		} else if first.Tubes == nil {
			first = f
		}
	}
	return first
}

// judgeTidied takes away what may be no unit at all. That is a guess, which only
// the counts of a whole level with equal tubes can bear out.
func (s *survey) judgeTidied() finding {
	proven := func(f finding) bool { return f.sound() && f.equalTubes() && f.hidden() == 0 }
	if s.countCells(func(c cell) bool { return c.hidden }) == 0 && s.dropStrays() {
		if f := s.judge(); proven(f) {
			return f
		}
	}
	if s.clearScenery() {
		if f := s.judge(); proven(f) && f.dealt() {
			return f
		}
	}
	return finding{}
}

// judgeLifted is [survey.judge] where a unit may hang above the tube that it was
// taken from. The counts decide whether it belongs.
func (s *survey) judgeLifted() finding {
	s.findHidden()
	s.dropAir()
	plain := s.judge()
	i := slices.IndexFunc(s.tubes, func(t *tube) bool { return t.lifted != nil && len(t.cells) < t.capacity })
	if i < 0 || plain.sound() && plain.hidden() == 0 {
		return plain
	}
	s.tubes[i].cells = append(s.tubes[i].cells, *s.tubes[i].lifted)
	s.findHidden()
	s.dropAir()
	if f := s.judge(); f.sound() {
		return f
	}
	return plain
}

func (r Reading) equalTubes() bool {
	return !slices.ContainsFunc(r.Tubes, func(t Tube) bool { return t.Capacity != r.Tubes[0].Capacity })
}

// dealt reports whether every tube is full or empty, as at the start of a level.
func (r Reading) dealt() bool {
	return !slices.ContainsFunc(r.Tubes, func(t Tube) bool { return len(t.Units)%t.Capacity != 0 })
}

// agrees reports whether two readings have the same shape.
func (r Reading) agrees(other finding) bool {
	return len(r.Colours) == len(other.Colours) && slices.EqualFunc(r.Tubes, other.Tubes, func(t, u Tube) bool {
		return t.Capacity == u.Capacity && len(t.Units) == len(u.Units) && t.hidden() == u.hidden()
	})
}
