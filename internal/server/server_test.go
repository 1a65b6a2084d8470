package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/pprof"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"puzzlescope/engine"
	"puzzlescope/internal/classroom"
	. "puzzlescope/internal/server/sshtest"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
)

// water-1 is won by these keys in three moves.
const winningKeys = "132123"

// flood is closed to fill the window of the one client that runs flood-in-game.
var flood chan struct{}

// run stands in for the command line, whose own tests use the real server: it
// takes SCREEN [LEVEL], or one of a few commands that misbehave.
func run(ctx context.Context, r Remote) int {
	args := append(r.Args, "", "")
	start := route.Start{Screen: map[string]route.Screen{"play": route.Play{}, "watch": route.Watch{}, "lab": route.Lab{}, "race": route.Race{}, "lesson": route.Lesson{}, "edit": route.Edit{}, "class": route.Class{}}[args[0]]}
	if level, ok := levels.Builtin(args[1]); ok {
		start.Level = &level
	}
	switch args[0] {
	case "lab":
		start.Screen = route.Lab{Options: engine.Options{Algorithm: engine.BFS}}
	case "panic":
		panic("in a command")
	case "panic-in-game":
		start = route.Start{Screen: route.Play{}, Level: new(levels.Level)}
	case "flood":
		for range 1 << 10 {
			r.Out.Write(make([]byte, 1<<16))
		}
		return 0
	case "flood-in-game":
		go func() {
			<-flood
			r.Out.Write(make([]byte, 8<<20))
		}()
	case "cat":
		io.Copy(r.Out, r.In)
		return 0
	case "env":
		fmt.Fprint(r.Out, r.Getenv("PATH"))
		return 0
	}
	if err := r.Play(ctx, &host.Config{Start: start}); err != nil {
		fmt.Fprintln(r.Err, err)
		return 2
	}
	return 0
}

// served is a server on loopback.
type served struct {
	*Server
	t            testing.TB
	address      string
	log          Buffer
	clients      []*Client
	cancel, wait func()
}

