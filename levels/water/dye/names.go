package dye

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"puzzlescope/i18n"
)

// stock is a colour that has a name.
type stock struct {
	name   i18n.Msg
	symbol byte
	rgb    uint32
	others string // what else people call it
}

// stocks has a colour for each letter of the alphabet. Colours with no known
// name take them in this order, so the most distinct come first. Generated levels do
// too, so the order must never change.
var stocks = sync.OnceValue(func() []stock {
	return []stock{
		{"red", 'R', 0xe03c42, "r 红 紅 赤 大红 scarlet crimson 🔴 🟥 ❤ ♥ 🍎 🍓"},
		{"blue", 'B', 0x3470e8, "b 蓝 藍 兰 🔵 🟦 💙 🫐"},
		{"yellow", 'Y', 0xf7d633, "y 黄 黃 lemon 🟡 🟨 💛 🍋 🍌"},
		{"green", 'G', 0x26994a, "g 绿 綠 emerald 🟢 🟩 💚 🍀"},
		{"purple", 'P', 0x8c45cc, "p 紫 🟣 🟪 💜 🍇"},
		{"orange", 'O', 0xf88a26, "o 橙 橘 桔 橘黄 橙黄 🟠 🟧 🧡 🍊"},
		{"cyan", 'C', 0x4fd6f0, "c 青 aqua turquoise 🩵"},
		{"pink", 'K', 0xf9a0cb, "k 粉 粉红 粉紅 rose 🩷 🌸 🍑"},
		{"lime", 'L', 0xa5e036, "l 草绿 黄绿 青柠 lightgreen 浅绿 淺綠 🍏"},
		{"brown", 'N', 0x8a5630, "n 棕 褐 咖啡 啡 chocolate 🟤 🟫 🤎"},
		{"grey", 'A', 0x8d939c, "gray 灰 🩶"},
		{"teal", 'T', 0x0f8288, "t 青绿 蓝绿"},
		{"white", 'W', 0xf6f2e7, "w 白 ivory ⚪ ⬜ 🤍"},
		{"magenta", 'M', 0xd42aa0, "m 洋红 品红 玫红 紫红 fuchsia"},
		{"navy", 'D', 0x23338f, "藏青 darkblue 深蓝 深藍"},
		{"olive", 'E', 0x7c8020, "橄榄 橄榄绿 军绿"},
		{"violet", 'V', 0xb795f5, "v 紫罗兰 lavender lilac lightpurple 浅紫 淡紫"},
		{"maroon", 'Z', 0x801c38, "栗 酒红 burgundy wine darkred 深红"},
		{"mint", 'H', 0xa8f0cc, "薄荷 薄荷绿"},
		{"coral", 'F', 0xff8672, "珊瑚 salmon peach"},
		{"sky", 'S', 0x9ac4f7, "天蓝 天藍 skyblue lightblue 浅蓝 淺藍"},
		{"gold", 'J', 0xcc9d14, "金 金黄 amber"},
		{"indigo", 'I', 0x5140b5, "靛 靛蓝"},
		{"beige", 'U', 0xdcc69a, "米 米黄 tan cream khaki"},
		{"black", 'X', 0x0a0a0d, "黑 ⚫ ⬛ 🖤"},
		{"silver", 'Q', 0xc6cbd3, "银 銀 lightgrey lightgray 浅灰"},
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

// Names lists the stock colours, the most distinct first.
func Names() []string {
	var names []string
	for _, s := range stocks() {
		names = append(names, string(s.name))
	}
	return names
}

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
			return tinted(stockByName()[base].rgb, tint.with), true
		}
	}
	return 0, false
}

// tinted takes a colour nearly half of the way to white or black.
func tinted(rgb, with uint32) (tint uint32) {
	for shift := 0; shift < 24; shift += 8 {
		from, to := int(rgb>>shift&0xff), int(with>>shift&0xff)
		tint |= uint32(from+(to-from)*45/100) << shift
	}
	return tint
}
