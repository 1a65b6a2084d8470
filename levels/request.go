package levels

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzles"
)

// Request describes a level to generate. Only Game is required.
type Request struct {
	Game engine.Game
	// Seed chooses among the levels that meet the request. The same request gives
	// the same level on every platform and in every later release.
	Seed uint64
	// Difficulty defaults to [Medium] if Size is empty. Otherwise it may be left
	// out, to take a level of that size as it comes.
	Difficulty Difficulty
	// Size replaces some of the difficulty's sizes. Water Sort has "colours",
	// "capacity" and "empty" (tubes); Klotski has "rows", "columns" and "min-par".
	Size map[string]int
	// Rule and Hidden say how the level is played. They do not change the board.
	Rule   engine.Rule
	Hidden bool
	// MaxMemory and Workers limit each search, as in [engine.Options].
	MaxMemory int64
	Workers   int
}

// String returns the arguments of the gen command that make the same level.
func (r Request) String() string {
	args := string(r.Game)
	if r.Difficulty != "" {
		args += " --difficulty " + string(r.Difficulty)
	}
	c := puzzles.Of(r.Game)
	if c == nil || c.Generator == nil {
		return fmt.Sprintf("%s --seed %d", args, r.Seed)
	}
	for _, limits := range c.Generator.Sizes(string(r.Difficulty)) {
		// With no difficulty, even a default size says that the level is ungraded.
		if n, ok := r.Size[limits.Name]; ok && (n != limits.Default || r.Difficulty == "") {
			args += fmt.Sprintf(" --%s %d", limits.Name, n)
		}
	}
	if slices.Index(c.Rules, r.Rule) > 0 {
		args += " --rule " + string(r.Rule)
	}
	if r.Hidden {
		args += " --hidden"
	}
	return fmt.Sprintf("%s --seed %d", args, r.Seed)
}

// Difficulty is a grade of generated level.
type Difficulty string

// The grades.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// Difficulties lists the grades, the easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Medium, Hard} }

// checked returns the request with its defaults filled in.
func (r Request) checked() (Request, error) {
	if r.Difficulty == "" && len(r.Size) == 0 {
		r.Difficulty = Medium
	}
	c := puzzles.Of(r.Game)
	switch {
	case c == nil || c.Generator == nil:
		return r, i18n.Errorf("there is no game %q; the games are %s", r.Game, list(puzzles.Generated()))
	case r.Difficulty != "" && !slices.Contains(Difficulties(), r.Difficulty):
		return r, i18n.Errorf("the difficulty is easy, medium or hard, not %q", r.Difficulty)
	case r.Rule != "" && !slices.Contains(c.Rules, r.Rule):
		return r, i18n.Errorf("%s has no rule called %q", r.Game, r.Rule)
	case r.Hidden && c.Mystery == nil:
		return r, i18n.Errorf("%s has no layers to hide", r.Game)
	}
	size := map[string]int{}
	for _, limits := range c.Generator.Sizes(string(r.Difficulty)) {
		n, given := r.Size[limits.Name]
		if !given {
			n = limits.Default
		}
		if n < limits.Min || n > limits.Max {
			return r, i18n.Errorf("%s must be from %d to %d, not %d", limits.Name, limits.Min, limits.Max, n)
		}
		size[limits.Name] = n
	}
	for _, dimension := range slices.Sorted(maps.Keys(r.Size)) {
		if _, ok := size[dimension]; !ok {
			return r, i18n.Errorf("%s does not apply to %s", dimension, r.Game)
		}
	}
	r.Size, r.Rule = size, cmp.Or(r.Rule, c.Rules[0])
	return r, nil
}
