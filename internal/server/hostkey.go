package server

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"

	gossh "golang.org/x/crypto/ssh"

	"puzzlescope/i18n"
)

// hostKey reads the key in a data folder, after making one if there is none. A
// folder that exists keeps its mode, and need not be ours.
func hostKey(dir string, log *slog.Logger) (gossh.Signer, error) {
	path := filepath.Join(dir, "host_key")
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if _, err := os.Stat(path + ".pub"); err == nil {
			log.Warn("host_key is missing, so ssh will warn of a changed key; ssh-keygen -R forgets the old one")
		}
		data, err = writeHostKey(path)
	}
	if err != nil {
		return nil, i18n.Errorf("cannot keep a host key in %s: %v", dir, err)
	}
	key, err := gossh.ParsePrivateKey(data)
	if err != nil {
		return nil, i18n.Errorf("%s is not a usable key (%v); delete it to get a new one", path, err)
	}
	return key, nil
}

// writeHostKey makes a key, and returns the contents of its file.
func writeHostKey(path string) ([]byte, error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := gossh.MarshalPrivateKey(private, "")
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	data := pem.EncodeToMemory(block)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		_ = os.Remove(path) // half a key would stop the next start too
		return nil, err
	}
	if key, err := gossh.NewPublicKey(public); err == nil {
		_ = os.WriteFile(path+".pub", gossh.MarshalAuthorizedKey(key), 0o644) // only for the host's convenience
	}
	return data, nil
}
