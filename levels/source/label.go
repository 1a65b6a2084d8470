package source

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

const (
	digits    = "0123456789"
	tubeWords = `tube|bottle|flask|vial|glass|jar|试管|試管|管|瓶子?`
)

var (
	// A title can end in a colon too, so other labels must be on several lines.
	plainLabel = Pattern(`(?i)^\PL*(\pL|` + tubeWords + `|row|start|initial)?\PL*$`)
	colonLabel = Pattern(`^([^:=,;|、。\[{(【《]+):`)
	equalLabel = Pattern(`^([^:=,;|、。\[{(【《]+)=`)
	dashLabel  = Pattern(`(?i)^[ "]*((?:` + tubeWords + `)[ #_-]*\d+)"? -`)
	tubeLabel  = Pattern(`(?i)^[ "]*((?:` + tubeWords + `|row)[ #_-]*\d+)"?\.?`)
	spacedItem = Pattern(`^\s*(\d+[.)]\s|\(?\d+\)\s*[^\s(,;])`)
	anyItem    = Pattern(`^\s*\(?(\d+[.)、]|[一二三四五六七八九十]+、|[①-⑳])`)
	// In a grid "5.A" is three cells, "1、2" is two, and "(12)" alone is a tube.
	notItem = Pattern(`^\s*(\d+\.[\d.]|\d+、\d|\()`)
)

// takeLabels moves labels such as "Tube 3:" and "3." out of the rows' text.
func takeLabels(rows []Row, verbatim bool) {
	written := Without(rows, func(r Row) bool { return strings.Trim(r.Text, filler) == "" })
	found := func(label *regexp.Regexp) []string {
		return Row{Cells: Map(written, func(r Row) string { return label.FindString(r.Text) })}.Filled()
	}
	every := func(label *regexp.Regexp) bool {
		return !verbatim && len(written) > 1 && len(Tally(found(label))) == len(written)
	}
	labels := append(Only([]*regexp.Regexp{dashLabel(), equalLabel()}, every), colonLabel(), tubeLabel())
	if len(found(spacedItem())) > 0 || every(anyItem()) && len(found(notItem())) == 0 {
		labels = append(labels, anyItem())
	}
	stems, allNamed := Tally(Map(found(colonLabel()), stem)), every(colonLabel())
	for i, row := range rows {
		for _, label := range labels {
			match := label.FindStringSubmatch(row.Text)
			if match == nil || label == colonLabel() && !allNamed && stems[stem(match[1])] < 2 && !plainLabel().MatchString(match[1]) {
				continue
			}
			rest := row.Text[len(match[0]):]
			if strings.Count(match[0], `"`) == 1 { // the quote that closes it follows the colon
				rest = strings.TrimPrefix(strings.TrimSuffix(rest, `"`), `"`)
			}
			if strings.IndexAny(rest, ",;\t") == 0 { // it ends the label's cell
				rest = rest[1:]
			}
			rows[i].Label, rows[i].Text = strings.Trim(match[1], `"' `), rest
			break
		}
	}
}

// stem is a label without its number.
func stem(label string) string {
	return strings.ToLower(strings.TrimFunc(label, func(r rune) bool { return !unicode.IsLetter(r) }))
}

// NamesTube reports whether a cell is a label such as "Tube 3".
func NamesTube(cell string) bool {
	label := tubeLabel().FindString(cell)
	return label != "" && strings.Trim(cell[len(label):], ": ") == "" && stem(label) != "row"
}

// Number returns the number in a label, if it has just one.
func Number(label string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimFunc(label, func(r rune) bool { return !strings.ContainsRune(digits, r) }))
	return n, err == nil
}
