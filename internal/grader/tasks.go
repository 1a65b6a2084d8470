package grader

import "puzzlescope/internal/student"

// kind is a row of the table of tasks.
type kind struct {
	name student.Task
	// marks and usualLevels hold where a rubric is silent. A task with no marks is left out.
	marks       float64
	usualLevels []string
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
	searchLevels := []string{solvedWater, "water-1", "water-2", lostWater, "water-4", "water-6", "variant-3", "klotski-1", "board-1", "klotski-4"}
	heuristicLevels := []string{"water-1", "water-2", "water-8", lostWater, "water-3", "water-4", "water-6", "water-9", "water-11"}
	return []kind{
		{student.BFS, 3, searchLevels, task.markSearch},
		{student.AStar, 3, append([]string{"water-11", "board-2"}, searchLevels...), task.markSearch},
		{student.Heuristic, 4, heuristicLevels, task.markHeuristic},
	}
}
