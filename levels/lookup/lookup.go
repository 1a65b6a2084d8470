// Package lookup finds the level that a LEVEL argument, or a pasted line, stands for.
package lookup

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/typo"
)

// Finder looks up a LEVEL argument. The zero value finds only what needs no
// file: built-in names, board IDs and boards written on one line.
type Finder struct {
	levels.ReadOptions
	// Stdin is what "-" reads. If it is nil, "-" is refused.
	Stdin io.Reader
	// Open opens a file. If it is nil, paths are refused.
	Open func(path string) (io.ReadCloser, error)
	// Daily makes a day's puzzle, which takes a search. If it is nil, a [DailyName] is not known.
	Daily func(engine.Game, time.Time) (levels.Level, error)
	// Unseen lets a level have units that nobody has seen.
	Unseen bool
}

var errUnseen = i18n.Errorf("this level has hidden layers (\"?\"), so it cannot be solved or played yet; \"puzzlescope guide\" leads you through uncovering them")

// Find returns the level that an argument stands for. It tries, in order: "-",
// a built-in or daily name, a board ID, a file, and a board on one line. Its errors
// do not repeat the argument.
func (f Finder) Find(arg string) (levels.Level, []i18n.Phrase, error) {
	if arg == "-" {
		if f.Stdin == nil {
			return levels.Level{}, nil, i18n.Errorf("there is no standard input to read a level from")
		}
		return f.Read(f.Stdin)
	}
	if l, ok := levels.Builtin(arg); ok {
		return f.withOptions(l)
	}
	if game, date, ok := dailyNamed(arg); ok && f.Daily != nil {
		return f.daily(game, date)
	}
	if _, err := levels.RestoreID(arg); err == nil {
		return f.Read(strings.NewReader(arg))
	}
	if f.Open != nil {
		file, err := f.Open(arg)
		if err == nil {
			defer file.Close()
			l, notes, err := f.Read(file)
			return l, notes, withoutPath(err)
		}
		// A board can be too long, or have the wrong characters, to be a file's name.
		if errors.Is(err, fs.ErrPermission) || errors.Is(err, context.Canceled) {
			return levels.Level{}, nil, withoutPath(err)
		}
	}
	if !strings.Contains(arg, "\n") && named(arg) && !codeLike(arg) {
		return levels.Level{}, nil, f.notFound(arg)
	}
	f.Typed = !strings.Contains(arg, "\n")
	l, notes, err := f.Read(strings.NewReader(arg))
	if _, open := errors.AsType[*levels.Question](err); open {
		return l, notes, err
	}
	// With --game, any word would pass for a lone tube.
	if err == nil && !strings.Contains(l.Start.String(), "/") && !boardLike(arg) && !strings.Contains(arg, " ") {
		return levels.Level{}, nil, f.notFound(arg)
	}
	if err != nil && !errors.Is(err, errUnseen) && !idLike(arg) && !boardLike(arg) {
		err = f.notFound(arg)
	}
	return l, notes, err
}

// File reads the level in a file, and takes the path for nothing else.
func (f Finder) File(path string) (levels.Level, []i18n.Phrase, error) {
	file, err := f.Open(path)
	if err != nil {
		return levels.Level{}, nil, withoutPath(err)
	}
	defer file.Close()
	return f.Read(file)
}

// Read is [levels.Read], with notes that a screen or a command can translate.
func (f Finder) Read(r io.Reader) (levels.Level, []i18n.Phrase, error) {
	l, notes, err := levels.Read(r, f.ReadOptions)
	if err == nil && !f.Unseen && puzzle.Unseen(l.Start) {
		return levels.Level{}, nil, errUnseen
	}
	if q, open := errors.AsType[*levels.Question](err); open && !f.Unseen && puzzle.Unseen(q.Choices[0].Level.Start) {
		return levels.Level{}, nil, errUnseen
	}
	return l, Phrases(notes), err
}

// Note is a [levels.Note] as a phrase.
type Note levels.Note

// In implements [i18n.Phrase].
func (n Note) In(lang i18n.Lang) string { return levels.Note(n).In(string(lang)) }

// Phrases makes a [Note] of each note.
func Phrases(notes []levels.Note) []i18n.Phrase {
	var phrases []i18n.Phrase
	for _, n := range notes {
		phrases = append(phrases, Note(n))
	}
	return phrases
}

