package course

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Goldmark's time grows with the square of a block's depth, and of a paragraph's marks.
// A list takes two levels, for itself and its item.
const maxDepth, maxMarks = 40, 500

// parseMarkdown is CommonMark with three changes. What stands in braces is taken as it
// is. Emphasis is that of [emphasis]. And a rule straight under a caption ends the
// slide, where it would otherwise make the caption a heading.
//
// Goldmark's extensions are left out, since their package compiles the patterns of
// links whenever the program starts. So [bars] marks the cells of a table.
func parseMarkdown(data []byte, faults *Faults) ast.Node {
	blocks := []util.PrioritizedValue{util.Prioritized(depthGuard{parser.NewThematicBreakParser(), faults}, 0)}
	for _, block := range parser.DefaultBlockParsers() {
		if block.Value != parser.NewSetextHeadingParser() {
			blocks = append(blocks, block)
		}
	}
	inlines := append(parser.DefaultInlineParsers(),
		util.Prioritized(&markGuard{faults: faults}, 0), util.Prioritized(braces{}, 1), util.Prioritized(bars{}, 1), util.Prioritized(emphasis{}, 1))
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

func (*markGuard) Trigger() []byte { return []byte("![]*_~`<{|") }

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

// bar is a "|" that is neither escaped nor within code.
type bar struct{ piece }

// piece lends a node its methods, one of which is itself called Text.
type piece = ast.Text

type bars struct{}

func (bars) Trigger() []byte { return []byte{'|'} }

func (bars) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	_, segment := reader.PeekLine()
	reader.Advance(1)
	return &bar{*ast.NewRawTextSegment(segment.WithStop(segment.Start + 1))}
}

// emphasis reads stars, and "~~" too. Unlike CommonMark, it leaves those of A*, h*(n)
// and 2*b*d alone, and needs no spaces round it in Chinese.
type emphasis struct{}

// struck is the level of emphasis that "~~" gives.
const struck = -1

func (emphasis) Trigger() []byte { return []byte("*~") }

func (emphasis) Parse(_ ast.Node, reader text.Reader, context parser.Context) ast.Node {
	before := reader.PrecendingCharacter()
	line, segment := reader.PeekLine()
	d := parser.ScanDelimiter(line, before, 1, pairing(line[0]))
	if after, _ := utf8.DecodeRune(line[d.Length:]); unicode.Is(unicode.Han, before) || unicode.Is(unicode.Han, after) {
		d.CanOpen, d.CanClose = !unicode.IsSpace(after), !unicode.IsSpace(before)
	}
	if d.Length == 1 {
		operand := before < utf8.RuneSelf && (unicode.IsLetter(before) || unicode.IsDigit(before) || before == ')' || before == '}')
		named := before == 'A' && !bytes.HasSuffix(reader.Source()[:segment.Start], []byte("*A"))
		d.CanOpen, d.CanClose = d.CanOpen && !operand && d.Char == '*', d.CanClose && !named && d.Char == '*'
	}
	d.Segment = segment.WithStop(segment.Start + d.Length)
	reader.Advance(d.Length)
	context.PushDelimiter(d)
	return d
}

// pairing matches the runs of one character.
type pairing byte

func (p pairing) IsDelimiter(b byte) bool { return b == byte(p) }

// CanOpenCloser keeps the star in "**h* is exact**" from ending what two began.
func (pairing) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char && (opener.OriginalLength == closer.OriginalLength || max(opener.OriginalLength, closer.OriginalLength) > 2)
}

func (p pairing) OnMatch(level int) ast.Node {
	if p == '~' {
		level = struck
	}
	return ast.NewEmphasis(level)
}
