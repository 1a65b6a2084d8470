package klotski

import (
	"regexp"
	"slices"
	"strings"

	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// maxEdges is the most rows or columns that are looked past on each side of a board.
const maxEdges = 4

// withoutEdges finds a traditional board that shares no piece with what is round
// it. A frame or a remark there would enlarge it into a puzzle that nobody meant,
// so those are dropped, and a row that might be either gets a note.
func (r reader) withoutEdges(g grid) (grid, bool) {
	spareRows, spareCols := len(g.rows)-classicRows, g.width()-classicCols
	if r.own() || r.pictured() || r.headers["gates"].Text != "" || g.isClassic() || max(spareRows, spareCols) > 2*maxEdges {
		return g, false
	}
	if inner, ok := g.roadBesideWord(); ok {
		return inner, true
	}
	for top := range spareRows + 1 {
		for left := range spareCols + 1 {
			inner, edges := g.window(top, left)
			if inner.isTraditional() && r.dropEdges(&inner, edges) {
				return inner, true
			}
		}
	}
	return g, false
}

// roadBesideWord drops a word of six letters from above or below a traffic board.
func (g grid) roadBesideWord() (grid, bool) {
	if len(g.rows) != trafficSide+1 {
		return g, false
	}
	for _, i := range []int{0, trafficSide} {
		inner, e := g, edge{Row: g.rows[i]}
		inner.rows = slices.Delete(slices.Clone(g.rows), i, i+1)
		if len(e.Cells) == trafficSide && inner.isRoad() && inner.isForeign(e) {
			inner.notes = append(slices.Clip(g.notes), source.Stray(e.Line, e.text(g.joined)))
			return inner, true
		}
	}
	return g, false
}

// edge is a row or column beside a window.
type edge struct {
	source.Row
	side side
	// left is the cell of a row that is in line with the window's first column.
	left int
}

type side int

const (
	above side = iota
	below
	beside
)

// window cuts out as many cells as a traditional board has, and lists the rest.
func (g grid) window(top, left int) (grid, []edge) {
	inner, width := g, g.width()
	inner.rows, inner.doubt, inner.notes = nil, nil, slices.Clone(g.notes)
	var edges []edge
	columns := make([]edge, width-classicCols)
	for i, row := range g.rows {
		switch {
		case i >= top+classicRows:
			edges = append(edges, edge{row, below, left})
		case len(row.Cells) != width: // a slip, or a title, which is not skipped here
			return grid{}, nil
		case i < top:
			edges = append(edges, edge{row, above, left})
		default:
			inner.rows = append(inner.rows, source.Row{Line: row.Line, Cells: row.Cells[left : left+classicCols]})
			for j, cell := range slices.Concat(row.Cells[:left], row.Cells[left+classicCols:]) {
				columns[j] = edge{Row: source.Row{Line: g.rows[top].Line, Cells: append(columns[j].Cells, cell)}, side: beside}
			}
		}
	}
	return inner, append(edges, columns...)
}

// isTraditional reports whether a grid is 5x4, with a 2x2 and room to move.
func (g grid) isTraditional() bool {
	d, err := g.draft(spelling{}, false)
	return err == nil && g.isClassic() && g.has(isEmpty) && slices.ContainsFunc(d.pieces, piece.isSquare)
}

// dropEdges notes each edge as skipped, unless one of them may be part of the board.
func (r reader) dropEdges(g *grid, edges []edge) bool {
	walled := func(e edge) bool { return e.side == below && e.isWall() }
	framed := r.headers["goal"].Text == "" && slices.ContainsFunc(edges, walled)
	written := false
	for _, e := range edges {
		text := e.text(g.joined)
		switch {
		case text == "":
			continue
		case framed && e.isWall() && e.opensElsewhere():
			if len(edges) < 4 {
				return false // walls that shape the board
			}
			g.doubt = errOpening(e.Line)
		case framed && e.isWall():
		case !g.isForeign(e):
			return false
		case e.side == beside:
			g.notes = append(g.notes, i18n.Text("skipped the column with %q, which is no part of the board", source.Brief(text)))
		default:
			g.notes = append(g.notes, source.Stray(e.Line, text))
		}
		written = true
	}
	if framed {
		g.notes = append(g.notes, i18n.Text("skipped the frame round the board; to keep its walls, add a \"goal:\" line"))
	}
	return written
}

func errOpening(line int) error {
	return source.Errorf(line, "the frame is open here, and not at the bottom centre; leave the frame out, and place the exit with a \"goal:\" line")
}

func (e edge) text(joined bool) string {
	if joined {
		return strings.TrimSpace(strings.Join(e.Cells, ""))
	}
	return strings.Join(e.Filled(), " ")
}

func (e edge) isWall() bool {
	return slices.Contains(e.Cells, "#") && !slices.ContainsFunc(e.Cells, func(cell string) bool { return cell != "#" && !isEmpty(cell) })
}

// opensElsewhere reports whether a wall has a gap other than the usual exit.
func (e edge) opensElsewhere() bool {
	for i, cell := range e.Cells {
		if cell != "#" && (e.side != below || i != e.left+1 && i != e.left+2) {
			return true
		}
	}
	return false
}

var (
	exitMark = regexp.MustCompile(`(?i)^\PL*(exit|goal|out|door|gate|finish|end|出 ?口|终 ?点|門|门|v ?v)\PL*$`)
	drawing  = regexp.MustCompile(`^[-_+|*~^<> \x{2190}-\x{21ff}\x{2500}-\x{259f}]+$`)
)

// isForeign reports whether an edge cannot be more of a grid: it names the exit,
// or has nothing of the grid's and is drawn or written in another way.
func (g grid) isForeign(e edge) bool {
	text := e.text(g.joined)
	shared := slices.ContainsFunc(e.Cells, func(cell string) bool {
		return strings.TrimSpace(cell) != "" && g.has(func(own string) bool { return symbolOf(own) == symbolOf(cell) })
	})
	cell := func(cell string) bool {
		return cell == "." || cell == "#" || cell == gate || traditionalName(cell) != ""
	}
	unlike := func(cell string) bool {
		return isPiece(cell) && !g.has(func(own string) bool {
			return isPiece(own) && styleOf(own) == styleOf(cell) && traditionalName(own) == "" && isNumber(own) == isNumber(cell)
		})
	}
	misfit := e.side == below && len(e.Cells) != classicCols
	switch {
	case slices.ContainsFunc(e.Cells, cell):
		return false
	case exitMark.MatchString(text):
		return !shared || g.joined && len(text) > 2
	}
	return (!shared || misfit) && (drawing.MatchString(text) || slices.ContainsFunc(e.Cells, unlike))
}

// doubtfulRows lists the first and last rows, if they might be prose or a rule.
func (g grid) doubtfulRows() []int {
	var lines []int
	last := len(g.rows) - 1
	for _, i := range []int{0, last} {
		rest, row := grid{rows: slices.Delete(slices.Clone(g.rows), i, i+1)}, g.rows[i]
		plain := slices.ContainsFunc(row.Cells, func(cell string) bool {
			return isSoldier(symbolOf(cell)) || !isPiece(cell) && cell != "" && !isStretchedEmpty(cell)
		})
		apart := !slices.ContainsFunc(row.Cells, func(cell string) bool {
			return isPiece(cell) && rest.has(func(other string) bool { return symbolOf(other) == symbolOf(cell) })
		})
		extra := !plain && apart && !isGap(row) && rest.isClassic() && rest.isTraditional()
		if i == 0 && extra && !g.standsOut(0) || i > 0 && (extra || !plain && !g.isClassic() && g.standsOut(i)) {
			lines = append(lines, row.Line)
		}
	}
	return lines
}
