package water

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
)

// read makes a position of "ab/ba/-", a letter a unit. The last capacity serves
// for the tubes that have none.
func read(t testing.TB, board string, capacities ...int) *Position {
	t.Helper()
	var tubes [][]string
	for tube := range strings.SplitSeq(board, "/") {
		tubes = append(tubes, strings.Split(strings.Trim(tube, "-"), ""))
	}
	for len(capacities) < len(tubes) {
		capacities = append(capacities, capacities[len(capacities)-1])
	}
	p, err := New(capacities, tubes)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAPourStopsAtItsTargetsOwnCapacity(t *testing.T) {
	p := read(t, "abbb/-/-/b", 4, 2, 4, 1)
	for to, want := range map[int]int{1: 2, 2: 3} {
		if n, err := p.Amount(Pour{0, to}); n != want || err != nil {
			t.Errorf("into tube %d: %d units, %v; want %d", to+1, n, err, want)
		}
	}
	if _, err := p.Amount(Pour{0, 3}); !errors.Is(err, ErrFull) {
		t.Errorf("into a full short tube: %v", err)
	}
}

func TestSolvedGoesByTheTallestTube(t *testing.T) {
	for board, want := range map[string]bool{"aaa/bb/-": true, "aa/bb/a": false, "aaa/aa/b": true, "???/bb/-": false} {
		if got := read(t, board, 3, 2, 1).Solved(); got != want {
			t.Errorf("%s: solved is %v", board, got)
		}
	}
}

func TestAnExtraTubeMayHaveAnyCapacity(t *testing.T) {
	p := read(t, "ab/ba", 2)
	q, err := p.WithTubeOf(1)
	if err != nil || !slices.Equal(q.Capacities(), []int{2, 2, 1}) || !q.Uneven() || p.Uneven() {
		t.Fatalf("%v, %v", q, err)
	}
	if _, err := p.WithTubeOf(0); !errors.Is(err, ErrCapacity) {
		t.Errorf("a tube of 0: %v", err)
	}
}

func TestCapacitiesAreChecked(t *testing.T) {
	tubes := [][]string{{"a", "a"}, nil}
	for want, capacities := range map[error][]int{ErrCapacities: {2}, ErrCapacity: {2, 17}, ErrOverfull: {1, 2}} {
		if _, err := New(capacities, tubes); !errors.Is(err, want) {
			t.Errorf("%v: got %v, want %v", capacities, err, want)
		}
	}
}

func TestAnUnseenUnitNeitherMovesNorTakes(t *testing.T) {
	p := read(t, "??/?a/?/-", 3)
	if moves := p.Moves(); !p.Hidden() || !slices.Equal(moves, []engine.Move{"2-4"}) {
		t.Errorf("hidden %v, moves %v", p.Hidden(), moves)
	}
	if _, err := p.Apply("1-3"); !errors.Is(err, ErrUnseen) {
		t.Errorf("one unseen unit onto another: %v", err)
	}
}
