package server

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	. "puzzlescope/internal/server/sshtest"
)

func TestTheHostKeyLeavesItsFolderAlone(t *testing.T) {
	dir := t.TempDir()
	Must(t, os.Chmod(dir, 0o775))
	before, err := os.Stat(dir)
	Must(t, err)
	_, err = New(Config{Dir: dir})
	Must(t, err)
	if after, _ := os.Stat(dir); after.Mode() != before.Mode() {
		t.Errorf("the mode went from %v to %v", before.Mode(), after.Mode())
	}
}

func TestALostHostKey(t *testing.T) {
	config := Config{Dir: filepath.Join(t.TempDir(), "new")}
	path := filepath.Join(config.Dir, "host_key")
	first, err := New(config)
	Must(t, err)
	Must(t, os.Remove(path))
	second, err := New(config)
	Must(t, err)
	keys, err := readKeys(path + ".pub")
	Must(t, err)
	if second.Fingerprint() == first.Fingerprint() || ssh.FingerprintSHA256(keys[0]) != second.Fingerprint() {
		t.Error("the pair was not replaced")
	}
	Must(t, os.WriteFile(path, []byte("scribble"), 0o600))
	if _, err := New(config); !strings.Contains(fmt.Sprint(err), "delete it") {
		t.Error(err)
	}
}
