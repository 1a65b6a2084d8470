// Package keymap is the table of keys. Bindings, key help and the sentences that name
// a key all come from it.
//
// A key has one meaning everywhere. Letters and digits pick a tube, a piece, a colour
// or a place, so a command beside a board that is played on is punctuation or Ctrl.
// The arrows, Enter, Space, Tab, Backspace, Delete and the page keys are not listed:
// they move through, open and rub out whatever a screen shows.
package keymap

import (
	"fmt"
	"strings"

	"puzzlescope/i18n"
)

// Picks are the keys that stand for things, in the order in which tubes take them.
const Picks = "1234567890abcdefghijklmnopqrstuvwxyz"

// Pick returns the one of [Picks] that a key or a label is, in either case.
func Pick(name string) (pick string, ok bool) {
	if pick = strings.ToLower(name); len(name) == 1 && strings.Contains(Picks, pick) {
		return pick, true
	}
	return "", false
}

// Action is a row of the table.
type Action struct {
	// Key is named as Bubble Tea names it.
	Key string
	// Does is its help. It is empty where each screen says what the key acts on.
	Does i18n.Msg
}

// These may be used on any screen, so none is a letter or a digit.
var (
	Help     = Action{"?", "help"}
	Back     = Action{"esc", "back"}
	Quit     = Action{"ctrl+c", "quit"}
	Language = Action{"ctrl+l", "中文##the other language"}
	Theme    = Action{"ctrl+d", "light or dark"}
	Export   = Action{"ctrl+x", "export"}
	CopyID   = Action{"$", "copy board ID"}
	Save     = Action{"ctrl+s", "save"}
	Phone    = Action{"ctrl+u", "phone"}

	Undo     = Action{"ctrl+z", "undo"}
	Redo     = Action{"ctrl+y", "redo"}
	Restart  = Action{"ctrl+r", "restart"}
	Hint     = Action{"ctrl+t", "hint"}
	Next     = Action{"ctrl+n", "next level"}
	Winnable = Action{"=", "can I still win?"}
	Insist   = Action{";", "I am sure"}

	Review = Action{"!", "review##key"}
	Watch  = Action{">", "watch"}
	Lab    = Action{"%", "lab"}
	Map    = Action{"@", "map##key"}
	Edit   = Action{"#", "edit"}

	Class   = Action{"&", "class"}
	Present = Action{":", "present"}
	Follow  = Action{"<", "follow the teacher"}

	Add      = Action{Key: "+"} // a tube, a row, a lane or a set level
	AddSmall = Action{Key: "_"}
	Remove   = Action{Key: "-"}
	Find     = Action{Key: "/"} // a level or a chapter
	Earlier  = Action{Key: "["} // chapter, mistake, layer or colour
	Later    = Action{Key: "]"}

	OtherGame  = Action{Key: `\`}
	Unseen     = Action{"*", "type a hidden ?"}
	Shrink     = Action{Key: "("} // the whole board
	Grow       = Action{Key: ")"}
	ShrinkTube = Action{"{", "this tube shorter"}
	GrowTube   = Action{"}", "this tube taller"}
)

// These are only for screens on which letters pick nothing.
var (
	QuitByLetter = Action{"q", "quit"}
	Copy         = Action{Key: "c"} // the command on offer
	SetLevel     = Action{"S", "set the level"}
	PlayBoard    = Action{"P", "play this board"}

	Slower = Action{Key: "s"}
	Faster = Action{Key: "f"}
	Stop   = Action{"x", "stop searching"}
	GoTo   = Action{Key: "g"}
	Drill  = Action{"y", "your turn##drill"}

	Predict  = Action{"p", "predict"}
	Stride   = Action{"t", "what PgDn and space step by"}
	Scores   = Action{"v", "g, h or f##on the ground"}
	ZoomIn   = Action{Key: "z"}
	ZoomOut  = Action{Key: "Z"}
	NewSlide = Action{"N", "add this moment to a lesson file"}

	Switches      = Action{"o", "switches"}
	Algorithm     = Action{"a", "algorithm##switch"}
	AlgorithmBack = Action{Key: "A"}
	Heuristic     = Action{"h", "heuristic##switch"}
	Weight        = Action{"w", "weight##switch"}
	WeightBack    = Action{Key: "W"}
	Symmetry      = Action{"m", "symmetry##switch"}
	SeenSet       = Action{"d", "seen-set##switch"}
	Prune         = Action{"k", "prune split colours"}
	Bloom         = Action{"B", "Bloom filter"}

	Join       = Action{"j", "draw any shape"}
	Wall       = Action{"b", "block: wall, gate"}
	Hero       = Action{"r", "make it the hero"}
	Exit       = Action{"e", "hero ends here"}
	Pin        = Action{"i", "it must end here"}
	Lengthwise = Action{"l", "lengthwise: cars"}
	Number     = Action{"n", "number tiles##tool"}
	Shuffle    = Action{"u", "shuffle##tiles"}
)

// Is reports whether a press is of the action's key.
func (a Action) Is(press fmt.Stringer) bool { return press.String() == a.Key }

// String names the key in a sentence, as "Ctrl+Z".
func (a Action) String() string { return Spell(a.Label()) }

// Label names the key where room is short, as "^Z".
func (a Action) Label() string {
	if letter, ok := strings.CutPrefix(a.Key, "ctrl+"); ok {
		return "^" + strings.ToUpper(letter)
	}
	return a.Key
}

// Spell writes out a label.
func Spell(label string) string { return strings.Replace(label, "^", "Ctrl+", 1) }
