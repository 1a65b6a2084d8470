package prose

import (
	"fmt"
	"html"
	"strings"
)

// HTML is the text as part of a page. It has only the tags below, no links, and no
// attribute that the text chose; all that was written is escaped.
func (t Text) HTML() string {
	var page strings.Builder
	for _, b := range t {
		page.WriteString(b.html())
	}
	return page.String()
}

func (b Block) html() string {
	var parts []string
	for _, line := range b.Lines {
		parts = append(parts, line.html())
	}
	for _, item := range b.Items {
		parts = append(parts, item.HTML())
	}
	switch b.Kind {
	case Listing:
		return "<pre>" + strings.Join(parts, "\n") + "</pre>"
	case Quote:
		return "<blockquote>" + parts[0] + "</blockquote>"
	case Bullets:
		return "<ul><li>" + strings.Join(parts, "</li><li>") + "</li></ul>"
	case Numbered:
		return fmt.Sprintf(`<ol start="%d"><li>%s</li></ol>`, b.First, strings.Join(parts, "</li><li>"))
	case Table:
		tag := "th"
		for _, row := range b.Rows {
			parts = append(parts, "<tr>")
			for i, cell := range row {
				parts = append(parts, fmt.Sprintf(`<%s class="%s">%s</%[1]s>`, tag, b.Aligns[i], cell.html()))
			}
			parts, tag = append(parts, "</tr>"), "td"
		}
		return "<table>" + strings.Join(parts, "") + "</table>"
	}
	return "<p>" + strings.Join(parts, "<br>") + "</p>"
}

func (l Line) html() string {
	var page strings.Builder
	for _, span := range l {
		text := html.EscapeString(span.Text)
		for bit, tag := range []string{"strong", "em", "code", "s"} {
			if span.Style&(Strong<<bit) != 0 {
				text = "<" + tag + ">" + text + "</" + tag + ">"
			}
		}
		page.WriteString(text)
	}
	return page.String()
}
