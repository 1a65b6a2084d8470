package waterfmt

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/internal/puzzle/source"
)

// preamble is what the lines that were skipped as titles say about the tubes.
type preamble struct {
	// numbers stood alone, as in "6", "7 4" or "Tubes: 6", the last on countLine.
	numbers   []int
	countLine int
	// columns is how many headings number a column. If they name tubes, as "Tube 1"
	// does, labels holds all the headings.
	columns int
	labels  []string
	// order is what headings such as "top" and "bottom" show.
	order order
}

var (
	counting = regexp.MustCompile(`(?i)^((tubes|bottles|flasks|vials)\W*)?\d{1,3}([ \t,;x]+\d{1,3}){0,2}( (tubes|bottles|flasks|vials))?$`)
	numeral  = regexp.MustCompile(`\d+`)
)

// countsIn returns the numbers of a line that holds nothing but counts.
func countsIn(line source.Line) []int {
	text := strings.Trim(source.Uncomment(line.Text), " \t,;\"")
	if !counting.MatchString(text) {
		return nil
	}
	var numbers []int
	for _, digits := range numeral.FindAllString(text, -1) {
		n, _ := strconv.Atoi(digits)
		numbers = append(numbers, n)
	}
	return numbers
}

func preambleOf(lines []source.Line) preamble {
	var p preamble
	for _, line := range lines {
		cells := source.Words(source.Uncomment(line.Text), []source.Line{line})
		if tubes := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !namesTube(cell) }); len(tubes) > 1 {
			p.columns, p.labels = len(tubes), cells
		} else if n := countsUp(cells); n > 1 {
			p.columns = n
		} else if numbers := countsIn(line); numbers != nil {
			p.numbers, p.countLine = append(p.numbers, numbers...), line.Number
		} else if source.Delimited([]source.Line{line}) {
			p.order = max(p.order, orderOfHeadings(cells))
		}
	}
	return p
}

func namesTube(cell string) bool {
	return source.IsLabel(cell) && !strings.HasPrefix(strings.ToLower(cell), "row")
}

// countsUp returns n if the last cells are numbered 1 to n, or lettered from A.
func countsUp(cells []string) int {
	for start := range min(2, len(cells)) {
		inOrder := true
		for i, cell := range cells[start:] {
			n, _ := source.Number(cell)
			inOrder = inOrder && (n == i+1 || cell == string(rune('A'+i)))
		}
		if inOrder {
			return len(cells) - start
		}
	}
	return 0
}

func orderOfHeadings(cells []string) order {
	find := func(words ...string) int {
		return slices.IndexFunc(cells, func(cell string) bool { return slices.Contains(words, strings.ToLower(cell)) })
	}
	top, bottom := find("top", "上", "顶", "顶部", "顶层"), find("bottom", "下", "底", "底部", "底层")
	switch {
	case top < 0 || bottom < 0:
		return unstated
	case top < bottom:
		return topFirst
	}
	return bottomFirst
}

// tubeCount returns the one number that would give a level the usual one or two
// empty tubes, or 0.
func (p preamble) tubeCount(listed *water.Position) int {
	numbers := slices.Clone(p.numbers)
	if i := slices.Index(numbers, listed.Capacity()); i >= 0 && len(numbers) > 1 {
		numbers = slices.Delete(numbers, i, i+1)
	}
	numbers = slices.DeleteFunc(numbers, func(n int) bool { return n <= listed.Len() || n > listed.Len()+2 })
	if len(numbers) != 1 {
		return 0
	}
	return numbers[0]
}
