// Package cast says what kind of sliding puzzle a layout is, and what its pieces are called.
package cast

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
)

// persona is someone from the Romance of the Three Kingdoms.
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

func personaNamed(name string) int {
	if name == "" {
		return -1
	}
	squeezed := strings.ReplaceAll(name, " ", "")
	return slices.IndexFunc(personas[:], func(p persona) bool {
		return squeezed == p.chinese || squeezed == p.traditional ||
			name[0] < utf8.RuneSelf && strings.EqualFold(squeezed, strings.ReplaceAll(p.english, " ", ""))
	})
}

// Actor is the part that a piece plays.
type Actor struct {
	Chinese, English string
	// Nameless says that the name is a common noun, not worth writing on the piece.
	Nameless bool
	// General numbers the generals of the Romance from 1, and is 0 for anyone else.
	General int
	// Label is the piece's letter, and suffix is that too if its name is not enough
	// in a sentence.
	Label, suffix string
}

// In names the piece for a sentence.
func (a Actor) In(lang i18n.Lang) string {
	return strings.TrimSpace(lang.Either(a.English, a.Chinese) + " " + a.suffix)
}

// Famous reports whether the piece is Cao Cao or one of the generals of the Romance.
func (a Actor) Famous() bool { return a.General > 0 || a.Chinese == personas[caoCao].chinese }

// Within is In for the middle of a sentence, where a common noun has no capital.
func (a Actor) Within(lang i18n.Lang) string {
	switch name := a.In(lang); {
	case lang == i18n.Chinese && name[len(name)-1] < utf8.RuneSelf:
		return name + " " // between the letter and the next character
	case lang == i18n.Chinese || !a.Nameless && a.English != personas[soldier].english:
		return name
	case a.English == redCar.English:
		return "the " + strings.ToLower(name)
	default:
		return strings.ToLower(name[:1]) + name[1:]
	}
}

var redCar = Actor{Chinese: "红车", English: "Red car", Nameless: true}

// Of names a layout's pieces. It looks at their order and shape and never their place,
// so nobody changes in play.
func Of(l klotski.Layout) []Actor {
	cast, kind := make([]Actor, len(l.Pieces)), KindOf(l)
	if kind == Kingdoms {
		castKingdoms(l, cast)
	} else {
		for i, piece := range l.Pieces {
			cast[i] = thing(l, kind, piece)
		}
	}
	namesakes := map[string]int{}
	for _, a := range cast {
		namesakes[a.Chinese]++
	}
	for i, a := range cast {
		cast[i].Label = klotski.Label(l.Pieces[i].Letter)
		if namesakes[a.Chinese] > 1 || a.Nameless && a != redCar {
			cast[i].suffix = cast[i].Label
		}
	}
	return cast
}

func castKingdoms(l klotski.Layout, cast []Actor) {
	var taken [len(personas)]bool
	give := func(i, part int) {
		taken[part] = true
		cast[i] = Actor{Chinese: personas[part].chinese, English: personas[part].english, General: max(1+part-guanYu, 0)}
	}
	for i, piece := range l.Pieces {
		cast[i] = Actor{Chinese: piece.Name, English: piece.Name}
		if part := personaNamed(piece.Name); part >= 0 {
			give(i, part)
		}
	}
	for i, piece := range l.Pieces {
		switch {
		case piece.Name != "":
		case piece.Letter == l.Hero().Piece && !taken[caoCao]:
			give(i, caoCao)
		case Single(piece):
			give(i, soldier)
		case piece.Height == 1 && !taken[guanYu]:
			give(i, guanYu)
		}
	}
	for i := range l.Pieces {
		// Guan Yu lies across if he can, so he stands in only after the other four.
		upright, anyone := slices.Index(taken[guanYu+1:guanYu+5], false), slices.Index(taken[guanYu:], false)
		switch {
		case cast[i].Chinese != "":
		case upright >= 0:
			give(i, guanYu+1+upright)
		case anyone >= 0:
			give(i, guanYu+anyone)
		default:
			cast[i] = Actor{Chinese: "将", English: "General"}
		}
	}
}

// thing casts a tile, a car or a plain block.
func thing(l klotski.Layout, kind Kind, piece klotski.Piece) Actor {
	switch {
	case kind == Numbers:
		return Actor{Chinese: "数字", English: "Tile", Nameless: true}
	case piece.Name != "":
		return Actor{Chinese: piece.Name, English: piece.Name}
	case kind != Traffic || !Drives(l, piece):
		return Actor{Chinese: "棋子", English: "Piece", Nameless: true}
	case piece.Letter == l.Hero().Piece:
		return redCar
	case IsTruck(piece):
		return Actor{Chinese: "卡车", English: "Truck", Nameless: true}
	}
	return Actor{Chinese: "轿车", English: "Car", Nameless: true}
}

// Mover returns who makes a move, and his path, which is empty if the move names nobody.
func Mover(l klotski.Layout, move engine.Move) (who Actor, path string) {
	slide, _ := klotski.ParseSlide(move)
	i := l.Index(slide.Piece)
	if i < 0 {
		return Actor{}, ""
	}
	return Of(l)[i], slide.Path
}
