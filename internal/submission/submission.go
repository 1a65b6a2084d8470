// Package submission finds students' work in folders, in zip files and in the downloads
// of Canvas and Moodle, and copies each student's out.
package submission

import (
	"archive/zip"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"puzzlescope/i18n"
)

// Submission is what one student handed in. Nothing of it is read before [Submission.CopyTo].
type Submission struct {
	// Name is the student's, or the folder's.
	Name string
	Label
	// Path is the folder or file that holds it, and maybe others.
	Path string
	// Folder says that Path is a folder that holds this work alone.
	Folder bool

	parts []func() ([]file, error)
}

// Class is the submissions that some arguments name.
type Class struct {
	Submissions []*Submission
	// Strays are the files that are no student's.
	Strays []string

	archives []io.Closer
	// downloads counts the folders and zip files that were taken for one. None is, if oneEach.
	downloads int
	oneEach   bool
}

// Close lets go of the zip files, after which no submission can be copied.
func (c *Class) Close() {
	for _, archive := range c.archives {
		archive.Close()
	}
}

// Find looks at folders, zip files and patterns. What cannot be read becomes a
// submission that says so, unless it is all that was asked for.
func Find(args ...string) (*Class, error) {
	paths := expand(args)
	c, err := new(Class).find(paths)
	if err == nil && c.mistookDownloads(len(paths)) {
		c.Close()
		return (&Class{oneEach: true}).find(paths)
	}
	return c, err
}

// mistookDownloads reports whether what looked like downloads are students' own folders,
// where a file's name must not decide whose mark it is. They are if most of the paths are
// students' own, or if the downloads outnumber the students in them.
func (c *Class) mistookDownloads(paths int) bool {
	unlabelled := 0
	for _, s := range c.Submissions {
		if s.ID == "" {
			unlabelled++
		}
	}
	return c.downloads > 0 && (2*unlabelled > paths || c.downloads > len(c.Submissions)-unlabelled)
}

func (c *Class) find(paths []string) (*Class, error) {
	for _, path := range paths {
		err := c.add(path)
		if err != nil && len(paths) == 1 {
			return nil, err
		} else if err != nil {
			c.addAlone(path, false, func() ([]file, error) { return nil, err })
		}
	}
	if len(c.Submissions) == 0 {
		c.Close()
		return nil, i18n.Errorf("%s: this is a file; give the folder that holds search.py, or a zip file", paths[0])
	}
	c.tellApart()
	return c, nil
}

// expand does what the shells of Windows leave undone.
func expand(args []string) (paths []string) {
	for _, arg := range args {
		var matches []string
		if _, err := os.Lstat(arg); err != nil {
			matches, _ = filepath.Glob(arg)
			matches = slices.DeleteFunc(matches, func(match string) bool { return strings.HasPrefix(filepath.Base(match), ".") })
		}
		if len(matches) == 0 {
			matches = []string{arg}
		}
		paths = append(paths, matches...)
	}
	return paths
}

func (c *Class) add(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return i18n.Errorf("there is no folder %q; \"puzzlescope homework DIR\" makes one", path)
	} else if err != nil {
		return err
	}
	name := baseName(path)
	switch entry, labelled := readLabel(name, info.IsDir()); {
	case name == macLitter:
		c.Strays = append(c.Strays, path)
	case labelled:
		c.addEntry(path, entry, info.IsDir())
	case info.IsDir():
		return c.addFolder(path)
	case isZip(name):
		return c.addZip(path)
	case strings.EqualFold(name, SearchFile):
		return c.addFolder(filepath.Dir(path))
	case isMain(name):
		c.addAlone(path, false, func() ([]file, error) { return listFile(path, name) })
	default:
		c.Strays = append(c.Strays, path)
	}
	return nil
}

func baseName(path string) string {
	whole, _ := filepath.Abs(path)
	return filepath.Base(cmp.Or(whole, path))
}

