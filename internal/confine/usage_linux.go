package confine

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// clockTick is the unit of times in /proc.
const clockTick = 10 * time.Millisecond

// groupUsage reads /proc, since a container often has no ps.
func groupUsage(group int) (u Usage) {
	for _, name := range names("/proc") {
		pid, err := strconv.Atoi(name)
		if err != nil {
			continue
		}
		if its, err := unix.Getpgid(pid); err == nil && its == group {
			u.add("/proc/" + name)
		}
	}
	return u
}

func (u *Usage) add(process string) {
	const userTime, childrensSystemTime, residentPages = 14, 17, 24
	whole := readStat(process)
	for field := userTime; field <= childrensSystemTime; field++ {
		u.CPU += time.Duration(whole.number(field)) * clockTick
	}
	// The first thread may have ended, and then knows of no memory or files.
	var pages int64
	living := process
	for _, name := range names(process + "/task") {
		thread := readStat(process + "/task/" + name)
		u.Threads++
		u.Busy = u.Busy || thread.state() == "R" || thread.state() == "D"
		if its := thread.number(residentPages); its > pages {
			pages, living = its, process+"/task/"+name
		}
	}
	u.Memory += pages * int64(os.Getpagesize())
	for _, fd := range names(living + "/fd") {
		var file unix.Stat_t
		if unix.Stat(living+"/fd/"+fd, &file) == nil && file.Nlink == 0 {
			u.Unlinked += file.Size
		}
	}
	// A mapping keeps a deleted file too, and does not tell its size. One is let pass.
	u.Unlinked += int64(deletedButMapped(living)) * MaxWritten / 2
}

// deletedButMapped counts such files of a sandbox's folder.
func deletedButMapped(process string) int {
	const inode = 4
	maps, _ := os.ReadFile(process + "/maps")
	files := map[string]bool{}
	for line := range strings.Lines(string(maps)) {
		if strings.Contains(line, "/"+folderPrefix) && strings.HasSuffix(line, " (deleted)\n") {
			files[strings.Fields(line)[inode]] = true
		}
	}
	return len(files)
}

// stat holds the fields of proc_pid_stat(5) from the third on. It is empty for a
// process that has gone.
type stat []string

func readStat(dir string) stat {
	text, _ := os.ReadFile(dir + "/stat")
	return strings.Fields(string(text[bytes.LastIndexByte(text, ')')+1:])) // the name may hold anything
}

func (s stat) field(n int) string {
	if n-3 >= len(s) {
		return ""
	}
	return s[n-3]
}

func (s stat) state() string { return s.field(3) }

func (s stat) number(n int) int64 {
	value, _ := strconv.ParseInt(s.field(n), 10, 64)
	return value
}

func names(dir string) []string {
	folder, err := os.Open(dir)
	if err != nil {
		return nil
	}
	defer folder.Close()
	all, _ := folder.Readdirnames(0)
	return all
}

// systemThreads counts the threads of every user.
func systemThreads() (all uint64, err error) {
	text, err := os.ReadFile("/proc/loadavg")
	if err != nil {
		return 0, err
	}
	var load, running float64
	_, err = fmt.Sscanf(string(text), "%f %f %f %f/%d", &load, &load, &load, &running, &all)
	return all, err
}
