package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"puzzlescope/i18n"
	"puzzlescope/internal/server"
	"puzzlescope/levels/flagset"
)

// What a remote user may give. Before adding a name, see that it searches only
// within the budget, and touches nothing that the process shares. That is why
// --profile is missing: it stops everyone to collect garbage and measure the heap.
const (
	remoteCommands = `play guide watch review edit map lab solve explore hardest check race lesson levels show gen help`
	remoteFlags    = `help version phone lang theme ascii no-animation
		game rule top-first goal hero encoding format json frames explain trace dot graphml dead-ends
		algo heuristic weight symmetry table prune-split bloom timeout max-memory max-states max-depth
		at layer view item predict mark list slide zoom score svg maps export
		seed difficulty hidden colours capacity empty rows columns min-par`
)

// runRemote runs a client's command line. With no Machine it can reach no file,
// and [restrict] applies.
func (a *app) runRemote(ctx context.Context, r server.Remote) int {
	return Run(ctx, Env{
		In: r.In, Out: r.Out, Err: r.Err, Getenv: r.Getenv, Profile: r.Profile, Width: r.Width,
		Version: a.Version, Budget: r.Budget, Play: r.Play, Attended: r.Play != nil, Lessons: a.Lessons, Reach: r.Reach,
	}, r.Args)
}

// restrict takes from a command line all that is not offered to remote users.
func restrict(root *cobra.Command) {
	commands, flags := strings.Fields(remoteCommands), strings.Fields(remoteFlags)
	refuse := func(flag *pflag.Flag) {
		if !slices.Contains(flags, flag.Name) {
			flag.Hidden = true
			flag.Value = &flagset.Value{Kind: flag.Value.Type(), Parse: func(string) error { return errors.ErrUnsupported }}
		}
	}
	var removed []string
	for _, cmd := range append(slices.Clone(root.Commands()), root) {
		if cmd != root && !slices.Contains(commands, cmd.Name()) {
			root.RemoveCommand(cmd)
			removed = append(removed, cmd.Name())
		}
		cmd.LocalFlags().VisitAll(refuse)
	}
	root.Args = func(root *cobra.Command, args []string) error {
		if len(args) > 0 && slices.Contains(removed, args[0]) {
			return i18n.Errorf("%s works only on your own machine", args[0])
		}
		return unknownCommand(root, args)
	}
	explain := root.FlagErrorFunc()
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok && errors.Is(bad, errors.ErrUnsupported) {
			return i18n.Errorf("--%s works only on your own machine", bad.GetFlag().Name)
		}
		return explain(cmd, err)
	})
}
