package confine

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

const (
	// firstSpareUser begins a range that systemd leaves unused. Adding our process's
	// number gives a user that no other program has.
	firstSpareUser = 0x7000_0000
	nobody         = 65534
)

// dropRights gives up every capability and, for root, the user too. It reports whether
// the new user is this program's alone.
func dropRights(scratch string, readable []string) (alone bool, err error) {
	if os.Geteuid() != 0 {
		return false, keepOnly(0)
	}
	// A container may have no spare users, or none but root, who then has no powers.
	users := []int{firstSpareUser + os.Getpid(), nobody}
	chosen := slices.IndexFunc(users, func(user int) bool { return os.Chown(scratch, user, user) == nil })
	if chosen < 0 {
		return false, keepOnly(0)
	}
	if err := becomeUser(users[chosen], scratch); err != nil {
		return false, fmt.Errorf("giving up root: %w", err)
	}
	alone = users[chosen] != nobody
	shut := func(path string) bool {
		return !strings.HasPrefix(path, "/proc/") && errors.Is(unix.Access(path, unix.R_OK), unix.EACCES)
	}
	if !shut(scratch) && !slices.ContainsFunc(readable, shut) {
		return alone, keepOnly(0)
	}
	// The interpreter lies in a folder such as root's home. Either capability gets
	// there, and Docker gives only the second. Landlock still decides what is opened.
	if keepOnly(unix.CAP_DAC_READ_SEARCH) == nil {
		return alone, nil
	}
	return alone, keepOnly(unix.CAP_DAC_OVERRIDE)
}

func becomeUser(user int, scratch string) error {
	err := filepath.WalkDir(scratch, func(path string, _ fs.DirEntry, err error) error {
		return errors.Join(err, os.Lchown(path, user, user))
	})
	for fd := range 3 { // so that it can open /dev/stdin; they are pipes
		var info unix.Stat_t
		if unix.Fstat(fd, &info) == nil && info.Mode&unix.S_IFMT == unix.S_IFIFO {
			_ = unix.Fchown(fd, user, user)
		}
	}
	return errors.Join(
		err,
		unix.Prctl(unix.PR_SET_KEEPCAPS, 1, 0, 0, 0),
		syscall.Setgroups(nil),
		syscall.Setresgid(user, user, user),
		syscall.Setresuid(user, user, user),
	)
}

// keepOnly leaves this thread one capability, which outlasts exec, or none for 0.
func keepOnly(capability uintptr) error {
	var sets [2]unix.CapUserData
	if capability != 0 {
		sets[0] = unix.CapUserData{Effective: 1 << capability, Permitted: 1 << capability, Inheritable: 1 << capability}
	}
	err := unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &sets[0])
	if err != nil || capability == 0 {
		return err
	}
	return unix.Prctl(unix.PR_CAP_AMBIENT, unix.PR_CAP_AMBIENT_RAISE, capability, 0, 0)
}
