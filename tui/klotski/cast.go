package klotski

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/tui/board"
	"puzzlescope/tui/theme"
)

// persona is what a piece is called: someone from the Romance of the Three
// Kingdoms, or just a car.
type persona struct{ chinese, english, traditional string }

// The first of the personas. The rest are generals, in the order of casting.
const (
	caoCao = iota
	soldier
	guanYu
)

var personas = [...]persona{
	{"曹操", "Cao Cao", "曹操"},
	{"卒", "Soldier", "兵"},
	{"关羽", "Guan Yu", "關羽"},
	{"张飞", "Zhang Fei", "張飛"},
	{"赵云", "Zhao Yun", "趙雲"},
	{"马超", "Ma Chao", "馬超"},
	{"黄忠", "Huang Zhong", "黃忠"},
	{"魏延", "Wei Yan", "魏延"},
	{"姜维", "Jiang Wei", "姜維"},
	{"廖化", "Liao Hua", "廖化"},
	{"关平", "Guan Ping", "關平"},
	{"马岱", "Ma Dai", "馬岱"},
	{"周仓", "Zhou Cang", "周倉"},
	{"严颜", "Yan Yan", "嚴顏"},
	{"王平", "Wang Ping", "王平"},
}

// actor is the part that a piece plays.
type actor struct {
	persona
	// nameless says that the persona is a common noun, not worth writing on the piece.
	nameless bool
	// label is the piece's letter, and suffix is that too if its name is not enough
	// in a sentence.
	label, suffix string
	hue           theme.Colour
	// keys holds the keys that pick it, and cue is the label with whatever more a
	// player must know to press one.
	keys, cue string
}

func (a actor) called(lang i18n.Lang) string {
	return strings.TrimSpace(lang.Either(a.english, a.chinese) + " " + a.suffix)
}

// castFor gives a layout's pieces names, colours and keys. It looks at their order
// and shape and never their place, so nobody changes in play.
func castFor(l klotski.Layout) []actor {
	cast := make([]actor, len(l.Pieces))
	k := kindOf(l)
	if k == kingdoms {
		castKingdoms(l, cast)
	} else {
		castThings(l, k, cast)
	}
	namesakes := map[string]int{}
	for _, a := range cast {
		namesakes[a.chinese]++
	}
	for i, piece := range l.Pieces {
		a := &cast[i]
		a.label = klotski.Label(piece.Letter)
		if namesakes[a.chinese] > 1 || a.nameless && a.hue != carRed {
			a.suffix = a.label
		}
	}
	giveKeys(l, cast)
	return cast
}

func castKingdoms(l klotski.Layout, cast []actor) {
	var taken [len(personas)]bool
	give := func(i, part int) {
		cast[i].persona, taken[part] = personas[part], true
		if part >= guanYu {
			cast[i].hue = robes[(part-guanYu)%len(robes)]
		}
	}
	for i, piece := range l.Pieces {
		cast[i].hue = robes[i%len(robes)]
		if part := personaNamed(piece.Name); part >= 0 {
			give(i, part)
		} else {
			cast[i].chinese, cast[i].english = piece.Name, piece.Name
		}
	}
	for i, piece := range l.Pieces {
		switch {
		case piece.Name != "":
		case piece.Letter == l.Hero().Piece && !taken[caoCao]:
			give(i, caoCao)
		case single(piece):
			give(i, soldier)
		case piece.Height == 1 && !taken[guanYu]:
			give(i, guanYu)
		}
	}
	for i, piece := range l.Pieces {
		// Guan Yu lies across if he can, so he stands in only after the other four.
		upright, anyone := slices.Index(taken[guanYu+1:guanYu+5], false), slices.Index(taken[guanYu:], false)
		switch {
		case cast[i].chinese != "":
		case upright >= 0:
			give(i, guanYu+1+upright)
		case anyone >= 0:
			give(i, guanYu+anyone)
		default:
			cast[i].persona = persona{chinese: "将", english: "General"}
		}
		if piece.Letter == l.Hero().Piece {
			cast[i].hue = heroRed
		} else if single(piece) {
			cast[i].hue = woods[0]
		}
	}
}

// castThings casts cars, tiles and plain blocks. Where the goal has several pieces,
// only those are coloured, and those that are alike share a colour.
func castThings(l klotski.Layout, k kind, cast []actor) {
	if k == numbers {
		for i := range cast {
			cast[i] = actor{persona: persona{chinese: "数字", english: "Tile"}, nameless: true, hue: tileAway}
		}
		return
	}
	goal, used := l.Homes(), 0
	for i, piece := range l.Pieces {
		a := actor{persona: persona{chinese: "棋子", english: "Piece"}, nameless: true, hue: woods[i%len(woods)]}
		part := slices.IndexFunc(goal, func(home klotski.Piece) bool { return alike(l, piece, home) })
		switch car := k == traffic && drives(l, piece); {
		case car && piece.Letter == l.Hero().Piece:
			a.chinese, a.english, a.hue = "红车", "Red car", carRed
		case car:
			a.chinese, a.english, a.hue = "轿车", "Car", paints[used%len(paints)]
			if isTruck(piece) {
				a.chinese, a.english = "卡车", "Truck"
			}
			used++
		case part == 0:
			a.hue = heroRed
		case part > 0:
			a.hue = robes[(part+1)%len(robes)]
		case len(goal) <= 1 && !single(piece) && k == shapes:
			a.hue = robes[used%len(robes)]
			used++
		}
		if piece.Name != "" {
			a.chinese, a.english, a.nameless = piece.Name, piece.Name, false
		}
		cast[i] = a
	}
}

func isTruck(p klotski.Piece) bool { return p.Height*p.Width > 2 }

func personaNamed(name string) int {
	if name == "" {
		return none
	}
	squeezed := strings.ReplaceAll(name, " ", "")
	return slices.IndexFunc(personas[:], func(p persona) bool {
		return squeezed == p.chinese || squeezed == p.traditional ||
			name[0] < utf8.RuneSelf && strings.EqualFold(squeezed, strings.ReplaceAll(p.english, " ", ""))
	})
}

// capitals are those that mean nothing else in play.
const capitals = "ABDEGHIJKNOQRSVWXYZ"

// giveKeys lets each piece be picked by its letter, in whichever case is free and is not
// another piece's. One that is left without gets a digit that is nobody's letter.
func giveKeys(l klotski.Layout, cast []actor) {
	labels := map[string]bool{}
	for _, a := range cast {
		labels[a.label] = true
	}
	spare := slices.DeleteFunc(strings.Split("1234567890", ""), func(digit string) bool { return labels[digit] })
	tiles := kindOf(l) == numbers
	for i := range cast {
		a := &cast[i]
		a.cue = a.label
		for _, key := range slices.Compact([]string{strings.ToLower(a.label), strings.ToUpper(a.label)}) {
			if len(key) == 1 && strings.Contains(board.PickKeys+capitals, key) && (key == a.label || !labels[key]) {
				a.keys += key
			}
		}
		switch {
		case tiles:
		case a.keys == "" && len(spare) > 0:
			a.keys, a.cue, spare = spare[0], a.label+":"+spare[0], spare[1:]
		case len(a.keys) == 1 && strings.Contains(capitals, a.keys):
			a.cue = shift + a.label
		}
	}
}

// shift marks a letter that, without Shift, is the key of something else.
const shift = "⇧"
