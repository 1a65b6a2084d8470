//go:build unix && !linux

package student

import (
	"fmt"
	"os/exec"
	"strings"
)

func processes() []listed {
	var table []listed
	out, _ := exec.Command("/bin/ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid=", "-o", "rss=").Output()
	for line := range strings.Lines(string(out)) {
		var p listed
		if _, err := fmt.Sscan(line, &p.pid, &p.parent, &p.group, &p.resident); err == nil {
			p.resident *= 1024
			table = append(table, p)
		}
	}
	return table
}
