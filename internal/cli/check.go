package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/source"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
)

// checkTimeout is how long check looks for a par unless told otherwise.
const checkTimeout = 3 * time.Second

// outcome is the "status" of "check --json".
type outcome string

const (
	outcomeValid      outcome = "valid"      // a level with no moves given
	outcomeUnsolvable outcome = "unsolvable" // the same, proved to have no solution
	outcomeSolved     outcome = "solved"
	outcomeUnfinished outcome = "unfinished" // the moves are legal, but do not win
	outcomeIllegal    outcome = "illegal"
)

// report is the output of "check --json". Fields may be added, never removed.
type report struct {
	subject
	Status outcome `json:"status"`
	// Length counts the legal moves as the rule does.
	Length int `json:"length"`
	// Cost is what they cost, which is their length unless moves differ in cost.
	Cost int `json:"cost"`
	// Par and Remaining are costs, and are there only if proven.
	Par       *int   `json:"par,omitempty"`
	Remaining *int   `json:"remaining,omitempty"`
	FailsAt   int    `json:"fails_at,omitempty"`
	Reason    string `json:"reason,omitempty"`
}

type checker struct {
	*app
	// unsaid has the assumptions that the first sentence has yet to name.
	unsaid levels.Level
	limits *searchFlags
	// limited is set if the user gave a limit, and so asked for the search.
	limited bool
	json    bool
	report  report
}

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "check LEVEL [MOVE...]", GroupID: groupSearch, Args: takes(1, -1),
		Short: a.lang.T("Validate a level, or replay moves on it"),
		Example: a.examples(
			example{"Find out whether a level is valid and solvable", "check level.txt"},
			example{"Replay moves", "check water-2 1-3 2-1 2-3"},
			example{"Replay the moves in a file", "check classic - < moves.txt"},
		),
	}
	read, c := a.levelFlags(cmd), &checker{app: a, limits: a.limitFlags(cmd)}
	cmd.Flags().BoolVar(&c.json, "json", false, a.lang.T("print one JSON object a level"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		l, err := a.level(args[0], read)
		if err != nil {
			return err
		}
		moves, err := a.movesOf(l.Position(), args[1:])
		if err != nil {
			return err
		}
		c.limited = c.limits.timeout > 0 || c.limits.chosen.MaxStates > 0 || c.limits.chosen.MaxDepth > 0 || c.limits.chosen.MaxMemory > 0
		c.limits.chosen.Persist = c.limits.timeout > 0
		if !cmd.Flags().Changed("timeout") {
			c.limits.timeout = checkTimeout
		}
		c.report, c.unsaid = report{subject: subjectOf(args[0], l)}, l
		c.show(a.heading(args[0], l))
		if len(args) == 1 {
			err = c.validate(cmd.Context(), args[0], l)
		} else {
			err = c.replay(cmd.Context(), l, moves)
		}
		if c.json && c.report.Status != "" {
			a.printJSON(c.report)
		}
		return err
	}
	return cmd
}

// movesOf splits arguments into moves. It skips numbers before them, takes what solve
// prints, with or without --json, and reads "-" from standard input.
func (a *app) movesOf(start engine.Position, args []string) ([]engine.Move, error) {
	const most, mostRemote = 1 << 20, 5000
	text := strings.Join(args, " ")
	if text == "-" {
		if a.stdinRead {
			return nil, i18n.Errorf("the level and the moves cannot both come from standard input")
		}
		data, err := io.ReadAll(io.LimitReader(a.In, most+1))
		if err != nil {
			return nil, err
		}
		text, err = source.Decode(data, "")
		if err != nil {
			return nil, err
		}
	}
	var solved solution
	if json.Unmarshal([]byte(text), &solved) == nil && solved.Moves != nil {
		text = fmt.Sprint(solved.Moves)
	}
	if printedBySolve(text) {
		rows := regexp.MustCompile(`(?m)^ +\d+\.  .*$`).FindAllString(text, -1)
		if rows == nil {
			return nil, i18n.Errorf("solve has listed no moves to check")
		}
		text = strings.Join(rows, " ")
	}
	var moves []engine.Move
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;，；、"[]`, r) }) {
		if strings.TrimLeft(word, "0123456789") != "." {
			moves = append(moves, engine.Move(word))
		}
	}
	if spell := puzzles.For(start).Spell; spell != nil {
		moves = spell(start, moves)
	}
	// Replaying keeps every position, in memory that a server's budget does not see.
	if len(text) > most || a.Machine == nil && len(moves) > mostRemote {
		return nil, i18n.Errorf("there are too many moves")
	}
	return moves, nil
}

