package cli_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"

	"puzzlescope/internal/cli"
	"puzzlescope/internal/server/sshtest"
)

// hostEnv is a machine whose data folder is dir.
func hostEnv(dir string, out, errs io.Writer) cli.Env {
	return cli.Env{
		In: strings.NewReader(""), Out: out, Err: errs,
		Getenv: func(name string) string { return map[string]string{"PUZZLESCOPE_HOME": dir}[name] },
		Machine: &cli.Machine{
			Open:    func(path string) (io.ReadCloser, error) { return os.Open(path) },
			Serving: func(int64) {},
		},
	}
}

// startServer runs serve on loopback, and returns its address.
func startServer(t *testing.T, dir string, flags ...string) string {
	var out sshtest.Buffer
	ctx, stop := context.WithCancel(context.Background())
	status := make(chan int)
	go func() {
		status <- cli.Run(ctx, hostEnv(dir, &out, io.Discard), append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...))
	}()
	t.Cleanup(func() {
		if stop(); <-status != 0 {
			t.Error("serve failed")
		}
	})
	banner := regexp.MustCompile(`(?s)ssh -p (\d+) (?:NAME|CODE)@localhost.*SHA256:.*--listen :`)
	if !sshtest.Eventually(func() bool { return banner.MatchString(out.String()) }) {
		t.Fatal("serve printed:", out.String())
	}
	return "127.0.0.1:" + banner.FindStringSubmatch(out.String())[1]
}

func TestRemoteCommands(t *testing.T) {
	t.Parallel()
	const level = "name: Private\nr b r b\nb r b r\n-\n"
	dir := t.TempDir()
	file, export := filepath.ToSlash(filepath.Join(dir, "level.txt")), filepath.ToSlash(filepath.Join(dir, "graph.dot"))
	sshtest.Must(t, os.WriteFile(file, []byte(level), 0o600))
	address := startServer(t, dir, "--timeout", "20s")

	var clients sync.WaitGroup // at once, since the commands share a process
	for _, c := range []struct {
		command, input, want string
		status               int
	}{
		{"solve - --json", level, `"length":7`, 0},
		{"solve classic --lang zh", "", "横刀立马", 0},
		{"solve classic --max-states 9", "", "No answer", 3},
		{"solve - --explain", level, "Chapter 1", 0},
		{"explore - --dot", level, "digraph", 0},
		{"--help", "", "solve LEVEL", 0},
		{"play classic", "", "ssh -t", 2},
		{"solve 'classic", "", "not closed", 2},
		{"solve " + file, "", "", 2},
		{"show " + file, "", "standard input", 2},
		{"explore classic --dot=" + export, "", "files cannot be written", 2},
		{"solve classic --profile", "", "--profile works only on your own machine", 2},
		{"explore classic --force=true", "", "--force works only", 2},
		{"gen water --colors 3 --seed 1", "", "par:", 0},
		{"man", "", "man works only on your own machine", 2},
		{"grade .", "", "grade works only on your own machine", 2},
		{"homework .", "", "homework works only on your own machine", 2},
		{"lab water-1 --student . --svg -", "", "--student works only on your own machine", 2},
		{"race --student .", "", "--student works only on your own machine", 2},
		{"completion bash", "", "completion works only on your own machine", 2},
		{"help serve", "", "no command", 2},
		{"results", "", "results works only on your own machine", 2},
		{"serve --listen 127.0.0.1:0", "", "there is no", 2},
		{"sh -c true", "", "there is no", 2},
		{"__complete solve ''", "", "no command", 2},
	} {
		client := sshtest.Dial(t, address, sshtest.User{Name: "x"})
		clients.Go(func() {
			out, errs, status := client.Run(c.command, c.input)
			if status != c.status || !strings.Contains(out+errs, c.want) || c.input == "" && strings.Contains(out+errs, "Private") {
				t.Errorf("%s: status %d\n%s%s", c.command, status, out, errs)
			}
		})
	}
	clients.Wait()
	if _, err := os.Stat(export); err == nil {
		t.Error("a remote user wrote a file")
	}
}

func TestARemoteSearchKeepsToTheServersLimits(t *testing.T) {
	t.Parallel()
	client := sshtest.Dial(t, startServer(t, t.TempDir(), "--timeout", "50ms"), sshtest.User{Name: "x"})
	out, errs, status := client.Run("solve classic --algo iddfs --table=false --timeout 1h --max-memory 99GiB", "")
	if status != 3 || !strings.Contains(out, "time limit") || !strings.Contains(errs, "this server limits") {
		t.Errorf("status %d\n%s%s", status, out, errs)
	}
}

