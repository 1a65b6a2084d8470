package klotski

import (
	"slices"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// trafficSide is the size of the usual board of cars.
const trafficSide = 6

// trafficLine is a line of Michael Fogleman's database: the board, which may stand
// between its par and its number of states.
var trafficLine = source.Pattern(`^(?:\d+[ \t,;]+)?"?([A-Za-z.]{36})"?(?:[ \t,;]+\d+)?[,;]*$`)

// trafficString reads the 36 cells of a board of cars, on one line.
func (r reader) trafficString() (rawBoard, error) {
	lines := r.table.Lines
	if len(lines) != 1 || !trafficLine().MatchString(strings.TrimSpace(lines[0].Text)) {
		return rawBoard{}, source.ErrNoFit
	}
	cells := trafficLine().FindStringSubmatch(strings.TrimSpace(lines[0].Text))[1]
	var s spelling
	if !strings.ContainsFunc(cells, func(c rune) bool { return c > 'Z' && c != 'o' && c != 'x' }) {
		s = r.trafficSpelling()
	}
	d, err := r.rawBoardOf(fold(source.Row{Line: lines[0].Number, Cells: source.Glyphs(cells)}, trafficSide), s)
	if err != nil {
		return d, err
	}
	if i := slices.IndexFunc(d.pieces, func(p piece) bool { return !p.isCar() }); i >= 0 && r.slide != "free" {
		return d, d.pieces[i].errorf("a car is one cell wide, and at least two long")
	}
	d.lengthwise, d.rule = true, klotski.RuleLine
	return d, nil
}

// trafficSpelling has "o" for an empty cell, and "x" for a wall unless that is the hero.
func (r reader) trafficSpelling() spelling {
	if r.headers["hero"].Text == "x" {
		return spelling{empty: "o"}
	}
	return spelling{empty: "o", wall: "x"}
}

// carList reads "car,orientation,col,row,length", counted from 1, on the least square
// board that holds the cars. Headings may give the columns in another order.
func (r reader) carList() (rawBoard, error) {
	rows := source.Without(cropped(r.table.Rows), source.Row.IsGap)
	headings := source.Words(strings.ToLower(strings.Join(r.table.Headings(), " ")), false)
	column := func(usual int, names ...string) int {
		if i := slices.IndexFunc(headings, func(h string) bool { return slices.Contains(names, h) }); i >= 0 {
			return i
		}
		return usual
	}
	name, way := column(0, "car", "name", "id"), column(1, "orientation", "direction")
	col, row, length := column(2, "col", "column", "x"), column(3, "row", "y"), column(4, "length", "size")
	isCar := func(car source.Row) bool {
		cells := car.Filled()
		return len(cells) == 5 && max(name, way, col, row, length) < 5 && strings.Contains("HhVv", cells[way]) && len(cells[way]) == 1 &&
			source.IsNumber(cells[col]) && source.IsNumber(cells[row]) && source.IsNumber(cells[length])
	}
	if len(rows) == 0 || !source.Most(rows, isCar) {
		return rawBoard{}, source.ErrNoFit
	}
	d := r.newRawBoard(trafficSide, trafficSide, rows[0].Line)
	d.lengthwise, d.rule, d.hero, d.Notes = true, klotski.RuleLine, "X", nil
	below := source.Map(r.table.Below, func(l source.Line) source.Row { return source.Row{Line: l.Number} }) // it may be a mistyped car
	for _, car := range append(rows, below...) {
		if !isCar(car) {
			return d, source.Errorf(car.Line, "a car is written as car,orientation,col,row,length, such as X,H,1,3,2")
		}
		cells := car.Filled()
		number := func(i int) int { return min(source.Atoi(cells[i]), 4*klotski.MaxBoardSide) }
		p := pieceOf(cells[name], car.Line, klotski.Cell{Row: number(row) - 1, Col: number(col) - 1})
		if p.Width = number(length); strings.EqualFold(cells[way], "V") {
			p.Height, p.Width = p.Width, 1
		}
		switch {
		case min(p.Row, p.Col) < 0:
			return d, source.AtBest(p.errorf("its row and column must count from 1"))
		case !p.isCar():
			return d, p.errorf("a car is one cell wide, and at least two long")
		case slices.ContainsFunc(d.pieces, func(q piece) bool { return q.symbol == p.symbol }):
			return d, p.errorf("another car has the same name")
		}
		d.pieces, d.rows = append(d.pieces, p), max(d.rows, p.Row+p.Height, p.Col+p.Width)
	}
	d.cols = d.rows
	if hero := d.find(d.hero); !slices.Contains(headings, "row") && !slices.Contains(headings, "y") && (hero < 0 || !d.inLane(d.pieces[hero])) {
		return d, source.AtBest(source.Errorf(d.line, "it is unclear which number is the row; begin with the line car,orientation,col,row,length"))
	}
	return d, d.checkSize()
}

func (p piece) isCar() bool { return min(p.Height, p.Width) == 1 && max(p.Height, p.Width) > 1 }

func (d rawBoard) allCars() bool { return len(d.pieces) > 1 && source.All(d.pieces, piece.isCar) }

// inLane reports whether a car lies along the middle row, which the exit is at the end of.
func (d rawBoard) inLane(p piece) bool { return p.Height == 1 && p.Row == (d.rows-1)/2 }

// carToFree returns the car that is plainly the hero, or else those that may be.
func (r reader) carToFree(d rawBoard) []piece {
	usual := source.Without(d.pieces, func(p piece) bool { return len(p.symbol) != 1 || !strings.Contains("AXRPaxrp", p.symbol) })
	across := source.Without(usual, func(p piece) bool { return p.Height > 1 })
	lane, others := source.Only(usual, d.inLane), source.Only(d.pieces, d.inLane)
	a := d.find("A")
	rival := func(p piece) bool {
		return !d.inLane(p) && p.Col+p.Width < d.cols && (p.symbol == "X" || strings.EqualFold(p.symbol, "A") && lane[0].symbol != "X")
	}
	switch {
	case len(lane) == 1 && !slices.ContainsFunc(across, rival):
		return lane
	case len(lane) == 0 && a >= 0 && (r.doc.Declared() || len(others) == 0 && len(usual) == 1):
		return d.pieces[a : a+1]
	}
	// The likelier come first.
	cars := slices.Concat(lane, source.Without(across, d.inLane), source.Without(others, func(p piece) bool { return slices.Contains(lane, p) }))
	if len(cars) < 2 {
		cars = append(cars, source.Without(d.pieces, func(p piece) bool { return slices.Contains(cars, p) })...)
	}
	return cars
}

// settleSlide decides whether pieces move only along their length.
func (r reader) settleSlide(d *rawBoard) {
	restricted := slices.ContainsFunc(d.pieces, func(p piece) bool { return p.Axis != klotski.Free })
	switch {
	case r.slide != "":
		d.lengthwise = r.slide == "lengthwise"
	case d.lengthwise, !d.allCars(), restricted, r.own:
	case min(d.rows, d.cols) >= trafficSide-1 && d.goal == nil && r.headers["goal"].Number == 0:
		d.lengthwise, d.rule = true, klotski.RuleLine
		d.note("read the pieces as cars, which move only lengthwise; if they may go sideways, add the line \"slide: free\"")
	case len(d.pieces) > 2:
		d.Assume(i18n.Text("the pieces may slide sideways"), "slide", "free", "lengthwise")
	}
}
