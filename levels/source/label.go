package source

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const digits = "0123456789"

// takeLabels moves labels such as "Tube 3:" and "3." out of the records' text.
// A title can end in a colon too, so a label that is neither a number, a letter
// nor a word for a tube must be like the labels of other lines.
func takeLabels(records []record) []record {
	if listed, ok := withoutOrdinals(records); ok {
		return listed
	}
	stems, colons, numbered := map[string]int{}, 0, false
	for _, r := range records {
		if label, _, ok := cutColon(r.text); ok {
			stems[stem(label)]++
			colons++
		}
		_, rest, ok := cutNumber(r.text)
		numbered = numbered || ok && strings.Trim(rest, ". \t") != ""
	}
	dashed := !slices.ContainsFunc(records, func(r record) bool { // "Tube 3 - red"
		_, rest, ok := cutTube(r.text)
		return !ok || !strings.HasPrefix(rest+" ", " - ")
	})
	allNamed := colons == len(records) && colons > 1 && len(stems) == colons
	for i, r := range records {
		if label, rest, ok := cutColon(r.text); ok && (allNamed || stems[stem(label)] > 1 || len(stem(label)) <= 1 || tubeWord(stem(label))) {
			records[i].label, records[i].text = label, withoutSeparator(rest)
		} else if label, rest, ok := cutNumber(r.text); ok && numbered {
			records[i].label, records[i].text = label, withoutSeparator(rest)
		} else if label, rest, ok := cutTube(r.text); ok && dashed {
			records[i].label, records[i].text = label, rest[len(" -"):]
		} else if ok {
			records[i].label, records[i].text = label, withoutSeparator(rest)
		}
	}
	return records
}

// withoutOrdinals takes the marks of a Chinese list for labels: "1、", "一、" or
// "①". Since "、" also separates cells, they must count up, and no digit may follow.
func withoutOrdinals(records []record) ([]record, bool) {
	listed := slices.Clone(records)
	for i, r := range records {
		number, text := strconv.Itoa(i+1), strings.TrimSpace(r.text)
		marks := []string{number + "、", string(rune('①' + i))}
		if numerals := []rune("一二三四五六七八九十"); i < len(numerals) {
			marks = append(marks, string(numerals[i])+"、")
		}
		at := slices.IndexFunc(marks, func(mark string) bool { return strings.HasPrefix(text, mark) })
		if at < 0 {
			return nil, false
		}
		rest := text[len(marks[at]):]
		if at == 0 && strings.IndexAny(rest, digits) == 0 {
			return nil, false
		}
		listed[i].label, listed[i].text = number, rest
	}
	return listed, len(records) > 2
}

// Unlabel returns the lines of a grid without their labels, if all have one. In
// a grid "5.A" is three cells, so a number's dot must be followed by a space.
func Unlabel(lines []Line) []Line {
	records := make([]record, len(lines))
	for i, line := range lines {
		if line.Filled() {
			records[i].text = line.Text
		}
	}
	bare := slices.Clone(lines)
	for i, r := range takeLabels(records) {
		if r.label != "" && (strings.HasPrefix(r.text, " ") || strings.Contains(lines[i].Text, ":")) {
			bare[i].Text = r.text
		} else if lines[i].Filled() {
			return lines
		}
	}
	return bare
}

// withoutSeparator drops the separator that ends a label's cell in a spreadsheet.
func withoutSeparator(rest string) string {
	if rest != "" && strings.ContainsRune(",;\t", rune(rest[0])) {
		return rest[1:]
	}
	return rest
}

func cutColon(text string) (label, rest string, ok bool) {
	i := strings.IndexAny(text, ":=")
	if i < 0 || strings.ContainsAny(text[:i], separators+openers) {
		return "", "", false
	}
	label, rest = strings.TrimSpace(text[:i]), text[i+1:]
	if strings.Count(label, `"`) == 1 { // the quote that closes it follows the colon
		rest = strings.TrimPrefix(strings.TrimSuffix(rest, `"`), `"`)
	}
	return strings.Trim(label, `"' `), rest, label != ""
}

// cutNumber cuts "3.", "3)" or "(3)" from the start. In "3..." and "3.14" the
// digits are cells.
func cutNumber(text string) (label, rest string, ok bool) {
	text, bracketed := strings.CutPrefix(strings.TrimSpace(text), "(")
	rest = strings.TrimLeft(text, digits)
	label = text[:len(text)-len(rest)]
	if label == "" || rest == "" || rest[0] != ')' && (bracketed || rest[0] != '.') {
		return "", "", false
	}
	next := strings.TrimSpace(rest[1:])
	if rest[0] == '.' && len(rest) > 1 && strings.ContainsRune(digits+".", rune(rest[1])) || bracketed && strings.HasPrefix(next, "(") {
		return "", "", false
	}
	return label, rest[1:], true
}

// cutTube cuts a label that has no colon, such as "Tube 3".
func cutTube(text string) (label, rest string, ok bool) {
	text = strings.TrimLeft(text, " \"")
	i := strings.IndexAny(text, digits)
	if i < 0 || !tubeWord(stem(text[:i])) || strings.ContainsAny(text[:i], separators+"\t") {
		return "", "", false
	}
	rest = strings.TrimLeft(text[i:], digits)
	return text[:len(text)-len(rest)], strings.TrimPrefix(strings.TrimPrefix(rest, `"`), "."), true
}

// stem is a label without its number.
func stem(label string) string {
	return strings.ToLower(strings.TrimFunc(label, func(r rune) bool { return !unicode.IsLetter(r) }))
}

func tubeWord(word string) bool {
	switch word {
	case "tube", "bottle", "flask", "vial", "glass", "jar", "row", "试管", "試管", "管", "瓶", "瓶子":
		return true
	}
	return false
}

// IsLabel reports whether a cell is a label such as "Tube 3".
func IsLabel(cell string) bool {
	_, rest, ok := cutTube(cell)
	return ok && strings.Trim(rest, ": ") == ""
}

// Number returns the number in a label, if it has just one.
func Number(label string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimFunc(label, func(r rune) bool { return !strings.ContainsRune(digits, r) }))
	return n, err == nil
}
