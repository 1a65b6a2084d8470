//go:build unix && !linux

package confine

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const sandboxExec = "/usr/bin/sandbox-exec"

// Available returns why this system cannot confine a program, or nil.
func Available() error {
	if _, err := os.Stat(sandboxExec); err != nil {
		return errNoSandbox()
	}
	return nil
}

func systemPaths() []string {
	return []string{
		"/bin", "/usr/bin", "/usr/lib", "/usr/libexec", "/usr/share", "/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes",
		"/Library/Apple", "/Library/Frameworks", "/Library/Java", "/Library/Developer/CommandLineTools", "/private/var/db/dyld", "/private/var/db/timezone",
		"/opt/homebrew/Cellar", "/opt/homebrew/etc/openssl@3/openssl.cnf", "/usr/local/Cellar", "/usr/local/lib", "/opt/local/lib", "/nix/store",
		"/dev/random", "/dev/urandom", "/dev/zero",
	}
}

// profile allows no fork, since macOS has no way to keep a child in its process group.
// It allows only some of sysctl, which would show other processes' arguments.
const profile = `(version 1)
(deny default)
(allow process-exec file-read-metadata)
(allow signal process-info* (target self))
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.") (sysctl-name-prefix "kern.os")
  (sysctl-name "kern.version" "kern.hostname" "kern.argmax" "kern.maxfilesperproc" "kern.usrstack64"))
(allow file-read* (literal "/"))
(allow file-read* file-write-data (literal "/dev/null"))
(allow file-read* file-write* (subpath (param "SCRATCH")))
`

func launch(c Command, start func(*exec.Cmd) error) error {
	inherited, _ := os.ReadDir("/dev/fd")
	for _, entry := range inherited {
		if fd, _ := strconv.Atoi(entry.Name()); fd > 2 {
			syscall.CloseOnExec(fd)
		}
	}
	if c.Unconfined {
		return start(&exec.Cmd{Path: c.Args[0], Args: c.Args, Env: c.Env})
	}
	// Paths go in as parameters, so that no name can change the rules.
	args, rules := []string{sandboxExec, "-D", "SCRATCH=" + c.Scratch}, profile
	for i, path := range c.readable() {
		args = append(args, "-D", fmt.Sprintf("READ%d=%s", i, path))
		rules += fmt.Sprintf("(allow file-read* (subpath (param \"READ%d\")))\n", i)
	}
	args = append(append(args, "-p", rules, "--"), c.Args...)
	return start(&exec.Cmd{Path: sandboxExec, Args: args, Env: c.Env})
}

func groupUsage(group int) (u Usage) {
	out, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "rss=", "-o", "state=", "-o", "time=").Output()
	for line := range strings.Lines(string(out)) {
		var its, kibibytes, minutes int64
		var state string
		var seconds float64
		if _, err := fmt.Sscanf(line, "%d %d %s %d:%f", &its, &kibibytes, &state, &minutes, &seconds); err != nil || its != int64(group) {
			continue
		}
		u.Threads++
		u.Memory += kibibytes << 10
		u.CPU += time.Duration(minutes)*time.Minute + time.Duration(seconds*float64(time.Second))
		u.Busy = u.Busy || strings.ContainsAny(state[:1], "RUD")
	}
	return u
}
