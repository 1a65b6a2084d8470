package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/trace"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
)

// tidyAbove is the memory of a search that is worth giving back before the next,
// since the limit is for each level.
const tidyAbove = 32 << 20

// mostNamed is the longest solution that anyone would follow by hand.
const mostNamed = 2000

type solver struct {
	*app
	read         *levels.ReadOptions
	how          *searchFlags
	json, frames bool
	explain      bool
	trace        trace.Detail
}

func (a *app) solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "solve LEVEL...", GroupID: groupSearch, Args: takes(1, -1),
		Short: a.lang.T("Print a shortest solution"),
		Example: a.examples(
			example{"Solve a level that you typed in from a phone", "solve level.txt"},
			example{"Draw each position of the solution", "solve 'rbrb/brbr/-' --frames"},
			example{"Solve many levels for a script", "solve --json --timeout 10s *.txt"},
			example{"See where A* spends its time", "solve classic --algo astar --profile"},
			example{"Log each layer of a search", "solve classic --algo bfs --trace=layers"},
		),
	}
	s := &solver{app: a, read: a.levelFlags(cmd), how: a.searchFlags(cmd)}
	cmd.Flags().BoolVar(&s.json, "json", false, a.lang.T("print one JSON object a level"))
	cmd.Flags().BoolVar(&s.frames, "frames", false, a.lang.T("draw each position"))
	cmd.Flags().BoolVar(&s.explain, "explain", false, a.lang.T("tell the solution in chapters, with a reason for each move"))
	cmd.Flags().BoolVar(&s.how.chosen.Profile, "profile", false, a.lang.T("measure where the time goes"))
	s.traceFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return s.run(cmd.Context(), args) }
	return cmd
}

func (s *solver) run(ctx context.Context, args []string) error {
	if s.json && s.frames {
		return i18n.Errorf("choose one of --json and --frames")
	}
	if s.explain && s.frames {
		return i18n.Errorf("choose one of --explain and --frames")
	}
	if err := s.checkTrace(args); err != nil {
		return err
	}
	s.noteUnheeded(s.how.chosen)
	s.how.chosen.Persist = s.how.timeout > 0
	worst := statusOK
	for i, arg := range args {
		if i > 0 && ctx.Err() != nil {
			s.note("stopped before %s", s.sourceOf(arg))
			return statusLimit
		}
		if i > 0 && !s.json {
			fmt.Fprintln(s.Out)
		}
		result, err := s.solve(ctx, arg)
		worst = max(worst, s.fail(err))
		if result.Memory > tidyAbove && i+1 < len(args) && s.Machine != nil {
			s.Machine.Tidy()
		}
	}
	return worst.err()
}

func (s *solver) solve(ctx context.Context, arg string) (result engine.Result, err error) {
	l, err := s.level(arg, s.read)
	if err != nil {
		return result, err
	}
	p := l.Position()
	if s.how.chosen.WithDefaults().Algorithm != engine.Auto || s.trace != 0 {
		p = lookup.Searched(l) // the counts must be the lab's
	}
	var told *explanation
	err = s.search(ctx, s.how, func(ctx context.Context, o engine.Options) (err error) {
		result, err = s.solveOrTrace(ctx, arg, p, o)
		if err == nil && result.Status == engine.Unsolvable {
			err = s.doubtUnsolvable(ctx, arg, l, o)
		}
		told = s.explainResult(ctx, p, o, &result)
		if err != nil || !s.frames {
			return err
		}
		// Drawing can take far longer than solving, so it is within the limits too.
		s.progress.clear()
		return s.printSolution(ctx, arg, l, result, told)
	})
	switch {
	case err != nil, s.frames:
	case s.json:
		s.printJSON(struct {
			solution
			*explained
		}{solutionOf(subjectOf(arg, l), s.how.chosen.Algorithm, result), s.explainedOf(told)})
	default:
		err = s.printSolution(ctx, arg, l, result, told)
	}
	if err != nil {
		return result, err
	}
	switch result.Status {
	case engine.Unsolvable:
		return result, statusUnsolvable
	case engine.Limit:
		s.advise(result.Stop, s.how.chosen)
		return result, statusLimit
	}
	return result, nil
}

// subject begins each JSON report on a level.
type subject struct {
	Level string      `json:"level"`
	Game  engine.Game `json:"game"`
	Rule  engine.Rule `json:"rule"`
	// Assumed has the headers that the file lacks, with the values that were taken for them.
	Assumed []string `json:"assumed,omitempty"`
}

