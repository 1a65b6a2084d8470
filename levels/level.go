package levels

import "puzzlescope/engine"

// Level is a position to play from, with what is known about it.
type Level struct {
	// Key is the name of a built-in level on the command line, and otherwise empty.
	Key string
	// Name is the title, and Chinese the title in Chinese. Either may be empty.
	Name, Chinese string
	// Start is the position to play from, under the level's rule.
	Start engine.Position
	// Hidden marks a mystery level: play shows a layer only once it is uncovered.
	Hidden bool
	// Par is the length of a shortest solution under each rule for which it is
	// proven. A par stated in a user's file is never put here.
	Par map[engine.Rule]int
	// Moves are the moves already made from Start, if this is a snapshot.
	Moves []engine.Move
	// Assumed lists the defaults that stood in for what a file left unsaid.
	Assumed []Assumption
}

// Position returns the position after the level's Moves, or before the first of
// them that is illegal. A level that was read has no illegal moves.
func (l Level) Position() engine.Position {
	frames, _ := engine.Replay(l.Start, l.Moves)
	return frames[len(frames)-1]
}
