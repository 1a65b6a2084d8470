package main

import (
	"context"
	"fmt"

	"puzzlescope/engine/water"
	"puzzlescope/levels"
	"puzzlescope/levels/internal/effort"
	"puzzlescope/levels/internal/gen"
	"puzzlescope/levels/internal/klotskigen"
	"puzzlescope/levels/internal/watergen"
)

// recipe replaces boards in a pack. A built-in name always means the same board,
// so a recipe may be extended but never changed.
type recipe func(context.Context, []levels.Level) error

func recipes() map[string]recipe {
	return map[string]recipe{
		"water": tubes(1, 2, 7, []stretch{
			{2, 3, 4, 2, 9}, {3, 4, 4, 2, 13}, {1, 3, 4, 1, 14}, {4, 5, 4, 2, 18}, {1, 4, 4, 1, 19},
			{6, 6, 4, 2, 26}, {1, 4, 4, 1, 27}, {9, 7, 4, 2, 40}, {1, 5, 4, 1, 42}, {9, 8, 4, 2, 62},
			{1, 5, 4, 1, 65}, {9, 9, 4, 2, 98}, {1, 6, 4, 1, 102}, {4, 8, 4, 2, 122}, {5, 10, 4, 2, 153},
			{1, 6, 4, 1, 160}, {4, 9, 4, 2, 192}, {5, 10, 4, 2, 240}, {1, 6, 4, 1, 252}, {9, 11, 4, 2, 380},
			{1, 7, 4, 1, 400}, {4, 10, 4, 2, 490}, {5, 12, 4, 2, 630}, {1, 7, 4, 1, 660}, {4, 11, 4, 2, 820},
			{5, 12, 4, 2, 1100}, {1, 8, 4, 1, 1200}, {4, 11, 4, 2, 1600}, {6, 12, 4, 2, 2600}, {10, 12, 4, 2, 9000},
		}),
		"tall": tubes(2, 0, 9, []stretch{
			{1, 3, 5, 2, 11}, {1, 3, 6, 2, 14}, {2, 4, 6, 2, 22}, {2, 5, 6, 2, 36}, {2, 5, 8, 2, 60},
			{2, 6, 8, 2, 140}, {2, 8, 6, 2, 400}, {2, 7, 8, 2, 1000}, {1, 8, 8, 2, 3000},
		}),
		"ball": tubes(3, 0, 4, []stretch{
			{1, 2, 4, 2, 5}, {1, 3, 4, 2, 8}, {2, 4, 4, 2, 13}, {2, 5, 4, 2, 19}, {2, 6, 4, 2, 30},
			{2, 7, 4, 2, 60}, {2, 8, 4, 2, 150}, {2, 9, 4, 2, 450}, {1, 10, 4, 2, 1200},
		}),
		// A mystery level is played half blind, so these forgive more mistakes.
		"mystery": tubes(4, 0, 6, []stretch{
			{2, 3, 4, 2, 9}, {2, 4, 4, 2, 12}, {2, 5, 4, 2, 17}, {2, 6, 4, 2, 22}, {2, 7, 4, 2, 30},
			{2, 8, 4, 2, 42}, {2, 9, 4, 2, 60}, {1, 10, 4, 2, 80},
		}),
		"first-steps": blocks(3, []board{
			{5, 4, 8, 1}, {5, 4, 10, 1}, {5, 4, 13, 1}, {5, 4, 16, 1}, {5, 4, 19, 1}, {5, 4, 23, 1}, {5, 4, 27, 1},
		}),
		"other-boards": blocks(0, []board{
			{4, 4, 15, 1}, {4, 4, 30, 1}, {3, 6, 30, 1}, {4, 5, 35, 1}, {5, 5, 40, 1}, {6, 5, 45, 1}, {6, 6, 55, 1}, {7, 7, 70, 1},
		}),
	}
}

// stretch is a run of levels of one size, whose effort rises evenly to a peak.
type stretch struct{ levels, colours, capacity, empty, peak int }

// tubes keeps the first few levels, which are drawn by hand and end at a given
// effort. For each of the rest it deals until one has the effort that is due.
func tubes(seed gen.Dice, keep, last int, stretches []stretch) recipe {
	return func(ctx context.Context, pack []levels.Level) error {
		job, next := &gen.Job{Dice: seed}, keep
		for _, s := range stretches {
			size := watergen.Size{Colours: s.colours, Capacity: s.capacity, Empty: s.empty}
			for left := s.levels; left > 0; left-- {
				due := last + max(1, (s.peak-last)/left)
				p, measured, err := dealWithin(ctx, job, size, max(last+1, due-due/40), due+due/40)
				if err != nil {
					return fmt.Errorf("%s: %w", pack[next].Key, err)
				}
				pack[next].Start, _ = p.WithRule(pack[next].Start.Rule())
				next, last = next+1, measured
			}
		}
		return nil
	}
}

func dealWithin(ctx context.Context, job *gen.Job, size watergen.Size, least, most int) (*water.Position, int, error) {
	for range 3000 {
		p, err := watergen.Deal(ctx, job, size)
		if err != nil {
			return nil, 0, err
		}
		// A level that is never won is beyond what the games can measure.
		if r := watergen.Play(p, effort.Games); r.Wins > 0 && least <= r.Effort() && r.Effort() <= most {
			return p, r.Effort(), nil
		}
	}
	return nil, 0, fmt.Errorf("no level of size %v has an effort from %d to %d", size, least, most)
}

// board is one Klotski level.
type board struct {
	rows, cols, par int
	seed            gen.Dice
}

// blocks keeps the first few levels, which are drawn by hand.
func blocks(keep int, boards []board) recipe {
	return func(ctx context.Context, pack []levels.Level) (err error) {
		for i, b := range boards {
			l, size := &pack[keep+i], klotskigen.Size{Rows: b.rows, Cols: b.cols}
			if l.Start, err = klotskigen.Aim(ctx, &gen.Job{Dice: b.seed}, size, b.par, b.par); err != nil {
				return fmt.Errorf("%s: %w", l.Key, err)
			}
		}
		return nil
	}
}
