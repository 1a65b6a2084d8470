package mystery

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
)

// read makes a position of "?b/?a/-", a letter a unit.
func read(t testing.TB, capacity int, board string) *water.Position {
	var tubes [][]string
	for tube := range strings.SplitSeq(board, "/") {
		tubes = append(tubes, strings.Split(strings.Trim(tube, "-"), ""))
	}
	return must(water.New(capacity, tubes))(t)
}

func TestAdviceWinsEveryLevelThatCanBeWon(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	ends := map[Kind]int{}
	for i := range 90 {
		extra := [][]int{{4}, {4, 4}, {4, 1}, {2, 3}, {2, 1, 1}}[i%5]
		truth := must(shuffle(t, random, 3+i%3, 4, extra...).WithRule([]engine.Rule{water.RulePour, water.RuleBall}[i%2]))(t).(*water.Position)
		want := Solved
		if must(engine.Solve(t.Context(), truth, engine.Options{Algorithm: engine.BFS}))(t).Status == engine.Unsolvable {
			want = Unsolvable
		}
		got := newPhone(truth).play(t)
		if got.end != want {
			t.Errorf("%s: %s, want %s", truth, got.end, want)
		}
		ends[got.end]++
		ends[Restart] += got.restarts
	}
	if min(ends[Solved], ends[Unsolvable], ends[Restart]) < 5 {
		t.Errorf("too few of some kind to mean anything: %v", ends)
	}
}

func TestColoursNeedNotFillUnequalTubes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 60 {
		capacities, tubes := make([]int, 6), make([][]string, 6)
		for i := range tubes {
			capacities[i] = 2 + random.IntN(4)
			for i < 4 && len(tubes[i]) < capacities[i] {
				tubes[i] = append(tubes[i], string(rune('a'+random.IntN(4))))
			}
		}
		truth := must(water.New(capacities, tubes))(t)
		winnable := engine.Winnable(t.Context(), truth, engine.Options{}) == engine.Solved
		if end := newPhone(truth).play(t).end; winnable != (end == Solved) {
			t.Errorf("%s in %v: %s", truth, capacities, end)
		}
	}
}

func TestKindsOfAdvice(t *testing.T) {
	for _, c := range []struct {
		board string
		made  []engine.Move
		want  Advice
	}{
		{"aa/bb/-", nil, Advice{Kind: Solved, Tube: -1, Chance: 1}},
		{"?a/?b/?c/-", []engine.Move{"2-4"}, Advice{Kind: Look, Tube: 1}},
		{"?a/?b/?c", nil, Advice{Kind: Unsolvable, Tube: -1}},
		{"ab/ba/-", []engine.Move{"1-3"}, Advice{Kind: Pour, Moves: []engine.Move{"2-1", "2-3"}, Tube: -1, Chance: 1, Shortest: true}},
		{"?b/?a/-", []engine.Move{"1-3"}, Advice{Kind: Pour, Moves: []engine.Move{"2-1"}, Tube: 1, Chance: 1, Shortest: true}},
	} {
		got := must(Advise(t.Context(), read(t, 2, c.board), c.made, engine.Options{}))(t)
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s after %v: %+v, want %+v", c.board, c.made, got, c.want)
		}
	}
}

