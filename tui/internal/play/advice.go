package play

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
)

// question is what the player has asked the solver.
type question uint8

const (
	askHint question = iota
	askWinnable
)

// verdict is the solver's answer about one position.
type verdict struct {
	engine.Result
	// back is how many undos reach the last winnable position of a lost game, or 0
	// if none was found.
	back int
	// hopeless says that not even the start can be won.
	hopeless bool
	// chance is how likely Moves are to lead to a win. Below 1, they end with a move
	// that uncovers a layer.
	chance float64
}

// advice is the solver's part in a game.
type advice struct {
	job   screen.Job[verdict]
	asked question
	// again counts the presses of the hint key since its search began. They take
	// effect with the answer, so the same keys do the same on a slow machine.
	again int
	// The last solution found: plan[i] is the move from frames[i]. It makes each
	// hint along it instant.
	plan     []engine.Move
	frames   []engine.Position
	shortest bool
	chance   float64

	// These hold only for the position at which they were asked for.
	hint        engine.Move // on show
	back        int         // undos on offer
	volunteered bool
}

// forget drops whatever concerned the position that the player has left.
func (a *advice) forget() {
	a.job.Cancel()
	a.hint, a.back, a.volunteered = "", 0, false
}

// remaining returns the rest of the plan, if it passes through a position.
func (a *advice) remaining(from engine.Position) []engine.Move {
	here := from.String()
	if i := slices.IndexFunc(a.frames, func(p engine.Position) bool { return p.String() == here }); i >= 0 {
		return a.plan[i:]
	}
	return nil
}

// ask answers from the plan if it can, and otherwise starts a search.
func (s *model) ask(q question) tea.Cmd {
	a := &s.advice
	if a.job.Running() && a.asked == q {
		a.again++
		return nil
	}
	a.asked, a.again = q, 0
	s.stage.Mark(a.hint, false) // or an old refusal would hide the answer
	if rest := a.remaining(s.game.Position()); len(rest) > 0 {
		s.answer(rest)
		return nil
	}
	if book, blind := s.game.notebook(); blind {
		return a.job.StartWithin(s.env, searchTime, func(w *screen.Work) (verdict, error) { return examineBlind(w, book) })
	}
	path := s.path
	return a.job.StartWithin(s.env, searchTime, func(w *screen.Work) (verdict, error) { return examine(w, q, path) })
}

// volunteer offers a way back, unasked, to a player who can see that they are stuck.
func (s *model) volunteer() tea.Cmd {
	if !s.stuck || s.advice.volunteered {
		return nil
	}
	s.advice.volunteered = true
	return s.ask(askWinnable)
}

// examine answers a question about the end of a path and, if that is lost, looks
// for the last position on it that could still be won.
func examine(w *screen.Work, q question, path playfield.Path) (v verdict, err error) {
	ctx, frames, last, options := w.Ctx, path.Frames, path.At, w.Options(engine.Options{MaxMemory: maxMemory})
	v.chance = 1
	if q == askHint {
		v.Result, err = cheapest(ctx, path, options)
	} else {
		v.Status = engine.Winnable(ctx, frames[last], options)
	}
	if v.Status == engine.Unsolvable {
		i, sure := engine.LastWinnable(ctx, frames, options)
		v.hopeless = sure && i < 0
		if sure && i >= 0 {
			v.back = last - i
		}
	}
	return v, err
}

// cheapest solves the end of a path. Carrying on with the piece that moved last
// costs nothing, which a search from the bare position cannot know.
func cheapest(ctx context.Context, path playfield.Path, options engine.Options) (engine.Result, error) {
	from := path.Position()
	best, err := engine.Solve(ctx, from, options)
	if !best.Optimal || path.At == 0 {
		return best, err
	}
	for _, move := range from.Moves() {
		next, _ := from.Apply(move)
		if joined, free := next.Join(path.Moves[path.At-1], move); !free || joined == "" {
			continue
		}
		if rest, _ := engine.Solve(ctx, next, options); rest.Optimal && len(rest.Moves) < len(best.Moves) {
			best.Moves = append([]engine.Move{move}, rest.Moves...)
			break
		}
	}
	return best, nil
}

// hear acts on the end of a search that the player asked for.
func (s *model) hear(done *screen.Done[verdict]) tea.Cmd {
	a, v := &s.advice, done.Value
	switch {
	case done.Err != nil:
		s.notice = screen.Say(screen.Bad, "Could not search: %v", done.Err)
	case v.Status == engine.Solved:
		a.plan, a.shortest, a.chance = v.Moves, v.Optimal, v.chance
		a.frames, _ = engine.Replay(s.game.Position(), v.Moves)
		s.answer(v.Moves)
		return s.catchUp()
	case v.Status != engine.Unsolvable:
		s.notice = screen.Say(screen.Warn, "The search gave up without an answer. The game may still be winnable.")
	case v.back == 1:
		a.back, s.notice = 1, screen.Say(screen.Bad, "No way to win from here. Enter undoes the move that lost it.")
	case v.back > 1:
		a.back, s.notice = v.back, screen.Say(screen.Bad, "No way to win from here. Enter undoes %d moves, to where you still could.", v.back)
	case v.hopeless:
		s.notice = screen.Say(screen.Bad, "This level has no solution.")
	case s.game.level.Hidden:
		s.notice = screen.Say(screen.Bad, "No way to win from here. Undo, or restart with r: what you uncovered stays.")
	default:
		s.notice = screen.Say(screen.Bad, "No way to win from here.")
	}
	return nil
}

// hint is what the hint key does: it shows a hint, or plays the one on show.
func (s *model) hint() tea.Cmd {
	if s.advice.hint == "" {
		return s.ask(askHint)
	}
	s.play(s.advice.hint)
	return nil
}

// catchUp repeats the hint key as often as it was pressed during the search.
func (s *model) catchUp() tea.Cmd {
	var cmds []tea.Cmd
	for n := s.advice.again; n > 0 && s.advice.asked == askHint && !s.solved(); n-- {
		cmds = append(cmds, s.hint())
	}
	return tea.Batch(cmds...)
}

// answer replies to the question asked, given a solution from the position.
func (s *model) answer(solution []engine.Move) {
	a := &s.advice
	if a.asked == askWinnable {
		s.notice = screen.Say(screen.Good, "Yes, you can still win.")
		if a.chance < 1 {
			s.notice = outlook(a.chance)
		}
		return
	}
	from, move, format := s.game.Position(), solution[0], i18n.Msg("Hint: %s.")
	if !a.shortest && a.chance == 1 {
		format = "Hint: %s (it wins, but may not be shortest)."
	}
	s.notice = screen.Notice{Tone: screen.Good, Text: i18n.Func(func(lang i18n.Lang) string {
		return lang.T(format, puzzles.For(from).Words(lang, from, move))
	})}
	if a.chance < 1 {
		s.notice = s.notice.And(outlook(a.chance))
	}
	s.stage.Mark(move, false)
	if a.hint != move {
		a.hint = move
		s.addHints(1)
		s.save()
	}
}
