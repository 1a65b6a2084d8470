package source

import (
	"regexp"
	"slices"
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
	notItem    = Pattern(`^\s*(\d+\.[\d.]|\()`)
	anyItem    = Pattern(`^\s*\(?(\d+)[.)]`)
)

// takeLabels moves labels such as "Tube 3:" and "3." out of the rows' text.
func takeLabels(rows []Row, verbatim bool) {
	if takeOrdinals(rows) {
		return
	}
	var stems []string
	for _, row := range rows {
		if match := colonLabel().FindStringSubmatch(row.Text); match != nil {
			stems = append(stems, stem(match[1]))
		}
	}
	counts := Tally(stems)
	written := Without(rows, func(r Row) bool { return strings.Trim(r.Text, filler) == "" })
	every := func(label *regexp.Regexp) bool {
		seen := map[string]bool{}
		return !verbatim && len(written) > 1 && All(written, func(r Row) bool {
			match := label.FindStringSubmatch(r.Text)
			fresh := match != nil && !seen[match[1]]
			if fresh {
				seen[match[1]] = true
			}
			return fresh
		})
	}
	labels := []*regexp.Regexp{colonLabel(), tubeLabel()}
	for _, label := range []*regexp.Regexp{equalLabel(), dashLabel()} {
		if every(label) {
			labels = slices.Insert(labels, 0, label)
		}
	}
	// In a grid "5.A" is three cells, and "(12)" alone is a tube.
	some := func(pattern *regexp.Regexp) bool {
		return slices.ContainsFunc(rows, func(r Row) bool { return pattern.MatchString(r.Text) })
	}
	if some(spacedItem()) || every(anyItem()) && !some(notItem()) {
		labels = append(labels, anyItem())
	}
	allNamed := every(colonLabel())
	for i, row := range rows {
		for _, label := range labels {
			match := label.FindStringSubmatch(row.Text)
			if match == nil || label == colonLabel() && !allNamed && counts[stem(match[1])] < 2 && !plainLabel().MatchString(match[1]) {
				continue
			}
			rest := row.Text[len(match[0]):]
			if strings.Count(match[0], `"`) == 1 { // the quote that closes it follows the colon
				rest = strings.TrimPrefix(strings.TrimSuffix(rest, `"`), `"`)
			}
			if rest != "" && strings.ContainsRune(",;\t", rune(rest[0])) { // it ends the label's cell
				rest = rest[1:]
			}
			rows[i].Label, rows[i].Text = strings.Trim(match[1], `"' `), rest
			break
		}
	}
}

// takeOrdinals takes the marks of a Chinese list for labels: "1、", "一、" or "①".
// Since "、" also separates cells, they must count up, and no digit may follow.
func takeOrdinals(rows []Row) bool {
	listed := slices.Clone(rows)
	for i, r := range rows {
		number, text := strconv.Itoa(i+1), strings.TrimSpace(r.Text)
		marks := []string{number + "、", string(rune('①' + i))}
		if numerals := []rune("一二三四五六七八九十"); i < len(numerals) {
			marks = append(marks, string(numerals[i])+"、")
		}
		at := slices.IndexFunc(marks, func(mark string) bool { return strings.HasPrefix(text, mark) })
		if at < 0 || at == 0 && strings.IndexAny(text[len(marks[0]):], digits) == 0 {
			return false
		}
		listed[i].Label, listed[i].Text = number, text[len(marks[at]):]
	}
	return len(rows) > 2 && copy(rows, listed) > 0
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
