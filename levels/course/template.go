package course

import (
	"go/ast"
	"go/parser"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"puzzlescope/i18n"
)

// template is a text whose numbers are still written as {expressions}, in the
// lesson's own language and perhaps in Chinese.
type template struct{ main, chinese []passage }

var (
	translation = regexp.MustCompile(`^(?i)zh[:：]\s*`)
	// Doubled braces stand for themselves.
	placeholder = regexp.MustCompile(`\{\{|\}\}|\{[^{}]*\}?`)
)

func isTranslation(line string) bool { return translation.MatchString(line) }

// add takes the lines of a block. From one that begins "zh:" on, they are Chinese.
func (t *template) add(lines []passage) {
	to := &t.main
	for _, p := range lines {
		if isTranslation(p.text) {
			to, p.text = &t.chinese, translation.ReplaceAllString(p.text, "")
		}
		*to = append(*to, p)
	}
}

func (t template) empty() bool { return len(t.main) == 0 && len(t.chinese) == 0 }

func (t template) line() int { return slices.Concat(t.main, t.chinese)[0].line }

// plain is the text as it is written.
func (t template) plain() words {
	return t.join(func(p passage) string { return p.text })
}

func (t template) join(text func(passage) string) words {
	join := func(lines []passage) string {
		var joined strings.Builder
		for _, p := range lines {
			// Chinese has no spaces, also not where its line was broken.
			if last, _ := utf8.DecodeLastRuneInString(joined.String()); joined.Len() > 0 && !unicode.Is(unicode.Han, last) && !strings.ContainsRune("，。：；？！、", last) {
				joined.WriteByte(' ')
			}
			joined.WriteString(text(p))
		}
		return joined.String()
	}
	return words{join(t.main), join(t.chinese)}
}

// fill works out each expression, and notes the faults among them.
func (t template) fill(faults *Faults, value func(ast.Expr) (float64, error)) words {
	return t.join(func(p passage) string {
		return placeholder.ReplaceAllStringFunc(p.text, func(found string) string {
			if found == "{{" || found == "}}" {
				return found[:1]
			}
			n, err := evaluate(found, value)
			if err != nil {
				faults.add(p.line, "%s: %v", found, err)
			}
			return humanize.Comma(int64(math.Round(n)))
		})
	})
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
