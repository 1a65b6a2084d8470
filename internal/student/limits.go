package student

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/dustin/go-humanize"

	"puzzlescope/i18n"
	"puzzlescope/internal/confine"
)

// Limits bound one run of a program.
type Limits struct {
	// Time is the most CPU time, and also the most time asleep while an answer is due.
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
	// pollEvery is how often a program is looked at.
	pollEvery = 100 * time.Millisecond
	// patience is how many times its limit a program may take, when it neither
	// computes nor sleeps for long. It is then not marked, since the machine may be to blame.
	patience = 60
	// maxWrittenFiles is above the most that a submission may bring.
	maxWrittenFiles = 30_000
)

var errCrawled = i18n.Errorf("it took too long, but used little CPU time; if the machine was very busy, mark it again")

// meter holds a program to its time. It counts looks and never reads the clock, so a
// pause of any length is one look, and waiting for a core is not counted as sleep.
type meter struct {
	limits        Limits
	looks, asleep int
}

// look returns why the program's time is up, or nil. Owing says that it has owed one
// and the same answer since the look before.
func (m *meter) look(usage confine.Usage, owing bool) error {
	m.looks++
	if owing && !usage.Busy {
		m.asleep++
	}
	switch {
	case usage.CPU > m.limits.Time:
		return m.limits.tooSlow()
	case time.Duration(m.asleep)*pollEvery > max(m.limits.Time, time.Second):
		return i18n.Errorf("It slept or waited for more than %s.", m.limits.Time.String())
	case time.Duration(m.looks)*pollEvery/patience > max(m.limits.Time, time.Second):
		return errCrawled
	}
	return nil
}

// excess returns what a program has too much of, or nil. Brought is the size of its own files.
func (l Limits) excess(usage confine.Usage, scratch string, brought int64) error {
	switch bytes, counted := weigh(scratch); {
	case usage.Threads > confine.MaxThreads:
		return i18n.Errorf("It started more than %d processes and threads.", confine.MaxThreads)
	case usage.Memory > l.Memory:
		return l.tooLarge()
	case !counted || bytes+usage.Unlinked-brought > confine.MaxWritten:
		return i18n.Errorf("It wrote more than %s, or too many files.", humanize.IBytes(confine.MaxWritten))
	}
	return nil
}

// weigh adds up a folder's files. It fails if there are too many, or some are hidden from it.
func weigh(dir string) (bytes int64, counted bool) {
	files := 0
	err := filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error {
		if files++; files > maxWrittenFiles {
			return errors.ErrUnsupported
		}
		var info fs.FileInfo
		if err == nil {
			info, err = entry.Info()
		}
		if err == nil {
			bytes += info.Size()
		} else if errors.Is(err, fs.ErrNotExist) { // it is at work meanwhile
			return nil
		}
		return err
	})
	return bytes, err == nil
}
