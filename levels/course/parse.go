package course

import (
	"bytes"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/yuin/goldmark/ast"

	"puzzlescope/levels"
	"puzzlescope/levels/prose"
	"puzzlescope/levels/route"
	"puzzlescope/levels/source"
)

// The limits of a lesson file. No screen holds a caption of more than MaxCaption cells.
const (
	MaxBytes   = 256 << 10
	MaxSlides  = 200
	MaxCaption = 2000
	maxChoices = 9
	maxFaults  = 100 // after which reading stops
)

// TimeLimit is how long a lesson's searches may take together.
const TimeLimit = 30 * time.Second

// Version is the newest format of lesson files that this release reads.
const Version = 1

var (
	versionComment = source.Pattern(`(?i)^<!--\s*puzzlescope lesson (\d+)`)
	noBoard        = source.Pattern(`(?i)^<!--\s*no board\s*-->`)
	checkBox       = source.Pattern(`^\[\s*([xX✓]?)\s*\]\s*`)
)

// writtenSlide is a slide as it is written, before its numbers are worked out.
type writtenSlide struct {
	line             int // where it begins
	heading, caption template
	choices          []template
	answers          []int
	// command is empty if the slide keeps the stage of the one before, or is bare of any.
	command command
	bare    bool
	stage   route.Start
}

// command is a moment as it is written.
type command struct {
	line int
	text string
}

func (d *writtenSlide) empty() bool {
	return d.heading.empty() && d.caption.empty() && d.choices == nil && d.command.text == ""
}

// reader goes through the blocks of a lesson file.
type reader struct {
	*Lesson
	data               []byte
	title, hook, point template
	// open is the slide being read. Opening says that it is what follows the title.
	open    writtenSlide
	opening bool
	// texts are the levels as written, and unsettled those that need a flag to be read.
	texts     map[string]string
	unsettled map[string]bool
	// last is the text that a translation in a paragraph of its own belongs to.
	last   *template
	faults Faults
}

// Parse reads a lesson file. It runs no search, so it is quick, and its error is a [Faults].
func Parse(name string, file []byte) (*Lesson, error) {
	r := &reader{Lesson: &Lesson{Name: name, Source: file, levels: map[string]levels.Level{}}, opening: true}
	r.texts, r.unsettled = map[string]string{}, map[string]bool{}
	text, err := source.Decode(file, "")
	r.data = []byte(strings.ReplaceAll(text, "\r\n", "\n"))
	switch bad, undecoded := errors.AsType[source.NotText](err); {
	case len(file) > MaxBytes:
		r.faults.add(1, "a lesson is at most %d KiB", MaxBytes>>10)
	case undecoded:
		r.faults.add(bad.Line, "this is not UTF-8; save the file as UTF-8")
	default:
		r.read()
	}
	if len(r.faults) > 0 {
		return nil, append(r.faults, r.flaws...).err()
	}
	r.Title, r.Hook, r.Point = r.title.plain(), r.hook.plain(), r.point.plain()
	return r.Lesson, nil
}

func (r *reader) read() {
	document := parseMarkdown(r.data, &r.faults)
	if len(r.faults) > 0 {
		return
	}
	for block := document.FirstChild(); block != nil; block = block.NextSibling() {
		if len(r.faults) >= maxFaults {
			return
		}
		r.block(block, lineAt(r.data, block.Pos()))
	}
	r.opening = r.opening && len(r.written) > 0
	r.endSlide()
	switch {
	case r.title.empty():
		r.faults.add(1, "the lesson has no title; begin it with a line such as \"# My lesson\"")
	case len(r.written) == 0:
		r.faults.add(r.title.line(), "the lesson has no slides")
	case len(r.written) > MaxSlides:
		r.faults.add(r.written[MaxSlides].line, "a lesson has at most %d slides", MaxSlides)
		return
	}
	// Levels may be written below the slides that show them.
	var stage route.Start
	for i := range r.written {
		if r.written[i].bare {
			stage = route.Start{}
		}
		if command := r.written[i].command; command.text != "" {
			var err error
			stage, err = r.parseCommand(command.text)
			if err != nil {
				r.faults = append(r.faults, Fault{command.line, err})
			}
		}
		r.written[i].stage = stage
		for _, text := range append([]template{r.written[i].heading, r.written[i].caption}, r.written[i].choices...) {
			text.check(&r.faults)
		}
	}
}

