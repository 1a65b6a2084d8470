package student

import (
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

// family is a job object, which holds a program and the processes that it starts.
// Windows ends them when the job is closed, even if that is because we were killed.
type family struct{ job windows.Handle }

func startFamily(cmd *exec.Cmd, memory int64) (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	f := &family{job}
	limits := windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{JobMemoryLimit: uintptr(memory)}
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_JOB_MEMORY
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = cmd.Start()
	}
	if err == nil {
		err = f.adopt(cmd)
	}
	if err != nil {
		f.kill()
		return nil, err
	}
	return f, nil
}

// adopt is in time, because the helper loads the student's code only when first asked.
func (f *family) adopt(cmd *exec.Cmd) error {
	handle, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(cmd.Process.Pid))
	if err == nil {
		err = windows.AssignProcessToJobObject(f.job, handle)
		_ = windows.CloseHandle(handle)
	}
	if err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}
	return err
}

// memory has nothing to report: the job itself refuses what is over the limit.
func (f *family) memory() int64 { return 0 }

func (f *family) kill() { _ = windows.CloseHandle(f.job) }