// withOptions holds a level against the game and rule that were asked for.
func (f Finder) withOptions(l levels.Level) (levels.Level, []i18n.Phrase, error) {
	if f.Game == "" && f.Rule == "" && f.Goal == "" && f.Hero == "" && !puzzle.Unseen(l.Start) {
		return l, nil, nil
	}
	ruled, notes, err := f.Read(strings.NewReader(levels.ID(l)))
	l.Start = ruled.Start
	if f.Goal != "" || f.Hero != "" { // it may be another puzzle now
		l.Key, l.Par = "", nil
	}
	return l, notes, err
}

// PreferBuiltin returns the built-in level of a key in place of a stored level with
// an ID, since that knows its pars and its title in each language. It may have been
// played under another rule, and is passed over if it has changed since.
func PreferBuiltin(stored levels.Level, key, id string) levels.Level {
	builtin, ok := levels.Builtin(key)
	if !ok {
		return stored
	}
	var err error
	builtin.Start, err = builtin.Start.WithRule(stored.Start.Rule())
	if err != nil || levels.ID(builtin) != id {
		return stored
	}
	return builtin
}

// idLike recognises a word that begins as a board ID does, such as "water1-".
func idLike(arg string) bool {
	head, _, dashed := strings.Cut(arg, "-")
	game := strings.TrimRight(head, "0123456789")
	return dashed && game != head && slices.Contains(puzzles.Games(), engine.Game(game)) && !strings.ContainsAny(arg, " /\\")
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
	return pictureNamed(arg) || slices.Contains([]string{".txt", ".json", ".csv", ".tsv"}, strings.ToLower(path.Ext(arg))) ||
		len(arg) <= 5 && strings.Trim(strings.ToLower(arg), "0123456789abcdef") == "" || arg[0] == '/' || arg[0] == '~' ||
		strings.Count(arg, "/") == 1 && !strings.ContainsAny(arg, " ,;|") && !repeatsLetters(arg)
}

func repeatsLetters(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return strings.Count(text, string(r)) > 1 })
}

// codeLike tells a short Klotski code from a level's number or a word such as "face".
func codeLike(arg string) bool {
	hex := strings.Trim(strings.ToLower(arg), "0123456789abcdef") == ""
	return hex && strings.ContainsAny(arg, "0123456789") && (len(arg) > 4 || len(arg) > 2 && strings.ContainsAny(arg, "ABCDEFabcdef"))
}

// boardLike reports whether an argument that failed to read was meant as a board.
func boardLike(arg string) bool {
	if strings.ContainsAny(arg, "|[{\n") || len(arg) == 20 && !strings.ContainsAny(arg, "-/") || len(arg) > 5 && strings.Trim(arg, "0123456789ABCDEF") == "" {
		return true
	}
	if slices.ContainsFunc(strings.Fields(arg), func(word string) bool { return len(word) == 36 && strings.Contains(word, "AA") }) {
		return true // a traffic string
	}
	parts := strings.Split(arg, "/")
	// Tubes and rows use a few letters over and over, and paths have no empty tubes.
	letters := slices.Compact(slices.Sorted(slices.Values([]rune(arg))))
	if codeLike(arg) || len(parts) > 1 && (slices.Contains(parts, "-") || 2*len(letters) <= len([]rune(arg)) && len(letters) <= len(parts)+2) {
		return true
	}
	alike := slices.DeleteFunc(slices.Clone(parts), func(p string) bool { return len(p) != len(parts[0]) })
	return len(parts) > 1 && (strings.ContainsAny(arg, " ,") || len(parts) > 2 && 2*len(alike) > len(parts) && parts[0] != "..")
}

func (f Finder) notFound(arg string) error {
	for _, pack := range levels.Packs() {
		for _, l := range pack.Levels {
			if len(arg) > 3 && typo.Near(strings.ToLower(arg), l.Key) {
				return i18n.Errorf("there is no such level; did you mean %q?", l.Key)
			}
		}
	}
	if f.Open == nil && f.Stdin == nil {
		return i18n.Errorf("this is no built-in level, board ID or board")
	}
	if f.Open == nil {
		return i18n.Errorf("this is no built-in level, board ID or board, and files cannot be opened here; send one to standard input with \"-\"")
	}
	return i18n.Errorf("there is no such file or level; \"puzzlescope levels\" lists the built-in ones")
}