func (r *reader) block(block ast.Node, line int) {
	if r.open.empty() {
		r.open.line = line
	}
	switch block := block.(type) {
	case *ast.ThematicBreak:
		r.endSlide()
	case *ast.Heading:
		r.last = &r.title
		if block.Level > 1 || !r.title.empty() {
			r.endSlide()
			r.last, r.open.line = &r.open.heading, line
		}
		r.write(r.last, r.passages(block))
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		r.code(block, line)
	case *ast.List:
		r.list(block)
	case *ast.HTMLBlock:
		text := bytes.TrimSpace(block.Lines().Value(r.data))
		if match := versionComment().FindSubmatch(text); match != nil {
			if version, err := strconv.Atoi(string(match[1])); err != nil || version > Version {
				r.faults.add(line, "this is format version %d, which needs a newer puzzlescope", version)
			}
		} else if noBoard().Match(text) {
			r.open.bare = true
		} else if !bytes.HasPrefix(text, []byte("<!--")) {
			r.faults.add(line, "a slide cannot show HTML")
		}
	default:
		r.paragraph(block)
	}
}

// paragraph reads a paragraph or a quote.
func (r *reader) paragraph(block ast.Node) {
	var lines []passage
	for _, p := range r.passages(block) {
		if isCommand(p.String()) { // pasted without a code block round it
			r.command(command{p.line, p.String()})
		} else {
			lines = append(lines, p)
		}
	}
	switch quote := block.Kind() == ast.KindBlockquote; {
	case len(lines) == 0 && (!quote || r.open.command.line >= lineAt(r.data, block.Pos())):
		return
	case len(lines) > 0 && isTranslation(lines[0].String()) && r.last != nil:
	case quote && r.opening:
		r.last = &r.point
	case quote:
		r.last = &r.open.caption
		r.draw(r.last, block)
		return
	default:
		r.last = &r.open.caption
	}
	r.write(r.last, lines)
}

// list reads the choices of a question. Any items before them are more of the caption.
func (r *reader) list(list *ast.List) {
	var items []ast.Node
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		lines := r.passages(item)
		var box []string
		if len(lines) > 0 {
			box = checkBox().FindStringSubmatch(lines[0].String())
		}
		switch {
		case box != nil:
			if box[1] != "" {
				r.open.answers = append(r.open.answers, len(r.open.choices))
			}
			lines[0] = lines[0].from(len(box[0]))
			r.open.choices = append(r.open.choices, r.choice(item, lines))
		case r.open.choices == nil:
			items = append(items, item)
		case len(lines) > 0:
			r.faults.add(lines[0].line, "a choice begins with [ ], or with [x] if it is right")
		}
	}
	r.last = &r.open.caption
	if items != nil {
		r.nest(r.last, list, items)
	}
}

func (r *reader) choice(item ast.Node, lines []passage) (choice template) {
	for block := item.FirstChild().NextSibling(); block != nil; block = block.NextSibling() {
		if block.IsRaw() && block.Kind() != ast.KindHTMLBlock {
			r.flaws.add(lineAt(r.data, block.Pos()), "a choice is one line of words; begin this block at the margin")
		}
	}
	r.write(&choice, lines)
	return choice
}

func (r *reader) level(names []string, text string, line int) {
	if len(names) != 1 {
		r.faults.add(line, "a level needs a name of one word, as in ```level tiny")
		return
	}
	if _, again := r.levels[names[0]]; again {
		r.faults.add(line, "there is already a level called %q", names[0])
	}
	// Blank lines above it make the reader count lines as the lesson does.
	text = strings.Repeat("\n", line) + text
	level, _, err := levels.Read(strings.NewReader(text), levels.ReadOptions{})
	_, open := errors.AsType[*levels.Question](err) // a command's flags may settle it
	r.texts[names[0]], r.unsettled[names[0]] = text, open
	if err != nil && !open {
		r.faults.add(line, "the level %q: %v", names[0], err)
	}
	r.levels[names[0]] = level
}

// endSlide closes the open slide. Words alone under the title are not one: they
// are the lesson's hook.
func (r *reader) endSlide() {
	d, opening := r.open, r.opening
	r.open, r.opening, r.last = writtenSlide{}, opening && r.title.empty(), nil
	switch n := len(d.choices); {
	case d.empty():
		return
	case opening && d.command.text == "" && n == 0:
		r.hook = d.caption
		for _, block := range d.caption.main {
			if block.Kind != prose.Paragraph {
				r.flaws.add(block.Source, "what stands under the title is one line in the list of lessons; put --- above this to make it a slide")
			}
		}
		return
	case n == 0:
	case n < 2 || n > maxChoices:
		r.faults.add(d.choices[0].line(), "a question has from 2 to %d choices, and this has %d", maxChoices, n)
	case len(d.answers) != 1:
		r.faults.add(d.choices[0].line(), "mark the one right choice with [x]; this question has %d", len(d.answers))
	}
	r.written = append(r.written, d)
}
