// Package klotskifmt reads and writes Klotski levels.
//
// A grid (rows.go, grid.go), a code (codes.go) and JSON (json.go) each give a
// draft: pieces as the file calls them. The draft then gets its hero, goal and
// letters, and the engine validates it (draft.go).
package klotskifmt

import (
	"slices"
	"strings"
	"unicode"

	"puzzlescope/levels/internal/source"
)

// Format is Klotski's entry in the table of formats.
type Format struct{}

// Headers lists the headers that only this game has.
func (Format) Headers() []string { return []string{"hero", "goal", "names"} }

// Read interprets a document as a board.
func (Format) Read(doc *source.Document) (source.Reading, error) {
	r := reader{doc.Headers}
	if doc.JSON != nil {
		return r.readJSON(doc.JSON)
	}
	return source.SkipTitles(doc.Lines, r.readLines, judgeTitle)
}

type reader struct {
	headers map[string]source.Line
}

func (r reader) readLines(lines []source.Line) (source.Reading, error) {
	grids, err := gridsOf(lines)
	if err != nil {
		return source.Reading{}, err
	}
	return r.readGrids(grids)
}

// readGrids returns the first valid reading, codes before grids, or else the
// error of the reading that looks most like a board.
func (r reader) readGrids(grids []grid) (source.Reading, error) {
	var attempts []func() (draft, error)
	for _, g := range grids {
		attempts = append(attempts, g.shapeDigits, g.commonCode)
	}
	for _, g := range grids {
		for _, spelling := range g.spellings() {
			attempts = append(attempts, func() (draft, error) { return g.board().draft(spelling) })
		}
	}
	closest, shown := source.Reading{Likeness: -1}, error(nil)
	for _, attempt := range attempts {
		d, err := attempt()
		if err == nil {
			var reading source.Reading
			if reading, err = r.finish(d); err == nil {
				return reading, nil
			}
		}
		if err != errNoCode && d.likeness > closest.Likeness {
			closest.Likeness, shown = d.likeness, err
		}
	}
	return closest, shown
}

// judgeTitle holds the words of the first line against the pieces below it.
func judgeTitle(first source.Line, rest []source.Line, valid bool) source.Verdict {
	var below strings.Builder
	for _, line := range rest {
		below.WriteString(source.Uncomment(line.Text) + "\n")
	}
	text, board := strings.TrimSpace(source.Uncomment(first.Text)), below.String()
	if 2*len(strangeHan(text)) >= len(source.Glyphs(text)) && len(strangeHan(board)) == 0 {
		return source.Title
	}
	if valid {
		return source.Board
	}
	grids, _ := gridsOf(rest)
	if len(grids) == 0 {
		return source.Board
	}
	g := slices.MaxFunc(grids, func(a, b grid) int { return a.regularity() - b.regularity() })
	oneLine := len(g.rows) == 1 || g.rows[0].Line == g.rows[len(g.rows)-1].Line
	pieces := map[string]bool{}
	for _, row := range g.rows {
		for _, cell := range row.Cells {
			pieces[symbolOf(cell)] = true
		}
	}
	words := source.Words(strings.Trim(text, "[]{}()"), rest)
	lettered := g.joined && (len(words) == 1 || !strings.ContainsFunc(text, unicode.IsLetter))
	if lettered {
		words = source.Glyphs(strings.Join(words, ""))
	}
	shared := 0
	for _, word := range words {
		if pieces[symbolOf(word)] || isEmpty(word) && word != "-" && word != "一" || word == "#" {
			shared++
		}
	}
	// "BCD" above rows of four capitals is a row with a letter missing.
	offBy := len(source.Glyphs(text)) - g.width()
	sameCase := text == strings.ToUpper(text) && board == strings.ToUpper(board) || text == strings.ToLower(text) && board == strings.ToLower(board)
	switch {
	case oneLine && offBy != 0 && !strings.ContainsAny(text, "/|"):
		return source.Title
	case 2*shared > len(words), g.joined && sameCase && (offBy == 0 || offBy == 1 || offBy == -1) && !strings.ContainsFunc(text, isHan):
		return source.Board
	case shared > 0 && !lettered:
		return source.Recurs
	}
	return source.Title
}

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }

// strangeHan returns the Chinese characters in text that stand for no
// traditional piece. 指挥若定 is as long as a row, but is not made like one.
func strangeHan(text string) []rune {
	return slices.DeleteFunc([]rune(text), func(r rune) bool {
		return !isHan(r) || traditionalName(string(r)) != "" || isEmpty(string(r))
	})
}
