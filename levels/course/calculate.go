package course

import (
	"go/ast"
	"go/token"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// reference is a fact as a caption names it: "next.lane2.layer(3)" has the steps
// next and lane2, the fact layer and the number 3.
type reference struct {
	steps  []string
	fact   fact
	number int // or -1
}

var step = source.Pattern(`^(next|previous|end|(slide|lane)[1-9]\d{0,2})$`)

// calculate works out arithmetic on facts. With no way to look those up, it only
// checks their names.
func calculate(expr ast.Expr, lookUp func(reference) (int, error)) (float64, error) {
	switch expr := expr.(type) {
	case *ast.ParenExpr:
		return calculate(expr.X, lookUp)
	case *ast.BasicLit:
		if n, err := strconv.ParseFloat(expr.Value, 64); err == nil {
			return n, nil
		}
	case *ast.BinaryExpr:
		return operate(expr, lookUp)
	case *ast.Ident, *ast.SelectorExpr:
		return refer(expr, -1, lookUp)
	case *ast.CallExpr:
		if len(expr.Args) != 1 {
			break
		}
		n, err := calculate(expr.Args[0], lookUp)
		if name, ok := expr.Fun.(*ast.Ident); err != nil || ok && name.Name == "about" {
			return about(n), err
		}
		return refer(expr.Fun, int(min(max(n, 0), math.MaxInt32)), lookUp)
	}
	return 0, errArithmetic()
}

func errArithmetic() error {
	return i18n.Errorf("only numbers, their names and + - * / can stand in braces")
}

func operate(expr *ast.BinaryExpr, lookUp func(reference) (int, error)) (float64, error) {
	x, err := calculate(expr.X, lookUp)
	if err != nil {
		return 0, err
	}
	y, err := calculate(expr.Y, lookUp)
	result, known := map[token.Token]float64{token.ADD: x + y, token.SUB: x - y, token.MUL: x * y, token.QUO: x / y}[expr.Op]
	switch {
	case err != nil:
		return 0, err
	case !known:
		return 0, errArithmetic()
	case lookUp != nil && !(math.Abs(result) < 1e18):
		return 0, i18n.Errorf("this divides by 0, or is too large")
	}
	return result, nil
}

func refer(expr ast.Expr, number int, lookUp func(reference) (int, error)) (float64, error) {
	var names []string
	for selector, ok := expr.(*ast.SelectorExpr); ok; selector, ok = expr.(*ast.SelectorExpr) {
		names, expr = append(names, selector.Sel.Name), selector.X
	}
	first, ok := expr.(*ast.Ident)
	if !ok {
		return 0, errArithmetic()
	}
	names = append(names, first.Name)
	slices.Reverse(names)
	steps, name := names[:len(names)-1], names[len(names)-1]
	f, known := facts()[name]
	switch bad := slices.IndexFunc(steps, func(s string) bool { return !step().MatchString(s) }); {
	case bad >= 0:
		return 0, i18n.Errorf("before a dot stands next, previous, slide3, lane2 or end, not %q", steps[bad])
	case !known:
		return 0, i18n.Errorf("there is no number called %q; choose from %s", name, strings.Join(slices.Sorted(maps.Keys(facts())), ", "))
	case number >= 0 && !f.numbered:
		return 0, i18n.Errorf("%s takes no number in brackets", name)
	case lookUp == nil:
		return 1, nil
	}
	n, err := lookUp(reference{steps, f, number})
	return float64(n), err
}

// about keeps two significant digits, or one below 100, so that the last digits of
// a choice do not give the true one away.
func about(n float64) float64 {
	if n < 10 {
		return n
	}
	unit := math.Pow(10, max(math.Floor(math.Log10(n))-1, 1))
	return math.Round(n/unit) * unit
}
