package source

import (
	"cmp"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"puzzlescope/i18n"
)

const maxBytes = 1 << 20

// NotText is the error for bytes that mean nothing in an encoding, by default UTF-8.
type NotText struct {
	Line     int
	Encoding string
}

func (e NotText) Error() string { return e.In(i18n.English) }

// In implements [i18n.Phrase].
func (e NotText) In(lang i18n.Lang) string {
	return lang.T("line %d: this is not text in %s; save the file as UTF-8", e.Line, cmp.Or(e.Encoding, "UTF-8"))
}

// Decode turns bytes into text. A byte order mark decides the encoding, else the
// WHATWG name that is given, else it is UTF-8. Beside an error it returns what it could read.
func Decode(data []byte, encoding string) (string, error) {
	decoder := transform.Transformer(unicode.UTF8.NewDecoder())
	if encoding != "" {
		named, err := htmlindex.Get(encoding)
		if err != nil {
			return "", i18n.Errorf("there is no encoding %q; name one such as gbk, big5, windows-1252 or utf-16le", Brief(encoding))
		}
		decoder = named.NewDecoder()
	}
	text, _, _ := transform.String(unicode.BOMOverride(decoder), string(data)) // a bad byte becomes U+FFFD
	bad := strings.IndexFunc(text, func(r rune) bool { return r == utf8.RuneError || r == 0 })
	if bad < 0 {
		return text, nil
	}
	return text, NotText{1 + strings.Count(text[:bad], "\n"), Brief(encoding)}
}

// Load reads a file of at most 1 MiB.
func Load(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if len(data) > maxBytes {
		return nil, i18n.Errorf("the file is too large: the limit is 1 MiB")
	}
	return data, err
}

// ReadText loads a file and decodes it.
func ReadText(r io.Reader, encoding string) (string, error) {
	data, err := Load(r)
	if err != nil {
		return "", err
	}
	return Decode(data, encoding)
}