func serve(t testing.TB, config Config) *served {
	s := &served{t: t}
	if config.Dir == "" {
		config.Dir = t.TempDir()
	}
	config.Run, config.Log = run, slog.New(slog.NewJSONHandler(&s.log, nil))
	var err error
	s.Server, err = New(config)
	Must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Must(t, err)
	s.address = listener.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	room := classroom.Open(config.Class())
	go func() { done <- errors.Join(s.Serve(ctx, listener, room, nil), room.Close()) }()
	if !Eventually(func() bool { return strings.Contains(s.log.String(), "listening") }) {
		t.Fatal("the server did not start")
	}
	s.cancel = cancel
	s.wait = sync.OnceFunc(func() {
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(s.stop)
	return s
}

// stop hangs up as ssh would, which spares the server its wait.
func (s *served) stop() {
	s.cancel()
	for _, client := range s.clients {
		client.Close()
	}
	s.wait()
}

func (s *served) dial(user User) *Client {
	s.t.Helper()
	client := Dial(s.t, s.address, user)
	s.clients = append(s.clients, client)
	return client
}

func (s *served) open(user User, command string) *Terminal {
	s.t.Helper()
	return s.dial(user).Open(command, Options{})
}

func (s *served) awaitSeats(n int) {
	s.t.Helper()
	if !Eventually(func() bool { return s.seats() == n }) {
		s.t.Fatalf("the number of games did not come to %d", n)
	}
}

func TestAKeyResumesWithItsUndoHistory(t *testing.T) {
	t.Parallel()
	s, ann := serve(t, Config{}), User{Name: "ann", Key: NewKey(t)}
	client := s.dial(ann)
	term := client.Open("play water-2", Options{})
	term.Expect("You are ann.", "moves 0")
	term.Type("1321")
	term.Expect("moves 2")
	client.Drop()

	for _, other := range []User{{Name: "ann", Key: NewKey(t)}, {Name: "ann"}} {
		term := s.open(other, "play water-2")
		term.Expect("moves 0")
		term.Type("\x03")
		term.Ended()
	}

	s.stop()
	again := serve(t, Config{Dir: s.config.Dir})
	if again.Fingerprint() != s.Fingerprint() {
		t.Error("the host key changed")
	}
	term = again.open(User{Name: "someone-else", Key: ann.Key}, "play water-2")
	term.Expect("moves 2")
	term.Type("\x1a")
	term.Expect("moves 1")
	term.Type("&")
	term.Expect("Your name ann")
}

func TestAGuestResumesWithACode(t *testing.T) {
	t.Parallel()
	s := serve(t, Config{})
	client := s.dial(User{Name: "bob"})
	term := client.Open("play water-2", Options{})
	term.Type("13")
	term.Expect("moves 1")
	login := regexp.MustCompile(`guest-\w{8}`).FindString(term.Raw.String())
	term.Type("&")
	term.Expect("Resume code " + login)
	client.Drop()

	s.open(User{Name: strings.ToUpper(login)}, "play water-2").Expect("moves 1")
	wrong := s.open(User{Name: "guest-22222222"}, "")
	wrong.Expect("No guest has that resume code")
	if wrong.Ended() == 0 || strings.Contains(strings.ToLower(s.log.String()), login) {
		t.Errorf("a wrong code succeeded, or the right one is in the log:\n%s", s.log.String())
	}
}

func TestAGuestIsNotToldToStartAfreshWhileProgressIsUnreadable(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	Must(t, os.Mkdir(filepath.Join(dir, "progress.db"), 0o700))
	serve(t, Config{Dir: dir}).open(User{Name: "guest-22222222"}, "").Expect("was not found, perhaps because")
}

func TestEachClientHasItsOwnLook(t *testing.T) {
	t.Parallel()
	s := serve(t, Config{})
	open := func(o Options) *Terminal { return s.dial(User{Name: "x"}).Open("play water-2", o) }
	chinese := open(Options{Env: map[string]string{"LANG": "zh_CN.UTF-8", "COLORTERM": "truecolor"}})
	light, plain := open(Options{Light: true}), open(Options{Env: map[string]string{"NO_COLOR": "yes"}})
	chinese.Expect("最少")
	plain.Expect("moves 0")
	const lightAccent, trueColour = "38;5;24", "38;2;"
	light.Until("the light theme", func(string) bool { return strings.Contains(light.Raw.String(), lightAccent+"m") })
	if !strings.Contains(chinese.Raw.String(), trueColour) || strings.Contains(light.Raw.String(), trueColour) || strings.Contains(plain.Raw.String(), "38;") {
		t.Error("the depths of colour do not follow the clients")
	}
}

func TestMouseAndResize(t *testing.T) {
	t.Parallel()
	term := serve(t, Config{}).open(User{Name: "x"}, "play water-2")
	helpOnLine := func(n int) {
		term.Until(fmt.Sprint("help on line ", n), func(screen string) bool {
			lines := strings.Split(screen, "\n")
			return len(lines) >= n && strings.Contains(lines[n-1], "? help")
		})
	}
	helpOnLine(24) // the client said 0x0
	term.Resize(10000, 10000)
	term.Expect("at most 300×100")
	helpOnLine(maxHeight)
	term.Resize(60, 20)
	helpOnLine(20)
	term.Type("?")
	term.Expect("Help")
	term.Type("\x1b[<0;5;5M\x1b[<0;5;5m") // a click closes the help
	helpOnLine(20)
}

func TestAHugeFirstWindowIsClamped(t *testing.T) {
	t.Parallel()
	serve(t, Config{}).dial(User{Name: "x"}).Open("", Options{Width: 10000, Height: 10000}).Expect("at most 300×100")
}

func TestAHugePasteIsIgnored(t *testing.T) {
	t.Parallel()
	term := serve(t, Config{}).open(User{Name: "x"}, "class")
	term.Type("#")
	term.Expect("enter save")
	term.Type(ansi.BracketedPasteStart + strings.Repeat("q", 1<<20) + ansi.BracketedPasteEnd)
	term.Expect("That paste was over 64 KiB")
	term.Type(ansi.BracketedPasteStart + "小明" + ansi.BracketedPasteEnd + "\r")
	term.Expect("Your name 小明", "change my name")
}

func TestOnlyTheGameIsOnOffer(t *testing.T) {
	t.Parallel()
	s := serve(t, Config{})
	client := s.dial(User{Name: "x"})
	if _, err := client.Dial("tcp", s.address); err == nil {
		t.Error("a port was forwarded")
	}
	if _, err := client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("a port was forwarded back")
	}
	session, err := client.NewSession()
	Must(t, err)
	if session.RequestSubsystem("sftp") == nil || session.Setenv("PUZZLESCOPE_HOME", "x") == nil {
		t.Error("a subsystem or a variable was accepted")
	}
	if env, _, _ := client.Run("env", ""); env != "" {
		t.Errorf("the server's PATH was read: %s", env)
	}
}

func TestTypedInputIsEchoedAndEnds(t *testing.T) {
	t.Parallel()
	term := serve(t, Config{}).open(User{Name: "x"}, "cat")
	term.Type("rex\x7fd\r\x04")
	term.Expect("red red")
	term.Ended()
}

func TestAPanicEndsOneSession(t *testing.T) {
	t.Parallel()
	s := serve(t, Config{})
	bystander := s.open(User{Name: "x"}, "play water-2")
	for _, command := range []string{"panic", "panic-in-game"} {
		term := s.open(User{Name: "y"}, command)
		term.Expect("Something went wrong")
		term.Ended()
	}
	bystander.Type("13")
	bystander.Expect("moves 1")
}

func TestStoppingSavesAndRestoresTerminals(t *testing.T) {
	t.Parallel()
	s, ann := serve(t, Config{}), User{Name: "ann", Key: NewKey(t)}
	term := s.open(ann, "play water-2")
	term.Type("13")
	term.Expect("moves 1")
	s.cancel()
	term.Expect("The server is stopping")
	term.Ended()
	raw := term.Raw.String()
	for on, off := range map[string]string{
		ansi.SetModeAltScreenSaveCursor: ansi.ResetModeAltScreenSaveCursor,
		ansi.SetModeMouseButtonEvent:    ansi.ResetModeMouseButtonEvent,
		ansi.HideCursor:                 ansi.ShowCursor,
	} {
		if strings.LastIndex(raw, off) <= strings.LastIndex(raw, on) {
			t.Errorf("%q was not undone", on)
		}
	}
	s.stop()
	serve(t, Config{Dir: s.config.Dir}).open(ann, "play water-2").Expect("moves 1")
}

func TestIdleness(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for a timeout")
	}
	t.Parallel()
	s := serve(t, Config{Limits: Limits{Idle: 500 * time.Millisecond}})
	for _, command := range []string{"play", "cat"} {
		term := s.open(User{Name: "x"}, command)
		term.Expect("Disconnected after 500ms without input")
		term.Ended()
	}
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for a timeout")
	}
	t.Parallel()
	s := serve(t, Config{Limits: Limits{Stall: 2 * time.Second}})
	client := s.dial(User{Name: "x"})
	session, err := client.NewSession()
	Must(t, err)
	_, err = session.StdoutPipe()
	Must(t, err)
	Must(t, session.Start("flood"))
	s.open(User{Name: "y"}, "play water-2").Expect("moves 0")
	client.Wait()
	if !strings.Contains(s.log.String(), "stopped reading") {
		t.Error("the log does not say why:", s.log.String())
	}
}

