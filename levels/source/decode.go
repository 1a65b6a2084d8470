package source

import (
	"bytes"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	utf "golang.org/x/text/encoding/unicode"

	"puzzlescope/i18n"
)

const maxBytes = 1 << 20

// Decode reads a file as text, and notes the encoding if that was a guess.
func Decode(r io.Reader) (string, []i18n.Phrase, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return "", nil, err
	}
	if len(data) > maxBytes {
		return "", nil, i18n.Errorf("the file is too large: a level is at most 1 MiB")
	}
	enc, guess := encodingOf(data)
	text := decode(enc, data)
	if strings.Contains(text, "\x00") {
		return "", nil, i18n.Errorf("this is not a text file; save the level as plain text, CSV or JSON")
	}
	if guess != "" {
		return text, []i18n.Phrase{i18n.Text("read the text as %s", guess)}, nil
	}
	return text, nil, nil
}

// decode cannot fail: every decoder here writes U+FFFD for what it cannot read.
func decode(enc encoding.Encoding, data []byte) string {
	text, _ := enc.NewDecoder().Bytes(data)
	return string(text)
}

func encodingOf(data []byte) (enc encoding.Encoding, guess string) {
	// Without a mark, the zero bytes of spaces and line ends give UTF-16 away.
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch paired := len(data)%2 == 0 && zeros[0]+zeros[1] > 1; {
	case bytes.HasPrefix(data, []byte("\xff\xfe")), bytes.HasPrefix(data, []byte("\xfe\xff")):
		return utf.UTF16(utf.LittleEndian, utf.UseBOM), ""
	case paired && zeros[1] > zeros[0]:
		return utf.UTF16(utf.LittleEndian, utf.IgnoreBOM), "UTF-16"
	case paired:
		return utf.UTF16(utf.BigEndian, utf.IgnoreBOM), "UTF-16"
	case utf8.Valid(data) && !onlyGBKOnes(data), bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return utf.UTF8BOM, ""
	case chinese([]rune(decode(simplifiedchinese.GB18030, data))):
		return simplifiedchinese.GB18030, "GB18030"
	}
	return charmap.Windows1252, "Windows-1252"
}

// onlyGBKOnes recognises a grid of letters whose empty cells are 一 in GBK, which
// by chance is also a rare letter in UTF-8.
func onlyGBKOnes(data []byte) bool {
	rest := strings.ReplaceAll(string(data), "\xd2\xbb", "")
	return len(rest) < len(data) && ascii(rest)
}

// everyday reports whether a character is among the 3,755 commonest. Their bytes
// are an accented capital or a sign and then another, a rarity in Western text.
func everyday(r rune) bool {
	code, _ := simplifiedchinese.GBK.NewEncoder().String(string(r))
	return len(code) == 2 && 0xb0 <= code[0] && code[0] <= 0xd7 && code[1] >= 0xa1
}

// chinese reports whether decoding as GB18030 made sense. Western text often
// decodes without a fault, but leaves rare characters inside Latin words ("gr黱"
// for "grün"), or turns "··" into 贩.
func chinese(text []rune) bool {
	latin := func(i int) bool {
		return i >= 0 && i < len(text) && text[i] < utf8.RuneSelf && unicode.IsLetter(text[i])
	}
	votes := 0
	for i, r := range text {
		switch {
		case r == utf8.RuneError:
			return false
		case r < utf8.RuneSelf:
		case r == '贩', unicode.In(r, unicode.Han, unicode.Co) && (latin(i-1) || latin(i+1)) && !everyday(r):
			votes--
		default:
			votes++
		}
	}
	return votes > 0
}
