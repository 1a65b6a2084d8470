package coach

import (
	"cmp"
	"context"
	"math"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/i18n"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/puzzles"
)

// Story is a solution in chapters. It is immutable.
type Story struct {
	puzzle.Way
	Chapters []Chapter
	reading  puzzle.Reading
}

// Chapter is a part of a solution. It leads from position From to position To, so it has
// the moves from From up to, but not including, To.
type Chapter struct {
	From, To int
	// Title states the aim as an order, with no capital or full stop: "free tube 3".
	Title i18n.Phrase
	// Pass says whether every shortest solution goes through its last position.
	Pass review.Pass
}

// Remark is a sentence on where the chapter ends, or nil.
func (c Chapter) Remark() i18n.Phrase {
	switch c.Pass {
	case review.OnlyPass:
		return i18n.Text("Every shortest solution passes here.")
	case review.MirrorPass:
		return i18n.Text("Every shortest solution passes here, or its mirror image.")
	}
	return nil
}

// Retell tells what a search found from a start, which must be the judge's. If the choice
// is free, a solution that is proven shortest gives way to one that is easier to tell.
func Retell(ctx context.Context, j *review.Judge, start engine.Position, found engine.Result, free bool) Story {
	if !found.Optimal {
		j.Spent(found.Stats)
		return Tell(puzzle.NewWay(start, found.Moves), nil)
	}
	j.Adopt(ctx, found)
	if free {
		found.Moves = j.Easiest(ctx, found.Moves, reasonsFor(start).Strain)
	}
	way := puzzle.NewWay(start, found.Moves)
	return Tell(way, j.Passes(way.Positions))
}

// Tell cuts a solution into chapters, without searching. Passes may be nil.
func Tell(w puzzle.Way, passes []review.Pass) Story {
	s := Story{Way: w, reading: reasonsFor(w.Positions[0]).Read(w)}
	if passes == nil {
		passes = make([]review.Pass, len(w.Positions))
	}
	weights := make([]int, len(w.Positions))
	for i := 1; i < len(w.Moves); i++ {
		weights[i] = s.reading.Landmark(i)
		if passes[i] != review.NoPass {
			weights[i] += 2
		}
	}
	from := 0
	for _, to := range cut(weights) {
		chapter := Chapter{From: from, To: to, Title: s.distinct(s.title(from, to))}
		if to < len(w.Moves) {
			chapter.Pass = passes[to]
		}
		s.Chapters, from = append(s.Chapters, chapter), to
	}
	return s
}

func (s Story) title(from, to int) i18n.Phrase {
	switch title := s.reading.Title(from, to); {
	case title != nil:
		return title
	case s.Positions[to].Solved():
		return i18n.Text("reach the goal")
	}
	return i18n.Text("work up to this move: %s", puzzles.Tell(s.Positions[to-1], s.Moves[to-1]))
}

// distinct marks a title that an earlier chapter has.
func (s Story) distinct(title i18n.Phrase) i18n.Phrase {
	taken := func(title i18n.Phrase) bool {
		return slices.ContainsFunc(s.Chapters, func(c Chapter) bool { return c.Title.In(i18n.English) == title.In(i18n.English) })
	}
	marked := title
	if taken(title) {
		marked = i18n.Text("%s once more", title)
	}
	for n := 3; taken(marked); n++ {
		marked = i18n.Text("%s (round %d)", title, n)
	}
	return marked
}

// ChapterAt returns the index of the chapter whose move led to a position, or else 0.
func (s Story) ChapterAt(position int) int {
	return max(slices.IndexFunc(s.Chapters, func(c Chapter) bool { return position <= c.To }), 0)
}

// Purpose says what a move achieves, in a clause with no subject.
func (s Story) Purpose(move int) i18n.Phrase { return purpose(s.Way, s.reading, move) }

// Sentence tells a move and what it achieves.
func (s Story) Sentence(move int) i18n.Phrase {
	return i18n.Text("%s: %s.##move and purpose", puzzles.Tell(s.Positions[move], s.Moves[move]), s.Purpose(move))
}

func firstPurpose(w puzzle.Way) i18n.Phrase { return purpose(w, reasonsFor(w.Positions[0]).Read(w), 0) }

func purpose(w puzzle.Way, reading puzzle.Reading, move int) i18n.Phrase {
	switch own := reading.Purpose(move); {
	case own != nil:
		return own
	case w.Positions[move+1].Solved():
		return i18n.Text("reaches the goal")
	}
	return i18n.Text("leaves %s to go", Amount(w.Positions[0], engine.Cost(w.Positions[move+1], w.Moves[move+1:]...)))
}

// Note is how hard one move of a solution was to find.
type Note struct {
	// Fork is the position before the move. Its choices begin with Made, and go on from
	// the best to the worst.
	review.Fork
	Made review.Choice
	// Back says that one of the choices only takes back the move before.
	Back bool
}

// Note weighs a move of the story against the others.
func (s Story) Note(ctx context.Context, j *review.Judge, move int) Note {
	n := Note{Fork: j.Fork(ctx, s.Positions[move])}
	n.Made, _ = j.Weigh(ctx, s.Positions[move], s.Moves[move]) // it is legal
	n.Back = move > 0 && slices.ContainsFunc(n.Choices, func(c review.Choice) bool { return j.Same(c.Position, s.Positions[move-1]) })
	for i, c := range n.Choices {
		if j.Same(c.Position, n.Made.Position) {
			n.Choices[i] = n.Made // and not its twin, with another empty tube
		}
	}
	slices.SortStableFunc(n.Choices, func(a, b review.Choice) int { return cmp.Compare(n.rank(a), n.rank(b)) })
	return n
}

func (n Note) rank(c review.Choice) int {
	switch {
	case c.Move == n.Made.Move:
		return -1
	case c.After.Lost:
		return math.MaxInt
	case c.Verdict() == review.Unknown:
		return math.MaxInt - 1
	}
	return c.Extra()
}

// Difficulty is a sentence that claims no more than is proven.
func (n Note) Difficulty() notice.Notice {
	best, bestProven := n.Best()
	losing, _ := n.Losing()
	choices, verdict := len(n.Choices), n.Made.Verdict()
	switch {
	case verdict == review.Slower:
		return notice.Say(notice.Warn, "Not the best move: it adds %s.", Amount(n.Made.Position, n.Made.Extra()))
	case choices == 1:
		return notice.Say(notice.Quiet, "The only move there is.")
	case verdict == review.Best && choices == 2 && n.Back:
		return notice.Say(notice.Quiet, "The only move, but for going back.")
	case verdict != review.Best:
		return notice.Say(notice.Quiet, "One of %d moves; which is best is not known.", choices)
	case !bestProven:
		return notice.Say(notice.Quiet, "A best move of %d; how many are as good is not known.", choices)
	case losing == choices-1:
		return notice.Say(notice.Warn, "The only move of %d that does not lose.", choices)
	case best == choices && choices == 2:
		return notice.Say(notice.Quiet, "Both moves are as good.")
	case best == choices:
		return notice.Say(notice.Quiet, "All %d moves are as good.", choices)
	case best == 1 && losing > 0:
		return notice.Say(notice.Warn, "The only best move of %d; %d would lose.", choices, losing)
	case best == 1 && choices == 2:
		return notice.Say(notice.Plain, "The better of two moves.")
	case best == 1:
		return notice.Say(notice.Plain, "The only best move of %d.", choices)
	case losing > 0:
		return notice.Say(notice.Quiet, "One of %d best among %d; %d would lose.", best, choices, losing)
	}
	return notice.Say(notice.Quiet, "One of %d best among %d moves.", best, choices)
}