func subjectOf(arg string, l levels.Level) subject {
	s := subject{Level: printable(arg), Game: l.Start.Game(), Rule: l.Start.Rule()}
	for _, assumption := range l.Assumed {
		s.Assumed = append(s.Assumed, assumption.String())
	}
	return s
}

// solution is a line of "solve --json". Fields may be added, never removed.
type solution struct {
	subject
	Algorithm  engine.Algorithm `json:"algorithm"`
	Status     engine.Status    `json:"status"`
	Stop       engine.Stop      `json:"limit,omitempty"`
	Length     int              `json:"length"`
	Cost       int              `json:"cost"`
	Optimal    bool             `json:"optimal"`
	LowerBound int              `json:"lower_bound"`
	Moves      []engine.Move    `json:"moves"`
	Expanded   int              `json:"expanded"`
	Generated  int              `json:"generated"`
	Stored     int              `json:"stored"`
	Seconds    float64          `json:"seconds"`
	Profile    *profile         `json:"profile,omitempty"`
}

func solutionOf(about subject, algorithm engine.Algorithm, r engine.Result) solution {
	return solution{
		about, algorithm, r.Status, r.Stop, len(r.Moves), r.Cost, r.Optimal, r.LowerBound,
		append([]engine.Move{}, r.Moves...), r.Expanded, r.Generated, r.Stored, r.Elapsed.Seconds(), profileOf(r),
	}
}

