package course

import (
	"strings"

	"puzzlescope/levels/source"

	"github.com/yuin/goldmark/ast"
)

// code reads a level, a moment, or else code to show.
func (r *reader) code(block ast.Node, line int) {
	info, commands := r.info(block), r.commands(block)
	switch {
	case info[0] == "level":
		r.level(info[1:], string(block.Lines().Value(r.data)), line)
	case len(commands) > 0 && namesMoment(info[0], commands[0].text):
		for _, c := range commands {
			r.command(c)
		}
	default:
		r.last = &r.open.caption
		r.draw(r.last, block)
	}
}

// info returns the words after a block's fence. The first is its language in lower case, or empty.
func (r *reader) info(block ast.Node) []string {
	if fenced, ok := block.(*ast.FencedCodeBlock); ok && fenced.Info != nil {
		if info := strings.Fields(string(fenced.Info.Segment.Value(r.data))); len(info) > 0 {
			info[0] = strings.ToLower(info[0])
			return info
		}
	}
	return []string{""}
}

// commands reads a block as a shell would, with its comments and continued lines.
func (r *reader) commands(block ast.Node) (all []command) {
	var c command
	for i := range block.Lines().Len() {
		segment := block.Lines().At(i)
		if c.text == "" {
			c.line = lineAt(r.data, segment.Start)
		}
		text, continued := strings.CutSuffix(strings.TrimSpace(commented().ReplaceAllString(string(segment.Value(r.data)), "$1")), `\`)
		if c.text += text; c.text != "" && (!continued || i+1 == block.Lines().Len()) {
			all, c = append(all, c), command{}
		}
	}
	return all
}

// commented matches a line whose "#" is outside quotes: within them it may be a wall.
var commented = source.Pattern(`^((?:(?:[^'"]|'[^']*'|"[^"]*")*?\s)??)#.*`)

func (r *reader) command(c command) {
	if r.open.command.text != "" {
		r.faults.add(c.line, "a slide shows one moment, and this has one on line %d; put --- between slides", r.open.command.line)
		return
	}
	r.open.command = c
}
