package student

import (
	"strings"
	"sync"

	"github.com/dustin/go-humanize"

	"puzzlescope/i18n"
)

// maxPrinted leaves room for printing the whole frontier at every step.
const maxPrinted = 256 << 20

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
