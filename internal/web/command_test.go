package web_test

import (
	"context"
	"io"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"

	"puzzlescope/internal/cli"
	. "puzzlescope/internal/server/sshtest"
)

// command is a command line that runs until it is stopped.
type command struct {
	t        testing.TB
	out, log Buffer
	stop     func()
}

func env(dir string, out, log io.Writer) cli.Env {
	return cli.Env{
		In: strings.NewReader(""), Out: out, Err: log,
		Getenv:  func(name string) string { return map[string]string{"PUZZLESCOPE_HOME": dir}[name] },
		Machine: &cli.Machine{Open: func(path string) (io.ReadCloser, error) { return os.Open(path) }, Serving: func(int64) {}},
	}
}

func start(t testing.TB, dir string, args ...string) *command {
	c, status := &command{t: t}, make(chan int, 1)
	ctx, cancel := context.WithCancel(context.Background())
	go func() { status <- cli.Run(ctx, env(dir, &c.out, &c.log), args) }()
	c.stop = sync.OnceFunc(func() {
		if cancel(); <-status != 0 {
			t.Error("the command failed:", c.log.String())
		}
	})
	t.Cleanup(c.stop)
	return c
}

// output runs a command line to its end.
func output(t testing.TB, dir string, args ...string) string {
	var out strings.Builder
	cli.Run(t.Context(), env(dir, &out, &out), args)
	return out.String()
}

// find waits for the command to print something, and returns the pattern's group.
func (c *command) find(pattern string) string {
	c.t.Helper()
	var match []string
	if !Eventually(func() bool {
		match = regexp.MustCompile(pattern).FindStringSubmatch(c.out.String() + c.log.String())
		return match != nil
	}) {
		c.t.Fatalf("nothing printed matches %s:\n%s%s", pattern, c.out.String(), c.log.String())
	}
	return match[1]
}

func (c *command) page() string { c.t.Helper(); return c.find(`(https?://\S+/\w{16})\n`) }

// class is a server with both doors.
type class struct {
	*command
	dir, ssh, http string
	key            ssh.Signer
}

func serve(t testing.TB, dir string, flags ...string) *class {
	c := &class{dir: dir, key: NewKey(t)}
	c.command = start(t, dir, append([]string{"serve", "--listen", "127.0.0.1:0", "--http", "127.0.0.1:0", "--teacher", KeyFile(t, c.key)}, flags...)...)
	c.ssh, c.http = c.find(`msg=listening address=(\S+) `), c.find(`msg="serving pages" address=(\S+)\n`)
	return c
}

func (c *class) teach(command string) *Terminal {
	c.t.Helper()
	teacher := Dial(c.t, c.ssh, User{Name: "teacher", Key: c.key}).Open(command, Options{})
	teacher.Expect("You are the teacher")
	return teacher
}

// expectVotes waits until the results have a row that matches each pattern, and no others.
func (c *class) expectVotes(rows ...string) {
	c.t.Helper()
	var votes string
	if !Eventually(func() bool {
		votes = output(c.t, c.dir, "results", "--votes")
		for _, row := range rows {
			if !regexp.MustCompile("(?m)^" + row).MatchString(votes) {
				return false
			}
		}
		return strings.Count(votes, "\n") == 1+len(rows)
	}) {
		c.t.Errorf("the votes are:\n%s", votes)
	}
}

// shownAddress returns the address beside a terminal's code.
func shownAddress(term *Terminal) string {
	address := regexp.MustCompile(`(?s)(https?://[\w.:]+/).*?(\b\w{16}\b)`)
	term.Until("an address", address.MatchString)
	parts := address.FindStringSubmatch(term.Text())
	return parts[1] + parts[2]
}
