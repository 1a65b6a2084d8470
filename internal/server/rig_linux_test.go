package server

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"

	. "puzzlescope/internal/server/sshtest"
)

// rig is the real binary, serving on loopback in a process of its own, so that
// its CPU time and memory can be told from the clients'.
type rig struct {
	b       *testing.B
	address string
	pid     int
	teacher ssh.Signer
}

var givenBinary = flag.String("binary", "", "benchmark this puzzlescope, in place of building one")

func newRig(b *testing.B) *rig {
	dir, r := b.TempDir(), &rig{b: b, teacher: NewKey(b)}
	binary := *givenBinary
	if binary == "" {
		binary = filepath.Join(dir, "puzzlescope")
		if out, err := exec.Command("go", "build", "-o", binary, "puzzlescope").CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, out)
		}
	}
	var log Buffer
	cmd := exec.Command(binary, "serve", "--listen", "127.0.0.1:0", "--max-players", "600", "--teacher", KeyFile(b, r.teacher))
	cmd.Env, cmd.Stderr = append(os.Environ(), "PUZZLESCOPE_HOME="+dir), &log
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	Must(b, cmd.Start())
	b.Cleanup(func() {
		cmd.Process.Signal(syscall.SIGTERM)
		if err := cmd.Wait(); err != nil {
			b.Errorf("the server ended with %v:\n%s", err, log.String())
		}
	})
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`)
	if !Eventually(func() bool { r.address = address.FindString(log.String()); return r.address != "" }) {
		b.Fatal("the server did not start:", log.String())
	}
	r.pid = cmd.Process.Pid
	return r
}

func (r *rig) proc(file string) string {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", r.pid, file))
	Must(r.b, err)
	return string(data)
}

func (r *rig) cpu() time.Duration {
	_, rest, _ := strings.Cut(r.proc("stat"), ") ")
	fields := strings.Fields(rest)
	user, _ := strconv.Atoi(fields[11])
	system, _ := strconv.Atoi(fields[12])
	return time.Duration(user+system) * 10 * time.Millisecond
}

// measure reports the share of one core that the server used during the work, and
// the most memory that it ever held.
func (r *rig) measure(work func()) {
	began, before := time.Now(), r.cpu()
	work()
	r.b.ReportMetric(100*(r.cpu()-before).Seconds()/time.Since(began).Seconds(), "cpu-%")
	r.b.ReportMetric(r.mebibytes("VmHWM:"), "peak-MiB")
	r.b.ReportMetric(0, "ns/op")
}

// mebibytes reads a size from the server's status.
func (r *rig) mebibytes(field string) float64 {
	_, rest, _ := strings.Cut(r.proc("status"), field)
	kib, _ := strconv.Atoi(strings.Fields(rest)[0])
	return float64(kib) / 1024
}

// recorder is an 80x24 client that only notes when output came. Working out what
// it showed waits until the run is over, so as not to take CPU from the server.
type recorder struct {
	keys io.Writer

	mu     sync.Mutex
	chunks []stamped
	// awaited is the text that each key should bring, and when it was pressed.
	awaited []stamped
}

type stamped struct {
	at   time.Time
	data []byte
}

// join connects a player with a key of their own, and waits for text to be sent.
func (r *rig) join(key ssh.Signer, command, text string) *recorder {
	rec := new(recorder)
	options := Options{Width: 80, Height: 24, Env: map[string]string{"COLORTERM": "truecolor"}}
	_, rec.keys = Dial(r.b, r.address, User{Name: "student", Key: key}).Start(command, options, rec)
	if !Eventually(func() bool {
		rec.mu.Lock()
		defer rec.mu.Unlock()
		return slices.ContainsFunc(rec.chunks, func(c stamped) bool { return bytes.Contains(c.data, []byte(text)) })
	}) {
		r.b.Fatalf("%q never showed %q", command, text)
	}
	return rec
}

func (rec *recorder) Write(p []byte) (int, error) {
	rec.mu.Lock()
	defer rec.mu.Unlock()
	rec.chunks = append(rec.chunks, stamped{time.Now(), bytes.Clone(p)})
	return len(p), nil
}

func (rec *recorder) await(text string) {
	rec.awaited = append(rec.awaited, stamped{time.Now(), []byte(text)})
}

// replay times each awaited text from its key to the
// screen. A text that never showed counts as late as the next one that did. It
// also counts the bytes received since the first key.
func (rec *recorder) replay() (delays []time.Duration, received int) {
	rec.mu.Lock()
	defer rec.mu.Unlock()
	screen := vt.NewEmulator(80, 24)
	defer screen.InputPipe().(io.Closer).Close()
	go io.Copy(io.Discard, screen)
	awaited := rec.awaited
	for _, chunk := range rec.chunks {
		screen.Write(chunk.data)
		if chunk.at.After(rec.awaited[0].at) {
			received += len(chunk.data)
		}
		if len(awaited) == 0 || awaited[0].at.After(chunk.at) {
			continue
		}
		text := screen.String()
		shown := slices.IndexFunc(awaited, func(a stamped) bool { return a.at.Before(chunk.at) && strings.Contains(text, string(a.data)) })
		for _, a := range awaited[:shown+1] {
			delays = append(delays, chunk.at.Sub(a.at))
		}
		awaited = awaited[shown+1:]
	}
	for range awaited {
		delays = append(delays, Patience)
	}
	return delays, received
}

func (r *rig) reportDelays(recorders []*recorder) {
	time.Sleep(time.Second) // for the last frames
	var all []time.Duration
	received := 0
	for _, rec := range recorders {
		delays, size := rec.replay()
		all, received = append(all, delays...), received+size
	}
	r.b.ReportMetric(float64(received)/1024/float64(len(all)), "KiB/key")
	slices.Sort(all)
	for _, percentile := range []int{50, 95} {
		r.b.ReportMetric(all[len(all)*percentile/100].Seconds()*1000, fmt.Sprintf("p%d-ms", percentile))
	}
}
