package student

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"sync"

	"puzzlescope/i18n"
	"puzzlescope/internal/confine"
)

// interpreter is a Python, with the files that it needs to read.
type interpreter struct {
	path  string
	files []string
}

func pythonNames() []string { return []string{"python3", "python", "py"} }

// Python returns the path of Python 3.9 or later, or says what to install.
func Python() (string, error) {
	python, err := findPython()
	return python.path, err
}

var findPython = sync.OnceValues(func() (interpreter, error) {
	names := pythonNames()
	chosen := os.Getenv("PUZZLESCOPE_PYTHON")
	if chosen != "" {
		names = []string{chosen}
	}
	for _, name := range names {
		// Asking passes over Python 2 and Windows's stand-in, and sees through a launcher.
		const ask = "import json, sys; assert sys.version_info >= (3, 9); print(json.dumps([sys.executable, sys.prefix, sys.base_prefix, sys.base_exec_prefix]))"
		answer, err := exec.Command(name, "-I", "-c", ask).Output()
		var paths []string
		if err != nil || json.Unmarshal(answer, &paths) != nil || len(paths) == 0 || paths[0] == "" {
			continue
		}
		python := interpreter{path: paths[0], files: []string{paths[0]}}
		// Not all of a prefix, which may be a home, or a course's folder with a venv in it.
		for _, prefix := range paths[1:] {
			python.files = append(python.files, under(prefix, "lib", "lib64", "pyvenv.cfg")...)
			if strings.Contains(prefix, ".framework/") { // on macOS
				python.files = append(python.files, prefix)
			}
		}
		return python, nil
	}
	if chosen != "" {
		return interpreter{}, i18n.Errorf("PUZZLESCOPE_PYTHON is %q, which is not Python 3.9 or later", chosen)
	}
	return interpreter{}, i18n.Errorf("search.py needs Python 3.9 or later, and none was found; install it from python.org, or with \"apt install python3\", \"brew install python\" or \"winget install Python.Python.3.13\"")
})

// pythonStartsConfined tries Python with no student's code, so that a sandbox that does
// not suit it is never taken for a class that crashes.
var pythonStartsConfined = sync.OnceValue(func() error {
	python, _ := findPython()
	scratch, err := confine.NewScratch()
	if err != nil {
		return err
	}
	defer confine.RemoveScratch(scratch)
	c, err := newCommand(scratch, false)
	if err != nil {
		return err
	}
	c.Args, c.Read = []string{python.path, "-B", "-c", "import json, math; print('ready')"}, python.files
	p, err := run(context.Background(), c, Limits{}.WithDefaults())
	if err == nil {
		ready := p.lines.Scan() && p.lines.Text() == "ready"
		_ = p.end(nil)
		if ready {
			return nil
		}
		err = i18n.Errorf("%v##as it is", lastLines(p.printed.String(), 1)+" ("+p.exit.String()+")")
	}
	return i18n.Errorf("%s does not start in the sandbox: %v; name another Python in PUZZLESCOPE_PYTHON, or give --unconfined", python.path, err)
})
