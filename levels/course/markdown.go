package course

import (
	"bytes"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"puzzlescope/levels/source"
)

// Goldmark's time grows with the square of a block's depth, and of a paragraph's marks.
// A list takes two levels, for itself and its item.
const maxDepth, maxMarks = 40, 500

// parseMarkdown is CommonMark with two changes. What stands in braces is taken as it
// is, so a * there is no emphasis. And a rule straight under a caption ends the
// slide, where it would otherwise make the caption a heading.
func parseMarkdown(data []byte, faults *Faults) ast.Node {
	blocks := []util.PrioritizedValue{util.Prioritized(depthGuard{parser.NewThematicBreakParser(), faults}, 0)}
	for _, block := range parser.DefaultBlockParsers() {
		if block.Value != parser.NewSetextHeadingParser() {
			blocks = append(blocks, block)
		}
	}
	inlines := append(parser.DefaultInlineParsers(), util.Prioritized(&markGuard{faults: faults}, 0), util.Prioritized(braces{}, 1))
	return parser.NewParser(parser.WithBlockParsers(blocks...), parser.WithInlineParsers(inlines...)).Parse(text.NewReader(data))
}

// depthGuard takes the rest of a line that nests too deeply for a rule, which holds nothing.
type depthGuard struct {
	parser.BlockParser
	faults *Faults
}

func (depthGuard) Trigger() []byte { return []byte(">-+*0123456789") }

func (g depthGuard) Open(parent ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	depth := 0
	for node := parent; node != nil; node = node.Parent() {
		depth++
	}
	if depth <= maxDepth || parent.Kind() == ast.KindList { // whose children must be items
		return nil, parser.NoChildren
	}
	if line, _ := reader.Position(); len(*g.faults) == 0 {
		g.faults.add(line+1, "quotes or lists are nested too deeply here")
	}
	reader.AdvanceToEOL()
	return ast.NewThematicBreak(), parser.NoChildren
}

// markGuard takes all as plain text once a paragraph has had too many marks.
type markGuard struct {
	faults *Faults
	block  ast.Node
	marks  int
}

func (*markGuard) Trigger() []byte { return []byte("![]*_`<{") }

func (g *markGuard) Parse(block ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	if block != g.block {
		g.block, g.marks = block, 0
	}
	_, rest := reader.PeekLine()
	if g.marks++; g.marks > maxMarks && len(*g.faults) == 0 {
		g.faults.add(lineAt(reader.Source(), rest.Start), "a paragraph has at most %d brackets and other marks", maxMarks)
	}
	if len(*g.faults) == 0 {
		return nil
	}
	reader.Advance(rest.Len())
	return ast.NewRawTextSegment(rest)
}

type braces struct{}

func (braces) Trigger() []byte { return []byte{'{'} }

func (braces) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	end := bytes.IndexByte(line, '}') + 1
	if end == 0 {
		return nil
	}
	reader.Advance(end)
	return ast.NewRawTextSegment(segment.WithStop(segment.Start + end))
}

// passage is one line of a block's text, without its markup.
type passage struct {
	line int
	text string
}

// lineAt returns the number of the line that holds an offset.
func lineAt(data []byte, offset int) int { return 1 + bytes.Count(data[:max(offset, 0)], []byte("\n")) }

// passages lists the lines of text within a block.
func passages(data []byte, block ast.Node) []passage {
	var all []passage
	fresh := true
	add := func(at text.Segment, value string) {
		if fresh {
			all = append(all, passage{line: lineAt(data, at.Start)})
		}
		all[len(all)-1].text, fresh = all[len(all)-1].text+value, false
	}
	_ = ast.Walk(block, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // which never fails
		fresh = fresh || node.Type() == ast.TypeBlock
		switch node := node.(type) {
		case *ast.Text:
			if entering && node.IsRaw() {
				add(node.Segment, string(node.Segment.Value(data)))
			} else if entering {
				add(node.Segment, html.UnescapeString(string(util.UnescapePunctuations(node.Segment.Value(data)))))
			}
			fresh = fresh || entering && (node.SoftLineBreak() || node.HardLineBreak())
		case *ast.AutoLink:
			if entering {
				add(text.Segment{Start: node.Pos()}, string(node.Label(data)))
			}
		case *ast.RawHTML: // such as "<n>", which a teacher meant to be read
			if value := node.Segments.Value(data); entering && !bytes.HasPrefix(value, []byte("<!--")) {
				add(node.Segments.At(0), string(value))
			}
		}
		return ast.WalkContinue, nil
	})
	for i := range all {
		all[i].text = strings.TrimSpace(source.Clean(all[i].text))
	}
	return all
}
