package klotski

import (
	"regexp"
	"slices"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// readLines reads a board without the lines that are drawn round it.
func (r reader) readLines(lines []source.Line) (source.Reading, error) {
	if r.own() {
		return r.readBare(lines)
	}
	if inner, notes := withoutRules(lines); notes != nil {
		reading, err := r.readBare(inner)
		if err == nil {
			// Dashes are also an empty tube, unless the rest is numbered tiles.
			reading.Stretched = reading.Position.Rule() != klotski.RuleStep
			reading.Notes = append(notes, reading.Notes...)
			return reading, nil
		}
	}
	whole, errWhole := r.readBare(lines)
	if errWhole == nil {
		return whole, nil
	}
	if inner, opening := withoutBars(lines); inner != nil {
		reading, err := r.readBare(inner)
		switch {
		case err != nil && reading.Likeness < source.Unmistakable:
		case err != nil:
			return reading, err
		case opening > 0 && r.headers["goal"].Text == "":
			return source.Reading{Likeness: 1}, errOpening(opening)
		default:
			reading.Stretched = true
			reading.Notes = append(reading.Notes, i18n.Text("skipped the frame round the board"))
			return reading, nil
		}
	}
	return whole, errWhole
}

// withoutRules drops the first and last lines if they repeat a stroke that no row has.
func withoutRules(lines []source.Line) ([]source.Line, []i18n.Phrase) {
	filled := slices.DeleteFunc(slices.Clone(lines), func(l source.Line) bool { return !l.Filled() })
	var notes []i18n.Phrase
	for _, end := range []int{0, len(filled) - 1} {
		if len(filled) < 3 || !filled[end].IsRule() {
			continue
		}
		rule := filled[end]
		stroke := source.Glyphs(strings.TrimSpace(rule.Text))[0]
		if !slices.ContainsFunc(filled[1:len(filled)-1], func(l source.Line) bool { return strings.Contains(l.Text, stroke) }) &&
			(filled[len(filled)-1-end].IsRule() || !strings.Contains(filled[len(filled)-1-end].Text, stroke)) {
			lines = slices.DeleteFunc(slices.Clone(lines), func(l source.Line) bool { return l == rule })
			notes = append(notes, source.Stray(rule.Number, rule.Text))
		}
	}
	return lines, notes
}

var (
	barredRow = regexp.MustCompile(`^[|│┃║]([^|│┃║]+)[|│┃║]$`)
	frameEnd  = regexp.MustCompile(`^[-_=+ \x{2500}-\x{257f}]+$`)
)

// withoutBars returns the rows inside a frame such as "|BAAC|", or nil, and the
// line of any opening other than the usual exit.
func withoutBars(lines []source.Line) (rows []source.Line, opening int) {
	for _, line := range lines {
		text := strings.TrimSpace(line.Text)
		switch match := barredRow.FindStringSubmatch(text); {
		case match != nil:
			rows = append(rows, source.Line{Number: line.Number, Text: match[1]})
		case frameEnd.MatchString(text):
			glyphs := source.Glyphs(text)
			before := slices.Index(glyphs, " ")
			slices.Reverse(glyphs)
			if before >= 0 && (rows == nil || before != slices.Index(glyphs, " ")) {
				opening = line.Number
			}
		case rows != nil && exitMark.MatchString(text), !line.Filled():
		default:
			return nil, 0
		}
	}
	return rows, opening
}

// blameFooter names the true cause of an error: a frame's opening, or a last line
// under a whole board of a usual size.
func (r reader) blameFooter(lines []source.Line, whole source.Reading, err error) (source.Reading, error) {
	filled := slices.DeleteFunc(slices.Clone(lines), func(l source.Line) bool { return !l.Filled() })
	if rows, opening := withoutBars(lines); len(rows) >= classicRows && opening > 0 && r.headers["goal"].Text == "" {
		return source.Reading{Likeness: source.Unmistakable}, errOpening(opening)
	}
	for end := len(filled) - 1; end >= max(3, len(filled)-maxEdges); end-- {
		reading, errAbove := source.SkipTitles(filled[:end], r.readLines, r.judgeTitle)
		if errAbove != nil || reading.Stretched {
			continue
		}
		l := reading.Position.(*klotski.Position).Layout()
		road := l.Lengthwise && l.Rows == trafficSide && l.Cols == trafficSide
		if l.Rows == classicRows && l.Cols == classicCols || road || l.Rows == l.Cols && inOrder(l) {
			return source.Reading{Likeness: 1}, source.Errorf(filled[end].Number, "this does not fit the board above it; if it is a remark, put \"# \" before it (as a row: %v)", err)
		}
	}
	return whole, err
}
