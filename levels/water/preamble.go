package water

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/levels/source"
)

// preamble is what the lines that were skipped as titles say about the tubes.
type preamble struct {
	// numbers stood alone, as in "6", "7 4" or "Tubes: 6", the last on countLine.
	numbers   []int
	countLine int
	// stated is a number of tubes in words, as in "Level 9: 6 tubes", on statedLine.
	stated, statedLine int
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
	stating  = regexp.MustCompile(`(?i)\b\d{1,3} ?(tubes|bottles|flasks|vials|[个根支](试管|瓶))|^(tubes|bottles|flasks|vials)\W*\d{1,3}\W*$`)

	fromTop    = regexp.MustCompile(`(?i)\btop\W*(first|down|(to\W+)?bottom)\b|\btop (is )?(on|at) (the )?left\b|\bfrom (the )?top\b|\b(first|left)( \w+)? ?(is|=) ?(the )?top\b|[从從自由][上顶頂]|上[到至往]下`)
	fromBottom = regexp.MustCompile(`(?i)\bbottom\W*(first|up|(to\W+)?top)\b|\bbottom (is )?(on|at) (the )?left\b|\bfrom (the )?bottom\b|\b(first|left)( \w+)? ?(is|=) ?(the )?bottom\b|[从從自由][下底]|下[到至往]上`)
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
		if count := stating.FindString(source.Uncomment(line.Text)); count != "" {
			p.stated, _ = source.Number(count)
			p.statedLine = line.Number
		}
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

// orderInWords finds an order such as "top to bottom" in titles and comments. A
// comment counts only for the order that is not assumed anyway.
func orderInWords(lines []source.Line) order {
	says := func(words *regexp.Regexp) int {
		return slices.IndexFunc(lines, func(l source.Line) bool { return words.MatchString(l.Text) })
	}
	switch top, bottom := says(fromTop), says(fromBottom); {
	case top >= 0 && bottom < 0:
		return topFirst
	case top < 0 && bottom >= 0 && lines[bottom].Filled():
		return bottomFirst
	}
	return unstated
}

// checkCount holds a level against the number of tubes that a title gives, which
// may leave out the empty ones.
func (p preamble) checkCount(c candidate) (candidate, error) {
	listed := c.position.Len()
	empty, _ := census(c.position)
	switch {
	case p.stated > listed:
		return c, errCount(p.statedLine, p.stated, listed)
	case p.stated > 0 && p.stated != listed && p.stated != listed-empty:
		return c.noting("line %d may count %d tubes, but %d are listed", p.statedLine, p.stated, listed), nil
	case p.stated == 0 && p.tubeCount(c.position) > 0 && !slices.Contains(p.numbers, listed):
		return c.noting("line %d may count %d tubes, but %d are listed", p.countLine, p.tubeCount(c.position), listed), nil
	}
	return c, nil
}

func errCount(line, count, listed int) error {
	return senseless{source.Errorf(line, "this may count %d tubes, but %d are listed; write \"-\" for each empty tube, or put \"# \" before a title", count, listed)}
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
