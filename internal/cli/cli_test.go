package cli_test

import (
	"context"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/anmitsu/go-shlex"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/internal/cli"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
)

// runIn runs a command line in this process.
func runIn(ctx context.Context, env cli.Env, args ...string) (status int, out, errs string) {
	var stdout, stderr strings.Builder
	if env.Out == nil {
		env.Out = &stdout
	}
	if env.In == nil {
		env.In = strings.NewReader("")
	}
	env.Err, env.Getenv = &stderr, func(string) string { return "" }
	status = cli.Run(ctx, env, args)
	return status, stdout.String(), stderr.String()
}

func TestScreensGetTheirLevelAndFlags(t *testing.T) {
	var got *host.Config
	env := cli.Env{In: strings.NewReader("Monday\nr b\nb r\n-\n"), Play: func(_ context.Context, c *host.Config) error { got = c; return nil }}
	status, _, errs := runIn(t.Context(), env, "watch", "-", "--rule", "ball", "--algo", "iddfs", "--table=false", "--timeout", "2s", "--ascii", "--lang", "zh")
	if status != 0 || errs != "" {
		t.Fatal(status, errs)
	}
	s, ok := got.Start.Screen.(route.Watch)
	if !ok || got.Start.Level.Start.Rule() != "ball" || len(got.Start.Notes) != 2 || s.Options.Algorithm != engine.IDDFS || !s.Options.NoTable ||
		s.Timeout != 2*time.Second || got.Flags != (host.Flags{Lang: i18n.Chinese, ASCII: true}) {
		t.Errorf("got %+v", got)
	}
}

func TestInterruptGivesWhatIsKnown(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer time.AfterFunc(20*time.Millisecond, cancel).Stop()
	status, out, errs := runIn(ctx, cli.Env{}, "solve", "classic", "water-1", "--json", "--algo", "iddfs", "--table=false")
	if status != 3 || !strings.Contains(out, `"status":"limit","limit":"cancelled"`) || !strings.Contains(errs, "stopped before water-1") {
		t.Error(status, out, errs)
	}
}

// onWrite calls a function with each write.
type onWrite func(text string) error

func (f onWrite) Write(p []byte) (int, error) { return len(p), f(string(p)) }

func TestProgressLineIsShownAndCleared(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var errs string
	cli.Run(ctx, cli.Env{
		In: strings.NewReader(""), Out: io.Discard, Getenv: func(string) string { return "" }, Live: true,
		Err: onWrite(func(text string) error { errs += text; cancel(); return nil }),
	}, []string{"solve", "classic", "--algo", "iddfs", "--table=false"})
	if !strings.Contains(errs, "Ctrl+C stops") || !strings.Contains(errs, "\r\x1b[K") {
		t.Errorf("%q", errs)
	}
}

func TestFailedOutputIsReported(t *testing.T) {
	full := onWrite(func(string) error { return errors.New("disk full") })
	if status, _, errs := runIn(t.Context(), cli.Env{Out: full}, "show", "classic", "--format", "text"); status != 2 || !strings.Contains(errs, "disk full") {
		t.Error(status, errs)
	}
}

type busy struct{ local.Unshared }

func (busy) Acquire(context.Context, int64) (host.Grant, error) {
	return host.Grant{}, errors.New("the server is busy")
}

func TestEverySearchAsksTheBudget(t *testing.T) {
	for _, command := range []string{"solve", "explore", "check"} {
		if status, _, errs := runIn(t.Context(), cli.Env{Budget: busy{}}, command, "water-1"); status != 3 || !strings.Contains(errs, "busy") {
			t.Error(command, status, errs)
		}
	}
}

func TestArgumentsAreEchoedSafely(t *testing.T) {
	const escape = "\x1b[2J\u009b"
	for _, args := range [][]string{{escape}, {"solve", escape}, {"solve", "--" + escape}, {"solve", "classic", "--algo", escape}, {"check", "classic", escape}} {
		if status, out, errs := runIn(t.Context(), cli.Env{}, args...); status == 0 || strings.ContainsAny(out+errs, "\x1b\u009b") {
			t.Errorf("%q: %d %q %q", args, status, out, errs)
		}
	}
}

func TestGraphMLIsWellFormed(t *testing.T) {
	_, out, _ := runIn(t.Context(), cli.Env{}, "explore", `[["<&>","b"],["b","<&>"],[]]`, "--graphml")
	var graph struct {
		Nodes []struct {
			Data []string `xml:"data"`
		} `xml:"graph>node"`
		Edges []struct{} `xml:"graph>edge"`
	}
	if err := xml.Unmarshal([]byte(out), &graph); err != nil {
		t.Fatal(err)
	}
	if len(graph.Nodes) != 6 || len(graph.Edges) < 6 || !slices.Equal(graph.Nodes[0].Data, []string{"<&> b/b <&>/-", "0", "false", "3"}) {
		t.Errorf("%+v", graph)
	}
}

