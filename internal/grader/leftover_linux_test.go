package grader

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"puzzlescope/internal/student"
	"puzzlescope/internal/student/studenttest"
)

func TestNoProcessIsLeft(t *testing.T) {
	const spawn = `
sleeper = [sys.executable, "-c", "import time; time.sleep(60)"]
with open("pids", "w") as file:
    print(os.getpid(), *(subprocess.Popen(sleeper, start_new_session=own).pid for own in (False, True)), file=file)
`
	for name, end := range map[string]string{"passes": "", "crashes": "1 / 0"} {
		t.Run(name, func(t *testing.T) {
			dir := studenttest.Folder(t, "# more", spawn+end)
			mark(t, student.BFS, dir, student.Limits{})
			pids, err := os.ReadFile(filepath.Join(dir, "pids"))
			if err != nil || len(strings.Fields(string(pids))) != 3 {
				t.Fatalf("it started %q: %v", pids, err)
			}
			for _, pid := range strings.Fields(string(pids)) {
				for tries := 0; running(pid); tries++ { // a killed process takes a moment to go
					if tries == 500 {
						t.Fatalf("process %s is still running", pid)
					}
					time.Sleep(10 * time.Millisecond)
				}
			}
		})
	}
}

func running(pid string) bool {
	stat, err := os.ReadFile("/proc/" + pid + "/stat")
	return err == nil && !strings.Contains(string(stat), ") Z ")
}
