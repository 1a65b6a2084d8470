package screenshot

import (
	"cmp"
	"slices"
)

// stack is patches of one width that lie on each other, top first.
type stack []patch

func (s stack) middle() float64 { return medianOf(s, patch.middle) }
func (s stack) top() int        { return s[0].Min.Y }
func (s stack) bottom() int     { return s[len(s)-1].Max.Y }

// guess is a width that the tubes' contents may have, with the evidence for it.
type guess struct {
	width  int
	stacks []stack
	score  float64
}

// guesses returns the widths worth trying, the likeliest first. No one
// contrast suits both pale flat colours and glossy ones, so several are tried.
func guesses(picture *raster, edges *grid[gradient]) []guess {
	const perContrast = 2
	var all []guess
	for _, contrast := range [...]int{10, 20, 36, 60} {
		patches := findPatches(picture, edges, contrast)
		for range perContrast {
			g := bestGuess(patches)
			if g.score == 0 {
				break
			}
			all = append(all, g)
			patches = slices.DeleteFunc(patches, func(p patch) bool { return alike(p.Dx(), g.width) })
		}
	}
	slices.SortStableFunc(all, func(a, b guess) int { return cmp.Compare(b.score, a.score) })
	return slices.CompactFunc(all, func(a, b guess) bool { return a.width == b.width && a.score == b.score })
}

// alike reports whether two widths are the same but for rounding and curves.
func alike(a, b int) bool { return abs(a-b) <= 1+b/9 }

func bestGuess(patches []patch) guess {
	const crowd = 2000 // more patches of one width than this are a pattern, not a level
	slices.SortStableFunc(patches, func(a, b patch) int { return a.Min.Y - b.Min.Y })
	var best guess
	tried := map[int]bool{}
	for _, p := range patches {
		if tried[p.Dx()] {
			continue
		}
		tried[p.Dx()] = true
		same := slices.DeleteFunc(slices.Clone(patches), func(q patch) bool { return !alike(q.Dx(), p.Dx()) })
		if len(same) > crowd {
			continue
		}
		if g := guessFrom(stacksOf(same, p.Dx())); g.score > best.score {
			best = g
		}
	}
	return best
}

// stacksOf piles up patches that are in the order of their tops.
func stacksOf(patches []patch, width int) []stack {
	var stacks []stack
	for _, p := range patches {
		i := slices.IndexFunc(stacks, func(s stack) bool {
			last := s[len(s)-1]
			gap := width * 2 / 5
			if last.round && p.round {
				gap = width * 4 / 5
			}
			return abs(last.middle()-p.middle()) <= 1+float64(width)/10 && p.Min.Y-last.Max.Y < gap
		})
		switch {
		case i < 0:
			stacks = append(stacks, stack{p})
		case p.Min.Y >= stacks[i].bottom()-width/3:
			stacks[i] = append(stacks[i], p)
		}
	}
	return stacks
}

// guessFrom keeps the stacks that look like tubes with something in them: tall,
// of several colours, and beside another. Large and many-coloured is likely.
func guessFrom(stacks []stack) guess {
	stacks = slices.DeleteFunc(stacks, func(s stack) bool {
		return 2*(s.bottom()-s.top()) < 3*s[0].Dx() ||
			!slices.ContainsFunc(s, func(p patch) bool { return p.colour.contrast(s[0].colour) > 40 })
	})
	tallest := 0
	for _, s := range stacks {
		if count(stacks, s.beside) >= 2 {
			tallest = max(tallest, s.bottom()-s.top())
		}
	}
	var g guess
	var patches []patch
	var colours []rgb
	for _, s := range stacks {
		if count(stacks, s.beside) < 2 || 3*(s.bottom()-s.top()) < tallest {
			continue
		}
		g.stacks = append(g.stacks, s)
		patches = append(patches, s...)
		for _, p := range s {
			if !slices.ContainsFunc(colours, func(c rgb) bool { return c.contrast(p.colour) < 40 }) {
				colours = append(colours, p.colour)
			}
		}
	}
	if len(g.stacks) > 0 {
		g.width = medianOf(patches, patch.Dx)
		g.score = float64(len(patches) * min(len(colours), 6) * g.width)
	}
	return g
}

// beside reports whether two stacks are in one row.
func (s stack) beside(t stack) bool {
	shared := min(s.bottom(), t.bottom()) - max(s.top(), t.top())
	return 2*shared > min(s.bottom()-s.top(), t.bottom()-t.top())
}
