package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"sync"
	"syscall"
	"time"

	tea "charm.land/bubbletea/v2"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"
	"github.com/jeandeaual/go-locale"
	"github.com/spf13/cobra"

	"puzzlescope/i18n"
	"puzzlescope/internal/store"
	"puzzlescope/internal/web"
	"puzzlescope/tui"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
)

// Main runs this process's command line and returns its exit status. It alone
// hands out the process: its streams, environment, files and signals.
func Main(version string) int {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // asking for it would undo nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, stop)       // a second Ctrl+C ends the process at once
	cobra.EnableCommandSorting = false // the table's order puts the commonest first
	cobra.MousetrapHelpText = ""       // on Windows, a double click opens the game

	env := Env{
		In: interruptible{ctx, os.Stdin}, Out: os.Stdout, Err: os.Stderr, Getenv: withLocale(os.Getenv, locale.GetLocale),
		Live: isTerminal(os.Stderr), Version: versionOf(version),
		Machine: &Machine{
			Open:        func(path string) (io.ReadCloser, error) { return openInterruptibly(ctx, path) },
			WriteFile:   local.WriteFile,
			Dark:        func() bool { return !isTerminal(os.Stdin) || lipgloss.HasDarkBackground(os.Stdin, os.Stdout) },
			Tidy:        debug.FreeOSMemory,
			LimitMemory: searching,
			Serving:     serving,
		},
	}
	if isTerminal(os.Stdout) {
		lipgloss.EnableLegacyWindowsANSI(os.Stdout)
		env.Profile, env.Play = colorprofile.Env(os.Environ()), playHere
		env.Attended = isTerminal(os.Stdin)
		env.Width, _, _ = term.GetSize(os.Stdout.Fd())
	}
	return Run(ctx, env, os.Args[1:])
}

// withLocale fills in a missing LANG from the system's settings, since Windows sets none.
func withLocale(getenv func(string) string, system func() (string, error)) func(string) string {
	lang := sync.OnceValue(func() string {
		name, _ := system() // without one, English will do
		return name
	})
	return func(name string) string {
		value := getenv(name)
		if name == "LANG" && value == "" {
			return lang()
		}
		return value
	}
}

func isTerminal(f *os.File) bool { return term.IsTerminal(f.Fd()) && os.Getenv("TERM") != "dumb" }

// versionOf falls back on what the Go tool recorded about the checkout.
func versionOf(release string) string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func playHere(ctx context.Context, config *host.Config) error {
	config.Files = local.Folder("")
	if config.Phones == nil {
		phones := new(web.OnDemand)
		defer phones.Close()
		config.Phones = phones
	}
	saved := store.Open(store.Dir(config.Getenv))
	defer func() {
		if err := saved.Close(); err != nil {
			lang := cmp.Or(config.Flags.Lang, i18n.FromEnv(config.Getenv))
			fmt.Fprintln(os.Stderr, "puzzlescope:", lang.T("some progress was not saved: %v", err))
		}
	}()
	config.Progress = saved.Player(store.Local)
	select { // the stored language and theme are worth a moment, but no more
	case <-config.Progress.Loaded():
	case <-time.After(30 * time.Millisecond):
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	program := tea.NewProgram(tui.New(ctx, config), tea.WithContext(ctx), tea.WithoutSignalHandler())
	go func() {
		for news := range saved.News() {
			program.Send(news) // any message redraws, and so shows "not saving"
		}
	}()
	_, err := program.Run()
	if ctx.Err() != nil || errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return err
}

func limitMemory(bytes int64) {
	const (
		code  = 16 << 20 // which the runtime does not count, any more than SQLite's memory
		least = 16 << 20 // below which the collector would never rest
	)
	debug.SetMemoryLimit(max(bytes-max(bytes/10, code), least))
}

// searching leaves the collector to the limit more than usual, since collections took a
// sixth of the time for many small levels.
func searching(memory int64) {
	limitMemory(memory)
	debug.SetGCPercent(400)
}

func serving(memory int64) {
	limitMemory(memory)
	// With a search on every thread, a key would wait for Go's scheduler, which
	// preempts only every 10 ms. The system's wakes a spare thread at once.
	runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 2)
}
