//go:build unix

package student

import (
	"os/exec"
	"syscall"
)

// family is a program and the processes that it starts: its process group, and
// those of its descendants that have left the group.
type family struct{ leader int }

// listed is a line of the system's table of processes.
type listed struct {
	pid, parent, group int
	resident           int64
}

func startFamily(cmd *exec.Cmd, _ int64) (*family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // which also keeps it from the terminal
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &family{cmd.Process.Pid}, nil
}

func (f *family) members() []listed {
	var members []listed
	children := map[int][]listed{}
	for _, p := range processes() {
		if p.group == f.leader {
			members = append(members, p)
		} else {
			children[p.parent] = append(children[p.parent], p)
		}
	}
	for i := 0; i < len(members); i++ {
		members = append(members, children[members[i].pid]...)
		delete(children, members[i].pid)
	}
	return members
}

func (f *family) memory() (bytes int64) {
	for _, p := range f.members() {
		bytes += p.resident
	}
	return bytes
}

// kill must come before the leader is waited for, after which its number could be
// another's. A signal fails only for a process that has gone already.
func (f *family) kill() {
	members := f.members() // while each still has its parent
	_ = syscall.Kill(-f.leader, syscall.SIGKILL)
	for _, p := range members {
		_ = syscall.Kill(p.pid, syscall.SIGKILL)
	}
}