func (a *app) printJSON(object any) {
	encoder := json.NewEncoder(a.Out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(object) // Run reports a failure to write
}

func (s *solver) printSolution(ctx context.Context, arg string, l levels.Level, r engine.Result, told *explanation) (err error) {
	p := l.Position()
	s.print(s.heading(arg, l))
	onTerminal, onGround := s.Width > 0, boards.For(p).Ground != nil
	if onTerminal && !s.frames { // so that a misreading is seen at once
		picture := board.Picture{Position: p}
		if onGround {
			picture.Seen, _ = engine.Replay(p, r.Moves)
		}
		s.print("\n" + boards.For(p).Plain(s.theme(), picture, s.width()) + "\n")
	}
	s.print(s.textTheme().Strong.Render(s.wrap(s.assuming(l, s.verdict(p, s.how.chosen, r)))))
	if s.frames {
		err = s.printFrames(ctx, p, r.Moves)
	} else if told != nil {
		s.printChapters(told)
	} else if onTerminal && len(r.Moves) > 0 && len(r.Moves) <= mostNamed && !onGround {
		s.print("\n" + s.namedMoves(p, r.Moves) + "\n")
	} else if len(r.Moves) > 0 {
		s.print("\n" + s.moveTable(r.Moves) + "\n")
	}
	s.print(s.wrap(facts(string(s.how.chosen.Algorithm), s.lang.T("%s expanded, %s generated, %s stored##solve",
		number(r.Expanded), number(r.Generated), number(r.Stored)), explain.Bytes(r.Memory), duration(r.Elapsed))))
	if r.Profile != nil {
		s.printProfile(r)
	}
	return err
}

// heading names a level and says what it is.
func (a *app) heading(arg string, l levels.Level) string {
	title := cmp.Or(a.titleOf(l), a.sourceOf(arg))
	return facts(title, a.lang.T(puzzles.KindOf(l.Start).Title), puzzles.For(l.Start).Summary(a.lang, l.Start), a.lang.T("rule %s##heading", l.Start.Rule()))
}

// verdict says what a search found, and claims no more than it proved.
func (a *app) verdict(p engine.Position, o engine.Options, r engine.Result) string {
	found, bound := puzzles.Length(a.lang, p, len(r.Moves)), puzzles.Length(a.lang, p, r.LowerBound)
	_, tiles := parityOf(p)
	switch {
	case r.Status == engine.Solved && len(r.Moves) == 0:
		return a.lang.T("Already solved.")
	case r.Status == engine.Solved && engine.HasCosts(p) && r.Optimal:
		return a.lang.T("Solved in %s, and no solution is cheaper.", a.walk(p, r.Moves))
	case r.Status == engine.Solved && engine.HasCosts(p) && r.Stop != "":
		return a.lang.T("Solved in %s, maybe not the cheapest: %s. Any solution costs at least %d.", a.walk(p, r.Moves), limitName(r.Stop), r.LowerBound)
	case r.Status == engine.Solved && engine.HasCosts(p):
		return a.lang.T("Solved in %s, maybe not the cheapest: %s.", a.walk(p, r.Moves), explain.Guarantee(o, p))
	case r.Status == engine.Solved && r.Optimal:
		return a.lang.T("Solved in %s, and no solution is shorter.", found)
	case r.Status == engine.Solved && r.Stop != "":
		return a.lang.T("Solved in %s, maybe not the fewest: %s. Any solution takes at least %s.", found, limitName(r.Stop), bound)
	case r.Status == engine.Solved:
		return a.lang.T("Solved in %s, maybe not the fewest: %s.", found, explain.Guarantee(o, p))
	case r.Status == engine.Unsolvable && tiles:
		return a.lang.T("Unsolvable by parity: two tiles would have to change places, and no slides can do that.")
	case r.Status == engine.Unsolvable:
		return a.lang.T("Unsolvable: the search proved that there is no solution.")
	case r.LowerBound > 0:
		return a.lang.T("No answer: %s. If there is a solution, it takes at least %s.", limitName(r.Stop), bound)
	}
	return a.lang.T("No answer: %s. There may still be a solution.", limitName(r.Stop))
}

// walk counts some legal moves, and gives their cost if that differs.
func (a *app) walk(p engine.Position, moves []engine.Move) string {
	if !engine.HasCosts(p) {
		return puzzles.Length(a.lang, p, p.Tally(moves)[0].Moves)
	}
	return a.lang.N(len(moves), "%d move at a cost of %d", "%d moves at a cost of %d", len(moves), engine.Cost(p, moves...))
}

// moveTable sets moves in rows of ten, or of five if they are wide, each row
// with the number of its first.
func (a *app) moveTable(moves []engine.Move) string {
	widest, digits := 0, len(fmt.Sprint(len(moves)))
	for _, move := range moves {
		widest = max(widest, ansi.StringWidth(string(move)))
	}
	perRow := 10
	for perRow > 1 && digits+3+perRow*(widest+2) > a.width() {
		perRow /= 2
	}
	var rows []string
	for i, move := range moves {
		if i%perRow == 0 {
			rows = append(rows, fmt.Sprintf("%*d.", digits+2, i+1))
		}
		rows[len(rows)-1] += "  " + string(move) + strings.Repeat(" ", widest-ansi.StringWidth(string(move)))
	}
	for i := range rows {
		rows[i] = strings.TrimRight(rows[i], " ")
	}
	return strings.Join(rows, "\n")
}

// namedMoves sets moves in columns that read downwards, each with its colour or piece.
func (a *app) namedMoves(p engine.Position, moves []engine.Move) string {
	t := a.theme()
	longest := len(slices.MaxFunc(moves, func(a, b engine.Move) int { return len(a) - len(b) }))
	cells, widest := make([]string, len(moves)), 0
	for i, move := range moves {
		count := fmt.Sprintf("%*d.", len(fmt.Sprint(len(moves)))+1, i+1)
		cells[i] = t.Muted.Render(count) + " " + t.Strong.Render(fmt.Sprintf("%-*s", longest, move)) + "  " + puzzles.Tell(p, move).In(a.lang)
		widest = max(widest, ansi.StringWidth(t.Plain(cells[i])))
		p, _ = p.Apply(move) // a solver's moves are legal
	}
	const gap, fewestRows = 3, 10
	columns := max(1, (a.width()+gap)/(widest+gap))
	rows := make([]string, max((len(cells)+columns-1)/columns, min(len(cells), fewestRows)))
	for i, cell := range cells {
		row := &rows[i%len(rows)]
		*row += strings.Repeat(" ", i/len(rows)*(widest+gap)-ansi.StringWidth(*row)) + t.Plain(cell)
	}
	return strings.Join(rows, "\n")
}

// printFrames holds one position at a time, since a solution by DFS can have a
// great many. If ctx ends first, it lists the moves instead.
func (s *solver) printFrames(ctx context.Context, p engine.Position, moves []engine.Move) error {
	t, view := s.theme(), boards.For(p)
	draw := func(n int, caption string, picture board.Picture) {
		s.print("\n" + facts(t.Strong.Render(fmt.Sprintf("%d / %d", n, len(moves))), caption) + "\n" + view.Plain(t, picture, s.width()))
	}
	draw(0, s.lang.T("start##frame"), board.Picture{Position: p})
	for i, move := range moves {
		if ctx.Err() != nil {
			s.print("\n" + s.moveTable(moves) + "\n")
			return refusal{i18n.Errorf("stopped after drawing %d of %d moves", i, len(moves))}
		}
		caption := facts(string(move), puzzles.Tell(p, move).In(s.lang))
		p, _ = p.Apply(move) // a solver's moves are legal
		draw(i+1, caption, board.Picture{Position: p, Move: move, Made: true})
	}
	s.print("")
	return nil
}
