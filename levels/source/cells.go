package source

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// cutCells cuts every row in the same way: at punctuation if there is any, or
// else at tabs, and at spaces unless they are within names.
func cutCells(written []Row) (rows []Row, delimited bool) {
	separated := func(seps string) bool {
		return slices.ContainsFunc(written, func(r Row) bool { return len(split(strings.Trim(r.Text, seps+" \t"), seps)) > 1 })
	}
	seps := separators
	delimited = separated(seps)
	if !delimited && separated("\t") {
		seps, delimited = seps+"\t", true
	}
	for _, row := range written {
		if row.Label == "" && strings.Trim(row.Text, " \t") == "" && row.Text != "" && (delimited || strings.Contains(row.Text, "\t")) && len(split(row.Text, seps)) == 1 {
			continue // a blank line
		}
		row.Cells = split(row.Text, seps)
		for i, cell := range row.Cells {
			row.Cells[i] = strings.TrimSpace(cell)
		}
		rows = append(rows, row)
	}
	isName := namesIn(Cells(rows))
	for i, row := range rows {
		var cells []string
		for _, cell := range row.Cells {
			if parts := fields(cell); len(parts) > 1 && !IsBlank(cell) && !(delimited && isName(parts)) {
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
	return rows, delimited
}

// namesIn tells "light blue, red" from "red blue, red green": names recur whole,
// and where a comma is merely missing it is the words that do.
func namesIn(cells []string) func(words []string) bool {
	var phrases, words []string
	for _, cell := range cells {
		parts := fields(strings.ToLower(cell))
		words = append(words, parts...)
		if len(parts) > 1 {
			phrases = append(phrases, strings.Join(parts, " "))
		}
	}
	phraseCounts, wordCounts := Tally(phrases), Tally(words)
	named := Most(phrases, func(phrase string) bool { return phraseCounts[phrase] > 1 })
	return func(parts []string) bool {
		known := All(parts, func(part string) bool { return wordCounts[strings.ToLower(part)] > 1 || kindOf(part) != word })
		return len(Tally(parts)) == len(parts) && (named || !known)
	}
}

// whole writes a spreadsheet's "3.0" as "3".
func whole(cell string) string {
	if number, fraction, ok := strings.Cut(cell, "."); ok && IsNumber(number) && fraction != "" && strings.Trim(fraction, "0") == "" {
		return number
	}
	return cell
}

// Words cuts a lone line, and drops its empty cells. If it is delimited, a heading
// such as "Layer 1" is one word.
func Words(text string, delimited bool) []string {
	seps := separators + "\t/"
	if !delimited {
		seps += " "
	}
	if beginsWithBracket(strings.TrimLeft(text, " -")) {
		seps += openers + closers
	}
	var words []string
	for _, cell := range split(text, seps) {
		cell = strings.TrimSpace(cell)
		if bare := unquote(cell); bare != cell && strings.Trim(text, separators+openers+closers+" \t") == cell {
			return Words(bare, delimited)
		}
		words = append(words, whole(Clean(unquote(cell))))
	}
	return Row{Cells: words}.Filled()
}

func fields(text string) []string {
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

var cssColour = Pattern(`^(?i:rgb|hsl)[aA]?\([0-9.,% ]{5,40}\)`)

// cssColourLen returns the length of the "rgb(1, 2, 3)" that text starts with, or 0.
func cssColourLen(text string) int {
	if len(text) < 5 || text[3] != '(' && text[4] != '(' {
		return 0
	}
	return len(cssColour().FindString(text))
}

// unquote removes the quotes from text that is one quotation.
func unquote(text string) string {
	if text == "" || quotedLen(text) != len(text) {
		return text
	}
	_, size := utf8.DecodeRuneInString(text)
	return text[size : len(text)-size]
}
