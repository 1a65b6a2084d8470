// Package engine says what a puzzle is, keeps a game's history, and searches.
//
// A [Position] comes from package water or klotski, or from a level that package
// levels has read, or from a program's own [Puzzle] (maze_test.go has an example).
// With one in hand:
//
//   - [NewHistory] plays it, with undo and redo.
//   - [Solve] finds a solution and says whether it is proven cheapest. Its first
//     move is a hint. [Winnable] only asks whether there is one.
//   - [NewSearch] runs the same algorithms one [Event] at a time.
//   - [Explore] walks every reachable state, and [TakeCensus] only counts them.
//
// Each named algorithm is one short file, such as bfs.go or astar.go, and a row of
// the table in algorithms.go. The same input always gives the same answer.
//
// Every move costs 1, unless a [Puzzle] has a Cost.
//
// The module's path names no host, so go get cannot fetch it. Another module imports
// "puzzlescope/engine" from a copy of the source:
//
//	go mod edit -replace puzzlescope=../puzzlescope
//	go mod tidy
//
// The engine knows no terminal, file or language.
package engine
