package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/trace"
)

// traceFlag gives solve its --trace.
func (s *solver) traceFlag(cmd *cobra.Command) {
	usage := s.lang.T("log the search; --trace=LIST chooses from %s", flagset.Join(trace.DetailNames()))
	cmd.Flags().VarPF(&flagset.Value{Kind: "list", Parse: func(text string) error {
		detail, err := trace.ParseDetail(text)
		s.trace |= detail
		return err
	}}, "trace", "", usage).NoOptDefVal = "all"
}

// checkTrace refuses what cannot be traced.
func (s *solver) checkTrace(args []string) error {
	switch {
	case s.trace == 0:
		return nil
	case s.how.chosen.Profile:
		return i18n.Errorf("choose one of --trace and --profile, or the profile would measure the logging")
	case s.how.chosen.Algorithm == engine.Auto:
		s.note("auto has no steps to log, so this is astar; choose another with --algo")
	}
	// A flag whose value is optional takes it only after "=".
	if at := slices.IndexFunc(args, isDetail); at >= 0 {
		return i18n.Errorf("write --trace=%[1]s, with no space; for a file of that name, write ./%[1]s", strings.TrimSpace(args[at]))
	}
	return nil
}

func isDetail(arg string) bool {
	_, err := trace.ParseDetail(arg)
	return err == nil
}

// solveOrTrace solves a position, and logs the search if that was asked for. Auto has
// no steps to log, so A* stands in for it.
func (s *solver) solveOrTrace(ctx context.Context, arg string, p engine.Position, o engine.Options) (engine.Result, error) {
	if s.trace == 0 {
		return engine.Solve(ctx, p, o)
	}
	if o.WithDefaults().Algorithm == engine.Auto {
		o.Algorithm = engine.AStar
	}
	o.Progress = nil // its line would be drawn among the log's
	result, err := trace.Log{Out: s.Out, Detail: s.trace, JSON: s.json, Lang: s.lang}.Solve(ctx, printable(arg), p, o)
	if err != nil && result.Status != "" {
		return result, statusBadInput // Run reports a failure to write
	}
	return result, err
}
