package source

import (
	"slices"
	"strconv"
	"strings"

	"puzzlescope/levels/typo"
)

// Header is a kind of line such as "capacity: 4".
type Header struct {
	// Names has the usual one first.
	Names []string
	// Free keeps the value as it was typed, and lets it be quoted.
	Free bool
	// Begins, unless it is empty, lists how the value must begin, since the name
	// with any other value is a title.
	Begins []string
}

// Named returns a plain header.
func Named(names ...string) Header { return Header{Names: names} }

func sharedHeaders() []Header {
	return []Header{
		Named("game", "游戏"), Named("rule", "规则"), Named("par"), Named("format"), Named("hidden"),
		{Names: []string{"name", "title", "名称", "名字", "标题"}, Free: true},
		{Names: []string{"chinese"}, Free: true},
	}
}

// padding is what a spreadsheet adds to a line: empty cells and quotes.
const padding = " \t,;\""

// cutHeader splits a line at its colon or equals sign.
func cutHeader(text string) (key, value string, ok bool) {
	text = strings.Trim(Uncomment(text), padding)
	i := strings.IndexAny(text, ":=")
	if n := len("capacity"); i < 0 && len(text) > n && strings.EqualFold(text[:n], "capacity") && strings.Contains(padding, text[n:n+1]) {
		i = n // a spreadsheet has it in a cell of its own
	}
	if i < 0 {
		return "", "", false
	}
	return strings.ToLower(strings.Trim(text[:i], padding)), strings.Trim(text[i+1:], padding), true
}

// GameOf returns the value of a text's "game" header, which says what other headers it may have.
func GameOf(text string) string {
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if key, value, _ := cutHeader(fold(line)); key == "game" || key == "游戏" {
			return value
		}
	}
	return ""
}

// takeHeader keeps a line if it is a header.
func (d *Document) takeHeader(headers []Header, line Line, raw string) (bool, error) {
	key, value, ok := cutHeader(line.Text)
	if !ok {
		return false, nil
	}
	begins := func(start string) bool { return strings.HasPrefix(strings.ToLower(value), start) }
	for _, h := range headers {
		if !slices.Contains(h.Names, key) || h.Begins != nil && !slices.ContainsFunc(h.Begins, begins) {
			continue
		}
		if h.Free {
			value = freeText(raw)
		}
		return true, d.setHeader(h.Names[0], Line{line.Number, Clean(value)})
	}
	for _, h := range headers {
		if name := h.Names[0]; h.Begins == nil && len(name) > 3 && typo.Near(key, name) {
			return false, Errorf(line.Number, "there is no header %q; did you mean %q?", key, name)
		}
	}
	return false, nil
}

// freeText returns the value of a header that may hold any character. [Quote]
// protects the few that would be taken for a comment or for padding.
func freeText(raw string) string {
	value := strings.TrimSpace(strings.TrimLeft(raw[max(0, strings.IndexAny(raw, ":=：＝")):], ":=：＝"))
	if text, err := strconv.Unquote(value); err == nil && value[0] == '"' {
		return text
	}
	return strings.Trim(Uncomment(value), padding)
}

// Quote writes the value of a header so that [Split] reads it back.
func Quote(value string) string {
	if freeText(": "+value) != value {
		return strconv.Quote(value)
	}
	return value
}

func (d *Document) setHeader(name string, value Line) error {
	if first, ok := d.Headers[name]; ok && first.Text != value.Text {
		return Errorf(value.Number, "%q was already given on line %d; a file holds one level", name, first.Number)
	}
	if value.Text != "" {
		d.Headers[name] = value
	}
	return nil
}
