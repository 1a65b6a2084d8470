// Package engine says what a puzzle is, keeps a game's history, and searches.
//
// A [Position] comes from package water or klotski, or from a level that package
// levels has read. With one in hand:
//
//   - [NewHistory] plays it, with undo and redo.
//   - [Solve] finds a solution and says whether it is proven shortest. Its first
//     move is a hint. [Winnable] only asks whether there is one.
//   - [NewSearch] runs the same algorithms one [Event] at a time.
//   - [Explore] walks every reachable state, and [TakeCensus] only counts them.
//
// Each named algorithm is written once, in bfs.go, dfs.go, bestfirst.go and
// deepening.go, as a frontier and a rule for judging children. search.go holds
// the loop that they share. The same input always gives the same answer.
//
// The engine knows no terminal, file or language.
package engine
