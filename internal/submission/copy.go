package submission

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// The files that say what to run.
const (
	SearchFile  = "search.py"
	CommandFile = "command.txt"
)

// renamed matches what browsers, file managers, Notepad and Canvas add to a name.
var renamed = source.Pattern(`(?i)^(.+?)(?: ?\(\d+\)|-\d+|(?: -)? (?:copy|副本)(?: \d+)?)*(\.\w+?)(?:\.txt|\.py)?$`)

// plainName undoes the renaming of a file.
func plainName(name string) string { return renamed().ReplaceAllString(name, "$1$2") }

func isCalled(name, want string) bool { return strings.EqualFold(plainName(path.Base(name)), want) }

func isMain(name string) bool { return isCalled(name, SearchFile) || isCalled(name, CommandFile) }

// CopyTo fills an empty folder with the work, so that [SearchFile] or [CommandFile] is
// at its top. It returns which of them to run. isAnswer knows the code of a search.py
// that has been given another name, such as hw1.py.
func (s *Submission) CopyTo(dir string, isAnswer func(code []byte) bool) (run string, err error) {
	files, main, err := s.locate(isAnswer)
	if err != nil {
		return "", err
	}
	files = within(files, path.Dir(main.name))
	if err := checkSize(files); err != nil {
		return "", err
	}
	run = SearchFile
	if isCalled(main.name, CommandFile) {
		run = CommandFile
	}
	main.name = run
	return run, write(dir, slices.Concat([]file{main}, files, s.aliases(files)))
}

// ReadMain returns the contents of the file that [Submission.CopyTo] would choose to run.
func (s *Submission) ReadMain(isAnswer func(code []byte) bool) ([]byte, error) {
	_, main, err := s.locate(isAnswer)
	if err != nil {
		return nil, err
	}
	return main.read()
}

// aliases give a download's files their first names back, which the code knows them by.
func (s *Submission) aliases(files []file) (aliases []file) {
	for _, f := range files {
		if plain := plainName(f.name); s.ID != "" && plain != f.name && !strings.Contains(f.name, "/") {
			f.name = plain
			aliases = append(aliases, f)
		}
	}
	return aliases
}

// locate finds the file to run, and opens zip files until it has.
func (s *Submission) locate(isAnswer func([]byte) bool) ([]file, file, error) {
	var files []file
	for _, list := range s.parts {
		part, err := list()
		if err != nil {
			return nil, file{}, err
		}
		files = append(files, part...)
	}
	for nesting := 0; ; nesting++ {
		if found := matching(files, func(f file) bool { return isMain(f.name) }); len(found) > 0 {
			main, err := s.choose(found)
			return files, main, err
		}
		err := checkSize(files)
		if err != nil {
			return nil, file{}, err
		}
		if nesting == maxNesting || !slices.ContainsFunc(files, func(f file) bool { return isZip(f.name) }) {
			break
		}
		if files, err = openZips(files); err != nil {
			return nil, file{}, err
		}
	}
	found := matching(files, func(f file) bool {
		if !strings.EqualFold(path.Ext(f.name), ".py") {
			return false
		}
		code, _ := f.read()
		return isAnswer(code)
	})
	switch {
	case len(files) == 0:
		return nil, file{}, i18n.Errorf("there is no search.py, nor any other file")
	case len(found) == 0:
		return nil, file{}, i18n.Errorf("there is no search.py, only %s", someNames(files))
	}
	main, err := s.choose(found)
	return files, main, err
}

func matching(files []file, matches func(file) bool) []file {
	return slices.DeleteFunc(slices.Clone(files), func(f file) bool { return !matches(f) })
}

// choose takes the file nearest to the top. Between two that differ it does not guess.
func (s *Submission) choose(found []file) (file, error) {
	depth := func(f file) int { return strings.Count(f.name, "/") }
	least := depth(slices.MinFunc(found, func(a, b file) int { return depth(a) - depth(b) }))
	found = matching(found, func(f file) bool { return depth(f) == least })
	doubt := i18n.Errorf("it is not clear which to mark of %s", someNames(found))
	prefer := func(better func(file) bool) {
		if some := matching(found, better); len(some) > 0 {
			found = some
		}
	}
	if slices.ContainsFunc(found, func(f file) bool { return path.Dir(f.name) != path.Dir(found[0].name) }) {
		if s.ID == "" {
			return file{}, i18n.Errorf("%v; for a class, name each student's folder, as in class/*", doubt)
		}
	} else {
		prefer(func(f file) bool { return isCalled(f.name, CommandFile) })
	}
	if s.Folder { // its owner can see which file is which
		prefer(func(f file) bool { return f.name == SearchFile || f.name == CommandFile })
	}
	if err := checkSize(found); err != nil {
		return file{}, err
	}
	first, err := found[0].read()
	for _, f := range found[1:] {
		if other, _ := f.read(); !bytes.Equal(first, other) {
			return file{}, doubt
		}
	}
	return found[0], err
}

func someNames(files []file) string {
	const most = 4
	var names []string
	for _, f := range files[:min(len(files), most)] {
		names = append(names, f.name)
	}
	if len(files) > most {
		names = append(names, "...")
	}
	return strings.Join(names, ", ")
}

// write keeps the first of two files that have one name.
func write(dir string, files []file) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, f := range files {
		if err := writeFile(root, f); err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return nil
}

func writeFile(root *os.Root, f file) error {
	if err := root.MkdirAll(path.Dir(f.name), 0o700); err != nil {
		return err
	}
	mode := fs.FileMode(0o600)
	if f.executable {
		mode = 0o700
	}
	out, err := root.OpenFile(f.name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	return errors.Join(f.copyTo(out), out.Close())
}
