package student

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/anmitsu/go-shlex"

	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// The files of a student's folder that say what to run.
const (
	searchFile  = "search.py"
	commandFile = "command.txt"
)

// ErrFile is wrapped by the error for a file in place of a folder.
var ErrFile = i18n.Errorf("this is a file; give the folder that holds search.py")

// Program is a student's folder.
type Program struct {
	Dir string
	// command is nil if the folder holds nothing to run, and fault then says why.
	command []string
	env     []string
	fault   error
}

// Open looks at a folder, or at the one that holds a search.py. It fails for what
// is not the student's doing: there is no such folder, or no Python.
func Open(dir string) (*Program, error) {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, i18n.Errorf("there is no folder %q; \"puzzlescope homework DIR\" makes one", dir)
	case err != nil:
		return nil, err
	case !info.IsDir() && info.Name() != searchFile:
		return nil, i18n.Errorf("%s: %v##level", dir, ErrFile)
	case !info.IsDir():
		dir = filepath.Dir(dir)
	}
	p := &Program{Dir: dir}
	switch {
	case isFile(filepath.Join(dir, commandFile)):
		p.command, p.fault = readCommand(filepath.Join(dir, commandFile))
	case isFile(filepath.Join(dir, searchFile)):
		python, err := Python()
		if err != nil {
			return nil, err
		}
		p.command = []string{python, "-B", "-c", bootstrap}
		// With a fixed hash seed, the lab shows the very search that was marked.
		p.env = []string{"PUZZLESCOPE_HELPER=" + kitFile(helperFile), "PYTHONHASHSEED=0", "PYTHONUTF8=1"}
	default:
		p.fault = i18n.Errorf("The folder has no search.py.")
		if deeper, _ := fs.Glob(os.DirFS(dir), "*/"+searchFile); len(deeper) > 0 {
			p.fault = i18n.Errorf("The folder has no search.py of its own, but there is %s.", deeper[0])
		}
	}
	return p, nil
}

// bootstrap runs this release's helper, not the folder's copy. The folder stays off
// the path until the helper has its imports, since a student may have a json.py.
const bootstrap = `import sys, os; sys.path[:] = filter(None, sys.path); exec(compile(os.environ.pop('PUZZLESCOPE_HELPER'), '<helper>', 'exec'))`

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func readCommand(path string) ([]string, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := source.ReadText(file, "")
	if err != nil {
		return nil, i18n.Errorf("%s: %v##level", commandFile, err)
	}
	var commands [][]string
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		// A backslash is part of a Windows path, not an escape.
		words, err := shlex.Split(strings.ReplaceAll(line, `\`, `/`), true)
		if err != nil || len(words) == 0 {
			return nil, i18n.Errorf("command.txt has a quotation mark that is not closed.")
		}
		commands = append(commands, words)
	}
	if len(commands) != 1 {
		return nil, i18n.Errorf("command.txt must hold one command, such as \"node search.js\".")
	}
	return commands[0], nil
}

// Python returns the path of Python 3.9 or later, or says what to install.
var Python = sync.OnceValues(func() (string, error) {
	names := []string{"python3", "python", "py"}
	chosen := os.Getenv("PUZZLESCOPE_PYTHON")
	if chosen != "" {
		names = []string{chosen}
	}
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	for _, name := range names {
		// Asking passes over Python 2 and Windows's stand-in, and sees through a launcher.
		const ask = "import sys; assert sys.version_info >= (3, 9); sys.stdout.buffer.write(sys.executable.encode())"
		path, err := exec.CommandContext(ctx, name, "-I", "-c", ask).Output()
		if err == nil && len(path) > 0 {
			return string(path), nil
		}
	}
	if chosen != "" {
		return "", i18n.Errorf("PUZZLESCOPE_PYTHON is %q, which is not Python 3.9 or later", chosen)
	}
	return "", i18n.Errorf("search.py needs Python 3.9 or later, and none was found; install it from python.org, or with \"apt install python3\", \"brew install python\" or \"winget install Python.Python.3.13\"")
})
