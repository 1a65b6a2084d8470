package klotski

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
)

var levelCount = flag.Int("levels", 100, "how many random levels each property is tested on")

// drawn reads a board and a goal, both drawn as "AAB/.#=".
func drawn(board, goal string) Layout {
	read := func(picture string) (letters []rune, cells map[rune][]Cell) {
		cells = map[rune][]Cell{}
		for row, line := range strings.Split(picture, "/") {
			for col, letter := range []rune(line) {
				if cells[letter] == nil && !strings.ContainsRune(".#=", letter) {
					letters = append(letters, letter)
				}
				cells[letter] = append(cells[letter], Cell{row, col})
			}
		}
		return letters, cells
	}
	letters, cells := read(board)
	l := Layout{Rows: strings.Count(board, "/") + 1, Cols: len([]rune(strings.Split(board, "/")[0])), Walls: cells['#'], Gates: cells['=']}
	for _, letter := range letters {
		l.Pieces = append(l.Pieces, PieceOn(letter, cells[letter]))
	}
	letters, cells = read(goal)
	for _, letter := range letters {
		l.Targets = append(l.Targets, Target{letter, PieceOn(letter, cells[letter]).Cell})
	}
	return l
}

func under(t testing.TB, rule engine.Rule, l Layout) *Position {
	t.Helper()
	p, err := New(l)
	if err != nil {
		t.Fatal(err)
	}
	p.rule = rule
	return p
}

// randomLevel has bent pieces, walls, gates, axes and alike pieces. Half of the
// levels are built to look the same in a mirror.
func randomLevel(t testing.TB, random *rand.Rand) *Position {
	l := Layout{Rows: 2 + random.IntN(3), Cols: 2 + random.IntN(3), Lengthwise: random.IntN(5) == 0}
	if random.IntN(8) == 0 {
		l.Rows, l.Cols = 2, 9
	}
	symmetric := random.IntN(2) == 0
	cell := func() Cell { return Cell{random.IntN(l.Rows), random.IntN(l.Cols)} }
	images := func(cells ...Cell) [][]Cell {
		image := slices.Clone(cells)
		for i := range image {
			image[i].Col = l.Cols - 1 - image[i].Col
		}
		if !symmetric || slices.ContainsFunc(image, func(c Cell) bool { return slices.Contains(cells, c) }) {
			return [][]Cell{cells}
		}
		return [][]Cell{cells, image}
	}
	try := func(change func(*Layout)) {
		next := l.clone()
		change(&next)
		if next.check() == nil {
			l = next
		}
	}
	l.Pieces = []Piece{PieceOn('A', []Cell{cell()})}
	l.Targets = []Target{{'A', l.Pieces[0].Cell}}
	for range random.IntN(3) {
		cells := slices.Concat(images(cell())...)
		try(func(l *Layout) {
			if random.IntN(2) == 0 {
				l.Walls = append(l.Walls, cells...)
			} else {
				l.Gates = append(l.Gates, cells...)
			}
		})
	}
	for range 2 + random.IntN(12) {
		cells := []Cell{cell()}
		for range random.IntN(4) {
			cells = append(cells, cells[random.IntN(len(cells))].next(rune(directions[random.IntN(4)])))
		}
		axis := Axis(max(0, random.IntN(16)-12))
		try(func(l *Layout) {
			for _, cells := range images(cells...) {
				piece := PieceOn('A'+rune(len(l.Pieces)), cells)
				piece.Axis = axis
				l.Pieces = append(l.Pieces, piece)
			}
		})
	}
	letter := func() rune { return l.Pieces[random.IntN(len(l.Pieces))].Letter }
	for range random.IntN(3) {
		try(func(l *Layout) { l.Alike = append(l.Alike, string([]rune{letter(), letter(), letter()})) })
	}
	for range 4 {
		goal := cell()
		if symmetric {
			goal.Col = l.Cols / 2
		}
		try(func(l *Layout) { l.Targets[0] = Target{letter(), goal} })
	}
	for range random.IntN(3) * random.IntN(5) {
		try(func(l *Layout) { l.Targets = append(l.Targets, Target{letter(), cell()}) })
	}
	return under(t, []engine.Rule{RuleMove, RuleStep, RuleLine}[random.IntN(3)], l)
}

// walk is breadth-first search by the rule book alone. It returns the optimum or -1,
// and the size of each layer, or nil if there are too many positions.
func walk(t testing.TB, start engine.Position) (optimum int, layers []int) {
	seen := map[string]bool{start.String(): true}
	optimum = -1
	for layer := []engine.Position{start}; len(layer) > 0; {
		if len(seen) > 600 {
			return 0, nil
		}
		if optimum < 0 && slices.ContainsFunc(layer, engine.Position.Solved) {
			optimum = len(layers)
		}
		layers = append(layers, len(layer))
		var below []engine.Position
		for _, p := range layer {
			for _, move := range p.Moves() {
				next, err := p.Apply(move)
				if err != nil {
					t.Fatal(p, err)
				}
				if text := next.String(); !seen[text] {
					seen[text], below = true, append(below, next)
				}
			}
		}
		layer = below
	}
	return optimum, layers
}

// walked holds random levels that the rule book can walk, with what it found.
var walked []walkedLevel

type walkedLevel struct {
	*Position
	optimum int
	layers  []int
}

// eachLevel tests a property on every walked level.
func eachLevel(t *testing.T, property func(p *Position, optimum int, layers []int)) {
	for random := rand.New(rand.NewPCG(1, 2)); len(walked) < *levelCount; {
		p := randomLevel(t, random)
		// Most are trivial or hopeless, and a few of those are enough.
		if optimum, layers := walk(t, p); layers != nil && (optimum > 1 || random.IntN(6) == 0) {
			walked = append(walked, walkedLevel{p, optimum, layers})
		}
	}
	for _, l := range walked {
		property(l.Position, l.optimum, l.layers)
		if t.Failed() {
			t.Fatalf("on %s under %s\n%+v", l.Position, l.rule, l.layout)
		}
	}
}

func solved(t testing.TB, p engine.Position, o engine.Options) engine.Result {
	t.Helper()
	r, err := engine.Solve(t.Context(), p, o)
	if err != nil {
		t.Fatal(err)
	}
	frames, err := engine.Replay(p, r.Moves)
	if r.Status == engine.Solved && (err != nil || !frames[len(frames)-1].Solved()) {
		t.Errorf("%v do not solve %s: %v", r.Moves, p, err)
	}
	return r
}

// wantOptimum takes -1 for no solution.
func wantOptimum(t testing.TB, p engine.Position, o engine.Options, optimum int) {
	t.Helper()
	r := solved(t, p, o)
	if optimum < 0 && r.Status != engine.Unsolvable || optimum >= 0 && (!r.Optimal || len(r.Moves) != optimum) {
		t.Errorf("%s, %+v: want %d, got %+v", p, o, optimum, r)
	}
}
