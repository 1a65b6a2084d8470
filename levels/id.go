package levels

import (
	"fmt"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/idcode"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/puzzles"
)

// formatVersion is the newest version of level files, snapshots and board IDs.
// Each level is written in the oldest version that can hold it.
const formatVersion = 2

// ID returns the board ID of the level's position after its Moves: one word
// that needs no quoting in a shell, and means the same in every later release.
//
//	water1-p4-rbrbbrbr00-4f
//	     │ │└ the board  └ check digits
//	     │ └ the rule's first letter, and "h" for a mystery level
//	     └ format version
//
// It keeps the rule, the whole board with its colours or pieces, and whether
// layers are hidden. It does not keep the level's name, par or history.
func ID(l Level) string {
	p := l.Position()
	f := puzzles.For(p)
	flags := string(p.Rule()[:1])
	if l.Hidden {
		flags += "h"
	}
	return idcode.Seal(fmt.Sprintf("%s%d-%s%s", f.Game, f.Format.Version(p), flags, f.Format.ID(p)))
}

// ParseID reads what [ID] wrote, in this release or an earlier one. It refuses
// what [Read] would refuse as text, such as colours that do not add up.
func ParseID(id string) (Level, error) {
	l, err := RestoreID(id)
	if err != nil {
		return Level{}, err
	}
	if format, ok := puzzles.For(l.Start).Format.(puzzle.Checker); ok {
		if err := format.Check(l.Start); err != nil {
			return Level{}, err
		}
	}
	return l, nil
}

// RestoreID is [ParseID] for an ID that a program stored, which must open whatever
// it holds. It asks no more of a position than the rule book does.
func RestoreID(id string) (Level, error) {
	mistyped := i18n.Errorf("this board ID is mistyped or cut short")
	f, version, ok := idPrefix(id)
	if !ok {
		return Level{}, i18n.Errorf("this is not a board ID")
	}
	if version > formatVersion {
		return Level{}, errNewer(version)
	}
	unsealed, ok := idcode.Unseal(id)
	_, body, _ := strings.Cut(unsealed, "-")
	if !ok || body == "" {
		return Level{}, mistyped
	}
	board, hidden := strings.CutPrefix(body[1:], "h")
	if p, ok := f.Format.ParseID(board); ok {
		for _, rule := range p.Rules() {
			start, _ := p.WithRule(rule)
			// A position has one ID, so writing it again checks every field.
			if l := (Level{Start: start, Hidden: hidden}); ID(l) == id {
				return l, nil
			}
		}
	}
	return Level{}, mistyped
}

// idPrefix recognises a word that begins as a board ID does.
func idPrefix(word string) (f *puzzle.Descriptor, version int, ok bool) {
	head, _, dashed := strings.Cut(word, "-")
	game := strings.TrimRight(head, "0123456789")
	version, err := strconv.Atoi(head[len(game):])
	f = puzzles.Of(engine.Game(game))
	return f, version, f != nil && dashed && err == nil && !strings.ContainsAny(word, " \t\n/\\")
}

func errNewer(version int) error {
	return i18n.Errorf("this is format version %d, which needs a newer puzzlescope", version)
}
