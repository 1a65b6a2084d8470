package submission

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"puzzlescope/i18n"
)

// The limits on one student's work, when it is unpacked.
const (
	maxBytes = 256 << 20
	maxFiles = 20_000
	// maxNesting counts zip files within zip files.
	maxNesting = 3
)

// file is a regular file, in a folder or an archive.
type file struct {
	// name has slashes, and stays inside the submission.
	name       string
	size       uint64
	executable bool
	open       func() (io.ReadCloser, error)
}

func (f file) read() ([]byte, error) {
	var data bytes.Buffer
	err := f.copyTo(&data)
	return data.Bytes(), err
}

func (f file) copyTo(w io.Writer) error {
	r, err := f.open()
	if err == nil {
		defer r.Close()
		_, err = io.Copy(w, io.LimitReader(r, maxBytes)) // a zip's reader holds it to its stated size
	}
	if err != nil {
		return i18n.Errorf("%s cannot be unpacked: %v", f.name, err)
	}
	return nil
}

func errTooLarge() error {
	return i18n.Errorf("it unpacks to more than %s or %s files", humanize.IBytes(maxBytes), humanize.Comma(maxFiles))
}

func checkSize(files []file) error {
	var total uint64
	folders := map[string]bool{} // they take room too, and one long name can make thousands
	for _, f := range files {
		total += min(f.size, maxBytes+1)
		for dir := path.Dir(f.name); dir != "." && !folders[dir] && len(folders) <= maxFiles; dir = path.Dir(dir) {
			folders[dir] = true
		}
	}
	if total > maxBytes || len(files)+len(folders) > maxFiles {
		return errTooLarge()
	}
	return nil
}

const macLitter = "__MACOSX"

// isLitter knows the names of what tools leave beside a student's work.
func isLitter(name string) bool {
	return strings.HasPrefix(name, "._") ||
		slices.Contains([]string{macLitter, ".DS_Store", ".git", ".idea", ".ipynb_checkpoints", ".venv", "venv", "site-packages", "__pycache__"}, name)
}

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// listFolder follows a link only to a file inside the folder.
func listFolder(dir string) (files []file, err error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	top := dir + string(filepath.Separator) // the folder itself may be a link
	err = filepath.WalkDir(top, func(whole string, e fs.DirEntry, err error) error {
		name, _ := filepath.Rel(top, whole)
		switch {
		case err != nil || name == ".":
			return err
		case len(files) > maxFiles:
			return errTooLarge()
		case isLitter(e.Name()) && e.IsDir():
			return fs.SkipDir
		case isLitter(e.Name()):
			return nil
		}
		if info, err := root.Stat(name); err == nil && info.Mode().IsRegular() {
			files = append(files, onDisk(dir, name, info))
		}
		return nil
	})
	return files, err
}

// listFile lists one file under another name, unless it is a link.
func listFile(whole, as string) ([]file, error) {
	info, err := os.Lstat(whole)
	if err != nil || !info.Mode().IsRegular() || !filepath.IsLocal(as) {
		return nil, err
	}
	f := onDisk(filepath.Dir(whole), filepath.Base(whole), info)
	f.name = as
	return []file{f}, nil
}

func onDisk(dir, name string, info fs.FileInfo) file {
	open := func() (io.ReadCloser, error) { return os.OpenInRoot(dir, name) }
	return file{filepath.ToSlash(name), uint64(info.Size()), info.Mode()&0o100 != 0, open}
}

// listZip leaves out links, and paths that lead outside.
func listZip(archive *zip.Reader, dir string) (files []file) {
	for _, f := range archive.File {
		// Some tools of Windows write backslashes, and names in the local code page.
		name := strings.ToValidUTF8(strings.ReplaceAll(f.Name, `\`, "/"), "_")
		steps := strings.Split(name, "/")
		outside := steps[0] == "" || slices.Contains(steps, "..")
		if f.Mode().IsRegular() && !outside && !strings.HasSuffix(name, "/") && !slices.ContainsFunc(steps, isLitter) {
			files = append(files, file{path.Join(dir, name), f.UncompressedSize64, f.Mode()&0o100 != 0, f.Open})
		}
	}
	return files
}

// within returns the files below a folder, named from there.
func within(files []file, dir string) (inner []file) {
	if dir == "." {
		return files
	}
	for _, f := range files {
		if name, below := strings.CutPrefix(f.name, dir+"/"); below {
			f.name = name
			inner = append(inner, f)
		}
	}
	return inner
}

// openZips puts a folder of the same name in the place of each zip file.
func openZips(files []file) (opened []file, err error) {
	for _, f := range files {
		if !isZip(f.name) {
			opened = append(opened, f)
			continue
		}
		data, err := f.read()
		if err != nil {
			return nil, err
		}
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return nil, i18n.Errorf("%s cannot be unpacked: %v", f.name, err)
		}
		if opened = append(opened, listZip(archive, f.name)...); len(opened) > maxFiles {
			return nil, errTooLarge()
		}
	}
	return opened, nil
}
