package water

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// This file rewrites what people draw or abbreviate as plain tubes. Left as it
// is, most of it would pass for more tubes or for other colours.

var (
	emptyTube  = regexp.MustCompile(`(?i)(^|[:.)] *)(\(?(an )?empty (tube|bottle|flask|vial)\)?|空的?[试試]管|空瓶子)([\s,;]*)$`)
	emptyTubes = regexp.MustCompile(`(?i)^\W*([1-9]) *(empty (tube|bottle|flask|vial)s?|[个根]空[试試]?[管瓶])[\s,;.]*$`)
)

// withEmptyTubes writes "empty tube" and "2 empty tubes" as dashes.
func withEmptyTubes(lines []source.Line) []source.Line {
	var plain []source.Line
	coloured := false
	for _, line := range lines {
		text, times := source.Uncomment(line.Text), 1
		if match := emptyTubes.FindStringSubmatch(text); match != nil && coloured && endsList(plain) {
			line.Text, times = "-", int(match[1][0]-'0')
		} else if emptyTube.MatchString(text) {
			line.Text = emptyTube.ReplaceAllString(text, "$1-")
		}
		coloured = coloured || line.Filled()
		plain = append(plain, slices.Repeat([]source.Line{line}, times)...)
	}
	return plain
}

// endsList reports whether a count after these lines can only add empty tubes:
// there are tubes in them, which are not numbered, and none is empty.
func endsList(lines []source.Line) bool {
	rows, _ := source.Rows(lines)
	_, numbered := withoutNumbers(rows)
	return len(rows) > 1 && !numbered && !slices.ContainsFunc(rows, holdsNothing)
}

var (
	countAfter  = regexp.MustCompile(`(?i)((?:(?:light|dark) )?[\pL\p{So}]+)(?: +x| *[×*]) ?(\d{1,2})\b`)
	countWithin = regexp.MustCompile(`(?i)((?:(?:light|dark) )?[\pL\p{So}]+)[(（](\d{1,2})[)）]`)
	countTight  = regexp.MustCompile(`([\p{Han}\p{So}]+)[xX](\d{1,2})\b`)
	countBefore = regexp.MustCompile(`(?i)\b(\d{1,2}) ?(?:x +|[×*] *)((?:(?:light|dark) )?[\pL\p{So}]+)`)
	countedCell = regexp.MustCompile(`(\d{1,2}) +(\pL+)`)
	countedLine = regexp.MustCompile(`^(\s*\d{1,2} +\pL+\s*(,|$))+$`)
	tally       = regexp.MustCompile(`(?i)colou?r|empty|tube|bottle|flask|vial|move|layer`)
	nameLikeX2  = regexp.MustCompile(`(?i)(^|[,;:\t]|\d )\s*x\d`)
)

// withRepeats writes "red x2", "red(2)", "2x red" and "2 red, 2 blue" as a cell for each unit.
func withRepeats(lines []source.Line) ([]source.Line, []i18n.Phrase) {
	some := func(test func(text string) bool) bool {
		return slices.ContainsFunc(lines, func(l source.Line) bool { return test(source.Uncomment(l.Text)) })
	}
	if some(nameLikeX2.MatchString) {
		return lines, nil
	}
	separator := " "
	if some(func(text string) bool { return strings.Contains(text, ",") }) {
		separator = ","
	}
	// A bare number is a count only if the tubes are written so, and not just a title.
	counted := separator == "," && !some(func(text string) bool { return strings.Contains(text, ",") && !countedLine.MatchString(text) }) &&
		some(func(text string) bool { return strings.Contains(text, ",") && !tally.MatchString(text) })
	plain := slices.Clone(lines)
	var found, names []string
	for i, line := range lines {
		text := source.Uncomment(line.Text)
		expand := func(form *regexp.Regexp, name, count int) {
			text = form.ReplaceAllStringFunc(text, func(run string) string {
				match := form.FindStringSubmatch(run)
				n, _ := strconv.Atoi(match[count])
				if n < 1 || n > water.MaxCapacity {
					return run
				}
				found, names = append(found, run), append(names, match[name])
				return strings.Join(slices.Repeat([]string{match[name]}, n), separator)
			})
		}
		expand(countAfter, 1, 2)
		expand(countWithin, 1, 2)
		expand(countTight, 1, 2)
		expand(countBefore, 2, 1)
		if counted && countedLine.MatchString(text) && !tally.MatchString(text) {
			expand(countedCell, 2, 1)
		}
		plain[i].Text = text + line.Text[len(source.Uncomment(line.Text)):]
	}
	if len(found) == 0 || len(found) == 1 && !isOneColour(names[0]) { // a title may have one
		return lines, nil
	}
	return plain, []i18n.Phrase{i18n.Text("read %q and the like as that many units", source.Brief(found[0]))}
}

