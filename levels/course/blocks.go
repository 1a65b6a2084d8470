package course

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"puzzlescope/levels/prose"
	"puzzlescope/levels/source"
)

// draw adds a block of Markdown to a text.
func (r *reader) draw(to *template, block ast.Node) {
	switch line := lineAt(r.data, block.Pos()); block.Kind() {
	case ast.KindList:
		var items []ast.Node
		for item := block.FirstChild(); item != nil; item = item.NextSibling() {
			items = append(items, item)
		}
		r.nest(to, block, items)
	case ast.KindBlockquote:
		r.nest(to, block, []ast.Node{block})
	case ast.KindFencedCodeBlock, ast.KindCodeBlock:
		listing := r.listing(block, line)
		to.add(listing, listing, false)
	case ast.KindThematicBreak:
		r.flaws.add(line, "this is within a list or a quote; begin it at the margin")
	case ast.KindHTMLBlock:
		if !strings.HasPrefix(strings.TrimSpace(string(block.Lines().Value(r.data))), "<!--") {
			r.flaws.add(line, "a slide cannot show HTML")
		}
	default:
		r.write(to, r.passages(block))
	}
}

// nest adds a list, or a quote, which is its own one item.
func (r *reader) nest(to *template, block ast.Node, items []ast.Node) {
	main := prose.Block{Kind: prose.Quote, Source: lineAt(r.data, block.Pos())}
	if list, ok := block.(*ast.List); ok && list.IsOrdered() {
		main.Kind, main.First = prose.Numbered, list.Start
	} else if ok {
		main.Kind = prose.Bullets
	}
	chinese, translated := main, false
	for _, item := range items {
		var text template
		for child := item.FirstChild(); child != nil; child = child.NextSibling() {
			r.draw(&text, child)
		}
		main.Items, chinese.Items = append(main.Items, text.main), append(chinese.Items, text.chinese)
		translated = translated || text.settled > 0
	}
	to.add(main, chinese, translated)
}

func (r *reader) listing(block ast.Node, line int) prose.Block {
	language, commands := r.info(block)[0], r.commands(block)
	switch {
	case slices.Contains([]string{"mermaid", "math"}, language):
		r.flaws.add(line, "a slide cannot draw %s; write it as plain text, or between backticks", language)
	case language == "level", len(commands) > 0 && isCommand(commands[0].text):
		r.flaws.add(line, "this is within a list or a quote; begin it at the margin")
	}
	listing := prose.Block{Kind: prose.Listing, Source: line}
	for text := range strings.Lines(string(block.Lines().Value(r.data))) {
		text = source.Scrub(strings.ReplaceAll(strings.TrimRight(text, " \n"), "\t", "    "))
		listing.Lines = append(listing.Lines, prose.Line{{Text: text, Source: line}})
	}
	return listing
}

// write adds the lines of a paragraph, which may end in a table. From one that begins
// "zh:" on, they are Chinese.
func (r *reader) write(to *template, lines []passage) {
	at := slices.IndexFunc(lines, func(p passage) bool { return isTranslation(p.String()) })
	if at < 0 {
		at = len(lines)
	}
	for _, block := range r.paragraphAndTable(lines[:at]) {
		to.add(block, block, false)
	}
	var chinese []passage
	for _, p := range lines[at:] {
		if p = p.from(len(translation().FindString(p.String()))); len(p.Line) > 0 {
			chinese = append(chinese, p)
		}
	}
	to.awaits = to.awaits || at < len(lines) && chinese == nil
	for _, block := range r.paragraphAndTable(chinese) {
		if to.awaits = block.Kind == prose.Table; to.awaits {
			to.add(block, block, true)
		} else {
			to.translate(block)
		}
	}
}

func (r *reader) paragraphAndTable(lines []passage) (blocks prose.Text) {
	head := slices.IndexFunc(lines, isTableRule) - 1
	if head < 0 {
		head = len(lines)
		if len(lines) > 1 && !slices.ContainsFunc(lines, func(p passage) bool { return !slices.Contains(p.bars, 0) }) {
			r.flaws.add(lines[0].line, "a table needs a line such as |---|---| under its head")
		}
	}
	if head > 0 {
		blocks = append(blocks, paragraphOf(lines[:head]))
	}
	if head < len(lines) {
		blocks = append(blocks, r.table(lines[head], lines[head+1], lines[head+2:]))
	}
	return blocks
}

func paragraphOf(lines []passage) prose.Block {
	paragraph := prose.Block{Source: lines[0].line}
	var run prose.Line
	for i, p := range lines {
		run = append(run, p.Line...)
		if p.broken || i+1 == len(lines) {
			paragraph.Lines, run = append(paragraph.Lines, run), nil
		} else {
			run = append(run, prose.Span{Text: prose.Joint(p.String())})
		}
	}
	return paragraph
}

func isTableRule(p passage) bool {
	return p.bars != nil && strings.Contains(p.String(), "-") && strings.Trim(p.String(), "|-: ") == ""
}

func (r *reader) table(head, rule passage, body []passage) prose.Block {
	table := prose.Block{Kind: prose.Table, Source: head.line}
	for _, row := range append([]passage{head}, body...) {
		cells := row.cells()
		if len(table.Rows) > 0 && len(cells) > len(table.Rows[0]) {
			r.flaws.add(row.line, "this row has %d cells, and the head has %d; write a bar within a cell as \\|", len(cells), len(table.Rows[0]))
		}
		table.Rows = append(table.Rows, cells)
		for len(table.Aligns) < len(cells) {
			table.Aligns = append(table.Aligns, prose.Left)
		}
	}
	if len(table.Rows)*len(table.Aligns) > MaxCaption {
		r.faults.add(head.line, "a table has at most %d cells", MaxCaption)
		return prose.Block{Source: head.line}
	}
	for i, row := range table.Rows {
		table.Rows[i] = append(row, make([]prose.Line, len(table.Aligns)-len(row))...)
	}
	for i, cell := range rule.cells() {
		switch text := cell.String(); {
		case i >= len(table.Aligns) || !strings.HasSuffix(text, ":"):
		case strings.HasPrefix(text, ":"):
			table.Aligns[i] = prose.Centre
		default:
			table.Aligns[i] = prose.Right
		}
	}
	return table
}

// cells splits a row at its bars. Those at its ends divide nothing.
func (p passage) cells() (cells []prose.Line) {
	from, end := 0, len(p.String())
	for _, bar := range append(slices.Clone(p.bars), end) {
		if bar > 0 && from < end {
			cells = append(cells, passage{Line: p.Cut(from, bar)}.from(0).Line)
		}
		from = bar + 1
	}
	return cells
}
