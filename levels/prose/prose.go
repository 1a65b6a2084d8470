// Package prose is formatted text as a plain value: what a slide says, after its
// Markdown has been read. It lays itself out in cells for a terminal, and writes
// itself as HTML for a page.
package prose

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text is some blocks, one under the other. It is immutable.
type Text []Block

// Kind says which fields of a [Block] are set.
type Kind uint8

// The kinds of block.
const (
	Paragraph Kind = iota // Lines, which may be wrapped
	Listing               // Lines of code, which keep their spaces
	Quote                 // one of Items
	Bullets               // Items
	Numbered              // Items, counted from First
	Table                 // Rows, of which the first is the head, and Aligns
)

// Block is a paragraph, a list or the like.
type Block struct {
	Kind Kind
	// Source is the line of the file on which it begins.
	Source int
	Lines  []Line
	Items  []Text
	First  int
	// Every row has one cell for each of Aligns.
	Rows   [][]Line
	Aligns []Align
}

// Align is where the cells of a column lie.
type Align string

// The alignments.
const (
	Left   Align = "left"
	Centre Align = "centre"
	Right  Align = "right"
)

// Line is text in several styles.
type Line []Span

// Span is text in one style, from one line of the file.
type Span struct {
	Text   string
	Style  Style
	Source int
}

// Style is a set of the constants below.
type Style uint8

// The styles. Only [Text.Layout] gives the last two.
const (
	Strong Style = 1 << iota
	Emphasis
	Code
	Struck
	Marker // a bullet or a number
	Rule   // of a table, a quote or a listing
)

func (l Line) String() string {
	var text strings.Builder
	for _, span := range l {
		text.WriteString(span.Text)
	}
	return text.String()
}

// Joint is what stands between a text and its next line, when they run on. Chinese has
// no spaces, also not where its line was broken.
func Joint(before string) string {
	last, _ := utf8.DecodeLastRuneInString(before)
	if before == "" || unicode.Is(unicode.Han, last) || strings.ContainsRune("，。：；？！、", last) {
		return ""
	}
	return " "
}

// String runs all the words on in one line.
func (t Text) String() string {
	var text strings.Builder
	add := func(part string) { text.WriteString(Joint(text.String()) + part) }
	for _, b := range t {
		for _, line := range b.Lines {
			add(line.String())
		}
		for _, item := range b.Items {
			if b.Kind != Quote {
				add("· " + item.String())
			} else {
				add(item.String())
			}
		}
		for _, row := range b.Rows {
			add("·")
			for _, cell := range row {
				add(cell.String())
			}
		}
	}
	return text.String()
}

// Rewrite returns a copy in which each span has a new text. Listings stay as they are.
func (t Text) Rewrite(text func(Span) string) Text {
	line := func(l Line) Line {
		return each(l, func(s Span) Span { s.Text = text(s); return s })
	}
	return each(t, func(b Block) Block {
		if b.Kind != Listing {
			b.Lines = each(b.Lines, line)
		}
		b.Items = each(b.Items, func(item Text) Text { return item.Rewrite(text) })
		b.Rows = each(b.Rows, func(row []Line) []Line { return each(row, line) })
		return b
	})
}

func each[S ~[]E, E any](all S, change func(E) E) (changed S) {
	for _, one := range all {
		changed = append(changed, change(one))
	}
	return changed
}
