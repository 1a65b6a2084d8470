package grader

import (
	"slices"

	"puzzlescope/internal/student"
)

// kind is a row of the table of tasks.
type kind struct {
	name student.Task
	// extra says that the task is set only by a rubric that names it.
	extra bool
	// marks and usualLevels hold where a rubric is silent. A task with no marks is left out.
	marks       float64
	usualLevels []string
	// seeded is the maze that a seed adds. If it is zero, a seed adds puzzles.
	seeded mazePlan
	// check fills in a mark. It fails only for what is not the student's doing.
	check func(task, *student.Session, *Mark) error
}

// The usual levels that have no name.
const (
	solvedWater = "water1-p4-rrrrbbbb0-e4"
	lostWater   = "water1-p4-ybggrrbryggbyyrb0-ad"
)

// kinds is the table of tasks, in the order of their marks. Its levels are small enough
// for a slow but right solution. The tests show that they catch the classic mistakes,
// whatever the tie-breaking.
func kinds() []kind {
	puzzles := []string{solvedWater, "water-1", "water-2", lostWater, "water-4", "water-6", "variant-3", "klotski-1", "board-1", "klotski-4"}
	pours := []string{"water-1", "water-2", "water-8", lostWater, "water-3", "water-4", "water-6", "water-9", "water-11"}
	// These have few circles, so that a search which checks only its own path also ends.
	branches := []string{solvedWater, "roads-small", "roads", "water-1", "water-2", forkedMaze, walledMaze, windingMaze}
	costs := []string{solvedWater, "roads-small", "roads", "water-2", walledMaze, fordMaze, "maze-marsh", "maze-trap"}
	return []kind{
		{name: student.BFS, marks: 3, usualLevels: puzzles, check: task.markSearch},
		{name: student.DFS, extra: true, marks: 2, usualLevels: branches, seeded: corridors, check: task.markSearch},
		{name: student.UCS, extra: true, marks: 2, usualLevels: costs, seeded: roughGround, check: task.markSearch},
		{name: student.AStar, marks: 3, usualLevels: slices.Concat([]string{"water-11", "board-2"}, puzzles), check: task.markSearch},
		{name: student.AStarCosts, extra: true, marks: 2, usualLevels: costs, seeded: roughGround, check: task.markSearch},
		{name: student.Heuristic, marks: 4, usualLevels: pours, check: task.markHeuristic},
		{name: student.Tour, extra: true, marks: 4, usualLevels: []string{twoEnds, threeRooms, courtyard, orchard}, seeded: errands, check: task.markTour},
	}
}

// Extras returns the tasks that some of the programs define, but that only a rubric sets.
func Extras(programs []*student.Program) (names []string) {
	var extra, defined []student.Task
	for _, kind := range kinds() {
		if kind.extra {
			extra = append(extra, kind.name)
		}
	}
	for _, program := range programs {
		defined = append(defined, program.Defines(extra)...)
	}
	for _, name := range extra {
		if slices.Contains(defined, name) {
			names = append(names, string(name))
		}
	}
	return names
}
