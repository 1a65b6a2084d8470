package grader

import (
	"bytes"
	"math/rand/v2"
	"strings"
)

// The mazes of the usual levels.
const (
	forkedMaze = `game: maze
#######
#..S..#
#.#.#.#
#.#.#G#
#######`
	walledMaze = `game: maze
#########
#...S.#G#
#.#.#.###
#...#...#
#########`
	windingMaze = `game: maze
#############
#.....#.....#
#.###.#.###.#
#.#...S...#.#
#.#.#####.#.#
#...#...#.#G#
###.#.#.#.###
#.....#.....#
#############`
	fordMaze = `game: maze
#######
#S.9.G#
#..5..#
#..2..#
#######`

	twoEnds = `game: maze
########
#G.S..G#
########`
	threeRooms = `game: maze
#########
#G..#..G#
#.#.S.#.#
#...#.G.#
#########`
	courtyard = `game: maze
###########
#G.......G#
#..#...#..#
#...S#....#
#..#......#
#G.....#.G#
###########`
	orchard = `game: maze
###########
#G...#...G#
#.#.....#.#
#...#S..G.#
#.#...#...#
#..G.#...G#
###########`
)

// mazePlan is a kind of maze that a seed can make.
type mazePlan struct {
	// Rooms lie in rows and columns. Each opens up or to the left, and one in loopEvery both ways.
	rows, cols, loopEvery, goals int
	// ground has the signs that the floor is drawn from.
	ground string
}

var (
	corridors   = mazePlan{rows: 4, cols: 5, loopEvery: 12, goals: 1, ground: "."}
	roughGround = mazePlan{rows: 5, cols: 8, loopEvery: 2, goals: 1, ground: "...259"}
	errands     = mazePlan{rows: 3, cols: 5, loopEvery: 2, goals: 4, ground: "."}
)

// draw returns the text of a maze in which every cell can be reached.
func (p mazePlan) draw(seed uint64) string {
	dice, width := rand.New(rand.NewPCG(seed, 0)), 2*p.cols+2 // with the end of the line
	signs := bytes.Repeat([]byte(strings.Repeat("#", width-1)+"\n"), 2*p.rows+1)
	open := func(cell int) { signs[cell] = p.ground[dice.IntN(len(p.ground))] }
	var rooms []int
	for row := range p.rows {
		for col := range p.cols {
			room := (2*row+1)*width + 2*col + 1
			both, up := dice.IntN(p.loopEvery) == 0, dice.IntN(2) == 0
			if row > 0 && (both || up || col == 0) {
				open(room - width)
			}
			if col > 0 && (both || !up || row == 0) {
				open(room - 1)
			}
			open(room)
			rooms = append(rooms, room)
		}
	}
	dice.Shuffle(len(rooms), func(i, j int) { rooms[i], rooms[j] = rooms[j], rooms[i] })
	signs[rooms[0]] = 'S'
	for _, room := range rooms[1:][:p.goals] {
		signs[room] = 'G'
	}
	return "game: maze\n" + string(signs)
}
