//go:build unix

package confine

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
)

// Family is a running program and the processes that it starts. They form one process
// group, which a confined program cannot leave, so one signal ends them all.
type Family struct {
	leader, watchdog *exec.Cmd
	lifeline         io.WriteCloser
}

// watch ends a group when its input closes, which happens however we die. It is a
// shell, so that killing every process by our name does not take it too.
const watch = `read group; read never; [ -z "$group" ] || kill -s KILL -- "-$group"; rm -rf -- "$1"`

// Start runs a command. The caller must call [Family.End].
func Start(c Command, streams Streams) (*Family, error) {
	f := &Family{watchdog: exec.Command("/bin/sh", "-c", watch, "watchdog", c.Scratch)}
	f.watchdog.Env = []string{"PATH=/usr/bin:/bin"}
	f.watchdog.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	var err error
	if f.lifeline, err = f.watchdog.StdinPipe(); err != nil {
		return nil, err
	}
	if err := f.watchdog.Start(); err != nil {
		return nil, err
	}
	err = launch(c, func(leader *exec.Cmd) error {
		leader.Dir, leader.WaitDelay = c.Dir, drain
		leader.Stdin, leader.Stdout, leader.Stderr = streams.In, streams.Out, streams.Err
		leader.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // which also keeps it from the terminal
		if err := leader.Start(); err != nil {
			return err
		}
		f.leader = leader
		_, err := fmt.Fprintln(f.lifeline, leader.Process.Pid)
		return err
	})
	if err != nil {
		f.End()
		return nil, err
	}
	return f, nil
}

// Usage measures the family.
func (f *Family) Usage() Usage { return groupUsage(f.leader.Process.Pid) }

// Warn tells the program that its time is up, so that it can say where it was.
func (f *Family) Warn() { _ = f.leader.Process.Signal(syscall.SIGXCPU) }

// End kills the family, and returns how its first process ended.
func (f *Family) End() *os.ProcessState {
	// Once the leader has been waited for, its number could be another's.
	if f.leader != nil {
		_ = syscall.Kill(-f.leader.Process.Pid, syscall.SIGKILL)
	}
	_ = f.watchdog.Process.Kill()
	_ = f.watchdog.Wait()
	if f.leader == nil {
		return nil
	}
	_ = f.leader.Wait()
	return f.leader.ProcessState
}
