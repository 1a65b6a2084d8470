package klotskifmt

import (
	"fmt"
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/internal/puzzle/source"
)

// lettered returns the layout with only such letters as a file can keep.
func lettered(position engine.Position) klotski.Layout {
	l := position.(*klotski.Position).Layout()
	hero := slices.IndexFunc(l.Pieces, func(p klotski.Piece) bool { return p.Letter == l.Hero })
	for i, piece := range l.Pieces {
		if _, ok := ownLetter(string(piece.Letter)); !ok {
			l.Pieces[i].Letter = 0
		}
	}
	giveLetters(l.Pieces, hero)
	l.Hero = l.Pieces[hero].Letter
	return l
}

// Text writes the game's own headers and the grid.
func (Format) Text(position engine.Position) string {
	l := lettered(position)
	text := fmt.Sprintf("hero: %c\ngoal: %d %d\n", l.Hero, l.Goal.Row+1, l.Goal.Col+1)
	var names []string
	for _, piece := range l.Pieces {
		if name := source.Clean(strings.NewReplacer(",", " ", "，", " ").Replace(piece.Name)); name != "" {
			names = append(names, fmt.Sprintf("%c=%s", piece.Letter, name))
		}
	}
	if names != nil {
		text += "names: " + source.Quote(strings.Join(names, ", ")) + "\n"
	}
	p, _ := klotski.New(l) // new letters leave a valid layout valid
	return text + strings.ReplaceAll(p.String(), "/", "\n") + "\n"
}

type snapshot struct {
	BoardSize   [2]int          `json:"boardSize"`
	EscapePoint [2]int          `json:"escapePoint"`
	Hero        string          `json:"hero"`
	Walls       [][2]int        `json:"walls,omitempty"`
	Pieces      []snapshotPiece `json:"pieces"`
}

type snapshotPiece struct {
	ID   string `json:"id"`
	Name string `json:"name,omitempty"`
	W    int    `json:"w"`
	H    int    `json:"h"`
	Row  int    `json:"row"`
	Col  int    `json:"col"`
}

// Snapshot returns the game's own fields of a snapshot, to be marshalled.
func (Format) Snapshot(position engine.Position) any {
	l := lettered(position)
	s := snapshot{BoardSize: [2]int{l.Rows, l.Cols}, EscapePoint: [2]int{l.Goal.Row, l.Goal.Col}, Hero: string(l.Hero)}
	for _, wall := range l.Walls {
		s.Walls = append(s.Walls, [2]int{wall.Row, wall.Col})
	}
	for _, p := range l.Pieces {
		s.Pieces = append(s.Pieces, snapshotPiece{string(p.Letter), p.Name, p.Width, p.Height, p.Row, p.Col})
	}
	return s
}
