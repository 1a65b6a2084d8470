package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/flagset"
)

// searchFlags are the flags that choose and limit a search.
type searchFlags struct {
	chosen  engine.Options
	timeout time.Duration
}

// limitFlags gives a command the four limits.
func (a *app) limitFlags(cmd *cobra.Command) *searchFlags {
	f := new(searchFlags)
	cmd.Flags().Var(flagset.Duration(&f.timeout), "timeout", a.lang.T("most time for a level, such as 10s"))
	a.flagsOf(cmd).Limits(&f.chosen)
	return f
}

// searchFlags gives a command the limits and the choice of algorithm.
func (a *app) searchFlags(cmd *cobra.Command) *searchFlags {
	f := a.limitFlags(cmd)
	f.chosen.Algorithm = engine.Auto
	a.flagsOf(cmd).Search(&f.chosen)
	return f
}

// noteUnheeded says which of the flags make no difference to the algorithm.
func (a *app) noteUnheeded(o engine.Options) {
	for _, name := range flagset.Unheeded(o) {
		a.note("--%s makes no difference to %s; choose another algorithm with --algo", name, o.Algorithm)
	}
}

// refusal is the budget's reason for allowing no search.
type refusal struct{ error }

func (r refusal) Unwrap() error { return r.error }

// search runs one piece of work within the budget and the limits, with a
// progress line if it takes a while.
func (a *app) search(ctx context.Context, f *searchFlags, work func(context.Context, engine.Options) error) error {
	o := f.chosen
	grant, err := a.Budget.Acquire(ctx, o.MaxMemory)
	if err != nil {
		return refusal{err}
	}
	defer grant.Release()
	ctx, o = grant.Ctx, grant.Limit(o)
	if a.Machine != nil && a.Machine.LimitMemory != nil {
		// The limit is on the whole process: on the search's garbage, and the program itself.
		const program = 24 << 20
		whole := o.WithDefaults().MaxMemory
		a.Machine.LimitMemory(whole)
		o.MaxMemory = whole - min(program, whole/2)
	}
	if f.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, f.timeout)
		defer cancel()
	}
	if a.Live {
		a.progress = &progressLine{app: a, began: time.Now()}
		defer a.progress.clear()
		o.Progress = a.progress.show
	}
	a.out.limit = ctx
	defer func() { a.out.limit = nil }()
	return work(ctx, o)
}

// progressLine is redrawn in place on standard error.
type progressLine struct {
	app   *app
	began time.Time
	shown bool
}

func (p *progressLine) show(s engine.Stats) {
	const showAfter = 500 * time.Millisecond
	elapsed, a := time.Since(p.began), p.app
	if elapsed < showAfter {
		return
	}
	bound := ""
	if s.LowerBound > 0 {
		bound = a.lang.T("at least %d##bound", s.LowerBound)
	}
	text := facts(fmt.Sprintf("%.1fs", elapsed.Seconds()), a.lang.N(s.Stored, "%s state##progress", "%s states##progress", number(s.Stored)), explain.Bytes(s.Memory), bound, a.lang.T("Ctrl+C stops"))
	fmt.Fprint(a.Err, "\r", ansi.Truncate(a.textTheme().Plain(text), a.width()-1, ""), ansi.EraseLineRight)
	p.shown = true
}

func (p *progressLine) clear() {
	if p != nil && p.shown {
		p.shown = false
		fmt.Fprint(p.app.Err, "\r", ansi.EraseLineRight)
	}
}

// limitName names the limit that stopped a search.
func limitName(stop engine.Stop) i18n.Msg {
	switch stop {
	case engine.StopTime:
		return "stopped at the time limit"
	case engine.StopMemory:
		return "stopped at the memory limit"
	case engine.StopStates:
		return "stopped at the limit on states"
	case engine.StopDepth:
		return "stopped at the depth limit"
	case engine.StopOutOfReach:
		return "a proof is out of reach"
	}
	return "stopped before the end"
}

// advise suggests what to try after a limit.
func (a *app) advise(stop engine.Stop, o engine.Options) {
	deepens := o.Algorithm.Traits().Deepens
	switch {
	case stop == engine.StopCancelled, stop == "":
	case stop == engine.StopDepth:
		a.note("the search reached --max-depth %d; try a larger --max-depth, or leave it out", o.MaxDepth)
	case a.Machine == nil && (stop == engine.StopMemory || stop == engine.StopTime):
		a.note("this server limits the time and memory of a search; on your own machine it can go further")
	case !o.WithDefaults().Algorithm.Traits().Shortest && o.Algorithm.Informed():
		a.note("try a larger --%s", flagOf(stop))
	default:
		a.note("try a larger --%s, or --algo greedy for a solution that may not be the shortest", flagOf(stop))
	}
	if stop != "" && deepens && o.NoTable {
		a.note("without a table each round repeats far more work; try it without --table=false")
	}
}

// flagOf names the flag that sets a limit.
func flagOf(stop engine.Stop) string {
	if stop == engine.StopTime {
		return "timeout"
	}
	return "max-" + string(stop)
}
