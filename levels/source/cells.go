package source

import (
	"slices"
	"strings"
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
		row.Cells = Map(split(row.Text, seps), strings.TrimSpace)
		blankLine := row.Text != "" && row.IsGap() && len(row.Cells) == 1 && (delimited || strings.Contains(row.Text, "\t"))
		if !blankLine {
			rows = append(rows, row)
		}
	}
	isName := namesIn(Cells(rows))
	for i, row := range rows {
		var cells []string
		for _, cell := range row.Cells {
			parts := fields(cell)
			if len(parts) < 2 || IsBlank(cell) || delimited && isName(parts) {
				parts = []string{cell}
			}
			cells = append(cells, parts...)
		}
		rows[i].Cells = Map(cells, func(cell string) string { return Clean(unquote(cell)) })
		if len(cells) > 1 {
			rows[i].Cells = Map(rows[i].Cells, whole)
		}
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
	if bracketed().MatchString(strings.TrimLeft(text, " -")) {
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

func fields(text string) []string { return Row{Cells: split(text, " \t")}.Filled() }

// split cuts text at each of seps that is outside quotes.
func split(text, seps string) (parts []string) {
	from := 0
	for i, r := range masked(text) {
		if strings.ContainsRune(seps, r) {
			parts, from = append(parts, text[from:i]), i+utf8.RuneLen(r)
		}
	}
	return append(parts, text[from:])
}

const quotes = `"'“”‘’「`

// quoted matches what is never cut: a quotation, or a colour such as "rgb(1, 2, 3)".
// An apostrophe within a word opens no quotation.
var quoted = Pattern(`\B(?:"[^"]*"|'[^']*'|[“”][^“”]*”|[‘’][^‘’]*’|「[^「」]*」)|\b(?i:(?:rgb|hsl)a?)\([0-9.,% ]{5,40}\)`)

// masked overwrites what is quoted, byte for byte, so that its punctuation is not seen.
func masked(text string) string {
	if !strings.ContainsAny(text, quotes+"(") {
		return text
	}
	return quoted().ReplaceAllStringFunc(text, func(match string) string { return strings.Repeat("q", len(match)) })
}

// unquote removes the quotes from text that is one quotation.
func unquote(text string) string {
	quote, size := utf8.DecodeRuneInString(text)
	if !strings.ContainsRune(quotes, quote) || quoted().FindString(text) != text {
		return text
	}
	return text[size : len(text)-size]
}
