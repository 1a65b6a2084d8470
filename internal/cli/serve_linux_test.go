package cli_test

import (
	"os"
	"os/exec"
	"regexp"
	"syscall"
	"testing"

	"puzzlescope/internal/server/sshtest"
)

func TestNohupOutlivesTheTerminal(t *testing.T) {
	t.Parallel()
	var log sshtest.Buffer
	cmd := exec.CommandContext(t.Context(), "nohup", "puzzlescope", "serve", "--listen", "127.0.0.1:0")
	cmd.Env, cmd.Stderr = append(os.Environ(), "PUZZLESCOPE_HOME="+t.TempDir()), &log
	sshtest.Must(t, cmd.Start())
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`)
	if !sshtest.Eventually(func() bool { return address.MatchString(log.String()) }) {
		t.Fatal("serve said:", log.String())
	}
	sshtest.Must(t, cmd.Process.Signal(syscall.SIGHUP))
	client := sshtest.Dial(t, address.FindString(log.String()), sshtest.User{Name: "x"})
	if _, errs, status := client.Run("solve classic", ""); status != 0 {
		t.Errorf("after SIGHUP: status %d, %s", status, errs)
	}
	client.Close()
	sshtest.Must(t, cmd.Process.Signal(syscall.SIGTERM))
	sshtest.Must(t, cmd.Wait())
}
