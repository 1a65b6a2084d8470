package klotskifmt

import (
	"fmt"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
)

// Text writes the game's own headers and the grid.
func (Format) Text(position engine.Position) string {
	l := position.(*klotski.Position).Layout()
	text := fmt.Sprintf("hero: %c\ngoal: %d %d\n", l.Hero, l.Goal.Row+1, l.Goal.Col+1)
	var names []string
	for _, piece := range l.Pieces {
		if piece.Name != "" {
			names = append(names, fmt.Sprintf("%c=%s", piece.Letter, piece.Name))
		}
	}
	if names != nil {
		text += "names: " + strings.Join(names, ", ") + "\n"
	}
	return text + strings.ReplaceAll(position.String(), "/", "\n") + "\n"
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
	l := position.(*klotski.Position).Layout()
	s := snapshot{BoardSize: [2]int{l.Rows, l.Cols}, EscapePoint: [2]int{l.Goal.Row, l.Goal.Col}, Hero: string(l.Hero)}
	for _, wall := range l.Walls {
		s.Walls = append(s.Walls, [2]int{wall.Row, wall.Col})
	}
	for _, p := range l.Pieces {
		s.Pieces = append(s.Pieces, snapshotPiece{string(p.Letter), p.Name, p.Width, p.Height, p.Row, p.Col})
	}
	return s
}
