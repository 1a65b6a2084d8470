package cli_test

import (
	"bytes"
	"context"
	"strings"
	"testing"

	"puzzlescope/internal/cli"
	"puzzlescope/levels/route"
	"puzzlescope/levels/water/screenshot/screenshottest"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
)

// tight is a budget that grants so much memory, and counts the turns under way.
type tight struct {
	local.Unshared
	memory int64
	turns  int
}

func (b *tight) Acquire(ctx context.Context, _ int64) (host.Grant, error) {
	b.turns++
	return host.Grant{Ctx: ctx, Memory: b.memory, Release: func() { b.turns-- }}, nil
}

func TestAPictureSentToAServerKeepsToItsBudget(t *testing.T) {
	picture := screenshottest.Draw(screenshottest.Small(), screenshottest.Flat(), 90)
	for memory, want := range map[int64]string{64 << 20: "no solution is shorter", 1 << 20: "too little memory"} {
		budget := &tight{memory: memory}
		_, out, errs := runIn(t.Context(), cli.Env{In: bytes.NewReader(picture), Budget: budget}, "solve", "-")
		if !strings.Contains(out+errs, want) || budget.turns != 0 {
			t.Errorf("with %d bytes, and %d turns left open: %s%s", memory, budget.turns, out, errs)
		}
	}
}

func TestAPictureThatIsPartlyReadOpensInTheEditor(t *testing.T) {
	level := screenshottest.Small()
	level.Covered = 2
	picture := screenshottest.Draw(level, screenshottest.Flat(), 90)
	if status, out, errs := runIn(t.Context(), cli.Env{In: bytes.NewReader(picture)}, "show", "-"); status != 2 || out != "" || !strings.Contains(errs, "covered") {
		t.Errorf("show: %d %s%s", status, out, errs)
	}
	for _, command := range []string{"edit", "play"} {
		var start route.Start
		play := func(_ context.Context, c *host.Config) error { start = c.Start; return nil }
		runIn(t.Context(), cli.Env{In: bytes.NewReader(picture), Play: play}, command, "-")
		if !route.Same(start.Screen, route.Edit{}) || !strings.Contains(start.Notes[0].In("en"), "covered") {
			t.Errorf("%s opened %+v", command, start)
		}
	}
}