var (
	drawnRow  = regexp.MustCompile(`^\s*\|[^|]*\|(\s+\|[^|]*\|)+\s*$`)
	drawnTube = regexp.MustCompile(`\|[^|]*\|`)
	drawnBase = regexp.MustCompile(`^[-_=+\\/'| \x{2500}-\x{257f}]+$`)
)

// withoutGlass makes a table of tubes drawn side by side, as in "|r| |b| | |",
// where the space between two would pass for an empty one.
func withoutGlass(lines []source.Line) []source.Line {
	var table []source.Line
	tight, lastEmpty := false, true
	for _, line := range lines {
		switch {
		case drawnRow.MatchString(line.Text) && (table == nil || !strings.Contains(line.Text, "_") || !drawnBase.MatchString(line.Text)):
			line.Text = strings.Join(drawnTube.FindAllString(line.Text, -1), "")
			line.Text = strings.ReplaceAll(line.Text, "||", "|")
			cells := strings.Split(strings.Trim(line.Text, "|"), "|")
			tight = tight || slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) == cell })
			lastEmpty = lastEmpty && isBlank(strings.TrimSpace(cells[len(cells)-1]))
		case table != nil && drawnBase.MatchString(line.Text):
			continue
		case strings.Contains(line.Text, "|"):
			return lines
		}
		table = append(table, line)
	}
	if tight || lastEmpty && source.Delimited(table) && slices.ContainsFunc(lines, func(l source.Line) bool { return drawnRow.MatchString(l.Text) }) {
		return table
	}
	return lines // a table that has every second tube empty
}

// withoutRules drops lines such as "---" if they stand between all the tubes, or
// above them. It reports whether they could be tubes of blanks all the same.
func withoutRules(lines []source.Line) (tubes []source.Line, notes []i18n.Phrase, mayBeTubes bool) {
	filled := slices.DeleteFunc(slices.Clone(lines), func(l source.Line) bool { return !l.Filled() })
	first := slices.IndexFunc(filled, source.Line.IsRule)
	if first < 0 || strings.ContainsAny(strings.TrimSpace(filled[first].Text), " ,;\t") {
		return lines, nil, false
	}
	rule := strings.TrimSpace(filled[first].Text)
	isRule := func(l source.Line) bool { return strings.TrimSpace(l.Text) == rule }
	between, together := 0, false
	for i := 1; i < len(filled); i++ {
		switch empty := isBlank(strings.TrimSpace(filled[i].Text)); {
		case empty:
		case !isRule(filled[i-1]):
			together = true
		case i > 1:
			between++
		}
	}
	everywhere := between > 1 && !together
	// One rule may also part the full tubes from the empty ones.
	dash := func(l source.Line) bool { return strings.TrimSpace(l.Text) == "-" }
	parts := first > 0 && first < len(filled)-1 && !slices.ContainsFunc(filled[first+1:], func(l source.Line) bool { return !dash(l) }) &&
		len(source.Words(filled[first-1].Text, nil)) != len(letters(rule)) && len(letters(filled[first-1].Text)) != len(letters(rule))
	if !everywhere && first > 0 && !parts {
		return lines, nil, false
	}
	asLong := func(l source.Line) bool {
		return !isRule(l) && len(letters(strings.TrimSpace(l.Text))) == len(letters(rule))
	}
	note := i18n.Text("skipped line %d and any like it as a rule; an empty tube is one \"-\"", filled[first].Number)
	return slices.DeleteFunc(slices.Clone(lines), isRule), []i18n.Phrase{note}, !everywhere || slices.ContainsFunc(filled, asLong)
}

var (
	chain = regexp.MustCompile(`(^|[:.)] *)\pL+( *(->|[->→]) *\pL+)+\s*$`)
	link  = regexp.MustCompile(` *(->|[->→]) *`)
)

// withoutLinks writes "red-blue-red" with spaces. It returns nil unless most
// lines are such chains, of names or of single letters.
func withoutLinks(lines []source.Line) []source.Line {
	plain, chains, others := slices.Clone(lines), 0, 0
	for i, line := range lines {
		text := strings.TrimSpace(source.Uncomment(line.Text))
		if chain.MatchString(text) {
			plain[i].Text = link.ReplaceAllString(text, " ")
			chains++
		} else if !isBlank(text) && !strings.HasSuffix(text, "-") && !strings.HasSuffix(text, ":") {
			others++
		}
	}
	if chains < 2 || others >= chains {
		return nil
	}
	return plain
}
