package mystery

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
)

// shuffle deals colours into full tubes, and adds empty tubes of some capacities.
func shuffle(t testing.TB, random *rand.Rand, colours, capacity int, extra ...int) *water.Position {
	var all []string
	for c := range colours {
		all = append(all, slices.Repeat([]string{fmt.Sprint("c", c)}, capacity)...)
	}
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	tubes := append(slices.Collect(slices.Chunk(all, capacity)), make([][]string, len(extra))...)
	return must(water.New(append(slices.Repeat([]int{capacity}, colours), extra...), tubes))(t)
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// phone knows a level, and shows only what has been uncovered.
type phone struct {
	truth  *water.Position
	hidden []int // by tube
}

func newPhone(truth *water.Position) *phone {
	p := &phone{truth, make([]int, truth.Len())}
	for i := range p.hidden {
		p.uncover(i, len(truth.Tube(i)))
	}
	return p
}

func (p *phone) uncover(tube, height int) {
	run := water.TopRun(p.truth.Tube(tube)[:height])
	p.hidden[tube] = height - run
}

func (p *phone) shown(t testing.TB) *water.Position {
	tubes := p.truth.Tubes()
	for i, n := range p.hidden {
		copy(tubes[i], slices.Repeat([]string{water.Unseen}, n))
	}
	return must(Refill(p.truth, tubes))(t)
}

// record is how a level went.
type record struct {
	end               Kind
	restarts, advised int
	chance            float64 // as first advised
}

// play follows the advice to the end, and checks each piece against the true level.
func (p *phone) play(t testing.TB) (r record) {
	var made []engine.Move
	for ; r.advised < 1000; r.advised++ {
		advice := must(Advise(t.Context(), p.shown(t), made, engine.Options{}))(t)
		if r.advised == 0 {
			r.chance = advice.Chance
		}
		before := len(made)
		made = append(made, advice.Moves...)
		frames := must(engine.Replay(p.truth, made))(t)
		last := frames[len(made)]
		switch r.end = advice.Kind; {
		case r.end == Solved && last.Solved(), r.end == Unsolvable:
			return r
		case r.end == Restart && engine.Winnable(t.Context(), last, engine.Options{}) == engine.Unsolvable:
			made, r.restarts = nil, r.restarts+1
		case r.end == Pour && p.follow(frames[before+1:]) == advice.Tube && (advice.Tube >= 0 || last.Solved()):
		default:
			t.Fatalf("%s after %v: wrong advice %+v", p.truth, made[:before], advice)
		}
	}
	t.Fatalf("%s: the advice never ends", p.truth)
	return r
}

// follow returns the tube that the last frame uncovers, or -1; or -2 if an earlier
// frame uncovers one.
func (p *phone) follow(frames []engine.Position) int {
	for at, frame := range frames {
		for i, hidden := range p.hidden {
			if hidden == 0 || len(frame.(*water.Position).Tube(i)) > hidden {
				continue
			}
			if at < len(frames)-1 {
				return -2
			}
			p.uncover(i, hidden)
			return i
		}
	}
	return -1
}