// TestExamples runs the command lines in the help, the README and the docs. Any
// level file that they name holds a small Water Sort level.
func TestExamples(t *testing.T) {
	const level = "r b\nb r\n-\n"
	pages, _ := filepath.Glob("../../../docs/*.md")
	readmes, _ := filepath.Glob("../../../README*.md")
	var text string
	for _, page := range append(pages, readmes...) {
		data, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for i, part := range strings.Split(string(data), "```") {
			if i%2 == 1 {
				text += part
			}
		}
	}
	for _, command := range strings.Fields("--help play watch edit solve explore check show map lab race lesson hardest gen levels") {
		_, help, _ := runIn(t.Context(), cli.Env{}, command, "--help")
		_, examples, _ := strings.Cut(help, "Examples")
		text += examples
	}
	lines := regexp.MustCompile(`(?m)^\s*(?:\$ )?(?:\./)?puzzlescope ([a-z-].*?)(?: +[#|<>].*)?$`).FindAllStringSubmatch(text, -1)
	if len(lines) < 20 {
		t.Fatalf("found only %d examples", len(lines))
	}
	for _, line := range lines {
		args, err := shlex.Split(line[1], true)
		if err != nil {
			t.Fatal(line[1], err)
		}
		if slices.Contains([]string{"serve", "results", "man", "homework", "grade"}, args[0]) || slices.Contains(args, "--student") || slices.Contains(args, "mine.md") {
			continue
		}
		ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond) // a limit is no fault
		status, _, errs := runIn(ctx, cli.Env{
			In: strings.NewReader(level), Version: "test", Play: func(context.Context, *host.Config) error { return nil },
			Machine: &cli.Machine{
				Open: func(path string) (io.ReadCloser, error) {
					if !slices.Contains([]string{".txt", ".csv", ".json", ".png"}, filepath.Ext(path)) {
						return nil, fs.ErrNotExist
					}
					return io.NopCloser(strings.NewReader(level)), nil
				},
				WriteFile: func(_ string, _ bool, write func(io.Writer) error) error { return write(io.Discard) },
				Tidy:      func() {},
			},
		}, args...)
		cancel()
		if status == 2 {
			t.Errorf("puzzlescope %s: %s", line[1], errs)
		}
	}
}

func TestInterruptLeavesFilesAlone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	machine := &cli.Machine{WriteFile: func(path string, _ bool, _ func(io.Writer) error) error {
		t.Errorf("%s was overwritten", path)
		return nil
	}}
	for _, line := range []string{"explore classic --dot old.dot --force", "gen water"} {
		if status, _, errs := runIn(ctx, cli.Env{Machine: machine}, strings.Fields(line)...); status != 3 || !strings.Contains(errs, "stopped before") {
			t.Errorf("%s: exit %d: %s", line, status, errs)
		}
	}
}

// stopper cancels a command once its output holds some text.
type stopper struct {
	strings.Builder
	at     string
	cancel context.CancelFunc
}

func (s *stopper) Write(p []byte) (int, error) {
	n, err := s.Builder.Write(p)
	if strings.Contains(s.String(), s.at) {
		s.cancel()
	}
	return n, err
}

func TestInterruptedFramesStillGiveEveryMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	out := &stopper{at: "2 / 81", cancel: cancel}
	runIn(ctx, cli.Env{Out: struct{ io.Writer }{out}}, "solve", "classic", "--frames")
	if got := out.String(); strings.Contains(got, "3 / 81") || !strings.Contains(got, "81.  A-") {
		t.Errorf("got\n%s", got)
	}
}

func TestEditOpensTheDraftOfTheGameGiven(t *testing.T) {
	if start, _, errs, _ := teach(t, "edit --game klotski"); start.Screen != (route.Edit{Game: "klotski"}) {
		t.Errorf("it opened %+v: %s", start, errs)
	}
}

func TestSolveOnATerminalShowsWhatItRead(t *testing.T) {
	_, drawn, _ := runIn(t.Context(), cli.Env{Width: 80}, "show", "rb/br/-")
	_, out, _ := runIn(t.Context(), cli.Env{Width: 80}, "solve", "rb/br/-")
	if !strings.HasPrefix(out, drawn) || !strings.Contains(out, "from tube 1 to tube") {
		t.Errorf("got\n%s\nwant it to begin\n%s", out, drawn)
	}
}
