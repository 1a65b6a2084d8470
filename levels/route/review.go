package route

import (
	"time"

	"puzzlescope/engine"
	"puzzlescope/levels"
)

// Review goes over the level's Moves, or with none over the player's game in progress.
type Review struct {
	// Limits and Timeout bound the searches. What is 0 is as for a hint.
	Limits  engine.Options
	Timeout time.Duration
	// Move is the first one shown, from 1. With 0 it is the one at which the game turned.
	Move int
	// Own says that the player made the moves, so that they are no help to play on from.
	Own bool
	// Seen has positions of earlier attempts, in which the player uncovered layers.
	Seen []engine.Position
	// Player names whose game it is, for a teacher.
	Player string
}

// ClassReview shows a teacher where the students went wrong on a level.
type ClassReview struct{ Games []StudentGame }

// StudentGame is a level with the moves that a student made on it.
type StudentGame struct {
	Student string
	Level   levels.Level
}

func (Review) screen()      {}
func (ClassReview) screen() {}
