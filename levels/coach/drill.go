package coach

import (
	"context"
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/puzzles"
)

// Drill asks a learner for each move of a chapter, and accepts any that is as short as the
// story's. It is immutable: each answer gives a new one.
type Drill struct {
	story   Story
	chapter Chapter
	// Made is the moves that have been accepted.
	Made puzzle.Way
	// Sliding is a move that is under way, and could still become a right one.
	Sliding engine.Move
	// Marked is a move that could be made next: the one that was just refused, or a hint.
	Marked       engine.Move
	Slips, Hints int
	// Arrived says that the board is as the chapter leaves it.
	Arrived bool
	// Notice is what became of the last answer.
	Notice notice.Notice
}

// Drill begins at the start of a chapter.
func (s Story) Drill(chapter int) Drill {
	c := s.Chapters[chapter]
	return Drill{story: s, chapter: c, Made: puzzle.NewWay(s.Positions[c.From], nil)}
}

// Length is how many moves are asked for.
func (d Drill) Length() int { return d.chapter.To - d.chapter.From }

// Done reports whether they have all been made.
func (d Drill) Done() bool { return len(d.Made.Moves) == d.Length() || d.settled().Solved() }

func (d Drill) settled() engine.Position { return d.Made.Positions[len(d.Made.Moves)] }

// Position is the board as the learner sees it.
func (d Drill) Position() engine.Position {
	if moved, err := d.settled().Apply(d.Sliding); err == nil {
		return moved
	}
	return d.settled()
}

// Moves lead from the story's start to the last position that was accepted.
func (d Drill) Moves() []engine.Move {
	return slices.Concat(d.story.Moves[:d.chapter.From], d.Made.Moves)
}

// Try answers with a move from [Drill.Position]. One that the rule counts together with
// the last is joined to it, and the two are judged afresh.
func (d Drill) Try(ctx context.Context, j *review.Judge, move engine.Move) Drill {
	made := len(d.Made.Moves)
	switch {
	case d.Done():
		return d
	case d.Sliding != "":
		joined, ok := d.settled().Join(d.Sliding, move)
		if !ok {
			return d.LetGo(ctx, j)
		}
		move = joined
	case made > 0:
		if joined, ok := d.settled().Join(d.Made.Moves[made-1], move); ok {
			d.Made, move = puzzle.NewWay(d.Made.Positions[0], d.Made.Moves[:made-1]), joined
		}
	}
	d.Sliding, d.Marked, d.Notice = "", "", notice.Notice{}
	if _, err := d.settled().Apply(move); err != nil { // the piece is back where it was
		return d
	}
	if !d.right(ctx, j, move) && d.couldGoOn(ctx, j, move) {
		d.Sliding, d.Notice = move, notice.Say(notice.Quiet, "Slide on, or press Enter to leave it there.")
		return d
	}
	return d.judge(ctx, j, move)
}

// LetGo judges a move that is under way as it stands.
func (d Drill) LetGo(ctx context.Context, j *review.Judge) Drill {
	if d.Sliding == "" {
		return d
	}
	return d.judge(ctx, j, d.Sliding)
}

// told is how many of the story's moves would have been made by now.
func (d Drill) told() int { return d.chapter.From + len(d.Made.Moves) }

// right needs no search for the story's own move, so a drill works on a level of any size.
func (d Drill) right(ctx context.Context, j *review.Judge, move engine.Move) bool {
	if after, _ := d.settled().Apply(move); j.Same(after, d.story.Positions[d.told()+1]) {
		return true
	}
	choice, _ := j.Weigh(ctx, d.settled(), move) // it is legal
	return choice.Verdict() == review.Best
}

// couldGoOn reports whether carrying on with a move would make it right.
func (d Drill) couldGoOn(ctx context.Context, j *review.Judge, move engine.Move) bool {
	after, _ := d.settled().Apply(move)
	return slices.ContainsFunc(after.Moves(), func(more engine.Move) bool {
		joined, ok := after.Join(move, more)
		return ok && strings.HasPrefix(string(joined), string(move)) && d.right(ctx, j, joined)
	})
}

func (d Drill) judge(ctx context.Context, j *review.Judge, move engine.Move) Drill {
	before := d.settled()
	after, _ := before.Apply(move)
	d.Sliding = ""
	if d.right(ctx, j, move) {
		d.Made = puzzle.NewWay(d.Made.Positions[0], append(slices.Clip(d.Made.Moves), move))
		d.Arrived = after.Solved() || j.Same(after, d.story.Positions[d.chapter.To])
		d.Notice = notice.Say(notice.Good, "Correct.")
		if rest, ok := d.onward(ctx, j); ok {
			d.Notice = notice.Say(notice.Good, "Correct: it %s.", firstPurpose(puzzle.NewWay(before, append([]engine.Move{move}, rest...))))
		}
		return d
	}
	choice, _ := j.Weigh(ctx, before, move)
	d.Marked, d.Notice = move, Comment(ctx, j, d.Made.Positions, choice)
	if choice.Verdict().Mistake() {
		d.Slips++
	}
	return d
}

// onward is a solution from the last position that was accepted: the story's, if the
// learner has kept to it.
func (d Drill) onward(ctx context.Context, j *review.Judge) ([]engine.Move, bool) {
	if d.settled().String() == d.story.Positions[d.told()].String() {
		return d.story.Moves[d.told():], true
	}
	return j.Line(ctx, d.settled())
}

// Hint marks a right move, and says what it achieves.
func (d Drill) Hint(ctx context.Context, j *review.Judge) Drill {
	if d.Done() {
		return d
	}
	rest, ok := d.onward(ctx, j)
	if !ok {
		d.Notice = notice.Say(notice.Warn, "The search gave up without an answer. The game may still be winnable.")
		return d
	}
	if d.Marked != rest[0] {
		d.Hints++
	}
	d.Sliding, d.Marked = "", rest[0]
	d.Notice = notice.Say(notice.Plain, "%s: %s.##move and purpose", puzzles.Tell(d.settled(), rest[0]), firstPurpose(puzzle.NewWay(d.settled(), rest)))
	return d
}
