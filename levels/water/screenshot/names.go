package screenshot

import (
	"cmp"
	"fmt"
	"slices"
)

// names has the shades that people call by each name. The game knows all of
// them, in both languages. The first eleven are everyone's basic words.
var names = []struct {
	name   string
	shades []uint32
}{
	{"red", []uint32{0xe02424, 0xb83230}},
	{"blue", []uint32{0x2060f0, 0x1828d0, 0x3a30c0, 0x2888e8}},
	{"yellow", []uint32{0xf8e030, 0xf0dc60}},
	{"green", []uint32{0x28a040, 0x186830, 0x38c020}},
	{"purple", []uint32{0x8c28d0, 0x702c94}},
	{"orange", []uint32{0xf88418, 0xe08c44}},
	{"pink", []uint32{0xf8a0c8, 0xe8607c, 0xf848a0}},
	{"brown", []uint32{0x804c14, 0x845440}},
	{"grey", []uint32{0x8c9098, 0x646464}},
	{"white", []uint32{0xf8f8f4}},
	{"black", []uint32{0x141418}},
	{"cyan", []uint32{0x30e4f0, 0x10b0c8}},
	{"lime", []uint32{0xa4e440, 0x78b428}},
	{"teal", []uint32{0x108488, 0x28a498}},
	{"magenta", []uint32{0xdc28c8, 0xa8087c}},
	{"navy", []uint32{0x1c2880}},
	{"olive", []uint32{0x808420, 0x7c9818}},
	{"violet", []uint32{0xb494f4, 0xb05cc0}},
	{"maroon", []uint32{0x801c34}},
	{"mint", []uint32{0xa8f0cc, 0x68d884, 0x08e8a8}},
	{"coral", []uint32{0xff8470}},
	{"sky", []uint32{0x98c4f4, 0x58a4e8}},
	{"gold", []uint32{0xd4a414}},
	{"indigo", []uint32{0x5040b4, 0x5c68c0}},
	{"beige", []uint32{0xdcc498}},
	{"silver", []uint32{0xc4c8d0}},
}

const basicNames = 11

// named gives each shade a name of its own, the best matches first. A shade
// that is like no name that is left is called by its hex value.
func named(shades []rgb) []Colour {
	const tooFar = 45
	type match struct {
		shade, name int
		distance    float64
	}
	colours := make([]Colour, len(shades))
	var matches []match
	for i, shade := range shades {
		colours[i].RGB = uint32(shade[0])<<16 | uint32(shade[1])<<8 | uint32(shade[2])
		for j, n := range names {
			for _, v := range n.shades {
				distance := labOf(shade).distance(labOf(rgbOf(v)))
				if j >= basicNames {
					distance += 4
				}
				matches = append(matches, match{i, j, distance})
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(a.distance, b.distance) })
	taken := make([]bool, len(names))
	for _, m := range matches {
		if colours[m.shade].Name == "" && !taken[m.name] && m.distance < tooFar {
			colours[m.shade].Name, taken[m.name] = names[m.name].name, true
		}
	}
	for i, c := range colours {
		colours[i].Name = cmp.Or(c.Name, fmt.Sprintf("#%06x", c.RGB))
	}
	return colours
}
