package course

import (
	"go/ast"
	"go/parser"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"puzzlescope/i18n"
	"puzzlescope/levels/prose"
	"puzzlescope/levels/source"
)

// template is a text whose numbers are still written as {expressions}, in the
// lesson's own language and in Chinese. A block with no translation is in both.
type template struct {
	main, chinese prose.Text
	// settled counts the Chinese blocks up to the last translation.
	settled int
	// awaits says that "zh:" stood alone, so the next block is a translation.
	awaits bool
}

var (
	translation = source.Pattern(`^(?i)zh[:：]\s*`)
	// Doubled braces stand for themselves.
	placeholder = source.Pattern(`\{\{|\}\}|\{[^{}]*\}?`)
)

func isTranslation(line string) bool { return translation().MatchString(line) }

// add takes a block, and its Chinese form if anything within it was translated.
func (t *template) add(main, chinese prose.Block, translated bool) {
	if t.awaits {
		t.chinese = append(t.chinese[:max(len(t.chinese)-1, t.settled)], main)
	} else {
		t.main, t.chinese = append(t.main, main), append(t.chinese, chinese)
	}
	if t.awaits || translated {
		t.settled, t.awaits = len(t.chinese), false
	}
}

// translate takes a paragraph that stands for all the sentences since the last translation.
func (t *template) translate(paragraph prose.Block) {
	for len(t.chinese) > t.settled && !slices.Contains([]prose.Kind{prose.Table, prose.Listing}, t.chinese[len(t.chinese)-1].Kind) {
		t.chinese = t.chinese[:len(t.chinese)-1]
	}
	t.chinese = append(t.chinese, paragraph)
	t.settled = len(t.chinese)
}

func (t template) empty() bool { return len(t.chinese) == 0 }

func (t template) line() int { return slices.Concat(t.main, t.chinese)[0].Source }

// plain is the text as it is written, in one line.
func (t template) plain() words {
	if t.settled == 0 {
		return words{main: t.main.String()}
	}
	return words{t.main.String(), t.chinese.String()}
}

// fill works out each expression, and notes the faults among them.
func (t template) fill(faults *Faults, value func(ast.Expr) (float64, error)) template {
	fill := func(span prose.Span) string {
		return placeholder().ReplaceAllStringFunc(span.Text, func(found string) string {
			if found == "{{" || found == "}}" {
				return found[:1]
			}
			n, err := evaluate(found, value)
			if err != nil {
				faults.add(span.Source, "%s: %v", found, err)
			}
			return humanize.Comma(int64(math.Round(n)))
		})
	}
	t.main, t.chinese = t.main.Rewrite(fill), t.chinese.Rewrite(fill)
	return t
}

func evaluate(placeholder string, value func(ast.Expr) (float64, error)) (float64, error) {
	inner, closed := strings.CutSuffix(placeholder[1:], "}")
	expr, err := parser.ParseExpr(strings.ToLower(inner))
	if err != nil || !closed {
		return 0, i18n.Errorf("write a number as {expanded} or {2 * layer(3)}, and a brace itself as {{")
	}
	return value(expr)
}

// check finds the faults that show without a search.
func (t template) check(faults *Faults) {
	t.fill(faults, func(expr ast.Expr) (float64, error) { return calculate(expr, nil) })
}
