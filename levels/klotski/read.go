// Package klotski reads and writes Klotski levels.
//
// A grid (rows.go, sheet.go, grid.go), a published form (codes.go, traffic.go,
// tiles.go, gnome.go) and JSON (json.go) each give a draft: pieces as the file
// calls them. The draft then gets its hero and goal (goal.go) and its letters, and
// the engine validates it (draft.go). What is drawn or written round a board is
// left out (frame.go, edges.go).
package klotski

import (
	"cmp"

	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// Format is Klotski's entry in the table of formats.
type Format struct{}

// Headers lists the headers that only this game has.
func (Format) Headers() []string {
	return []string{"hero", "goal", "names", "alike", "shapes", "slide", "gates", "directions"}
}

// Read interprets a document as a board.
func (Format) Read(doc *source.Document) (source.Reading, error) {
	r := reader{headers: doc.Headers}
	if doc.JSON.Field("pieces", "blocks", "board", "grid", "layout", "tiles") != nil {
		r.headers = withFields(doc.Headers, doc.JSON)
	}
	shapes, errShapes := r.choice("shapes", "any", "rectangles")
	slide, errSlide := r.choice("slide", "free", "lengthwise")
	if err := cmp.Or(errShapes, errSlide); err != nil {
		return source.Reading{Likeness: 1}, err
	}
	r.bent, r.slide = shapes == "any" || shapes == "" && r.pictured(), slide
	if doc.JSON != nil {
		return r.readJSON(doc.JSON)
	}
	if rows, titles, ok := gnomeRows(doc.Lines); ok && !r.aimed() {
		reading, err := r.readGnome(rows, titles)
		reading.Likeness = 1
		return reading, err
	}
	reading, err := source.SkipTitles(doc.Lines, r.readLines, r.judgeTitle)
	if err != nil {
		return r.blameFooter(doc.Lines, reading, err)
	}
	return reading, nil
}

type reader struct {
	headers map[string]source.Line
	// bent is set if a piece may have any shape.
	bent bool
	// slide is the value of that header, in lower case.
	slide string
}

// aimed reports whether the headers say what the goal is, or whose.
func (r reader) aimed() bool { return r.headers["goal"].Text != "" || r.headers["hero"].Text != "" }

// own reports whether the file has the headers that we write. It then always opens.
func (r reader) own() bool { return r.headers["game"].Number > 0 && r.headers["hero"].Number > 0 }

func (r reader) readBare(lines []source.Line) (source.Reading, error) {
	if g, ok := trafficGrid(lines); ok {
		return r.readTraffic(g)
	}
	if !r.own() && !source.Delimited(lines) { // in our own rows, "=" is a gate and ends no label
		lines = source.Unlabel(splitJoined(lines))
	}
	grids, err := gridsOf(lines)
	if err != nil {
		return source.Reading{}, err
	}
	return r.readGrids(grids)
}

// blocks reads a whole grid as pieces, with a note for an end row that may not belong.
func (r reader) blocks(g grid, s spelling) (draft, error) {
	d, err := g.draft(s, r.bent)
	if err == nil && !r.own() {
		for _, line := range g.doubtfulRows() {
			d.notes = append(d.notes, i18n.Text("read line %d as a row; if it is no part of the board, delete it", line))
		}
	}
	return d, err
}

// readGrids returns the first valid reading, codes before grids, or else the
// error of the reading that looks most like a board.
func (r reader) readGrids(grids []grid) (source.Reading, error) {
	var attempts []func() (draft, error)
	for _, g := range grids {
		if !r.aimed() {
			attempts = append(attempts, g.tiles)
		}
	}
	for _, g := range grids {
		if !r.pictured() {
			attempts = append(attempts, g.shapeDigits, g.commonCode)
		}
	}
	for _, g := range grids {
		inner, ok := r.withoutEdges(g)
		if ok && inner.doubt != nil {
			return source.Reading{Likeness: 1}, inner.doubt
		}
		if ok {
			attempts = append(attempts, func() (draft, error) { return inner.draft(spelling{}, r.bent) })
		}
	}
	for _, g := range grids {
		for _, spelling := range g.spellings() {
			if spelling.traffic {
				attempts = append(attempts, func() (draft, error) { return r.cars(g) })
				continue
			}
			attempts = append(attempts, func() (draft, error) { return r.blocks(g.board(), spelling) })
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
