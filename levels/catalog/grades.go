package catalog

import (
	"slices"

	"puzzlescope/levels"
)

// Grades is the number of steps of difficulty.
const Grades = 5

// grades spreads a pack's levels, which are in order of difficulty, over the grades
// that its shortest and longest pars have among all the levels of its game and rule.
func grades(pack levels.Pack, all []levels.Pack) []int {
	rule := pack.Levels[0].Start.Rule()
	pars := func(p levels.Pack) (pars []int) {
		for _, level := range p.Levels {
			if p.Game == pack.Game && level.Start.Rule() == rule {
				pars = append(pars, level.Par[rule])
			}
		}
		return pars
	}
	var known []int
	for _, other := range all {
		known = append(known, pars(other)...)
	}
	slices.Sort(known)
	gradeOf := func(par int) int {
		below, _ := slices.BinarySearch(known, par)
		return 1 + Grades*below/len(known)
	}
	low, high := gradeOf(slices.Min(pars(pack))), gradeOf(slices.Max(pars(pack)))
	spread := make([]int, len(pack.Levels))
	for i := range spread {
		spread[i] = low + (high-low+1)*i/len(spread)
	}
	return spread
}