func TestAdviceIsRepeatableAndCanBeCancelled(t *testing.T) {
	start := newPhone(shuffle(t, rand.New(rand.NewPCG(5, 6)), 9, 4, 4, 4)).shown(t)
	first, again := must(Advise(t.Context(), start, nil, engine.Options{}))(t), must(Advise(t.Context(), start, nil, engine.Options{}))(t)
	if !reflect.DeepEqual(first, again) || first.Chance <= 0 || first.Chance >= 1 {
		t.Errorf("%+v, then %+v", first, again)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Advise(ctx, start, nil, engine.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

// watched is a context that counts how often it is asked whether it has ended.
type watched struct {
	context.Context
	asked int
}

func (w *watched) Err() error {
	w.asked++
	return nil
}

func TestARaceHeedsItsDeadlineBeforeEveryPlayout(t *testing.T) {
	start := newPhone(shuffle(t, rand.New(rand.NewPCG(5, 6)), 9, 4, 4, 4)).shown(t)
	stock, ctx := newStock(start), &watched{Context: t.Context()}
	root, known := newSilhouette(start, stock)
	best := must(stock.race(ctx, must(waysToUncover(t.Context(), root, known))(t), known))(t)
	if ctx.asked < 2*best.games { // it had a rival in every deal
		t.Errorf("asked %d times in %d deals", ctx.asked, best.games)
	}
}

func TestBadKnowledgeIsRefusedWithItsCause(t *testing.T) {
	for board, want := range map[string]Miscount{"?aa/?aa/?bc/-": {"a", 4, 0, 0}, "?ab/?cd/bcd/-": {"a", 0, 4, 3}} {
		got, _ := Miscounted(read(t, 3, board))
		if _, err := Advise(t.Context(), read(t, 3, board), nil, engine.Options{}); err != ErrMiscounted || got != want {
			t.Errorf("%s: %v and %+v, want %+v", board, err, got, want)
		}
	}
	if _, err := Advise(t.Context(), read(t, 2, "?a/?b/?c/-"), []engine.Move{"1-2"}, engine.Options{}); !errors.Is(err, water.ErrFull) {
		t.Errorf("an illegal move: %v", err)
	}
}

func TestChoicesFollowTheCounts(t *testing.T) {
	for board, want := range map[string][]Choice{
		"??a/?ba/??a/-": {{"b", 2}, {"", 2}},
		"??a/?ba/cba/-": {{"b", 1}, {"c", 2}},
		"aaa/??b/-":     nil,
	} {
		if got := Choices(read(t, 3, board), 0); !slices.Equal(got, want) {
			t.Errorf("%s: %v, want %v", board, got, want)
		}
	}
}

func TestRevealNamesTheHighestUnseenUnits(t *testing.T) {
	start := read(t, 4, "???a/-")
	if got := must(Reveal(start, 0, "b", 2))(t).String(); got != "? b b a/-" {
		t.Errorf("got %s", got)
	}
	if _, err := Reveal(start, 0, "b", 4); err == nil {
		t.Error("four units were revealed where there are three")
	}
}

func TestInferNamesAllOrNothing(t *testing.T) {
	for board, want := range map[string]string{
		"?ba/?ca/bcb/-": "c b a/a c a/b c b/-", // neither is the colour above it
		"??a/bba/bca/-": "c c a/b b a/b c a/-",
		"??a/bca/bca/-": "? ? a/b c a/b c a/-",
		"?ba/?ba/?ba/-": "? b a/? b a/? b a/-", // one colour, but it has no name yet
	} {
		if got := Infer(read(t, 3, board)).String(); got != want {
			t.Errorf("%s: %s, want %s", board, got, want)
		}
	}
}

// BenchmarkGuide follows the advice through a solvable shuffle for each of its iterations.
// Restarts vary by about 1 from level to level, so it takes some hundreds to compare planners.
func BenchmarkGuide(b *testing.B) {
	for _, size := range []struct{ fewest, most int }{{7, 12}, {12, 12}} {
		b.Run(fmt.Sprintf("%d-%d colours", size.fewest, size.most), func(b *testing.B) {
			random := rand.New(rand.NewPCG(7, 8))
			var played, restarts, advised int
			for b.Loop() {
				colours := size.fewest + played%(1+size.most-size.fewest)
				truth := shuffle(b, random, colours, 4, 4, 4)
				for engine.Winnable(b.Context(), truth, engine.Options{}) != engine.Solved {
					truth = shuffle(b, random, colours, 4, 4, 4)
				}
				r := newPhone(truth).play(b)
				restarts, advised, played = restarts+r.restarts, advised+r.advised, played+1
			}
			b.ReportMetric(float64(restarts)/float64(played), "restarts/level")
			b.ReportMetric(b.Elapsed().Seconds()*1e3/float64(advised), "ms/advice")
		})
	}
}

// BenchmarkFirstAdvice times the slowest kind of advice, when most is unseen.
func BenchmarkFirstAdvice(b *testing.B) {
	start := newPhone(shuffle(b, rand.New(rand.NewPCG(9, 10)), 12, 4, 4, 4)).shown(b)
	for b.Loop() {
		must(Advise(b.Context(), start, nil, engine.Options{}))(b)
	}
}
