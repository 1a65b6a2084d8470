package klotski

import (
	"regexp"
	"slices"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// trafficSide is the size of the board that a traffic string stands for.
const trafficSide = 6

// trafficLine is a line of Michael Fogleman's database: the board, which may stand
// between its par and its number of states.
var trafficLine = regexp.MustCompile(`^(?:\d+[ \t,;]+)?"?([A-Zox.]{36})"?(?:[ \t,;]+\d+)?[,;]*$`)

// trafficGrid folds a traffic string into rows, if the lines hold nothing else.
func trafficGrid(lines []source.Line) (grid, bool) {
	lines = slices.DeleteFunc(slices.Clone(lines), func(l source.Line) bool { return !l.Filled() })
	if len(lines) != 1 {
		return grid{}, false
	}
	match := trafficLine.FindStringSubmatch(strings.TrimSpace(source.Uncomment(lines[0].Text)))
	if match == nil {
		return grid{}, false
	}
	return grid{joined: true, rows: fold(source.Row{Line: lines[0].Number, Cells: source.Glyphs(match[1])}, trafficSide)}, true
}

func (r reader) readTraffic(g grid) (source.Reading, error) {
	d, err := g.draft(spelling{traffic: true}, r.bent)
	if err != nil {
		return source.Reading{Likeness: 1}, err
	}
	if i := slices.IndexFunc(d.pieces, func(p piece) bool { return !p.isCar() }); i >= 0 && r.slide != "free" {
		return source.Reading{Likeness: 1}, d.pieces[i].errorf("a car is one cell wide, and at least two long")
	}
	d.cars, d.lengthwise, d.rule = true, true, klotski.RuleLine
	reading, err := r.finish(d)
	reading.Likeness = 1
	return reading, err
}

// cars reads a grid in a traffic string's letters, if its pieces are then all cars.
func (r reader) cars(g grid) (draft, error) {
	d, err := g.draft(spelling{traffic: true}, r.bent)
	if err != nil || r.own() || min(d.rows, d.cols) < trafficSide-1 || !d.allCars() {
		return d, errNoCode
	}
	return d, nil
}

func (p piece) isCar() bool { return min(p.Height, p.Width) == 1 && max(p.Height, p.Width) > 1 }

func (d draft) allCars() bool {
	return len(d.pieces) > 1 && !slices.ContainsFunc(d.pieces, func(p piece) bool { return !p.isCar() })
}

func (p piece) isSquare() bool { return p.Height == 2 && p.Width == 2 && p.Shape == "" }

// facesExit recognises the car to free: A, or in some collections X, lying across
// the middle of the board.
func (d draft) facesExit(p piece) bool {
	return (p.symbol == "A" || p.symbol == "X") && p.Height == 1 && p.Row == (d.rows-1)/2
}

// settleSlide decides whether pieces move only along their length. Cars that
// slid sideways would solve some other puzzle, so that is never assumed unsaid.
func (r reader) settleSlide(d *draft) {
	restricted := slices.ContainsFunc(d.pieces, func(p piece) bool { return p.Axis != klotski.Free })
	d.cars = d.allCars()
	switch {
	case r.slide != "":
		d.lengthwise = r.slide == "lengthwise"
	case d.lengthwise, !d.cars, restricted, r.own():
	case min(d.rows, d.cols) >= trafficSide-1 && d.goal == nil && r.headers["goal"].Text == "":
		d.lengthwise, d.rule = true, klotski.RuleLine
		d.notes = append(d.notes, i18n.Text("read the pieces as cars, which move only lengthwise; if they may go sideways, add the line \"slide: free\""))
	case len(d.pieces) > 2:
		d.notes = append(d.notes, i18n.Text("the pieces may slide sideways; if they are cars, add the line \"slide: lengthwise\""))
	}
}
