package confine

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// The versions of Landlock that first did something.
const (
	movesFiles    = 2
	scopesSignals = 6
)

var landlockVersion = func() int {
	version, _ := ll.LandlockGetABIVersion()
	return version
}

// systemPaths are what interpreters need. They leave out /usr/src and most of /etc,
// where people keep their own things, and other processes' parts of /proc.
func systemPaths() []string {
	paths := []string{
		"/bin", "/lib", "/lib32", "/lib64", "/nix/store",
		"/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/share", "/usr/local/bin", "/usr/local/lib",
		"/etc/ld.so.cache", "/etc/localtime", "/etc/ssl/openssl.cnf", "/etc/crypto-policies",
		"/dev/random", "/dev/urandom", "/dev/zero",
		"/proc/self", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu",
	}
	for _, pattern := range []string{"/etc/java*", "/etc/python3*"} {
		settings, _ := filepath.Glob(pattern)
		paths = append(paths, settings...)
	}
	return paths
}

// fileRules returns a Landlock ruleset.
func fileRules(version int, readable []string, scratch string) (fd int, err error) {
	configs := []landlock.Config{landlock.V1, landlock.V2, landlock.V3, landlock.V4, landlock.V5, landlock.V6}
	if version < 1 {
		return 0, errors.New("there is no Landlock")
	}
	writable := landlock.RWDirs(scratch)
	if version >= movesFiles {
		writable = writable.WithRefer()
	}
	rules := []landlock.Rule{writable, landlock.RWFiles(os.DevNull)}
	for _, path := range readable {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			rules = append(rules, landlock.RODirs(path))
		} else {
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	// Not BestEffort, which may settle for no rules at all.
	fd, _, err = configs[min(version, len(configs))-1].NewRulesetFD(rules...)
	return fd, err
}

// enforce binds this thread, and all that it becomes or starts.
func enforce(rules int) error {
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	return ll.LandlockRestrictSelf(rules, 0)
}
