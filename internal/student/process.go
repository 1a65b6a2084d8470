package student

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/dustin/go-humanize"

	"puzzlescope/i18n"
)

// Limits bound one run of a program.
type Limits struct {
	Time   time.Duration
	Memory int64
}

// MinMemory is the least limit in which Python starts.
const MinMemory = 64 << 20

// ErrMemory is for a limit below [MinMemory].
var ErrMemory = i18n.Errorf("give a size of at least 64MiB with its unit, such as 512MiB")

// WithDefaults fills in the limits that are 0.
func (l Limits) WithDefaults() Limits {
	return Limits{cmp.Or(l.Time, 10*time.Second), cmp.Or(l.Memory, 512<<20)}
}

func (l Limits) tooSlow() error {
	return i18n.Errorf("It was still running after %s.", l.Time.String())
}

func (l Limits) tooLarge() error {
	return i18n.Errorf("It wanted more than %s of memory.", humanize.IBytes(uint64(l.Memory)))
}

const (
	// maxPrinted leaves room for printing the whole frontier at every step.
	maxPrinted = 256 << 20
	maxLine    = 16 << 20
	// grace lets the helper say where the program was when its time ran out.
	grace = 500 * time.Millisecond
)

// process is a running program, with all the processes that it starts.
type process struct {
	in      io.Writer
	lines   *bufio.Scanner
	printed *tail
	// ctx ends, with the cause, when the program must stop.
	ctx  context.Context
	stop context.CancelCauseFunc
	// exit is set once gone is closed.
	exit *os.ProcessState
	gone chan struct{}
}

func (p *Program) start(ctx context.Context, limits Limits) (*process, error) {
	if err := cmp.Or(p.fault, ctx.Err()); err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancelCause(ctx)
	running := &process{ctx: ctx, stop: stop, printed: &tail{overflow: stop}, gone: make(chan struct{})}
	cmd := exec.Command(p.command[0], p.command[1:]...)
	cmd.Dir, cmd.Env, cmd.Stderr, cmd.WaitDelay = p.Dir, append(os.Environ(), p.env...), running.printed, grace
	// Wait would close StdoutPipe's end before a last message had been read.
	out, theirOut, err := os.Pipe()
	if err != nil {
		stop(nil)
		return nil, err
	}
	defer theirOut.Close()
	cmd.Stdout = theirOut
	var family *family
	running.in, err = cmd.StdinPipe()
	if err == nil {
		family, err = startFamily(cmd, limits.Memory)
	}
	if err != nil {
		stop(nil)
		out.Close()
		return nil, i18n.Errorf("It could not be started: %v.", err)
	}
	running.lines = bufio.NewScanner(out)
	running.lines.Buffer(nil, maxLine)
	go running.supervise(cmd, family, limits, out)
	return running, nil
}

// supervise holds the program to its limits, and at the end leaves nothing of it.
func (p *process) supervise(cmd *exec.Cmd, family *family, limits Limits, out *os.File) {
	deadline, poll := time.After(limits.Time+grace), time.Tick(200*time.Millisecond)
	for p.ctx.Err() == nil {
		select {
		case <-deadline:
			p.stop(limits.tooSlow())
		case <-poll:
			if family.memory() > limits.Memory {
				p.stop(limits.tooLarge())
			}
		case <-p.ctx.Done():
		}
	}
	family.kill()
	_ = cmd.Wait() // it was killed
	out.Close()
	p.exit = cmd.ProcessState
	close(p.gone)
}

// end stops the program, waits until it is gone, and returns why it stopped: the
// given cause, unless a limit came first.
func (p *process) end(cause error) error {
	p.stop(cause)
	<-p.gone
	return context.Cause(p.ctx)
}

// tail keeps the end of what a program prints.
type tail struct {
	mu       sync.Mutex
	last     []byte
	total    int
	overflow func(error)
}

const tailBytes = 2000

func (t *tail) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.last = append(t.last, p[max(0, len(p)-tailBytes):]...)
	t.last = t.last[max(0, len(t.last)-tailBytes):]
	t.total += len(p)
	if t.total > maxPrinted {
		t.overflow(i18n.Errorf("It printed more than %s.", humanize.IBytes(maxPrinted)))
	}
	return len(p), nil
}

func (t *tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return lastLines(string(t.last), 8)
}

// lastLines returns at most n lines from the end of a text, each of a readable length.
func lastLines(text string, n int) string {
	lines := strings.Split(strings.TrimRight(text, "\r\n"), "\n")
	lines = lines[max(0, len(lines)-n):]
	for i, line := range lines {
		lines[i] = shorten(strings.TrimSuffix(line, "\r"), 240)
	}
	return strings.Join(lines, "\n")
}

func shorten(text string, most int) string {
	runes := []rune(text)
	if len(runes) > most {
		return string(runes[:most]) + "..."
	}
	return string(runes)
}
