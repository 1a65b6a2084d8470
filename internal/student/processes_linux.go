package student

import (
	"bytes"
	"os"
	"strconv"
	"strings"
)

// processes reads /proc, since a container often has no ps.
func processes() []listed {
	var table []listed
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat")
		// The name, in brackets, may hold anything. proc_pid_stat(5) lists what follows.
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if len(fields) < 22 {
			continue
		}
		parent, _ := strconv.Atoi(fields[1])
		group, _ := strconv.Atoi(fields[2])
		pages, _ := strconv.ParseInt(fields[21], 10, 64)
		table = append(table, listed{pid, parent, group, pages * int64(os.Getpagesize())})
	}
	return table
}
