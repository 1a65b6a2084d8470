package maze

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/maze"
	"puzzlescope/levels/idcode"
)

// An ID spells each of the signs of a maze with a letter, since digits count its runs.
const writtenSigns, idLetters = "#0.23456789G", "wofbcdehijkg"

// ID is the number of columns, the walker's cell and the runs of cells: "5-6-6w2fg6w".
func (gridFormat) ID(p engine.Position) string {
	g := p.(*maze.Position).Grid()
	id := fmt.Appendf(nil, "%d-%d-", g.Cols, g.Start)
	for signs := signsOf(g); len(signs) > 0; {
		rest := bytes.TrimLeft(signs, string(signs[:1]))
		if run := len(signs) - len(rest); run > 1 {
			id = strconv.AppendInt(id, int64(run), 10)
		}
		id, signs = append(id, idLetters[strings.IndexByte(writtenSigns, signs[0])]), rest
	}
	return string(id)
}

func (gridFormat) ParseID(id string) (engine.Position, bool) {
	var g maze.Grid
	var runs string
	if _, err := fmt.Sscanf(id, "%d-%d-%s", &g.Cols, &g.Start, &runs); err != nil {
		return nil, false
	}
	for runs != "" {
		rest := strings.TrimLeft(runs, "0123456789")
		run, err := strconv.Atoi(cmp.Or(runs[:len(runs)-len(rest)], "1"))
		if err != nil || rest == "" || run > maze.MaxSide*maze.MaxSide-len(g.Cells) || !strings.Contains(idLetters, rest[:1]) {
			return nil, false
		}
		for range run {
			cost := int8(strings.Index(idLetters, rest[:1])) + maze.Wall
			if rest[0] == 'g' {
				cost, g.Goals = 1, append(g.Goals, len(g.Cells))
			}
			g.Cells = append(g.Cells, cost)
		}
		runs = rest[1:]
	}
	p, err := maze.NewMaze(g)
	return p, err == nil
}

// ID has lists of numbers, and then the names: the start and the goals; each place's h; and for
// each road its ends, its cost and how many ways it goes.
func (graphFormat) ID(p engine.Position) string {
	g, names := p.(*maze.Position).Graph(), idcode.NewNames("")
	var estimates, roads []int
	var symbols string
	for _, place := range g.Places {
		estimates, symbols = append(estimates, place.H), symbols+names.Symbol(place.Name)
	}
	for _, r := range g.Roads {
		roads = append(roads, r.From, r.To, r.Cost, 2)
		if r.OneWay {
			roads[len(roads)-1] = 1
		}
	}
	return strings.Join([]string{dotted(append([]int{g.Start}, g.Goals...)), dotted(estimates), dotted(roads), symbols + names.Spelling()}, "-")
}

func dotted(numbers []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ".")
}

// undotted need not refuse anything, since an ID is checked by writing it again.
func undotted(field string) (numbers []int) {
	for word := range strings.SplitSeq(field, ".") {
		n, _ := strconv.Atoi(word)
		numbers = append(numbers, n)
	}
	return numbers
}

func (graphFormat) ParseID(id string) (engine.Position, bool) {
	fields := strings.SplitN(id, "-", 4)
	if len(fields) < 4 {
		return nil, false
	}
	ends, estimates, roads := undotted(fields[0]), undotted(fields[1]), undotted(fields[2])
	names, ok := idcode.NewNames("").Decode(fields[3])
	if !ok || len(names) != len(estimates) || len(roads)%4 != 0 || slices.ContainsFunc(names, func(name string) bool { return !validName(name) }) {
		return nil, false
	}
	g := maze.Graph{Start: ends[0], Goals: ends[1:]}
	for i, name := range names {
		g.Places = append(g.Places, maze.Place{Name: name, H: estimates[i]})
	}
	for r := range slices.Chunk(roads, 4) {
		g.Roads = append(g.Roads, maze.Road{From: r[0], To: r[1], Cost: r[2], OneWay: r[3] == 1})
	}
	p, err := maze.NewGraph(g)
	return p, err == nil
}
