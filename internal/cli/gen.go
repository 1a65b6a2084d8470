package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/puzzles"
)

// genTime is how long making a level may take by default.
const genTime = 10 * time.Second

func (a *app) genCommand() *cobra.Command {
	names := flagset.Strings(puzzles.Generated())
	cmd := &cobra.Command{
		Use: "gen " + strings.Join(names, "|"), GroupID: groupLevels, Args: takes(1, 1), ValidArgs: names,
		Short: a.lang.T("Generate a solvable level, with its par"),
		Example: a.examples(
			example{"Make a hard level that anyone can make again", "gen water --difficulty hard --seed 42"},
			example{"Choose the size", "gen water --colours 6 --capacity 8 > tall.txt"},
			example{"Make a long Klotski level", "gen klotski --min-par 100"},
		),
	}
	// A short seed is easy to read out to a class.
	r := levels.Request{Seed: rand.Uint64N(1_000_000), Size: map[string]int{}}
	flags, limits := cmd.Flags(), &searchFlags{timeout: genTime}
	flags.Var(seedValue(&r.Seed), "seed", a.lang.T("the same seed always gives the same level; by default a random one"))
	flagset.Choice(a.flagsOf(cmd), &r.Difficulty, "difficulty", "difficulty, by default medium unless a size is given", levels.Difficulties())
	flagset.Choice(a.flagsOf(cmd), &r.Rule, "rule", "what counts as a move", puzzles.Rules())
	flags.BoolVar(&r.Hidden, "hidden", false, a.lang.T("make a mystery level"))
	a.sizeFlags(flags, r.Size)
	flags.Var(flagset.Duration(&limits.timeout), "timeout", a.lang.T("most time to take, by default 10s"))
	flags.Var(flagset.Bytes(&limits.chosen.MaxMemory), "max-memory", a.lang.T("most memory for a level, such as 200MiB; by default 1GiB"))
	asJSON := flags.Bool("json", false, a.lang.T("write a JSON snapshot"))

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		r.Game = engine.Game(brief(args[0]))
		var l levels.Level
		err := a.search(cmd.Context(), limits, func(ctx context.Context, o engine.Options) (err error) {
			r.MaxMemory, r.Workers = o.MaxMemory, o.Workers
			l, err = levels.Generate(ctx, r)
			return err
		})
		switch {
		case errors.Is(err, levels.ErrGaveUp):
			a.fail(err)
			return statusLimit
		case err != nil:
			return err
		case *asJSON:
			return a.printGenerated(r, l)
		default:
			fmt.Fprintf(a.Out, "# puzzlescope gen %s\n%s", r, levels.Text(l))
		}
		return nil
	}
	return cmd
}

// printGenerated prints a snapshot with the seed and the par added, and without
// its time, so that the same seed prints the same line.
// daily makes a day's puzzle, within the budget as any search is.
func (a *app) daily(game engine.Game, day time.Time) (levels.Level, error) {
	grant, err := a.Budget.Acquire(a.ctx, 0)
	if err != nil {
		return levels.Level{}, err
	}
	defer grant.Release()
	ctx, cancel := context.WithTimeout(grant.Ctx, genTime)
	defer cancel()
	return levels.Daily(ctx, game, day)
}

func (a *app) printGenerated(r levels.Request, l levels.Level) error {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(levels.JSON(l), &fields); err != nil {
		return err
	}
	delete(fields, "timestamp")
	fields["seed"], fields["par"] = fmt.Append(nil, r.Seed), fmt.Append(nil, l.Par[l.Start.Rule()])
	a.printJSON(fields)
	return nil
}

func seedValue(to *uint64) pflag.Value {
	return &flagset.Value{Kind: "n", Parse: func(text string) (err error) {
		*to, err = strconv.ParseUint(text, 10, 64)
		return flagset.Unless(err == nil, "give a whole number, 0 or more")
	}}
}

// sizeFlags adds a flag for each dimension of each game. The generator checks
// their ranges, and which game they belong to.
func (a *app) sizeFlags(flags *pflag.FlagSet, size map[string]int) {
	for _, game := range puzzles.Generated() {
		for _, limits := range puzzles.Of(game).Generator.Sizes("") {
			flags.Var(&flagset.Value{Kind: "n", Parse: func(text string) (err error) {
				size[limits.Name], err = strconv.Atoi(text)
				return flagset.Unless(err == nil, "give a whole number from %d to %d", limits.Min, limits.Max)
			}}, limits.Name, a.lang.T("%s: %s, from %d to %d##size flag", game, strings.ToLower(a.lang.T(limits.Label)), limits.Min, limits.Max))
		}
	}
	flags.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		switch name {
		case "colors":
			name = "colours"
		case "cols":
			name = "columns"
		}
		return pflag.NormalizedName(name)
	})
}