// Not parallel, since it counts the process's goroutines.
func TestNothingOutlivesAClient(t *testing.T) {
	s := serve(t, Config{})
	keeper := s.dial(User{Name: "keeper"})
	first := keeper.Open("play classic", Options{})
	first.Expect("moves 0")
	before := runtime.NumGoroutine()
	for i := range 24 {
		client := keeper // closes its channels and stays, as a ControlMaster does
		if i%2 == 0 {
			client = s.dial(User{Name: "x"})
		}
		term := client.Open("play water-2", Options{})
		if i%3 > 0 { // otherwise the game is still starting
			term.Expect("moves 0")
		}
		if i%3 > 1 {
			term.Type("13\x03" + strings.Repeat("\x1a", 99)) // it ends with keys unread
		}
		if client == keeper {
			term.Close()
		} else {
			client.Drop()
		}
		term.Ended()
	}
	s.awaitSeats(1)
	if !Eventually(func() bool { return runtime.NumGoroutine() <= before }) {
		var stacks strings.Builder
		pprof.Lookup("goroutine").WriteTo(&stacks, 1)
		t.Errorf("%d goroutines, from %d:\n%s", runtime.NumGoroutine(), before, &stacks)
	}
}

func TestQuittingWithoutAnAlternateScreenLeavesNoBoard(t *testing.T) {
	t.Parallel()
	term := serve(t, Config{}).open(User{Name: "x"}, "play classic")
	term.Expect("moves 0")
	term.Type("\x03")
	term.Ended()
	plain := vt.NewEmulator(80, 24)
	defer plain.InputPipe().(io.Closer).Close()
	go io.Copy(io.Discard, plain)
	strings.NewReplacer(ansi.SetModeAltScreenSaveCursor, "", ansi.ResetModeAltScreenSaveCursor, "").WriteString(plain, term.Raw.String()+"$")
	if got := strings.TrimSpace(plain.String()); got != "$" {
		t.Errorf("the prompt is in:\n%s", got)
	}
}

func TestTheLineEditor(t *testing.T) {
	for keys, want := range map[string]string{
		"a\tb\r\nc\n\rd\x04\x04unread": "a\tb\nc\n\nd",
		"红x\b蓝绿\x7f\r":                 "红蓝\n",
		"\bwrong\x15r\x1b[1;5Db\x1bOA": "rb",
	} {
		if got, err := io.ReadAll(newLineEditor(strings.NewReader(keys), io.Discard)); string(got) != want || err != nil {
			t.Errorf("%q gave %q, %v", keys, got, err)
		}
	}
}

func TestAModestAllowanceCoversTheClassicKlotski(t *testing.T) {
	t.Parallel()
	term := serve(t, Config{Limits: Limits{Memory: 88 << 20}}).open(User{Name: "x"}, "lab classic")
	term.Expect("event 0")
	term.Type("\x1b[F") // End
	term.Expect("Found a solution of length 81")
}

// seats counts the sessions of teachers and students.
func (s *served) seats() (n int) {
	s.gate.mu.Lock()
	defer s.gate.mu.Unlock()
	for l := range s.gate.links {
		n += l.sessions
	}
	return n
}
