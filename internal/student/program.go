package student

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/anmitsu/go-shlex"

	"puzzlescope/i18n"
	"puzzlescope/internal/confine"
	"puzzlescope/internal/submission"
	"puzzlescope/levels/source"
)

// Program is a student's work, and the rights that it runs with.
type Program struct {
	*submission.Submission
	// Unconfined gives it the user's own rights and environment.
	Unconfined bool
}

// Defines returns those of the tasks that the work has a Python function or class for.
// It runs nothing, and leaves it to the marking to report work that cannot be read.
func (p *Program) Defines(tasks []Task) []Task {
	code, _ := p.ReadMain(definesTask)
	return slices.DeleteFunc(slices.Clone(tasks), func(t Task) bool {
		return !regexp.MustCompile(`(?m)^(?:def|class) +(?i:` + regexp.QuoteMeta(string(t)) + `) *[(:]`).Match(code)
	})
}

// bootstrap runs this release's helper, not the folder's copy. The folder stays off
// the path until the helper has its imports, since a student may have a json.py.
const bootstrap = `import sys, os; sys.path[:] = filter(None, sys.path); exec(compile(os.environ.pop('PUZZLESCOPE_HELPER'), '<helper>', 'exec'))`

// prepare copies the work into a scratch folder, and returns the command that runs it.
func (p *Program) prepare(scratch string) (confine.Command, error) {
	c, err := newCommand(scratch, p.Unconfined)
	if err != nil {
		return c, err
	}
	main, err := p.CopyTo(c.Dir, definesTask)
	switch {
	case err != nil:
	case main == submission.CommandFile:
		err = useCommand(&c)
	default:
		err = useHelper(&c)
	}
	if err == nil && c.Exposes(p.Path) {
		err = i18n.Errorf("it lies among the interpreter's or the system's files, which every student's code can read; move it elsewhere")
	}
	return c, err
}

// newCommand makes the folders and the environment.
func newCommand(scratch string, unconfined bool) (confine.Command, error) {
	c, home := confine.Command{Scratch: scratch, Dir: filepath.Join(scratch, "work"), Unconfined: unconfined}, filepath.Join(scratch, "home")
	c.Env = []string{"PATH=/usr/local/bin:/usr/bin:/bin", "HOME=" + home, "TMPDIR=" + home, "LANG=C.UTF-8"}
	if unconfined {
		c.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool {
			return strings.HasPrefix(setting, "PYTHONHASHSEED=") || strings.HasPrefix(setting, "PYTHONUTF8=")
		})
	}
	// With a fixed hash seed, the lab shows the very search that was marked.
	c.Env = append(c.Env, "PYTHONHASHSEED=0", "PYTHONUTF8=1")
	if err := os.Mkdir(home, 0o700); err != nil {
		return c, err
	}
	return c, os.Mkdir(c.Dir, 0o700)
}

func useHelper(c *confine.Command) error {
	c.Env = append(c.Env, "PUZZLESCOPE_HELPER="+kitFile(helperFile))
	return usePython(c, "-B", "-c", bootstrap)
}

func usePython(c *confine.Command, args ...string) error {
	python, err := findPython()
	if err != nil {
		return err
	}
	c.Args, c.Read = append([]string{python.path}, args...), python.files
	if c.Unconfined {
		return nil
	}
	return pythonStartsConfined()
}

// useCommand follows a command.txt. The student writes that, so only a program on the
// user's own PATH is made readable.
func useCommand(c *confine.Command) error {
	words, err := readCommand(filepath.Join(c.Dir, submission.CommandFile))
	if err != nil {
		return &Failure{Why: err}
	}
	name := filepath.FromSlash(words[0])
	if python, _ := Python(); name == python || slices.Contains(pythonNames(), name) {
		return usePython(c, words[1:]...)
	}
	onPath, err := exec.LookPath(filepath.Base(name))
	switch bare := name == filepath.Base(name); {
	case bare && err != nil:
		return i18n.Errorf("its command.txt needs %.40q, which is not installed here", name)
	case err == nil && (bare || name == onPath):
		name, c.Read = onPath, installation(onPath)
	case !filepath.IsAbs(name):
		name = filepath.Join(c.Dir, name)
		if filepath.IsLocal(words[0]) {
			_ = os.Chmod(name, 0o700) // many zip files do not keep this
		}
	}
	c.Args = append([]string{name}, words[1:]...)
	return nil
}

// installation returns a program, and the libraries that are installed with it.
func installation(program string) []string {
	if target, err := filepath.EvalSymlinks(program); err == nil {
		program = target
	}
	prefix := filepath.Dir(filepath.Dir(program))
	return append(under(prefix, "lib", "lib64", "libexec", "conf"), program)
}

func under(dir string, names ...string) (paths []string) {
	for _, name := range names {
		paths = append(paths, filepath.Join(dir, name))
	}
	return paths
}

func readCommand(path string) ([]string, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := source.ReadText(file, "")
	if err != nil {
		return nil, i18n.Errorf("%s: %v##level", submission.CommandFile, err)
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
