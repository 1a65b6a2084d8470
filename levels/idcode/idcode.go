// Package idcode holds what the board IDs of all games share. IDs mean the same
// in every release, so nothing here may change what it writes or accepts.
package idcode

import (
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
)

// Seal appends two check digits, so that an ID that was mistyped or cut short
// is refused and never opens some other level.
func Seal(id string) string {
	return fmt.Sprintf("%s-%02x", id, byte(crc32.ChecksumIEEE([]byte(id))))
}

// Unseal undoes [Seal], and reports whether the check digits are right.
func Unseal(sealed string) (string, bool) {
	id := sealed[:max(0, len(sealed)-3)]
	return id, Seal(id) == sealed
}

// Plain reports whether a rune is an ASCII letter or digit.
func Plain(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
}

// Names gives each name a symbol. The common names are a to z. The others are
// A to Z, then 1A to 1Z and so on, and are spelled out at the end of the ID.
// The empty name is 0.
type Names struct {
	common, others []string
}

// NewNames begins a table. The common names are separated by spaces, a first.
func NewNames(common string) *Names { return &Names{common: strings.Fields(common)} }

// Symbol returns the symbol for a name, adding the name if it is new.
func (n *Names) Symbol(name string) string {
	if name == "" {
		return "0"
	}
	if i := slices.Index(n.common, name); i >= 0 {
		return string(rune('a' + i))
	}
	i := slices.Index(n.others, name)
	if i < 0 {
		i, n.others = len(n.others), append(n.others, name)
	}
	return strings.TrimPrefix(fmt.Sprintf("%d%c", i/26, 'A'+i%26), "0")
}

// Spelling returns the ID's last field with its dash, or nothing if every name
// is common. A name that is not all letters and digits is "_" and base64.
func (n *Names) Spelling() string {
	if len(n.others) == 0 {
		return ""
	}
	words := slices.Clone(n.others)
	for i, word := range words {
		if strings.ContainsFunc(word, func(r rune) bool { return !Plain(r) }) {
			words[i] = "_" + base64.RawURLEncoding.EncodeToString([]byte(word))
		}
	}
	return "-" + strings.Join(words, ".")
}

// Decode returns the names in a run of symbols, which may be followed by what
// [Names.Spelling] wrote.
func (n *Names) Decode(field string) ([]string, bool) {
	symbols, spelling, _ := strings.Cut(field, "-")
	others := strings.FieldsFunc(spelling, func(r rune) bool { return r == '.' })
	for i, word := range others {
		if encoded, ok := strings.CutPrefix(word, "_"); ok {
			name, err := base64.RawURLEncoding.DecodeString(encoded)
			if err != nil {
				return nil, false
			}
			others[i] = string(name)
		}
	}
	var names []string
	page := 0
	for _, r := range symbols {
		switch {
		case '1' <= r && r <= '9':
			page = int(r - '0')
			continue
		case r == '0':
			names = append(names, "")
		case 'a' <= r && int(r-'a') < len(n.common):
			names = append(names, n.common[r-'a'])
		case 'A' <= r && r <= 'Z' && page*26+int(r-'A') < len(others):
			names = append(names, others[page*26+int(r-'A')])
		default:
			return nil, false
		}
		page = 0
	}
	return names, true
}
