package roster

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"math/big"
	"os"
	"path/filepath"
	"strings"

	"puzzlescope/i18n"
)

const (
	digits = "23456789"
	// Letters are those of a code. No two look alike.
	Letters = digits + "abcdefghjkmnpqrstuvwxyz"
)

// Random returns n random letters of an alphabet.
func Random(alphabet string, n int) string {
	code := make([]byte, n)
	for i := range code {
		at, _ := rand.Int(rand.Reader, big.NewInt(int64(len(alphabet)))) // the system's source never fails
		code[i] = alphabet[at.Int64()]
	}
	return string(code)
}

// newCode returns one such as 7kqm-2xhd. It begins with a digit, so that it is nobody's name.
func newCode(taken map[string]bool) string {
	for {
		code := Random(digits, 1) + Random(Letters, 3) + "-" + Random(Letters, 4)
		if !taken[code] {
			taken[code] = true
			return code
		}
	}
}

// Code returns what was typed in the form of a code, and whether it can be one. Case,
// spaces and the dash do not matter.
func Code(typed string) (string, bool) {
	code := strings.NewReplacer("-", "", " ", "").Replace(strings.ToLower(typed))
	if len(code) != 8 || !strings.Contains(digits, code[:1]) || strings.Trim(code, Letters) != "" {
		return "", false
	}
	return code[:4] + "-" + code[4:], true
}

const codesVersion = 1

// codesFile is codes.json. It also keeps the codes of students who are on other lists.
type codesFile struct {
	Version int               `json:"version"`
	Codes   map[string]string `json:"codes"` // by student ID
}

func (r *Roster) codesPath() string { return filepath.Join(r.Dir, "codes.json") }

func (r *Roster) readCodes() (codesFile, error) {
	var file codesFile
	data, err := os.ReadFile(r.codesPath())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return codesFile{codesVersion, map[string]string{}}, nil
	case err != nil:
		return file, err
	case json.Unmarshal(data, &file) != nil || file.Version != codesVersion || file.Codes == nil:
		return file, i18n.Errorf("%s is damaged, or from a newer version; restore it, or delete it to give everyone a new code", r.codesPath())
	}
	return file, nil
}

// writeCodes leaves the whole new file or the old one, and either is private to the user.
func (r *Roster) writeCodes(file codesFile) error {
	if err := os.MkdirAll(r.Dir, 0o700); err != nil {
		return err
	}
	temp, err := os.CreateTemp(r.Dir, "codes-*")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	if err := errors.Join(json.NewEncoder(temp).Encode(file), temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), r.codesPath())
}
