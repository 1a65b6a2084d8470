package screen

import (
	"puzzlescope/levels"
	"puzzlescope/levels/course"
	"puzzlescope/tui/board"
	"puzzlescope/tui/figure"
)

// Asker is a [Scene] on which a class may be able to vote.
type Asker interface {
	Question() (course.Question, bool)
}

// QuestionOf returns what a scene asks or reveals, or the zero value.
func QuestionOf(scene Scene) course.Question {
	if asker, ok := scene.(Asker); ok {
		if question, asks := asker.Question(); asks {
			return question
		}
	}
	return course.Question{}
}

// FigureOf draws a scene as SVG, or the level's board if it has no figure of its own.
func FigureOf(scene Scene, level levels.Level, style figure.Style) []byte {
	if drawn, ok := scene.(interface{ Figure(figure.Style) []byte }); ok {
		return drawn.Figure(style)
	}
	return style.Board(board.Picture{Position: level.Position(), Mystery: level.Hidden})
}
