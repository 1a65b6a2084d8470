// Package klotskifmt reads and writes Klotski levels.
//
// A grid (rows.go, grid.go), a code (codes.go) and JSON (json.go) each give a
// draft: pieces as the file calls them. The draft then gets its hero, goal and
// letters, and the engine validates it (draft.go).
package klotskifmt

import "puzzlescope/internal/puzzle/source"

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
	return source.SkipTitles(doc.Lines, r.readLines, r.judgeTitle)
}

type reader struct {
	headers map[string]source.Line
}

// own reports whether the file has the headers that we write. It then always opens.
func (r reader) own() bool { return r.headers["game"].Number > 0 && r.headers["hero"].Number > 0 }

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
		var reading source.Reading
		if err == nil {
			reading, err = r.finish(d)
		}
		if err == nil {
			return reading, nil
		}
		if err != errNoCode && d.likeness > closest.Likeness {
			closest.Likeness, shown = d.likeness, err
		}
	}
	return closest, shown
}
