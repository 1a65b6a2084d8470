package course

import (
	"bytes"
	"html"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"puzzlescope/levels/prose"
	"puzzlescope/levels/source"
)

// passage is one line of a block's text, with styles in place of its markup.
type passage struct {
	prose.Line
	line int
	// bars are the offsets of each "|" that may divide the cells of a table.
	bars []int
	// broken says that the next line must not run on.
	broken bool
}

// from returns what follows an offset, without the spaces round it.
func (p passage) from(offset int) passage {
	text := strings.TrimRightFunc(p.String(), unicode.IsSpace)
	offset = len(text) - len(strings.TrimLeftFunc(text[min(offset, len(text)):], unicode.IsSpace))
	rest := passage{Line: p.Cut(offset, len(text)), line: p.line, broken: p.broken}
	for _, bar := range p.bars {
		rest.bars = append(rest.bars, bar-offset)
	}
	return rest
}

// lineAt returns the number of the line that holds an offset.
func lineAt(data []byte, offset int) int { return 1 + bytes.Count(data[:max(offset, 0)], []byte("\n")) }

// scribe gathers the passages of a block.
type scribe struct {
	*reader
	all []passage
	// fresh says that the next text begins a passage.
	fresh bool
}

// passages lists the lines of text within a block.
func (r *reader) passages(block ast.Node) []passage {
	s := scribe{reader: r, fresh: true}
	s.node(block, 0)
	for i, p := range s.all {
		s.all[i] = p.from(0)
		words := slices.DeleteFunc(slices.Clone(p.Line), func(span prose.Span) bool { return span.Style&prose.Code != 0 })
		if found := foreign().FindString(words.String()); found != "" {
			r.flaws.add(p.line, "a slide cannot draw %s; write it as plain text, or between backticks", source.Brief(found))
		}
	}
	return s.all
}

// foreign matches what other Markdown would draw: LaTeX, footnotes and HTML. Any other
// tag, such as <n>, was meant to be read.
var foreign = source.Pattern(`\$\$|\$[^$\s\d][^$]*\$|\[\^\w+\]|</\w+>|<img\b`)

func (s *scribe) node(node ast.Node, style prose.Style) {
	s.fresh = s.fresh || node.Type() == ast.TypeBlock
	switch node := node.(type) {
	case *bar:
		s.add(node.Segment.Start, "|", style)
		last := &s.all[len(s.all)-1]
		last.bars = append(last.bars, len(last.String())-1)
	case *ast.Text:
		text := string(node.Segment.Value(s.data))
		if !node.IsRaw() {
			text = html.UnescapeString(string(util.UnescapePunctuations([]byte(text))))
		}
		s.add(node.Segment.Start, text, style)
		s.fresh = node.SoftLineBreak() || node.HardLineBreak()
		s.all[len(s.all)-1].broken = node.HardLineBreak()
	case *ast.AutoLink:
		s.add(node.Pos(), string(node.Label(s.data)), style)
	case *ast.RawHTML:
		switch tag := string(node.Segments.Value(s.data)); {
		case strings.EqualFold(strings.Trim(tag, "</ >"), "br"):
			s.add(node.Segments.At(0).Start, " ", style)
		case !strings.HasPrefix(tag, "<!--"):
			s.add(node.Segments.At(0).Start, tag, style)
		}
	case *ast.Image:
		s.flaws.add(lineAt(s.data, node.Pos()), "a slide cannot draw an image; its picture is a level or a moment of a search")
	case *ast.CodeSpan:
		style |= prose.Code
	case *ast.Emphasis:
		style |= map[int]prose.Style{1: prose.Emphasis, 2: prose.Strong, struck: prose.Struck}[node.Level]
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		s.node(child, style)
	}
	if link, ok := node.(*ast.Link); ok && len(link.Destination) > 0 { // a hall cannot click
		s.add(link.Pos(), " ("+string(link.Destination)+")", style)
	}
}

func (s *scribe) add(offset int, text string, style prose.Style) {
	if s.fresh {
		s.all, s.fresh = append(s.all, passage{line: lineAt(s.data, offset)}), false
	}
	p, text := &s.all[len(s.all)-1], source.Scrub(strings.ReplaceAll(text, "\t", " "))
	if last := len(p.Line) - 1; last >= 0 && p.Line[last].Style == style {
		p.Line[last].Text += text
	} else {
		p.Line = append(p.Line, prose.Span{Text: text, Style: style, Source: p.line})
	}
}
