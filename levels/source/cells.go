package source

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// cutCells cuts every record in the same way: at punctuation if there is any,
// or else at tabs, and at spaces unless they are within names.
func cutCells(records []record) []Row {
	seps, delimited := separators, true
	if !separates(records, seps) {
		delimited = separates(records, "\t")
		if delimited {
			seps += "\t"
		}
	}
	var rows []Row
	for _, r := range records {
		if !strings.Contains(seps, "\t") && r.label == "" && r.text != "" && strings.Trim(r.text, " \t") == "" && strings.Contains(r.text, "\t") {
			continue // a blank line
		}
		cells := split(r.text, seps)
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		rows = append(rows, Row{r.line, r.label, cells})
	}
	names := delimited && spacesInNames(rows)
	for i, row := range rows {
		var cells []string
		for _, cell := range row.Cells {
			if parts := words(cell); len(parts) > 1 && (!names || repeats(parts)) {
				cells = append(cells, parts...)
			} else {
				cells = append(cells, cell)
			}
		}
		for j := range cells {
			cells[j] = Clean(unquote(cells[j]))
			if len(cells) > 1 {
				cells[j] = whole(cells[j])
			}
		}
		rows[i].Cells = cells
	}
	return rows
}

// whole writes a spreadsheet's "3.0" as "3".
func whole(cell string) string {
	if number, fraction, ok := strings.Cut(cell, "."); ok && number != "" && fraction != "" && strings.Trim(number, digits)+strings.Trim(fraction, "0") == "" {
		return number
	}
	return cell
}

// Words cuts a line that may be a title, dropping empty cells. Above rows that
// are delimited, a heading such as "Layer 1" is one word.
func Words(text string, below []Line) []string {
	if beginsWithBracket(text) {
		text = strings.Trim(text, openers+closers+separators+" \t")
	}
	cells := split(text, separators+" \t")
	if Delimited(below) && separates([]record{{text: text}}, separators+"\t") {
		cells = split(text, separators+"\t")
	}
	for i := range cells {
		cells[i] = Clean(unquote(strings.TrimSpace(cells[i])))
	}
	return Row{Cells: cells}.Filled()
}

// Delimited reports whether any line uses more than spaces to set cells apart.
func Delimited(lines []Line) bool {
	return slices.ContainsFunc(lines, func(l Line) bool {
		text := strings.TrimSpace(Uncomment(l.Text))
		return strings.ContainsAny(text, ",;、\t\"“") || beginsWithBracket(text) || strings.Contains(text, "|") && !Piped(lines)
	})
}

// separates reports whether any record has one of seps between two cells.
func separates(records []record, seps string) bool {
	return slices.ContainsFunc(records, func(r record) bool {
		return len(split(strings.Trim(r.text, seps+" \t"), seps)) > 1
	})
}

// spacesInNames tells "light blue, red" from "red blue, red green": a name
// recurs, and words that merely lack a comma seldom do.
func spacesInNames(rows []Row) bool {
	counts, total := map[string]int{}, 0
	for _, row := range rows {
		for _, cell := range row.Cells {
			if parts := words(cell); len(parts) > 1 && !repeats(parts) {
				counts[strings.ToLower(strings.Join(parts, " "))]++
				total++
			}
		}
	}
	recurring := 0
	for _, n := range counts {
		if n > 1 {
			recurring += n
		}
	}
	return 2*recurring > total
}

func repeats(words []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(words)))) < len(words)
}

func words(text string) []string {
	if ascii(text) && !strings.ContainsAny(text, `"'(`) {
		return strings.Fields(text)
	}
	return Row{Cells: split(text, " \t")}.Filled()
}

// split cuts text at each of seps that is outside quotes.
func split(text, seps string) []string {
	if !strings.ContainsFunc(seps, func(sep rune) bool { return strings.ContainsRune(text, sep) }) {
		return []string{text}
	}
	var parts []string
	from := 0
	for i, r := range unquoted(text) {
		if strings.ContainsRune(seps, r) {
			parts, from = append(parts, text[from:i]), i+utf8.RuneLen(r)
		}
	}
	return append(parts, text[from:])
}

// unquoted yields the runes of text that are outside quotes and outside a colour
// such as "rgb(1, 2, 3)". An apostrophe within a word opens no quote.
func unquoted(text string) iter.Seq2[int, rune] {
	return func(yield func(int, rune) bool) {
		last := ' '
		for i := 0; i < len(text); {
			r, size := utf8.DecodeRuneInString(text[i:])
			if n := max(quotedLen(text[i:]), cssColourLen(text[i:])); n > 0 && !unicode.IsLetter(last) {
				size = n
			} else if !yield(i, r) {
				return
			}
			i, last = i+size, r
		}
	}
}

// quotedLen returns the length of the quotation that text starts with, or 0.
func quotedLen(text string) int {
	const longest = 2048 // keeps a line full of unclosed quotes from taking long
	open, size := utf8.DecodeRuneInString(text)
	var closing string
	switch open {
	case '"', '\'':
		closing = string(open)
	case '“', '”':
		closing = "”"
	case '‘', '’':
		closing = "’"
	case '「':
		closing = "」"
	default:
		return 0
	}
	if i := strings.Index(text[size:min(len(text), longest)], closing); i >= 0 {
		return size + i + len(closing)
	}
	return 0
}

var cssColour = regexp.MustCompile(`^(?i:rgb|hsl)[aA]?\([0-9.,% ]{5,40}\)`)

// cssColourLen returns the length of the "rgb(1, 2, 3)" that text starts with, or 0.
func cssColourLen(text string) int {
	if len(text) < 5 || text[3] != '(' && text[4] != '(' {
		return 0
	}
	return len(cssColour.FindString(text))
}

// unquote removes the quotes from text that is one quotation.
func unquote(text string) string {
	if text == "" || quotedLen(text) != len(text) {
		return text
	}
	_, size := utf8.DecodeRuneInString(text)
	return text[size : len(text)-size]
}
