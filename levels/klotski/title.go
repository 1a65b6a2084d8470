package klotski

import (
	"slices"
	"strings"
	"unicode"

	"puzzlescope/levels/source"
)

// judgeTitle holds the words of the first line against the pieces below it.
func (r reader) judgeTitle(first source.Line, rest []source.Line, valid bool) source.Verdict {
	var below strings.Builder
	for _, line := range rest {
		below.WriteString(source.Uncomment(line.Text) + "\n")
	}
	text, board := strings.TrimSpace(source.Uncomment(first.Text)), below.String()
	words := source.Words(text, rest)
	grids, _ := gridsOf(source.Unlabel(rest))
	// Prose has no walls or empty cells, and says no word twice running.
	plainRow := valid && (strings.ContainsAny(text, "#.-_@·") || len(slices.Compact(slices.Clone(words))) < len(words))
	switch {
	case r.pictured() && !slices.ContainsFunc(grids, func(g grid) bool { return len(g.rows) >= len(r.pictureRows()) }):
		return source.Board
	case chineseTitle(text, board) && !plainRow:
		return source.Title
	// Codes come before grids, even if padding would make a grid of title and code.
	case slices.ContainsFunc(grids, grid.isCommonCode) && (!valid || !sameCase(text, board) || len(text) != len(strings.TrimSpace(board))):
		return source.Title
	case valid && !r.own() && slices.ContainsFunc(grids, grid.isClassic) && firstStandsOut(first, rest):
		return source.Title
	// Skipping tubes as titles would leave the empty ones, which can pass for a board.
	case valid, len(grids) == 0, slices.ContainsFunc(grids, grid.spellsBlank):
		return source.Board
	}
	g := slices.MaxFunc(grids, func(a, b grid) int { return a.regularity() - b.regularity() })
	oneLine := len(g.rows) == 1 || g.rows[0].Line == g.rows[len(g.rows)-1].Line
	if oneLine && len(source.Glyphs(text)) != g.width() && !strings.ContainsAny(text, "/|") {
		return source.Title
	}
	return g.judgeMisfit(text, words, board)
}

func firstStandsOut(first source.Line, rest []source.Line) bool {
	grids, _ := gridsOf(slices.Concat([]source.Line{first}, rest))
	return slices.ContainsFunc(grids, func(g grid) bool { return g.width() == classicCols && len(g.rows) > classicRows && g.standsOut(0) })
}

// judgeMisfit tells a title from a row with a slip in it. Either makes the grid
// below it invalid.
func (g grid) judgeMisfit(text string, words []string, board string) source.Verdict {
	pieces := map[string]bool{}
	for _, row := range g.rows {
		for _, cell := range row.Cells {
			pieces[symbolOf(cell)] = true
		}
	}
	lettered := g.joined && (len(words) == 1 || !strings.ContainsFunc(text, unicode.IsLetter))
	if lettered {
		words = source.Glyphs(strings.Join(words, ""))
	}
	shared, names, single, numbers := 0, 0, 0, 0
	for _, word := range words {
		if isNumber(word) {
			numbers++
		}
		if pieces[symbolOf(word)] || isEmpty(word) && word != "-" && word != "一" || word == "#" {
			shared++
		}
		if traditionalName(word) != "" || isEmpty(word) {
			names++
		}
		if len(source.Glyphs(word)) == 1 {
			single++
		}
	}
	cells := len(words)
	if g.joined {
		cells = len(source.Glyphs(text))
	}
	// "BCD" above rows of four capitals is a row with a letter missing.
	nearlyRow := (g.joined || single == len(words)) && max(cells-g.width(), g.width()-cells) <= 1 &&
		sameCase(text, board) && (!strings.ContainsFunc(text, isHan) || 2*shared == len(words) || 2*names > len(words))
	tileRow := !g.joined && numbers > 1 && 2*numbers > len(words) && !g.has(func(cell string) bool { return !isTile(cell) })
	switch {
	case 2*shared > len(words), nearlyRow, tileRow, names == len(words) && names >= max(2, g.width()-1):
		return source.Board
	case shared > 0 && !lettered:
		return source.Recurs
	}
	return source.Title
}

// sameCase reports whether two texts are both in capitals, both in small letters
// or both without letters.
func sameCase(a, b string) bool {
	both := a + b
	return (both == strings.ToUpper(both) || both == strings.ToLower(both)) &&
		strings.ContainsFunc(a, unicode.IsLetter) == strings.ContainsFunc(b, unicode.IsLetter)
}

// chineseTitle reports whether a line is mostly characters that are no pieces:
// either the board has only traditional ones, or it has soldiers for its smallest
// and these stand only once.
func chineseTitle(line, board string) bool {
	strange := strangeHan(line)
	repeated := slices.ContainsFunc(strange, func(r rune) bool { return strings.Count(line+board, string(r)) > 1 })
	return 2*len(strange) >= len(source.Glyphs(line)) &&
		(len(strangeHan(board)) == 0 || strings.ContainsAny(board, "卒兵") && !repeated)
}

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }

// strangeHan returns the Chinese characters in text that stand for no
// traditional piece. 指挥若定 is as long as a row, but is not made like one.
func strangeHan(text string) []rune {
	return slices.DeleteFunc([]rune(text), func(r rune) bool {
		return !isHan(r) || traditionalName(string(r)) != "" || isEmpty(string(r))
	})
}
