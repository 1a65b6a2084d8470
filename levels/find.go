package levels

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"puzzlescope/internal/i18n"
	"puzzlescope/levels/internal/source"
)

// Finder looks up a LEVEL argument. The zero value finds only what needs no
// file: built-in names, board IDs and boards written on one line.
type Finder struct {
	ReadOptions
	// Stdin is what "-" reads. If it is nil, "-" is refused.
	Stdin io.Reader
	// Open opens a file. If it is nil, paths are refused.
	Open func(path string) (io.ReadCloser, error)
}

// Find returns the level that an argument stands for. It tries, in order: "-",
// a built-in name, a board ID, a file, and a board on one line. Its errors do
// not repeat the argument.
func (f Finder) Find(arg string) (Level, []Note, error) {
	if arg == "-" {
		if f.Stdin == nil {
			return Level{}, nil, i18n.Errorf("there is no standard input to read a level from")
		}
		return Read(f.Stdin, f.ReadOptions)
	}
	if l, ok := Builtin(arg); ok {
		l, err := f.apply(l)
		return l, nil, err
	}
	if l, err := ParseID(arg); err == nil {
		l, err = f.apply(l)
		return l, nil, err
	}
	if f.Open != nil {
		file, err := f.Open(arg)
		if err == nil {
			defer file.Close()
			l, notes, err := Read(file, f.ReadOptions)
			return l, notes, withoutPath(err)
		}
		// A board can be too long, or have the wrong characters, to be a file's name.
		if errors.Is(err, fs.ErrPermission) {
			return Level{}, nil, withoutPath(err)
		}
	}
	if !strings.Contains(arg, "\n") && named(arg) {
		return Level{}, nil, f.notFound(arg)
	}
	l, notes, err := Read(strings.NewReader(arg), f.ReadOptions)
	// With --game, any word would pass for a lone tube.
	if err == nil && !strings.Contains(l.Start.String(), "/") && !boardLike(arg) && !strings.Contains(arg, " ") {
		return Level{}, nil, f.notFound(arg)
	}
	if _, _, isID := idPrefix(arg); err != nil && !isID && !boardLike(arg) {
		err = f.notFound(arg)
	}
	return l, notes, err
}

func withoutPath(err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		return i18n.Errorf("cannot read it: %v", fault.Err)
	}
	return err
}

// named recognises what can only be the name of a file or a level, although
// "usr/bin" would pass for two tubes and "12" for a Klotski code.
func named(arg string) bool {
	return slices.Contains([]string{".txt", ".json", ".csv", ".tsv"}, strings.ToLower(path.Ext(arg))) ||
		len(arg) <= 5 && strings.Trim(strings.ToLower(arg), "0123456789abcdef") == "" || arg[0] == '/' || arg[0] == '~' ||
		strings.Count(arg, "/") == 1 && !strings.ContainsAny(arg, " ,;|") && !repeatsLetters(arg)
}

func repeatsLetters(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return strings.Count(text, string(r)) > 1 })
}

// boardLike reports whether an argument that failed to read was meant as a board.
func boardLike(arg string) bool {
	if strings.ContainsAny(arg, "|[{\n") || len(arg) == 20 && !strings.ContainsAny(arg, "-/") || len(arg) > 5 && strings.Trim(arg, "0123456789ABCDEF") == "" {
		return true
	}
	parts := strings.Split(arg, "/")
	alike := slices.DeleteFunc(slices.Clone(parts), func(p string) bool { return len(p) != len(parts[0]) })
	return len(parts) > 1 && (strings.ContainsAny(arg, " ,") || len(parts) > 2 && 2*len(alike) > len(parts) && parts[0] != "..")
}

func (f Finder) notFound(arg string) error {
	for _, pack := range Packs() {
		for _, l := range pack.Levels {
			if len(arg) > 3 && source.Near(strings.ToLower(arg), l.Key) {
				return i18n.Errorf("there is no such level; did you mean %q?", l.Key)
			}
		}
	}
	if f.Open == nil {
		return i18n.Errorf("this is no built-in level, board ID or board, and files cannot be opened here; send one to standard input with \"-\"")
	}
	return i18n.Errorf("there is no such file or level; \"puzzlescope levels\" lists the built-in ones")
}
