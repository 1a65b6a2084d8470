package klotski

import (
	"encoding/json"
	"slices"

	"puzzlescope/engine/klotski"
	"puzzlescope/tui/board"
)

// stored is a draft's text. It is apart from the engine's types, so that those
// can change without making old drafts unreadable.
type stored struct {
	Size   [2]int        `json:"size"`
	Goal   [2]int        `json:"goal"`
	Hero   rune          `json:"hero"`
	Walls  [][2]int      `json:"walls,omitempty"`
	Pieces []storedPiece `json:"pieces,omitempty"`
	// Since version 2.
	Targets    []storedTarget `json:"targets,omitempty"`
	Alike      []string       `json:"alike,omitempty"`
	Gates      [][2]int       `json:"gates,omitempty"`
	Lengthwise bool           `json:"lengthwise,omitempty"`
}

type storedPiece struct {
	Letter rune   `json:"letter"`
	Name   string `json:"name,omitempty"`
	At     [2]int `json:"at"`
	Size   [2]int `json:"size"`
	// Since version 2.
	Shape string       `json:"shape,omitempty"`
	Axis  klotski.Axis `json:"axis,omitempty"`
}

type storedTarget struct {
	Letter rune   `json:"letter"`
	At     [2]int `json:"at"`
}

func pair(c klotski.Cell) [2]int    { return [2]int{c.Row, c.Col} }
func cellAt(at [2]int) klotski.Cell { return klotski.Cell{Row: at[0], Col: at[1]} }

func converted[From, To any](list []From, convert func(From) To) []To {
	var result []To
	for _, item := range list {
		result = append(result, convert(item))
	}
	return result
}

func (d draft) Text() string {
	l := d.layout
	text, _ := json.Marshal(stored{
		Size: [2]int{l.Rows, l.Cols}, Goal: pair(l.Hero().Cell), Hero: l.Hero().Piece, Alike: l.Alike, Lengthwise: l.Lengthwise,
		Walls: converted(l.Walls, pair), Gates: converted(l.Gates, pair),
		Pieces: converted(l.Pieces, func(p klotski.Piece) storedPiece {
			return storedPiece{p.Letter, p.Name, pair(p.Cell), [2]int{p.Height, p.Width}, p.Shape, p.Axis}
		}),
		Targets: converted(l.Targets[min(len(l.Targets), 1):], func(t klotski.Target) storedTarget { return storedTarget{t.Piece, pair(t.Cell)} }),
	})
	return string(text)
}

func parseDraft(text string) (board.Draft, error) {
	var s stored
	if err := json.Unmarshal([]byte(text), &s); err != nil {
		return nil, err
	}
	l := klotski.Layout{
		Rows: s.Size[0], Cols: s.Size[1], Alike: s.Alike, Lengthwise: s.Lengthwise,
		Walls: converted(s.Walls, cellAt), Gates: converted(s.Gates, cellAt),
		Pieces: converted(s.Pieces, func(p storedPiece) klotski.Piece {
			return klotski.Piece{Letter: p.Letter, Name: p.Name, Cell: cellAt(p.At), Height: p.Size[0], Width: p.Size[1], Shape: p.Shape, Axis: p.Axis}
		}),
		Targets: converted(s.Targets, func(t storedTarget) klotski.Target { return klotski.Target{Piece: t.Letter, Cell: cellAt(t.At)} }),
	}
	if s.Hero != 0 {
		l.Targets = slices.Insert(l.Targets, 0, klotski.Target{Piece: s.Hero, Cell: cellAt(s.Goal)})
	}
	if err := fault(l); err != nil {
		return nil, err
	}
	// Only a damaged draft has a goal for a piece that is not there.
	return draftOf(without(l, func(klotski.Piece) bool { return false })), nil
}