// printedBySolve reports whether a text begins with a level's heading, which ends with its rule.
func printedBySolve(text string) bool {
	first, _, _ := strings.Cut(text, "\n")
	return slices.ContainsFunc([]i18n.Lang{i18n.English, i18n.Chinese}, func(lang i18n.Lang) bool {
		return strings.Contains(first, " "+lang.T("rule %s##heading", ""))
	})
}

// show prints text, unless the report is wanted as JSON.
func (c *checker) show(text string) {
	if !c.json {
		c.print(text)
	}
}

func (c *checker) tell(m i18n.Msg, args ...any) {
	c.show(c.wrap(c.assuming(c.unsaid, c.lang.T(m, args...))))
	c.unsaid.Assumed = nil
}

// shortest solves a position, and returns the length if that is proven.
func (c *checker) shortest(ctx context.Context, p engine.Position) (r engine.Result, proven *int, err error) {
	err = c.search(ctx, c.limits, func(ctx context.Context, o engine.Options) (err error) {
		r, err = engine.Solve(ctx, p, o)
		return err
	})
	if r.Optimal {
		proven = new(r.Cost)
	}
	return r, proven, err
}

func (c *checker) validate(ctx context.Context, arg string, l levels.Level) error {
	p := l.Position()
	r, par, err := c.shortest(ctx, p)
	if err == nil && r.Status == engine.Unsolvable {
		err = c.search(ctx, c.limits, func(ctx context.Context, o engine.Options) error { return c.doubtUnsolvable(ctx, arg, l, o) })
	}
	if err != nil {
		return err
	}
	c.report.Status, c.report.Par = outcomeValid, par
	switch {
	case r.Status == engine.Unsolvable:
		c.report.Status = outcomeUnsolvable
		c.tell("The level is valid, but unsolvable.")
		return statusUnsolvable
	case par != nil && engine.HasCosts(p):
		c.tell("The level is valid, and its cheapest solution costs %d.", *par)
	case par != nil:
		c.tell("The level is valid, and its par is %s.", puzzles.Length(c.lang, p, *par))
	case r.Status == engine.Solved:
		c.tell("The level is valid and solvable, with a par from %d to %s.", r.LowerBound, puzzles.Length(c.lang, p, r.Cost))
	default:
		c.tell("The level is valid. Whether it is solvable is not known: %s.", limitName(r.Stop))
		if c.limited || r.Stop == engine.StopCancelled {
			return statusLimit
		}
	}
	return nil
}

func (c *checker) replay(ctx context.Context, l levels.Level, moves []engine.Move) error {
	start := l.Position()
	frames, err := engine.Replay(start, moves)
	last := frames[len(frames)-1]
	legal := moves[:len(frames)-1]
	c.report.Cost = start.Tally(legal)[0].Moves
	if c.report.Length = c.report.Cost; engine.HasCosts(start) {
		c.report.Length = len(legal)
	}
	made := c.walk(start, legal)
	if refused, ok := errors.AsType[*engine.MoveError](err); ok {
		c.report.Status, c.report.FailsAt, c.report.Reason = outcomeIllegal, refused.Number, refused.Err.Error()
		c.tell("Move %d (%s) fails: %v. The board before it:", refused.Number, brief(string(refused.Move)), refused.Err)
		c.show("\n" + boards.For(last).Plain(c.theme(), board.Picture{Position: last}, c.width()))
		return statusUnsolvable
	}
	if !last.Solved() {
		return c.unfinished(ctx, last, made)
	}
	r, par, err := c.shortest(ctx, start)
	c.report.Status, c.report.Par = outcomeSolved, par
	switch {
	case par == nil:
		c.tell("Solved in %s. The par is not known, but is at least %d.", made, r.LowerBound)
	case *par == c.report.Cost:
		c.tell("Solved in %s, which is par.", made)
	default:
		c.tell("Solved in %s: %d over the par of %d.", made, c.report.Cost-*par, *par)
	}
	return err
}

func (c *checker) unfinished(ctx context.Context, last engine.Position, made string) error {
	r, remaining, err := c.shortest(ctx, last)
	c.report.Status, c.report.Remaining = outcomeUnfinished, remaining
	c.tell("Every move is legal, but the level is not solved after %s.", made)
	if remaining != nil && engine.HasCosts(last) {
		c.tell("From there the cheapest way costs %d.", *remaining)
	} else if remaining != nil {
		c.tell("From there it takes %s.", puzzles.Length(c.lang, last, *remaining))
	} else if r.Status == engine.Unsolvable {
		c.tell("From there it cannot be solved.")
	}
	if err != nil {
		return err
	}
	return statusUnsolvable
}
