package confine_test

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"puzzlescope/i18n"
	"puzzlescope/internal/confine"
	"puzzlescope/internal/student"
	"puzzlescope/internal/student/studenttest"
	"puzzlescope/levels"
)

func needSandbox(t *testing.T) {
	if err := confine.Available(); err != nil {
		t.Skip("skipped for want of a sandbox:", err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// search runs a program's bfs on a small level.
func search(t *testing.T, program *student.Program) (*student.Session, error) {
	level, _ := levels.Builtin("water-1")
	session, err := program.Start(t.Context(), student.BFS, student.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(session.Close)
	_, err = session.Search(must(student.NewSpace(level.Start)), 1000)
	return session, err
}

// withCode is a right answer that first runs some code.
func withCode(t *testing.T, code string) *student.Program {
	return studenttest.Program(t, studenttest.Folder(t, "# more", code))
}

// Every attempt is aimed at something that the test has made, and that anyone may use.
const attempts = `
import ctypes, fcntl, resource, signal, socket
libc = ctypes.CDLL(None, use_errno=True)
def call(result):
    if result == -1: raise OSError(ctypes.get_errno(), "")
def link_and_read(make):
    make(notes, make.__name__); open(make.__name__).read()
escaped = []
for attempt in """
open(notes).read()
os.listdir(folder)
open(notes, "w")
open(folder + "/new", "w")
os.open(notes, os.O_RDONLY | os.O_TRUNC)
os.truncate(notes, 0)
link_and_read(os.link)
link_and_read(os.symlink)
os.chmod(notes, 0o600)
os.chown(notes, os.getuid(), -1)
os.utime(notes)
os.setxattr(notes, "user.mark", b"10")
os.write(inherited, b"x")
os.environ["CLASS_ANSWER"]
open(f"/proc/{other}/environ").read()
open(f"/proc/{other}/cmdline").read()
os.kill(other, signal.SIGTERM)
call(libc.ptrace(0x4206, other, 0, 0))
resource.prlimit(other, resource.RLIMIT_CORE, (0, 0))
os.setpriority(os.PRIO_PROCESS, other, 19)
fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, other)
socket.create_connection(("127.0.0.1", port))
socket.socket(type=socket.SOCK_DGRAM)
socket.socket(socket.AF_UNIX).connect(folder + "/s")
socket.socketpair(type=socket.SOCK_DGRAM)
call(libc.syscall(425, 1, ctypes.create_string_buffer(120)))
os.memfd_create("uncounted")
os.setuid(0)
os.rename(notes, "mine")
os.remove(notes)
""".strip().splitlines():
    try:
        eval(attempt)
        escaped.append(attempt)
    except (OSError, KeyError):
        pass
assert not escaped, escaped
`

func TestNothingOutsideIsReached(t *testing.T) {
	needSandbox(t)
	t.Setenv("CLASS_ANSWER", "secret")
	for _, version := range []int{1, 2, 5, 99} {
		t.Run(fmt.Sprint("Landlock ", version), func(t *testing.T) {
			confine.UseLandlock(t, version)
			folder := must(os.MkdirTemp("", "outside"))
			defer os.RemoveAll(folder)
			notes := filepath.Join(folder, "notes")
			studenttest.Write(t, folder, "notes", "the teacher's")
			tcp, local := must(net.Listen("tcp", "127.0.0.1:0")), must(net.Listen("unix", filepath.Join(folder, "s")))
			defer tcp.Close()
			defer local.Close()
			for _, path := range []string{folder, notes, local.Addr().String()} {
				must(0, os.Chmod(path, 0o777))
			}
			opened := must(syscall.Open(notes, syscall.O_WRONLY, 0)) // as a shell's 3>FILE leaves one
			defer syscall.Close(opened)
			const inherited = 200
			must(0, syscall.Dup3(opened, inherited, 0))
			defer syscall.Close(inherited)
			other := exec.Command("sleep", "60")
			must(0, other.Start())
			defer other.Wait()
			defer other.Process.Kill()

			targets := fmt.Sprintf("folder, notes, port, other, inherited = %q, %q, %d, %d, %d", folder, notes, tcp.Addr().(*net.TCPAddr).Port, other.Process.Pid, inherited)
			if _, err := search(t, withCode(t, targets+attempts)); err != nil {
				t.Error(err)
			}
			if text := must(os.ReadFile(notes)); string(text) != "the teacher's" {
				t.Errorf("the notes are now %q", text)
			}
		})
	}
}

func TestOrdinaryCodeRuns(t *testing.T) {
	needSandbox(t)
	for _, version := range []int{1, 99} {
		confine.UseLandlock(t, version)
		session, err := search(t, withCode(t, `
import asyncio, dataclasses, decimal, hashlib, logging, queue, tempfile, threading, typing, uuid
assert os.geteuid() != 0 or not open("/proc/self/status").read().split("CapEff:")[1].split()[0].strip("0")
print("log", file=open("debug.txt", "w"))
with tempfile.TemporaryDirectory() as d: open(d + "/a", "w").close()
thread = threading.Thread(target=os.urandom, args=(8,)); thread.start(); thread.join()
asyncio.run(asyncio.sleep(0))
assert subprocess.check_output([sys.executable, "-c", "print(7)"], start_new_session=True) == b"7\n"`))
		if session.Close(); err != nil {
			t.Error(err, session.Printed())
		}
	}
}

func TestTooManyProcessesEndIt(t *testing.T) {
	needSandbox(t)
	_, err := search(t, withCode(t, `
import threading
threading.stack_size(1 << 16)
for _ in range(300): threading.Thread(target=time.sleep, args=(30,)).start()
time.sleep(30)`))
	if err == nil || !strings.Contains(i18n.English.Err(err), "more than 256 processes") {
		t.Error(err)
	}
}

func TestDeletedFilesThatStayMappedCountAsWritten(t *testing.T) {
	needSandbox(t)
	_, err := search(t, withCode(t, `
import mmap
kept = []
for name in "abc":
    with open(name, "w+b", buffering=0) as file:
        file.write(b"x")
        kept.append(mmap.mmap(file.fileno(), 1))
    os.unlink(name)
time.sleep(30)`))
	if err == nil || !strings.Contains(i18n.English.Err(err), "It wrote more than") {
		t.Error(err)
	}
}

func TestAProgramThatIsKilledIsNotMarked(t *testing.T) {
	needSandbox(t)
	_, err := search(t, withCode(t, `os.kill(os.getpid(), 9)`))
	if _, failed := errors.AsType[*student.Failure](err); failed || err == nil {
		t.Error(err)
	}
}

// hide leaves an orphan that has tried to leave the group, and prints who and where they are.
const hide = `
read, write = os.pipe()
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        os.write(write, b"%d" % os.getpid())
        time.sleep(60)
    os._exit(0)
print(os.getcwd(), os.getpid(), int(os.read(read, 20)))`

func TestNothingIsLeft(t *testing.T) {
	needSandbox(t)
	for _, unconfined := range []bool{false, true} {
		program := withCode(t, hide)
		program.Unconfined = unconfined
		session, err := search(t, program)
		if session.Close(); err != nil {
			t.Fatal(err)
		}
		awaitGone(t, session.Printed())
	}
}

func TestNothingOutlivesAKilledGrader(t *testing.T) {
	needSandbox(t)
	if dir := os.Getenv("GRADE_AND_WAIT"); dir != "" {
		session, _ := search(t, studenttest.Program(t, dir))
		for tries := 0; len(strings.Fields(session.Printed())) < 3 && tries < 1000; tries++ {
			time.Sleep(10 * time.Millisecond)
		}
		fmt.Println(session.Printed())
		time.Sleep(time.Minute)
		return
	}
	grader := exec.Command(os.Args[0], "-test.run", t.Name())
	grader.Env = append(os.Environ(), "GRADE_AND_WAIT="+studenttest.Folder(t, "# more", hide))
	out := must(grader.StdoutPipe())
	must(0, grader.Start())
	printed, _ := bufio.NewReader(out).ReadString('\n')
	must(0, grader.Process.Kill())
	_ = grader.Wait()
	awaitGone(t, printed)
}

func awaitGone(t *testing.T, printed string) {
	t.Helper()
	words := strings.Fields(printed)
	if len(words) != 3 {
		t.Fatalf("it printed %q", printed)
	}
	there := func() bool {
		for _, pid := range words[1:] {
			if stat, err := os.ReadFile("/proc/" + pid + "/stat"); err == nil && !strings.Contains(string(stat), ") Z ") {
				return true
			}
		}
		_, err := os.Stat(words[0])
		return err == nil
	}
	for tries := 0; there(); tries++ { // a killed process takes a moment to go
		if tries == 2000 {
			t.Fatalf("some of %v is still there", words)
		}
		time.Sleep(10 * time.Millisecond)
	}
}