func (c *Class) addAlone(path string, folder bool, list func() ([]file, error)) {
	name := baseName(path)
	if !folder && isZip(name) {
		name = name[:len(name)-len(".zip")]
	}
	c.Submissions = append(c.Submissions, &Submission{Name: name, Path: path, Folder: folder, parts: []func() ([]file, error){list}})
}

func (c *Class) addFolder(dir string) error {
	top, entries, err := unwrapFolder(dir)
	if err != nil {
		return err
	}
	var names []string
	for _, e := range entries {
		names = append(names, e.Name()+map[bool]string{true: "/"}[e.IsDir()])
	}
	if c.oneEach || !isDownload(names) {
		c.addAlone(dir, true, func() ([]file, error) { return listFolder(dir) })
		return nil
	}
	c.downloads++
	for _, e := range entries {
		path := filepath.Join(top, e.Name())
		if entry, labelled := readLabel(e.Name(), e.IsDir()); labelled {
			c.addEntry(path, entry, e.IsDir())
		} else if e.Name() != indexFile {
			c.Strays = append(c.Strays, path)
		}
	}
	return nil
}

// unwrapFolder lists a folder, or the one folder within it that unpacking often adds.
func unwrapFolder(dir string) (string, []fs.DirEntry, error) {
	entries, err := os.ReadDir(dir)
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return isLitter(e.Name()) })
	if len(entries) == 1 && entries[0].IsDir() {
		if _, labelled := readLabel(entries[0].Name(), true); !labelled {
			return unwrapFolder(filepath.Join(dir, entries[0].Name()))
		}
	}
	return dir, entries, err
}

// addEntry adds a file or folder of a download that has been unpacked.
func (c *Class) addEntry(path string, e entry, folder bool) {
	s := c.student(e, path)
	s.parts = append(s.parts, func() ([]file, error) {
		if folder {
			return listFolder(path)
		}
		return listFile(path, e.file)
	})
}

func (c *Class) addZip(name string) error {
	archive, err := zip.OpenReader(name)
	if err != nil {
		return i18n.Errorf("%s cannot be unpacked: %v", name, err)
	}
	c.archives = append(c.archives, archive)
	files := listZip(&archive.Reader, "")
	inner := unwrapFiles(files)
	var names []string
	for _, f := range inner {
		names = append(names, strings.SplitAfter(f.name, "/")[0])
	}
	if c.oneEach || !isDownload(slices.Compact(names)) {
		c.addAlone(name, false, func() ([]file, error) { return files, nil })
		return nil
	}
	c.downloads++
	for _, f := range inner {
		top, below, folder := strings.Cut(f.name, "/")
		if e, labelled := readLabel(top, folder); labelled {
			f.name = cmp.Or(below, e.file, top)
			s := c.student(e, name)
			s.parts = append(s.parts, func() ([]file, error) { return []file{f}, nil })
		} else if f.name != indexFile {
			c.Strays = append(c.Strays, path.Join(name, f.name))
		}
	}
	return nil
}

// unwrapFiles is [unwrapFolder] for the files of an archive.
func unwrapFiles(files []file) []file {
	if len(files) == 0 {
		return nil
	}
	top, _, _ := strings.Cut(files[0].name, "/")
	_, labelled := readLabel(top, true)
	if inner := within(files, top); !labelled && len(inner) == len(files) {
		return unwrapFiles(inner)
	}
	return files
}

// student returns the submission that an entry of a download belongs to.
func (c *Class) student(e entry, path string) *Submission {
	for _, s := range slices.Backward(c.Submissions) {
		if s.System == e.System && s.ID == e.ID {
			s.Late = s.Late || e.Late
			return s
		}
	}
	s := &Submission{Name: e.student, Label: e.Label, Path: path}
	c.Submissions = append(c.Submissions, s)
	return s
}

// tellApart gives folders that have one name their paths instead.
func (c *Class) tellApart() {
	times := map[string]int{}
	for _, s := range c.Submissions {
		times[s.Name]++
	}
	for _, s := range c.Submissions {
		if times[s.Name] > 1 && s.ID == "" {
			s.Name = filepath.Clean(s.Path)
		}
	}
}