func TestARemoteGameExportsToItsOwnClipboardAndShowsInResults(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	password := filepath.Join(dir, "password")
	sshtest.Must(t, os.WriteFile(password, []byte("sesame\r\n"), 0o600))
	address := startServer(t, dir, "--password-file", password)
	term := sshtest.Dial(t, address, sshtest.User{Name: "小明", Password: "sesame"}).Open("play water-1", sshtest.Options{})
	term.Expect("moves 0")
	term.Type("132123")
	term.Expect("Solved")
	term.Type("\x18")
	term.Expect("Copied")
	term.Until("OSC 52", func(string) bool { return strings.Contains(term.Raw.String(), "\x1b]52;c;") })

	var csv strings.Builder
	if !sshtest.Eventually(func() bool {
		csv.Reset()
		return cli.Run(t.Context(), hostEnv(dir, &csv, io.Discard), []string{"results"}) == 0 &&
			regexp.MustCompile(`\r\n小明,guest:\S+,First Pour,,solved,3,3,3,0,0,`).MatchString(csv.String())
	}) {
		t.Error("the results are:", csv.String())
	}
}

func TestServeRefusesBadSettings(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	empty := filepath.Join(dir, "empty")
	sshtest.Must(t, os.WriteFile(empty, nil, 0o600))
	for want, flags := range map[string][]string{
		"--password needs a value": {"--password", ""},
		"no password":              {"--password-file", empty},
		"choose one":               {"--password-file", empty, "--password", "x"},
		"holds no public key":      {"--teacher", empty},
		"cannot listen":            {"--listen", startServer(t, dir)},
	} {
		var errs strings.Builder
		args := append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...)
		if status := cli.Run(t.Context(), hostEnv(dir, io.Discard, &errs), args); status != 2 || !strings.Contains(errs.String(), want) {
			t.Errorf("%q: status %d, %s", flags, status, &errs)
		}
	}
}

func TestFilesAsPowerShellWritesThem(t *testing.T) {
	t.Parallel()
	dir, key := t.TempDir(), sshtest.NewKey(t)
	write := func(name, text string) string {
		data, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(text + "\r\n"))
		sshtest.Must(t, err)
		sshtest.Must(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
		return filepath.Join(dir, name)
	}
	address := startServer(t, dir, "--password-file", write("password", "芝麻 sesame"),
		"--teacher", write("teacher", string(ssh.MarshalAuthorizedKey(key.PublicKey()))))
	sshtest.Dial(t, address, sshtest.User{Name: "x", Password: "芝麻 sesame"})
	sshtest.Dial(t, address, sshtest.User{Name: "x", Key: key})
}

func TestTypingALevelOverSSH(t *testing.T) {
	t.Parallel()
	client := sshtest.Dial(t, startServer(t, t.TempDir()), sshtest.User{Name: "x"})
	const typed = "red\tblue\tred\tblx\bue\r\nblue\tred\tblue\tred\r-\r"
	term := client.Open("solve - --json", sshtest.Options{})
	term.Type(typed + "\x04")
	if status := term.Ended(); status != 0 || !strings.Contains(term.Raw.String(), `"length":7`) {
		t.Errorf("Ctrl+D: status %d\n%s", status, term.Text())
	}
	for command, keys := range map[string]string{"solve -": typed, "solve classic --algo iddfs --table=false": "stray keys"} {
		term := client.Open(command, sshtest.Options{})
		term.Type(keys)
		term.Type("\x03")
		if status := term.Ended(); status != 3 || !strings.Contains(term.Raw.String(), "stopped before the end") {
			t.Errorf("Ctrl+C in %q: status %d\n%s", command, status, term.Text())
		}
	}
}

func TestResultsSayWhenTheyMayLackSomething(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{"progress.saved": "OUT OF DATE", "progress.db.damaged-2026-01-02-3": "may be missing"} {
		dir := t.TempDir()
		sshtest.Must(t, os.WriteFile(filepath.Join(dir, file), nil, 0o600))
		var out, errs strings.Builder
		cli.Run(t.Context(), hostEnv(dir, &out, &errs), []string{"results", "--votes"})
		if !strings.Contains(errs.String(), want) || !strings.Contains(out.String(), "name,player,question") {
			t.Errorf("with %s: %s%s", file, &out, &errs)
		}
	}
}
