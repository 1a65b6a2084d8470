package analysis_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/engine/review/reviewtest"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/analysis"
)

func wander(t testing.TB, name string, seed uint64, n int) levels.Level {
	level, ok := levels.Builtin(name)
	if !ok {
		t.Fatal("no level", name)
	}
	level.Moves = reviewtest.Wander(rand.New(rand.NewPCG(seed, 1)), level.Start, n)
	return level
}

func analyse(ctx context.Context, t testing.TB, level levels.Level, seen ...engine.Position) analysis.Analysis {
	analyst, err := analysis.New(level, seen)
	if err != nil {
		t.Fatal(err)
	}
	analyst.Run(ctx, engine.Options{})
	return analyst.SoFar()
}

func TestEveryMistakeHasAReasonAndABestMove(t *testing.T) {
	met := map[review.Verdict]bool{}
	for seed := range uint64(24) {
		level := wander(t, []string{"water-2", "water-12", "water-20"}[seed%3], seed, 20)
		game, truth := analyse(t.Context(), t, level), reviewtest.Search(level.Start)
		for i, step := range game.Steps {
			met[step.Verdict] = true
			if game.ToGo[i+1] != truth.Distance(game.Positions[i+1]) || step.Mistake() != (step.Why != nil) {
				t.Fatalf("seed %d, move %d: %+v", seed, i+1, step)
			}
			if end, err := engine.Replay(game.Positions[i], step.Better); step.Mistake() && (err != nil || !end[len(end)-1].Solved() || len(step.Better) != game.ToGo[i].Cost) {
				t.Fatalf("seed %d, move %d: %v is no shortest solution", seed, i+1, step.Better)
			}
		}
		if !game.Complete() {
			t.Errorf("seed %d is not complete", seed)
		}
	}
	if len(met) != 4 {
		t.Errorf("the games met only %v", met)
	}
}

func TestALimitIsNeverALoss(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, name := range []string{"water-120", "mystery-9"} {
		game := analyse(ended, t, wander(t, name, 1, 5))
		if said := game.Summary().Text.In(i18n.English); game.Complete() || game.Losing() >= 0 || !strings.Contains(said, "not known") {
			t.Errorf("%s: %q, %+v", name, said, game.Steps)
		}
	}
}

// told is all that a review says of a game.
func told(game analysis.Analysis) string {
	text := fmt.Sprintln(game.ToGo, game.Summary().Text.In(i18n.English))
	for _, step := range game.Steps {
		text += fmt.Sprintln(step.Label(), step.Why.In(i18n.English), step.Better, step.Line)
	}
	return text
}

func TestWhatIsHiddenChangesNoWord(t *testing.T) {
	var reviews []string
	for _, tubes := range []string{"aabc/bcda/cdab/bdcd/-/-", "dabc/ccda/adab/bbcd/-/-"} {
		level, _, err := levels.Read(strings.NewReader(tubes), levels.ReadOptions{Game: "water"})
		if err != nil {
			t.Fatal(err)
		}
		level.Hidden, level.Moves = true, []engine.Move{"1-5", "5-6", "2-5"}
		game := analyse(t.Context(), t, level)
		if !game.Complete() || game.Steps[1].Verdict != review.Slower {
			t.Errorf("a pour from one empty tube to another is %+v", game.Steps[1])
		}
		reviews = append(reviews, told(game))
	}
	if reviews[0] != reviews[1] {
		t.Errorf("the reviews differ:\n%s\n%s", reviews[0], reviews[1])
	}
}

func TestABlindMoveIsBlamedOnlyForWhatIsTrue(t *testing.T) {
	blamed := 0
	for seed := range uint64(12) {
		level := wander(t, "mystery-5", seed, 12)
		game, truth := analyse(t.Context(), t, level), reviewtest.Search(level.Start)
		for i, step := range game.Steps {
			if step.Blind && (step.Verdict == review.Loses || step.Verdict == review.Lost) && !truth.Distance(game.Positions[i+1]).Lost {
				t.Errorf("seed %d: move %d is called %s, and can be won", seed, i+1, step.Verdict)
			}
			if step.Blind && (game.ToGo[i].Known() || len(step.Better) > 1 || step.Line != nil) {
				t.Errorf("seed %d: move %d gives a layer away: %+v", seed, i+1, step)
			}
		}
		blamed += game.Count(func(s analysis.Step) bool { return s.Blind && s.Mistake() })
	}
	if blamed == 0 {
		t.Error("no blind move was a mistake")
	}
}

func TestWhatAnEarlierAttemptUncoveredIsKnown(t *testing.T) {
	level := wander(t, "mystery-5", 1, 3)
	result, _ := engine.Solve(t.Context(), level.Start, engine.Options{})
	seen, _ := engine.Replay(level.Start, result.Moves)
	if game := analyse(t.Context(), t, level, seen...); game.Steps[0].Blind || game.ToGo[0].Cost != len(result.Moves) {
		t.Errorf("the first move is %+v", game.Steps[0])
	}
}

func TestThePitfallOfMostComesFirst(t *testing.T) {
	level, _ := levels.Builtin("classic")
	result, _ := engine.Solve(t.Context(), level.Start, engine.Options{})
	// astray plays well for some moves, and then takes the last of them back.
	astray := func(good int) levels.Level {
		game := level
		frames, _ := engine.Replay(level.Start, result.Moves[:good])
		for back := range engine.Successors(frames[good]) {
			if back.Position.String() == frames[good-1].String() {
				game.Moves = append(slices.Clone(result.Moves[:good]), back.Move)
			}
		}
		return game
	}
	twice := astray(3)
	twice.Moves = append(twice.Moves, twice.Moves[2:]...)
	survey := analysis.NewSurvey([]levels.Level{twice, astray(9), astray(9), level})
	if err := survey.Run(t.Context(), engine.Options{}); err != nil {
		t.Fatal(err)
	}
	want := []analysis.Pitfall{{Players: 2, Game: 2, Move: 9}, {Players: 1, Game: 0, Move: 3}}
	if got := analysis.Pitfalls(survey.SoFar()); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// BenchmarkRun reviews games that follow a shortest solution, with a random move now and then.
func BenchmarkRun(b *testing.B) {
	for name, moves := range map[string]int{"classic": 200, "water-120": 45} {
		level, dice := wander(b, name, 0, 0), rand.New(rand.NewPCG(2, 1))
		judge := review.New(level.Start, engine.Options{})
		for p := level.Start; len(level.Moves) < moves && !p.Solved(); p = level.Position() {
			line, _ := judge.Line(b.Context(), p)
			if slip := reviewtest.Wander(dice, p, 1); dice.IntN(2) == 0 {
				if next, _ := p.Apply(slip[0]); judge.Distance(b.Context(), next).Winnable {
					line = slip
				}
			}
			level.Moves = append(level.Moves, line[0])
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				analyse(b.Context(), b, level)
			}
			b.ReportMetric(float64(len(level.Moves)), "moves")
		})
	}
}
