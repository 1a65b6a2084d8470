package confine

import (
	"os"
	"os/exec"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Available returns why this system cannot confine a program.
func Available() error { return errNoSandbox() }

func systemPaths() []string { return nil }

// Family is a job object, which holds a program and the processes that it starts.
// Windows ends them when the job is closed, even if that is because we were killed.
type Family struct {
	leader *exec.Cmd
	job    windows.Handle
	cpu    time.Duration
}

// Start runs a command. The caller must call [Family.End].
func Start(c Command, streams Streams) (*Family, error) {
	if !c.Unconfined {
		return nil, Available()
	}
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	f := &Family{job: job, leader: exec.Command(c.Args[0], c.Args[1:]...)}
	f.leader.Dir, f.leader.Env, f.leader.WaitDelay = c.Dir, c.Env, drain
	f.leader.Stdin, f.leader.Stdout, f.leader.Stderr = streams.In, streams.Out, streams.Err
	limits := windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{JobMemoryLimit: uintptr(c.Memory)}
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_JOB_MEMORY
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = f.leader.Start()
	}
	if err == nil {
		err = f.adopt()
	}
	if err != nil {
		f.End()
		return nil, err
	}
	return f, nil
}

// adopt is in time, because the helper loads the student's code only when first asked.
func (f *Family) adopt() error {
	handle, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(f.leader.Process.Pid))
	if err == nil {
		err = windows.AssignProcessToJobObject(f.job, handle)
		_ = windows.CloseHandle(handle)
	}
	if err != nil {
		_ = f.leader.Process.Kill()
	}
	return err
}

// accounts is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION. Its times are in units of 100 ns.
type accounts struct {
	user, kernel, periodUser, periodKernel int64
	pageFaults, started, active, ended     uint32
}

// Usage measures the family. The job itself refuses memory that is over the limit.
func (f *Family) Usage() Usage {
	var a accounts
	_ = windows.QueryInformationJobObject(f.job, windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&a)), uint32(unsafe.Sizeof(a)), nil)
	before := f.cpu
	f.cpu = time.Duration(a.user+a.kernel) * 100
	return Usage{CPU: f.cpu, Threads: int(a.active), Busy: f.cpu > before}
}

// Warn does nothing, since Windows has no signal for it.
func (f *Family) Warn() {}

// End kills the family, and returns how its first process ended.
func (f *Family) End() *os.ProcessState {
	_ = windows.CloseHandle(f.job)
	_ = f.leader.Wait()
	return f.leader.ProcessState
}
