package confine

import (
	"os"
	"strings"
	"unsafe"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// harmless are the system calls that touch only the caller, or files as far as
// Landlock allows. Any call that this file does not name seems not to exist, so
// io_uring, ptrace, keys, System V IPC and whatever Linux adds next are all shut.
const harmless = `
	read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek _llseek sendfile sendfile64
	close close_range dup dup2 dup3 pipe pipe2 fsync fdatasync ftruncate ftruncate64 flock fadvise64 creat umask
	stat stat64 lstat lstat64 fstat fstat64 newfstatat fstatat fstatat64 statx statfs statfs64 fstatfs fstatfs64
	access faccessat faccessat2 readlink readlinkat getdents getdents64 getcwd chdir fchdir
	mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 symlink symlinkat link linkat
	brk mmap mmap2 munmap mremap mprotect madvise msync mincore membarrier
	poll ppoll ppoll_time64 select _newselect pselect6 pselect6_time64 eventfd eventfd2
	epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2
	send sendto sendmsg recv recvfrom recvmsg shutdown getsockname getsockopt
	futex futex_time64 set_robust_list set_tid_address rseq arch_prctl set_thread_area set_tls cacheflush
	fork vfork execve execveat exit exit_group wait4 waitid restart_syscall
	rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait sigaltstack pause
	time gettimeofday clock_gettime clock_gettime64 clock_getres clock_getres_time64 times
	nanosleep clock_nanosleep clock_nanosleep_time64 alarm getitimer setitimer
	timer_create timer_settime timer_gettime timer_delete timerfd_create timerfd_settime timerfd_gettime
	getpid getppid gettid getpgrp getuid getuid32 geteuid geteuid32 getgid getgid32 getegid getegid32
	getresuid getresuid32 getresgid getresgid32 getgroups getgroups32 capget
	getrlimit ugetrlimit setrlimit getrusage getpriority getrandom getcpu uname sysinfo
	sched_yield sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_min sched_get_priority_max`

// forbidden calls fail with "operation not permitted", which is easier to understand.
const forbidden = `socket socketpair kill tkill tgkill open openat truncate clone prlimit64
	chown fchown lchown fchownat utime utimes utimensat`

// modeCalls are beyond Landlock, so they are safe only for a user who owns nothing else.
const modeCalls = "chmod fchmod fchmodat"

// groupCalls would leave the process group. They seem to succeed, and do nothing.
const groupCalls = "setsid setpgid"

// pretend stands for "fail with error 0", which the library cannot say.
const pretend = seccomp.ActionTrace

type condition = seccomp.Condition

func is(argument uint32, value int) condition {
	return condition{Argument: argument, Operation: seccomp.Equal, Value: uint64(value)}
}

func has(argument uint32, bits uint64) condition {
	return condition{Argument: argument, Operation: seccomp.BitsSet, Value: bits}
}

func lacks(argument uint32, bits uint64) condition {
	return condition{Argument: argument, Operation: seccomp.BitsNotSet, Value: bits}
}

// filter is a list of rules, of which the first that matches a call decides.
type filter struct {
	arch  *arch.Info
	rules []seccomp.SyscallGroup
}

// add gives calls an action, if all the conditions hold. It passes over the names that
// this processor does not have.
func (f *filter) add(action seccomp.Action, names string, conditions ...condition) {
	group := seccomp.SyscallGroup{Action: action}
	for _, name := range strings.Fields(names) {
		switch _, exists := f.arch.SyscallNames[name]; {
		case !exists:
		case len(conditions) == 0:
			group.Names = append(group.Names, name)
		default:
			f.rules = append(f.rules, seccomp.SyscallGroup{Action: action, NamesWithCondtions: []seccomp.NameWithConditions{{Name: name, Conditions: conditions}}})
		}
	}
	if group.Names != nil {
		f.rules = append(f.rules, group)
	}
}

func (f *filter) allow(names string, conditions ...condition) {
	f.add(seccomp.ActionAllow, names, conditions...)
}

func (f *filter) allowEach(names string, argument uint32, values ...int) {
	for _, value := range values {
		f.allow(names, is(argument, value))
	}
}

// filterCalls shuts what Landlock leaves open.
func filterCalls(signalsAreScoped, ownUser bool) error {
	info, err := arch.GetInfo("")
	if err != nil {
		return err
	}
	f := &filter{arch: info}
	f.allow(harmless)
	for name, flags := range map[string]uint32{"open": 1, "openat": 2} {
		// Before its third version, Landlock let a file be emptied by one who could only read it.
		f.allow(name, lacks(flags, unix.O_TRUNC))
		f.allow(name, has(flags, unix.O_WRONLY), lacks(flags, unix.O_RDWR))
		f.allow(name, has(flags, unix.O_RDWR), lacks(flags, unix.O_WRONLY))
	}
	f.allow("clone", lacks(0, unix.CLONE_PARENT|unix.CLONE_NEWUSER))
	f.allow("prlimit64", is(0, 0))
	// A pair of streams, unlike one of datagrams, cannot be turned to another address.
	f.allow("socketpair", is(0, unix.AF_UNIX), has(1, unix.SOCK_STREAM), lacks(1, 0xf&^unix.SOCK_STREAM))
	f.allowEach("prctl", 0, unix.PR_SET_NAME, unix.PR_GET_NAME)
	const fionread, fionbio, fionclex, fioclex = unix.TIOCINQ, 0x5421, 0x5450, 0x5451
	f.allowEach("ioctl", 1, unix.TCGETS, unix.TIOCGWINSZ, fionread, fionbio, fionclex, fioclex)
	// F_SETOWN is left out, since it sends signals.
	f.allowEach("fcntl fcntl64", 1, unix.F_DUPFD, unix.F_DUPFD_CLOEXEC, unix.F_GETFD, unix.F_SETFD,
		unix.F_GETFL, unix.F_SETFL, unix.F_GETLK, unix.F_SETLK, unix.F_SETLKW)
	if signalsAreScoped || ownUser {
		f.allow("kill tkill tgkill")
	} else {
		f.allowEach("kill tkill tgkill", 0, 0, os.Getpid())
	}
	if ownUser {
		f.allow(modeCalls)
	}
	f.add(pretend, groupCalls)
	f.add(seccomp.ActionErrno, forbidden+" "+modeCalls)
	// No rule matches the calls of another processor, such as i386's.
	return f.load(unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS))
}

