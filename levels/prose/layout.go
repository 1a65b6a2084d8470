package prose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// Page is how text is laid out in cells.
type Page struct {
	Width int
	// Airy puts a blank line between blocks.
	Airy bool
	// TooWide, if set, is told of each block that had to be broken where it should not be.
	TooWide func(Block)
}

// Layout returns the text's rows, none wider than the page unless that is very narrow.
func (t Text) Layout(p Page) []Line {
	var rows []Line
	for i, b := range t {
		if p.Airy && i > 0 {
			rows = append(rows, nil)
		}
		rows = append(rows, p.block(b)...)
	}
	return rows
}

func (p Page) block(b Block) (rows []Line) {
	switch b.Kind {
	case Paragraph:
		for _, line := range b.Lines {
			rows = append(rows, line.wrap(p.Width)...)
		}
	case Listing:
		if slices.ContainsFunc(b.Lines, func(l Line) bool { return l.Width() > p.Width-2 }) {
			p.tooWide(b)
		}
		for _, line := range b.Lines {
			rows = append(rows, line.restyled(Code).wrap(p.Width-2)...)
		}
		return barred(rows)
	case Quote:
		return barred(b.Items[0].Layout(p.indented(2)))
	case Table:
		return p.table(b)
	default:
		for i, item := range b.Items {
			marker := "• "
			if b.Kind == Numbered {
				marker = fmt.Sprintf("%*d. ", len(fmt.Sprint(b.First+len(b.Items)-1)), b.First+i)
			}
			margin := Line{{Text: marker, Style: Marker}}
			lines := item.Layout(p.indented(margin.Width()))
			if len(lines) == 0 {
				lines = []Line{nil}
			}
			for _, line := range lines {
				rows, margin = append(rows, slices.Concat(margin, line)), spaces(margin.Width())
			}
		}
	}
	return rows
}

func (p Page) indented(by int) Page { return Page{Width: p.Width - by, TooWide: p.TooWide} }

func (p Page) tooWide(b Block) {
	if p.TooWide != nil {
		p.TooWide(b)
	}
}

func barred(rows []Line) []Line {
	return each(rows, func(row Line) Line { return slices.Concat(Line{{Text: "│ ", Style: Rule}}, row) })
}

func spaces(n int) Line { return Line{{Text: strings.Repeat(" ", max(n, 0))}} }

const columnGap = 3

func (p Page) table(b Block) (rows []Line) {
	widths := p.columnWidths(b)
	for r, row := range b.Rows {
		var cells [][]Line
		height := 0
		for c, cell := range row {
			if r == 0 {
				cell = cell.restyled(Strong)
			}
			cells = append(cells, cell.wrap(widths[c]))
			height = max(height, len(cells[c]))
		}
		for y := range height {
			var line Line
			for c, cell := range cells {
				var part Line
				if y < len(cell) {
					part = cell[y]
				}
				line = slices.Concat(line, spaces(min(c, 1)*columnGap), part.aligned(b.Aligns[c], widths[c]))
			}
			rows = append(rows, line)
		}
		if r == 0 {
			rows = append(rows, Line{{Text: strings.Repeat("─", rows[0].Width()), Style: Rule}})
		}
	}
	return rows
}

// columnWidths narrows the widest columns until the table fits: first only as far as
// their words stay whole.
func (p Page) columnWidths(b Block) []int {
	widths, least := make([]int, len(b.Aligns)), make([]int, len(b.Aligns))
	for _, row := range b.Rows {
		for c, cell := range row {
			widths[c] = min(max(widths[c], cell.Width()), p.Width)
			for _, word := range words(cell.String()) {
				least[c] = max(least[c], uniseg.StringWidth(strings.TrimRight(word, " ")))
			}
		}
	}
	over := columnGap*(len(widths)-1) - p.Width
	for _, width := range widths {
		over += width
	}
	narrow := func(least []int) {
		for ; over > 0; over-- {
			widest := -1
			for c, width := range widths {
				if width > least[c] && (widest < 0 || width > widths[widest]) {
					widest = c
				}
			}
			if widest < 0 {
				return
			}
			widths[widest]--
		}
	}
	if narrow(least); over > 0 {
		p.tooWide(b)
		narrow(slices.Repeat([]int{2}, len(widths)))
	}
	return widths
}

// Width is the number of cells that a line takes.
func (l Line) Width() int { return uniseg.StringWidth(l.String()) }

func (l Line) restyled(with Style) Line {
	return each(l, func(s Span) Span { s.Style |= with; return s })
}

func (l Line) aligned(align Align, width int) Line {
	spare := width - l.Width()
	before := map[Align]int{Centre: spare / 2, Right: spare}[align]
	return slices.Concat(spaces(before), l, spaces(spare-before))
}

// words splits a text where Unicode lets a line break, each with the spaces after it. A
// formula such as "f = g + h" is one word.
func words(text string) (all []string) {
	joined := false
	for word, state := "", -1; text != ""; {
		word, text, _, state = uniseg.FirstLineSegmentInString(text, state)
		operator := slices.Contains([]string{"= ", "+ ", "× ", "÷ "}, word)
		if len(all) > 0 && (operator || joined) {
			all[len(all)-1] += word
		} else {
			all = append(all, word)
		}
		joined = operator
	}
	return all
}

// wrap returns at least one row.
func (l Line) wrap(width int) (rows []Line) {
	text, from, to := l.String(), 0, 0
	fits := func(part string) bool { return uniseg.StringWidth(strings.TrimRight(part, " ")) <= width }
	end := func() {
		rows, from = append(rows, l.Cut(from, from+len(strings.TrimRight(text[from:to], " ")))), to
	}
	add := func(part string) {
		if to > from && !fits(text[from:to+len(part)]) {
			end()
		}
		to += len(part)
	}
	for _, word := range words(text) {
		if fits(word) {
			add(word)
			continue
		}
		for letters := uniseg.NewGraphemes(word); letters.Next(); {
			add(letters.Str())
		}
	}
	end()
	return rows
}

// Cut returns the bytes of a line from one offset up to another.
func (l Line) Cut(from, to int) (part Line) {
	for _, span := range l {
		size := len(span.Text)
		if low, high := max(from, 0), min(to, size); low < high {
			span.Text = span.Text[low:high]
			part = append(part, span)
		}
		from, to = from-size, to-size
	}
	return part
}
