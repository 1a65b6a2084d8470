package klotskiview

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"puzzlescope/engine/klotski"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/view/board"
)

// persona is someone from the Romance of the Three Kingdoms.
type persona struct {
	chinese, english string
	traditional      string
	key              string // the pick key that is easiest to remember
}

// The first of the personas. The rest are generals, in the order of casting.
const (
	caoCao = iota
	soldier
	guanYu
)

var personas = [...]persona{
	{"曹操", "Cao Cao", "曹操", "c"},
	{"卒", "Soldier", "兵", ""},
	{"关羽", "Guan Yu", "關羽", "g"},
	{"张飞", "Zhang Fei", "張飛", "z"},
	{"赵云", "Zhao Yun", "趙雲", "a"},
	{"马超", "Ma Chao", "馬超", "m"},
	{"黄忠", "Huang Zhong", "黃忠", "h"},
	{"魏延", "Wei Yan", "魏延", "w"},
	{"姜维", "Jiang Wei", "姜維", "j"},
	{"廖化", "Liao Hua", "廖化", "l"},
	{"关平", "Guan Ping", "關平", "p"},
	{"马岱", "Ma Dai", "馬岱", "d"},
	{"周仓", "Zhou Cang", "周倉", ""},
	{"严颜", "Yan Yan", "嚴顏", ""},
	{"王平", "Wang Ping", "王平", ""},
}

// actor is the part that a piece plays.
type actor struct {
	persona
	// suffix tells apart pieces of one name in a sentence, as their keys do on
	// the board. It is empty if the name is enough.
	suffix string
}

func (a actor) called(lang i18n.Lang) string {
	if lang == i18n.Chinese {
		return a.chinese + a.suffix
	}
	return strings.TrimSpace(a.english + " " + a.suffix)
}

// castFor names a layout's pieces and gives them keys. It looks at their order
// and shape and never their place, so nobody changes name in play.
func castFor(l klotski.Layout) []actor {
	cast := make([]actor, len(l.Pieces))
	var taken [len(personas)]bool
	give := func(i, part int) { cast[i].persona, taken[part] = personas[part], true }
	for i, piece := range l.Pieces {
		if part := personaNamed(piece.Name); part >= 0 {
			give(i, part)
		} else {
			cast[i].chinese, cast[i].english = piece.Name, piece.Name
		}
	}
	for i, piece := range l.Pieces {
		switch {
		case piece.Name != "":
		case piece.Letter == l.Hero && !taken[caoCao]:
			give(i, caoCao)
		case piece.Height == 1 && piece.Width == 1:
			give(i, soldier)
		case piece.Height == 1 && !taken[guanYu]:
			give(i, guanYu)
		}
	}
	for i := range cast {
		if cast[i].chinese != "" {
			continue
		}
		// Guan Yu lies across if he can, so he stands in only after the other four.
		if free := slices.Index(taken[guanYu+1:guanYu+5], false); free >= 0 {
			give(i, guanYu+1+free)
		} else if free := slices.Index(taken[guanYu:], false); free >= 0 {
			give(i, guanYu+free)
		} else {
			cast[i].persona = persona{chinese: "将", english: "General"}
		}
	}
	giveKeys(cast)
	for i := range cast {
		namesake := func(a actor) bool { return a.chinese == cast[i].chinese }
		if slices.ContainsFunc(cast[:i], namesake) || slices.ContainsFunc(cast[i+1:], namesake) {
			if cast[i].suffix = cast[i].key; cast[i].key == "" {
				cast[i].suffix = strconv.Itoa(i + 1)
			}
		}
	}
	return cast
}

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

// giveKeys lets the named keep their own keys, and deals out what is left.
func giveKeys(cast []actor) {
	free := board.PickKeys
	for i := range cast {
		if !strings.Contains(free, cast[i].key) {
			cast[i].key = ""
		}
		if cast[i].key != "" {
			free = strings.Replace(free, cast[i].key, "", 1)
		}
	}
	for i := range cast {
		if cast[i].key == "" && free != "" {
			cast[i].key, free = free[:1], free[1:]
		}
	}
}
