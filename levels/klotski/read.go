// Package klotski describes the sliding-block puzzles, and reads and writes their levels.
//
// Each form gives a raw board: pieces as the file calls them. The raw board then gets its
// hero and goal (goal.go) and its letters, and the engine validates it (rawboard.go).
package klotski

import (
	"cmp"
	"errors"

	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// Format is Klotski's entry in the table of formats.
type Format struct{}

// Syntax lists the game's headers and forms.
func (Format) Syntax() source.Syntax {
	return source.Syntax{
		Headers: []source.Header{
			source.Named("hero", "主将"), source.Named("goal", "终点"), source.Named("alike"), source.Named("shapes"),
			source.Named("slide"), source.Named("gates"), source.Named("directions"),
			{Names: []string{"names"}, Free: true},
		},
		Forms: []source.Form{
			form("pieces in JSON", reader.jsonPieces),
			form("GNOME Klotski's rows", reader.gnome),
			form("a list of cars", reader.carList),
			form("a traffic string", reader.trafficString),
			form("numbered tiles", reader.tiles),
			form("a shape code", reader.shapeDigits),
			form("a common code", reader.commonCode),
			form("a grid of pieces", reader.grid),
		},
	}
}

func form(name i18n.Msg, read func(reader) (rawBoard, error)) source.Form {
	return source.Form{Name: name, Read: func(doc *source.Document) (source.Reading, error) {
		r, err := readerOf(doc)
		if err != nil {
			return source.Reading{}, err
		}
		d, err := read(r)
		if err != nil {
			return source.Reading{}, err
		}
		return r.finish(d)
	}}
}

type reader struct {
	doc *source.Document
	// headers has those of the document, and the JSON fields that stand for some.
	headers map[string]source.Line
	// table has no rows if the board cannot be cut into any, and uncut then says why.
	table source.Table
	uncut error
	// own is set for a file with the headers that we write, which always opens.
	own bool
	// bent is set if a piece may have any shape.
	bent bool
	// slide is the value of that header, in lower case.
	slide string
}

func readerOf(doc *source.Document) (reader, error) {
	r := reader{doc: doc, headers: doc.Headers, own: doc.Declared() && doc.Headers["hero"].Number > 0}
	if doc.JSON == nil {
		r.table, r.uncut = doc.Table(r.own || doc.Declared() && r.drawsGoalFor(doc.Lines))
	} else {
		r.headers = withFields(doc.Headers, doc.JSON)
		r.table, r.uncut = r.jsonTable()
	}
	if r.uncut != nil {
		r.table.Rows = nil
	}
	shapes, errShapes := r.choice("shapes", "any", "rectangles")
	slide, errSlide := r.choice("slide", "free", "lengthwise")
	r.bent, r.slide = shapes == "any" || shapes == "" && r.pictured(), slide
	return r, cmp.Or(errShapes, errSlide)
}

// drawsGoalFor reports whether the goal has a row for each line, so that none is a title.
func (r reader) drawsGoalFor(lines []source.Line) bool {
	return r.pictured() && len(r.pictureRows()) >= source.Count(lines, source.Line.Filled)
}

// aimed reports whether a header or a flag gives the goal.
func (r reader) aimed() bool { return r.headers["goal"].Text != "" }

// atBest marks a fault that may mean another form, unless the game was named.
func (r reader) atBest(err error) error {
	if r.doc.Has("game") || errors.Is(err, source.ErrNoFit) {
		return err
	}
	return source.AtBest(err)
}
