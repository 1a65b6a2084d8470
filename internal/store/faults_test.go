//go:build linux || darwin

package store

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"puzzlescope/engine"
	"puzzlescope/levels/play"
	"puzzlescope/tui/host"
)

// These faults need a process of their own, so each test runs itself again.

// inChild returns the child's data folder, or "" in the parent.
func inChild(t *testing.T) string {
	if testing.Short() {
		t.Skip("it waits for other processes")
	}
	t.Parallel()
	return os.Getenv("STORE_TEST_DIR")
}

func child(t *testing.T, dir string, env ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(append(os.Environ(), "STORE_TEST_DIR="+dir), env...)
	return cmd
}

func runChild(t *testing.T, cmd *exec.Cmd) {
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("child: %v\n%s", err, out)
	}
}

func TestKillLosesOnlyTheLastMoment(t *testing.T) {
	if dir := inChild(t); dir != "" {
		// Play without a pause, and print how many moves the file holds.
		p := loaded(Open(dir), Local)
		game, _ := p.Game("a")
		db, err := dial(filepath.Join(dir, fileName))
		must(t, err)
		for range 30_000 {
			game = play.Saved{ID: "a", Log: append(game.Log, "1-2"), Cursor: len(game.Log) + 1}
			p.SaveGame(game)
			var saved int
			if db.QueryRow(`SELECT cursor FROM games`).Scan(&saved) == nil {
				fmt.Println(saved)
			}
			time.Sleep(time.Millisecond)
		}
		return
	}
	dir, before := t.TempDir(), 0
	for round := range 4 {
		cmd := child(t, dir)
		out, err := cmd.StdoutPipe()
		must(t, err)
		must(t, cmd.Start())
		saved := 0
		for lines := bufio.NewScanner(out); saved <= before && lines.Scan(); {
			saved, _ = strconv.Atoi(lines.Text())
		}
		time.Sleep(batchDelay - time.Duration(round-2)*3*time.Millisecond) // about when the next write is under way
		must(t, cmd.Process.Kill())
		cmd.Wait()

		s := Open(dir)
		p := loaded(s, Local)
		game, _ := p.Game("a")
		if saved <= before || game.Cursor < saved || len(game.Log) != game.Cursor || p.Notice() != nil {
			t.Fatalf("%d moves were saved, and %d of %d are left (%v)", saved, game.Cursor, len(game.Log), p.Notice())
		}
		must(t, s.Close())
		before = game.Cursor
	}
}

func TestTwoCopiesLoseNothing(t *testing.T) {
	const each = 60
	if dir := inChild(t); dir != "" {
		me := os.Getenv("COPY")
		s := Open(dir)
		p := loaded(s, Local)
		for i := range each {
			id := fmt.Sprint(me, i)
			p.SetSetting(id, "on")
			p.SaveGame(play.Saved{ID: id, Name: id})
			p.SaveOwnLevel(host.OwnLevel{ID: id})
			// Each copy does better than the other on every second level.
			p.Record(play.Result{ID: fmt.Sprint(i), Stars: 1, Moves: 10 + (i+int(me[0]))%2})
			time.Sleep(10 * time.Millisecond)
		}
		must(t, s.Close())
		return
	}
	dir, done := t.TempDir(), make(chan struct{})
	go func() { defer close(done); runChild(t, child(t, dir, "COPY=a")) }()
	runChild(t, child(t, dir, "COPY=b"))
	<-done
	p := reopen(t, dir, Local)
	if len(p.Games()) != 2*each || len(p.OwnLevels()) != 2*each {
		t.Errorf("%d games and %d levels", len(p.Games()), len(p.OwnLevels()))
	}
	for i := range each {
		if best, _ := p.Best(fmt.Sprint(i)); best.Moves != 10 || p.Setting(fmt.Sprint("a", i))+p.Setting(fmt.Sprint("b", i)) != "onon" {
			t.Errorf("record %d was lost: %v", i, best)
		}
	}
}

func TestReadOnlyFolder(t *testing.T) {
	if dir := inChild(t); dir != "" {
		if os.Getuid() == 0 { // permissions do not stop root
			must(t, syscall.Setuid(65534))
		}
		for folder, name := range map[string]string{dir: "安", filepath.Join(dir, "missing"): ""} {
			s := Open(folder)
			p := loaded(s, "ann")
			if <-s.News(); p.Trouble() == nil {
				t.Error("the trouble does not show before the first move")
			}
			p.SetSetting("theme", "light")
			if p.Setting(NameSetting) != name || p.Setting("theme") != "light" {
				t.Error("the game did not go on")
			}
			if err := s.Close(); err == nil || !strings.Contains(err.Error(), "read-only") {
				t.Errorf("closing said %v", err)
			}
		}
		return
	}
	dir, err := os.MkdirTemp("", "read-only") // the parent of t.TempDir is private
	must(t, err)
	defer os.RemoveAll(dir)
	defer os.Chmod(dir, 0o700)
	must(t, os.WriteFile(filepath.Join(dir, fileName), contents(t, filepath.Join(sampleDir(t), fileName)), 0o444))
	must(t, os.Chmod(dir, 0o555))
	runChild(t, child(t, dir))
}

func TestFullDisk(t *testing.T) {
	long := play.Saved{ID: "long", Log: []engine.Move{engine.Move(strings.Repeat("x", quota/2))}}
	if dir := inChild(t); dir != "" {
		// A limit on file size refuses writes as a full disk does, to root too.
		var limit syscall.Rlimit
		must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
		must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 64 << 10, Max: limit.Max}))
		s := OpenClass(dir)
		p := loaded(s, "bob")
		p.SaveGame(long)
		eventually(t, "the trouble shows, to other processes too", func() bool { return p.Trouble() != nil && Stale(dir) })
		if _, ok := p.Game("long"); !ok {
			t.Error("the game did not go on")
		}
		must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
		eventually(t, "saving resumes by itself", func() bool { return p.Trouble() == nil && !Stale(dir) })
		return // without Close
	}
	dir := sampleDir(t)
	runChild(t, child(t, dir))
	checkSamples(t, dir)
	if game, _ := reopen(t, dir, "bob").Game("long"); len(game.Log) != 1 || game.Log[0] != long.Log[0] {
		t.Error("what was played while the disk was full is lost")
	}
}
