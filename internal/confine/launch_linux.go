package confine

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"syscall"

	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/sys/unix"

	"puzzlescope/i18n"
)

// Go can run nothing between fork and exec. So a program starts as a second copy of
// ours, the launcher, which gives up its rights and then becomes the program.
const (
	launcherName = "puzzlescope-launcher"
	// launcherFD brings the launcher its command, and takes back an error. It closes
	// when the program starts, so the program cannot forge one.
	launcherFD = 3
)

// This is in init, which has the main thread to itself, so that it also works in the
// binary of any test.
func init() {
	if len(os.Args) == 1 && os.Args[0] == launcherName {
		line := os.NewFile(launcherFD, "launcher")
		fmt.Fprint(line, become(line))
		os.Exit(1)
	}
}

// Available returns why this system cannot confine a program, or nil.
func Available() error {
	if _, err := arch.GetInfo(""); err != nil {
		return errNoSandbox()
	}
	if landlockVersion() < 1 {
		return i18n.Errorf("Landlock is missing or switched off; it needs Linux 5.13 or later, and a container must allow it")
	}
	return nil
}

// orders are what the launcher is told.
type orders struct {
	Command
	// Landlock is the version to use. A test may ask for an older one than the kernel's.
	Landlock int
}

func launch(c Command, start func(*exec.Cmd) error) error {
	ends, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	ours, theirs := os.NewFile(uintptr(ends[0]), "launcher"), os.NewFile(uintptr(ends[1]), "launcher")
	defer ours.Close()
	err = start(&exec.Cmd{Path: "/proc/self/exe", Args: []string{launcherName}, Env: []string{}, ExtraFiles: []*os.File{theirs}})
	theirs.Close()
	if err != nil {
		return err
	}
	if err := json.NewEncoder(ours).Encode(orders{c, landlockVersion()}); err != nil {
		return err
	}
	if fault, _ := io.ReadAll(ours); len(fault) > 0 {
		return errors.New(string(fault))
	}
	return nil
}

// become returns only if it fails.
func become(line io.Reader) error {
	var o orders
	if err := json.NewDecoder(line).Decode(&o); err != nil {
		return err
	}
	// If memory runs out, the kernel should take the program before anything of the user's.
	_ = os.WriteFile("/proc/self/oom_score_adj", []byte("1000"), 0)
	open, err := os.ReadDir("/proc/self/fd")
	if err != nil {
		return err
	}
	for _, entry := range open {
		if fd, _ := strconv.Atoi(entry.Name()); fd >= launcherFD {
			unix.CloseOnExec(fd)
		}
	}
	if o.Unconfined {
		_ = keepInGroup() // where even this is not to be had, the user has chosen to go on
	} else if err := o.restrict(); err != nil {
		return err
	}
	return fmt.Errorf("%s: %w", o.Args[0], syscall.Exec(o.Args[0], o.Args, o.Env))
}

func (o orders) restrict() error {
	readable := o.readable()
	rules, err := fileRules(o.Landlock, readable, o.Scratch)
	if err != nil {
		return err
	}
	threads, err := systemThreads()
	if err != nil {
		return err
	}
	alone, err := dropRights(o.Scratch, readable)
	if err != nil {
		return err
	}
	if alone {
		threads = 0
	}
	// The caller counts threads, but a fork bomb is quicker. The kernel's count is of
	// all that the user runs, so it has to leave room for those.
	for resource, most := range map[int]uint64{
		unix.RLIMIT_NPROC: threads + 2*MaxThreads, unix.RLIMIT_FSIZE: MaxWritten, unix.RLIMIT_NOFILE: 1024, unix.RLIMIT_CORE: 0,
	} {
		if err := lowerLimit(resource, most); err != nil {
			return err
		}
	}
	if err := enforce(rules); err != nil {
		return err
	}
	return filterCalls(o.Landlock >= scopesSignals, alone)
}

func lowerLimit(resource int, most uint64) error {
	var limit unix.Rlimit
	if err := unix.Getrlimit(resource, &limit); err != nil {
		return err
	}
	most = min(most, limit.Max)
	return unix.Setrlimit(resource, &unix.Rlimit{Cur: most, Max: most})
}
