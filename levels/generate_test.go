package levels

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/water/watergen"
)

type sizes = map[string]int

func generate(t *testing.T, r Request) Level {
	t.Helper()
	l, err := Generate(t.Context(), r)
	if err != nil {
		t.Fatalf("%s: %v", r, err)
	}
	return l
}

// A failure here breaks a promise to users: mend the generator, not the test.
func TestSeedsKeepTheirLevels(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		r    Request
		want string
	}{
		{Request{Game: water.Game}, "water1-p4-roybykrocopbgogprbcckyckrypgkgbp00-c7"},
		{Request{Game: water.Game, Seed: 1, Difficulty: Easy}, "water1-p4-ryrggbryggbbybprpppy00-97"},
		{Request{Game: water.Game, Seed: 42, Difficulty: Hard}, "water1-p4-orctktpetckpblggpbneyrpybyonlegonocglrlebtcrykkn00-4c"},
		{Request{Game: water.Game, Seed: 1<<64 - 1, Size: sizes{"colours": 6, "capacity": 8}}, "water1-p8-gggogrbbooyyrrbpobgryryypbrpboprbpgoybrypgpogyop00-5f"},
		{Request{Game: water.Game, Seed: 7, Size: sizes{"colours": 14, "empty": 1}}, "water1-p4-bgpmrnnkgebocgrplrpmwowwrkclygyonmmwbyentklbecyktcttelop0-7f"},
		{Request{Game: water.Game, Seed: 7, Size: sizes{"colours": 24, "capacity": 2}}, "water1-p2-yelbrukzcocqrsimhtgdbvypfhitulnkgmwfzpjwdsjnveoq00-d4"},
		{Request{Game: klotski.Game}, "klotski1-m4-42A-BCDDBEAAFGAAHH__IIJJ-3d"},
		{Request{Game: klotski.Game, Seed: 1, Difficulty: Easy}, "klotski1-m4-42A-BBCDAAE_AAFGHIJGHIJ_-8f"},
		{Request{Game: klotski.Game, Seed: 42, Difficulty: Hard}, "klotski1-m4-42A-BCAABDAA_EEF_GGHIIJJ-1e"},
		{Request{Game: klotski.Game, Seed: 1 << 40, Size: sizes{"min-par": 110}}, "klotski1-m4-42A-B_AABCAADEFFDGH_IGJJ-a8"},
		{Request{Game: klotski.Game, Seed: 7, Size: sizes{"rows": 5, "columns": 5}}, "klotski1-m5-42A-BBAA.CDAA.CDE_FG_HIFJKHI.-ae"},
		{Request{Game: klotski.Game, Seed: 7, Size: sizes{"rows": 8, "columns": 8}}, "klotski1-m8-74A-BBBBCCCDEEEFFFFDGGGGHHHD..IJJ_K.L.AAMNKOLPAA_QKOLPRSTQKO.PRSTU.O-c0"},
	} {
		if testing.Short() && (c.r.Size != nil || c.r.Difficulty == Hard) {
			continue
		}
		l := generate(t, c.r)
		if got := ID(l); got != c.want {
			t.Errorf("%s gives %s, want %s", c.r, got, c.want)
		}
		checkPars(t, l)
	}
}

func TestDailyGoesByTheCalendar(t *testing.T) {
	t.Parallel()
	east := time.FixedZone("east", 8*3600)
	for _, game := range puzzles.Generated() {
		for day, grade := range map[int]Difficulty{1: Medium, 2: Hard} { // a Friday and a Saturday
			want := generate(t, Request{Game: game, Seed: uint64(20270100 + day), Difficulty: grade})
			for _, at := range []time.Time{time.Date(2027, 1, day, 0, 0, 0, 0, east), time.Date(2027, 1, day, 23, 59, 0, 0, time.UTC)} {
				l, err := Daily(t.Context(), game, at)
				if err != nil || ID(l) != ID(want) || !strings.Contains(l.Name, at.Format(time.DateOnly)) || !strings.Contains(l.Chinese, "每日") {
					t.Errorf("%s on %v: got %q, %v", game, at, l.Name, err)
				}
			}
		}
	}
}

func TestGradesDiffer(t *testing.T) {
	Sweep(t)
	bands := map[Difficulty][2]int{Easy: {10, 20}, Medium: {30, 45}, Hard: {60, 85}}
	for seed := range uint64(3) {
		var efforts []int
		for _, d := range Difficulties() {
			// The least memory that a server grants is enough.
			l := generate(t, Request{Game: klotski.Game, Seed: seed, Difficulty: d, MaxMemory: 4 << 20})
			if par := l.Par[klotski.RuleMove]; par < bands[d][0] || par > bands[d][1] {
				t.Errorf("%s has par %d", l.Name, par)
			}
			l = generate(t, Request{Game: water.Game, Seed: seed, Difficulty: d, Size: sizes{"colours": 9}, MaxMemory: 4 << 20})
			efforts = append(efforts, watergen.Play(l.Start.(*water.Position), 500).Effort())
		}
		if efforts[0] >= efforts[1] || efforts[1] >= efforts[2] {
			t.Errorf("seed %d: at one size the grades have the efforts %v", seed, efforts)
		}
	}
}

