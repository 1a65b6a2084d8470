package klotski

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels/source"
)

const caoCao = "曹操"

// traditionalName returns the simplified name of the piece that a word stands
// for: the name in either script, or one character of it.
func traditionalName(word string) string {
	switch word {
	case "曹操", "曹", "操":
		return caoCao
	case "关羽", "關羽", "关", "關", "羽":
		return "关羽"
	case "张飞", "張飛", "张", "張", "飞", "飛":
		return "张飞"
	case "赵云", "趙雲", "赵", "趙", "云", "雲":
		return "赵云"
	case "马超", "馬超", "马", "馬", "超":
		return "马超"
	case "黄忠", "黃忠", "黄", "黃", "忠":
		return "黄忠"
	case "卒", "小卒":
		return "卒"
	case "兵", "小兵", "士兵":
		return "兵"
	}
	return ""
}

// isChineseTitle tells a title such as 指挥若定, which is as long as a row, from the names of pieces.
func isChineseTitle(cells []string) bool {
	strange := func(cell string) bool {
		return unicode.Is(unicode.Han, []rune(cell + " ")[0]) && traditionalName(cell) == ""
	}
	return 2*source.Count(cells, strange) >= len(cells) && len(source.Tally(cells)) == len(cells)
}

func isSoldier(symbol string) bool { return symbol == "卒" || symbol == "兵" }

func isCaoCao(word string) bool {
	return traditionalName(word) == caoCao || source.Squeeze(word) == "caocao"
}

// symbolOf gives all the cells of a piece one spelling. Case tells letters
// apart, but not words.
func symbolOf(cell string) string {
	if name := traditionalName(cell); name != "" {
		return name
	}
	if utf8.RuneCountInString(cell) > 1 {
		return strings.ToLower(cell)
	}
	return cell
}

// ownLetter returns the letter that a piece can keep from the file. Other
// symbols would be awkward to type in a move, or would not fit one cell.
func ownLetter(symbol string) (rune, bool) {
	r, size := utf8.DecodeRuneInString(symbol)
	return r, size == len(symbol) && ('1' <= r && r <= '9' || unicode.In(r, unicode.Lu, unicode.Ll) && uniseg.StringWidth(symbol) == 1)
}

// giveLetters gives a free letter to each piece that has none, the hero first.
func giveLetters(pieces []klotski.Piece, hero int) {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz123456789αβγδ"
	all := []rune(letters)
	for n := 10; len(all) < len(pieces); n++ { // only a board beyond 8x8 runs out
		all = append(all, klotski.Tile(n))
	}
	free := slices.DeleteFunc(all, func(r rune) bool {
		return slices.ContainsFunc(pieces, func(p klotski.Piece) bool { return p.Letter == r })
	})
	if pieces[hero].Letter == 0 {
		pieces[hero].Letter, free = free[0], free[1:]
	}
	for i := range pieces {
		if pieces[i].Letter == 0 {
			pieces[i].Letter, free = free[0], free[1:]
		}
	}
}

// applyNames reads the header "names: A=曹操, B=张飞".
func applyNames(pieces []klotski.Piece, header source.Line) error {
	for entry := range strings.FieldsFuncSeq(header.Text, isComma) {
		letter, name, ok := strings.Cut(entry, "=")
		i := slices.IndexFunc(pieces, func(p klotski.Piece) bool { return klotski.Label(p.Letter) == strings.TrimSpace(letter) })
		if !ok || i < 0 {
			return source.Errorf(header.Number, "%q is not a piece's letter, \"=\" and a name", source.Brief(entry))
		}
		pieces[i].Name = source.Brief(name)
	}
	return nil
}