// keepInGroup only stops a program from leaving its process group.
func keepInGroup() error {
	info, err := arch.GetInfo("")
	if err != nil {
		return err
	}
	f := &filter{arch: info}
	f.add(pretend, groupCalls)
	return f.load(unix.SECCOMP_RET_ALLOW)
}

// load binds this thread, and all that it becomes or starts.
func (f *filter) load(otherwise uint32) error {
	var program []bpf.Instruction
	// Each rule is assembled alone. Within one policy, the library would go on from a
	// condition that fails by taking the argument for the number of the call.
	for _, rule := range f.rules {
		part, err := (&seccomp.Policy{DefaultAction: seccomp.ActionAllow, Syscalls: []seccomp.SyscallGroup{rule}}).Assemble()
		if err != nil {
			return err
		}
		program = append(program, part[:len(part)-1]...) // the next rule takes the default's place
	}
	program = append(program, bpf.RetConstant{Val: otherwise})
	for i, instruction := range program {
		if instruction == (bpf.RetConstant{Val: uint32(pretend)}) {
			program[i] = bpf.RetConstant{Val: unix.SECCOMP_RET_ERRNO}
		}
	}
	raw, err := bpf.Assemble(program)
	if err != nil {
		return err
	}
	code := make([]unix.SockFilter, len(raw))
	for i, r := range raw {
		code[i] = unix.SockFilter{Code: r.Op, Jt: r.Jt, Jf: r.Jf, K: r.K}
	}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	header := &unix.SockFprog{Len: uint16(len(code)), Filter: &code[0]}
	_, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(header)))
	if errno != 0 {
		return os.NewSyscallError("seccomp", errno)
	}
	return nil
}
