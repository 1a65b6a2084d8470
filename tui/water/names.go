package water

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"puzzlescope/i18n"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// stock is a colour that has a name.
type stock struct {
	name   i18n.Msg
	symbol byte
	colour theme.Colour
	others string // what else people call it
}

// stocks has a colour for each letter of the alphabet. Colours with no known
// name take them in this order, so the most distinct come first.
var stocks = sync.OnceValue(func() []stock {
	hue := canvas.Hue
	return []stock{
		{"red", 'R', hue(0xe03c42, 167, 9), "r 红 紅 赤 大红 scarlet crimson 🔴 🟥 ❤ ♥ 🍎 🍓"},
		{"blue", 'B', hue(0x3470e8, 26, 12), "b 蓝 藍 兰 🔵 🟦 💙 🫐"},
		{"yellow", 'Y', hue(0xf7d633, 221, 11), "y 黄 黃 lemon 🟡 🟨 💛 🍋 🍌"},
		{"green", 'G', hue(0x26994a, 35, 2), "g 绿 綠 emerald 🟢 🟩 💚 🍀"},
		{"purple", 'P', hue(0x8c45cc, 97, 5), "p 紫 🟣 🟪 💜 🍇"},
		{"orange", 'O', hue(0xf88a26, 208, 3), "o 橙 橘 桔 橘黄 橙黄 🟠 🟧 🧡 🍊"},
		{"cyan", 'C', hue(0x4fd6f0, 81, 14), "c 青 aqua turquoise 🩵"},
		{"pink", 'K', hue(0xf9a0cb, 218, 13), "k 粉 粉红 粉紅 rose 🩷 🌸 🍑"},
		{"lime", 'L', hue(0xa5e036, 149, 10), "l 草绿 黄绿 青柠 lightgreen 浅绿 淺綠 🍏"},
		{"brown", 'N', hue(0x8a5630, 94, 1), "n 棕 褐 咖啡 啡 chocolate 🟤 🟫 🤎"},
		{"grey", 'A', hue(0x8d939c, 246, 8), "gray 灰 🩶"},
		{"teal", 'T', hue(0x0f8288, 30, 6), "t 青绿 蓝绿"},
		{"white", 'W', hue(0xf6f2e7, 230, 15), "w 白 ivory ⚪ ⬜ 🤍"},
		{"magenta", 'M', hue(0xd42aa0, 163, 13), "m 洋红 品红 玫红 紫红 fuchsia"},
		{"navy", 'D', hue(0x23338f, 18, 4), "藏青 darkblue 深蓝 深藍"},
		{"olive", 'E', hue(0x7c8020, 100, 3), "橄榄 橄榄绿 军绿"},
		{"violet", 'V', hue(0xb795f5, 141, 13), "v 紫罗兰 lavender lilac lightpurple 浅紫 淡紫"},
		{"maroon", 'Z', hue(0x801c38, 88, 1), "栗 酒红 burgundy wine darkred 深红"},
		{"mint", 'H', hue(0xa8f0cc, 158, 10), "薄荷 薄荷绿"},
		{"coral", 'F', hue(0xff8672, 210, 9), "珊瑚 salmon peach"},
		{"sky", 'S', hue(0x9ac4f7, 153, 14), "天蓝 天藍 skyblue lightblue 浅蓝 淺藍"},
		{"gold", 'J', hue(0xcc9d14, 178, 3), "金 金黄 amber"},
		{"indigo", 'I', hue(0x5140b5, 55, 4), "靛 靛蓝"},
		{"beige", 'U', hue(0xdcc69a, 180, 7), "米 米黄 tan cream khaki"},
		{"black", 'X', hue(0x0a0a0d, 16, 0), "黑 ⚫ ⬛ 🖤"},
		{"silver", 'Q', hue(0xc6cbd3, 251, 7), "银 銀 lightgrey lightgray 浅灰"},
	}
})

var stockByName = sync.OnceValue(func() map[string]*stock {
	byName := map[string]*stock{}
	for i := range stocks() {
		s := &stocks()[i]
		byName[string(s.name)] = s
		for name := range strings.FieldsSeq(s.others) {
			byName[name] = s
		}
	}
	return byName
})

// fold drops what does not change a name's meaning: case, spacing, the word for
// "colour" and an emoji's variation selector.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" _-色\ufe0f", r) {
			return -1
		}
		return r
	}, strings.ToLower(name))
}

// mixed returns the colour that a hex or rgb value, or a name like "dark green", means.
func mixed(name string) (rgb uint32, ok bool) {
	var r, g, b uint8
	if _, err := fmt.Sscanf(name, "rgb(%d,%d,%d)", &r, &g, &b); err == nil {
		return uint32(r)<<16 | uint32(g)<<8 | uint32(b), true
	}
	if digits, isHex := strings.CutPrefix(name, "#"); isHex {
		if len(digits) == 3 {
			digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
		}
		value, err := strconv.ParseUint(digits, 16, 24)
		return uint32(value), err == nil && len(digits) == 6
	}
	for _, tint := range [...]struct {
		prefix string
		with   uint32
	}{{"light", 0xffffff}, {"pale", 0xffffff}, {"浅", 0xffffff}, {"淺", 0xffffff}, {"淡", 0xffffff}, {"dark", 0}, {"deep", 0}, {"深", 0}, {"暗", 0}, {"墨", 0}} {
		if base, has := strings.CutPrefix(name, tint.prefix); has && stockByName()[base] != nil {
			return canvas.Mix(stockByName()[base].colour.RGB, tint.with, 45), true
		}
	}
	return 0, false
}
