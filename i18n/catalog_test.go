package i18n

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// messages finds every constant of type Msg in the module, and the text of
// every error that the engine declares.
func messages(t *testing.T) map[Msg]string {
	mode := packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	loaded, err := packages.Load(&packages.Config{Mode: mode}, "puzzlescope/...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the module does not load:", err)
	}
	found := map[Msg]string{}
	for _, pkg := range loaded {
		for expr, typed := range pkg.TypesInfo.Types {
			if call, ok := expr.(*ast.CallExpr); ok && strings.Contains(pkg.PkgPath, "/engine") && types.ExprString(call.Fun) == "errors.New" {
				typed = pkg.TypesInfo.Types[call.Args[0]]
			} else if typed.Value == nil || typed.Type.String() != "puzzlescope/i18n.Msg" {
				continue
			}
			if text := constant.StringVal(typed.Value); text != "" {
				found[Msg(text)] = pkg.Fset.Position(expr.Pos()).String()
			}
		}
	}
	return found
}

var verb = regexp.MustCompile(`%[-+# 0]*[\d.]*(?:\[(\d+)\])?([a-zA-Z%])`)

// verbs lists which verb formats which argument, in no particular order.
func verbs(format string) []string {
	var list []string
	arg := 0
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		if match[2] == "%" {
			continue
		}
		arg++
		if match[1] != "" {
			arg, _ = strconv.Atoi(match[1])
		}
		list = append(list, fmt.Sprint(arg, match[2]))
	}
	slices.Sort(list)
	return slices.Compact(list)
}

func TestEveryMessageIsTranslated(t *testing.T) {
	used := messages(t)
	for m, place := range used {
		if text := chinese()[m]; text == "" {
			t.Errorf("%s: no Chinese for %q", place, m)
		} else if !slices.Equal(verbs(string(m)), verbs(text)) {
			t.Errorf("%s: %q and %q format different arguments", place, m, text)
		}
	}
	for m := range chinese() {
		if used[m] == "" {
			t.Errorf("%q is translated but never used", m)
		}
	}
}

func TestFilesAgree(t *testing.T) {
	names, _ := fs.Glob(files, "zh/*.json")
	for _, name := range names {
		data, _ := files.ReadFile(name)
		var catalog map[Msg]string
		if err := json.Unmarshal(data, &catalog); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for m, text := range catalog {
			if other := chinese()[m]; other != text {
				t.Errorf("%s: %q is %q here and %q elsewhere; agree, or add a ##sense", name, m, text, other)
			}
		}
	}
}