func TestWaterHasTheSizeAskedFor(t *testing.T) {
	t.Parallel()
	for i, n := range [][3]int{{2, 2, 1}, {2, 16, 1}, {3, 3, 6}, {5, 7, 1}, {9, 4, 1}, {12, 4, 2}, {20, 3, 2}} {
		l := generate(t, Request{Game: water.Game, Seed: uint64(i), Size: sizes{"colours": n[0], "capacity": n[1], "empty": n[2]}})
		if p := l.Start.(*water.Position); len(p.Colours()) != n[0] || p.Capacity() != n[1] || p.Len() != n[0]+n[2] {
			t.Errorf("asked for %v, got %s", n, p)
		}
		checkPars(t, l)
	}
}

func TestKlotskiHasTheSizeAskedFor(t *testing.T) {
	Sweep(t)
	for i, n := range [][3]int{{3, 3, 0}, {3, 8, 20}, {8, 3, 20}, {4, 4, 25}, {4, 7, 0}, {5, 4, 138}, {6, 5, 50}} {
		l := generate(t, Request{Game: klotski.Game, Seed: uint64(i), Size: sizes{"rows": n[0], "columns": n[1], "min-par": n[2]}})
		if b := l.Start.(*klotski.Position).Layout(); b.Rows != n[0] || b.Cols != n[1] || l.Par[klotski.RuleMove] < n[2] {
			t.Errorf("asked for %v, got %s with par %v", n, l.Start, l.Par)
		}
		checkPars(t, l)
	}
}

func TestRuleAndMysteryKeepTheBoard(t *testing.T) {
	for _, game := range puzzles.Generated() {
		r, choices := Request{Game: game, Seed: 3, Difficulty: Easy}, puzzles.Of(game)
		plain := generate(t, r)
		r.Rule, r.Hidden = choices.Rules[1], choices.Mystery != nil
		l := generate(t, r)
		if l.Start.String() != plain.Start.String() || l.Start.Rule() != r.Rule || l.Hidden != r.Hidden {
			t.Errorf("%s gives %s", r, Text(l))
		}
		checkPars(t, l)
	}
}

func TestBadRequestsSayWhy(t *testing.T) {
	for want, r := range map[string]Request{
		`no game "chess"`:                 {Game: "chess"},
		`not "brutal"`:                    {Game: water.Game, Difficulty: "brutal"},
		`no rule called "step"`:           {Game: water.Game, Rule: klotski.RuleStep},
		"no layers to hide":               {Game: klotski.Game, Hidden: true},
		"empty must be from 1 to 6":       {Game: water.Game, Size: sizes{"empty": 0}},
		"colours must be from 2 to 24":    {Game: water.Game, Size: sizes{"colours": -1}},
		"min-par must be from 0 to 138":   {Game: klotski.Game, Size: sizes{"min-par": 139}},
		"capacity does not apply to klot": {Game: klotski.Game, Size: sizes{"capacity": 4}},
	} {
		if _, err := Generate(t.Context(), r); !strings.Contains(fmt.Sprint(err), want) || errors.Is(err, ErrGaveUp) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Going on to the next candidate would make the level depend on the machine.
func TestLimitsEndTheJob(t *testing.T) {
	late, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, game := range puzzles.Generated() {
		if _, err := Generate(late, Request{Game: game}); !errors.Is(err, ErrGaveUp) || !strings.Contains(err.Error(), "time") {
			t.Errorf("%s, out of time: %v", game, err)
		}
		if _, err := Generate(cancelled, Request{Game: game}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, cancelled: %v", game, err)
		}
		if _, err := Generate(t.Context(), Request{Game: game, Difficulty: Hard, MaxMemory: 1024}); !errors.Is(err, ErrGaveUp) || !strings.Contains(err.Error(), "memory") {
			t.Errorf("%s, out of memory: %v", game, err)
		}
	}
	_, err := Generate(t.Context(), Request{Game: klotski.Game, Size: sizes{"rows": 3, "columns": 3, "min-par": 50}})
	if !errors.Is(err, ErrGaveUp) || !strings.Contains(err.Error(), "short of 50") {
		t.Errorf("a long level on a small board: %v", err)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, game := range []engine.Game{water.Game, klotski.Game} {
		for _, d := range Difficulties() {
			b.Run(fmt.Sprint(game, "/", d), func(b *testing.B) {
				for seed := uint64(0); b.Loop(); seed++ {
					if _, err := Generate(b.Context(), Request{Game: game, Seed: seed, Difficulty: d}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func TestEveryGameHasItsRulesAndLargestSizes(t *testing.T) {
	for _, game := range puzzles.Generated() {
		l := generate(t, Request{Game: game, Difficulty: Easy})
		if got, want := puzzles.Of(game).Rules, l.Start.Rules(); !slices.Equal(got, want) {
			t.Errorf("%s lists the rules %v, but has %v", game, got, want)
		}
	}
	most := puzzles.Of(water.Game).Generator.Sizes("")[0].Max
	l := generate(t, Request{Game: water.Game, Size: sizes{"colours": most, "capacity": 2}})
	if got := len(l.Start.(*water.Position).Colours()); got != most {
		t.Errorf("asked for %d colours, got %d", most, got)
	}
}
