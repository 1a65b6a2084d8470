package klotski

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/levels/source"
)

// lettered returns the layout with only such letters as a file can keep.
func lettered(position engine.Position) klotski.Layout {
	l := position.(*klotski.Position).Layout()
	old := slices.Clone(l.Pieces)
	for i, piece := range l.Pieces {
		if _, ok := ownLetter(string(piece.Letter)); !ok && !isLong(piece.Letter) {
			l.Pieces[i].Letter = 0
		}
	}
	index := func(letter rune) int {
		return slices.IndexFunc(old, func(p klotski.Piece) bool { return p.Letter == letter })
	}
	giveLetters(l.Pieces, index(l.Hero().Piece))
	renamed := func(letter rune) rune { return l.Pieces[index(letter)].Letter }
	for i, t := range l.Targets {
		l.Targets[i].Piece = renamed(t.Piece)
	}
	for i, group := range l.Alike {
		l.Alike[i] = strings.Map(renamed, group)
	}
	return l
}

// Text writes the game's own headers and the grid.
func (f Format) Text(position engine.Position) string {
	l := lettered(position)
	cells := cellsOf(l)
	spaced := slices.ContainsFunc(cells, isLong)
	var text strings.Builder
	header := func(name, separator string, values ...string) {
		if len(values) > 0 {
			fmt.Fprintf(&text, "%s: %s\n", name, strings.Join(values, separator))
		}
	}
	if f.Version(position) == 1 {
		header("hero", "", string(l.Hero().Piece))
		header("goal", " ", strconv.Itoa(l.Hero().Row+1), strconv.Itoa(l.Hero().Col+1))
	} else {
		l = canonical(l)
		header("hero", "", klotski.Label(l.Hero().Piece))
		header("goal", "/", rowsOf(cellsOf(goalPicture(l)), l.Cols, spaced)...)
		header("alike", " ", groupsOf(l, spaced)...)
		header("directions", ", ", directionsOf(l)...)
		header("gates", ", ", drawGates(l, cells)...)
		if l.Lengthwise {
			header("slide", "", "lengthwise")
		}
	}
	var names []string
	for _, piece := range l.Pieces {
		if name := source.Clean(strings.NewReplacer(",", " ", "，", " ").Replace(piece.Name)); name != "" {
			names = append(names, klotski.Label(piece.Letter)+"="+name)
		}
	}
	if names != nil {
		header("names", "", source.Quote(strings.Join(names, ", ")))
	}
	return text.String() + strings.Join(rowsOf(cells, l.Cols, spaced), "\n") + "\n"
}

// goalPicture is a board with only the goal's pieces on it, each in its place.
func goalPicture(l klotski.Layout) klotski.Layout {
	return klotski.Layout{Rows: l.Rows, Cols: l.Cols, Pieces: l.Homes()}
}

func rowsOf(cells []rune, cols int, spaced bool) []string {
	var rows []string
	for row := range slices.Chunk(cells, cols) {
		rows = append(rows, joinLabels(row, " ", spaced))
	}
	return rows
}

// joinLabels needs the separator only if some letters are long numbers.
func joinLabels(letters []rune, separator string, spaced bool) string {
	if !spaced {
		return string(letters)
	}
	labels := make([]string, len(letters))
	for i, letter := range letters {
		labels[i] = klotski.Label(letter)
	}
	return strings.Join(labels, separator)
}

func groupsOf(l klotski.Layout, spaced bool) []string {
	var groups []string
	for _, group := range l.Alike {
		groups = append(groups, joinLabels([]rune(group), ",", spaced))
	}
	return groups
}

func directionsOf(l klotski.Layout) []string {
	var entries []string
	for _, p := range l.Pieces {
		if p.Axis != klotski.Free {
			entries = append(entries, klotski.Label(p.Letter)+"="+axisNames[p.Axis])
		}
	}
	return entries
}

// drawGates puts the gates among the cells. It returns those that must be listed
// instead: under a piece, or at the end of a row that would look like an underline.
func drawGates(l klotski.Layout, cells []rune) (listed []string) {
	for _, at := range l.Gates {
		row := cells[at.Row*l.Cols:][:l.Cols]
		if row[at.Col] == '.' && strings.Count(string(row), gate) < l.Cols-1 {
			row[at.Col] = '='
		} else {
			listed = append(listed, fmt.Sprint(at.Row+1, at.Col+1))
		}
	}
	return listed
}

type snapshot struct {
	BoardSize   [2]int          `json:"boardSize"`
	EscapePoint [2]int          `json:"escapePoint"`
	Hero        string          `json:"hero"`
	Walls       [][2]int        `json:"walls,omitempty"`
	Gates       [][2]int        `json:"gates,omitempty"`
	Goal        string          `json:"goal,omitempty"`
	Alike       string          `json:"alike,omitempty"`
	Slide       string          `json:"slide,omitempty"`
	Pieces      []snapshotPiece `json:"pieces"`
}

type snapshotPiece struct {
	ID         string   `json:"id"`
	Name       string   `json:"name,omitempty"`
	W          int      `json:"w"`
	H          int      `json:"h"`
	Row        int      `json:"row"`
	Col        int      `json:"col"`
	Cells      [][2]int `json:"cells,omitempty"`
	Directions string   `json:"directions,omitempty"`
}

// Snapshot returns the game's own fields of a snapshot, to be marshalled.
func (f Format) Snapshot(position engine.Position) any {
	l := lettered(position)
	s := snapshot{BoardSize: [2]int{l.Rows, l.Cols}, EscapePoint: [2]int{l.Hero().Row, l.Hero().Col}, Hero: klotski.Label(l.Hero().Piece), Walls: pairsOf(l.Walls)}
	if f.Version(position) > 1 {
		l = canonical(l)
		spaced := slices.ContainsFunc(cellsOf(l), isLong)
		s.Gates, s.Alike = pairsOf(l.Gates), strings.Join(groupsOf(l, spaced), " ")
		s.Goal = strings.Join(rowsOf(cellsOf(goalPicture(l)), l.Cols, spaced), "/")
		if l.Lengthwise {
			s.Slide = "lengthwise"
		}
	}
	for _, p := range l.Pieces {
		written := snapshotPiece{ID: klotski.Label(p.Letter), Name: p.Name, W: p.Width, H: p.Height, Row: p.Row, Col: p.Col}
		if p.Shape != "" {
			written.Cells = pairsOf(p.Cells())
		}
		if p.Axis != klotski.Free {
			written.Directions = axisNames[p.Axis]
		}
		s.Pieces = append(s.Pieces, written)
	}
	return s
}

func pairsOf(cells []klotski.Cell) [][2]int {
	var pairs [][2]int
	for _, c := range cells {
		pairs = append(pairs, [2]int{c.Row, c.Col})
	}
	return pairs
}
