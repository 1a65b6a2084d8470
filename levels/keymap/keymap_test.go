package keymap

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// blocks reads the table from its source, so that no row can be left out: for each
// block of rows, every action's name and key.
func blocks(t *testing.T) (all []map[string]string) {
	file, err := parser.ParseFile(token.NewFileSet(), "keymap.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, decl := range file.Decls {
		block, ok := decl.(*ast.GenDecl)
		if !ok || block.Tok != token.VAR {
			continue
		}
		rows := map[string]string{}
		for _, spec := range block.Specs {
			row := spec.(*ast.ValueSpec)
			key := row.Values[0].(*ast.CompositeLit).Elts[0]
			if field, named := key.(*ast.KeyValueExpr); named {
				key = field.Value
			}
			rows[row.Names[0].Name], _ = strconv.Unquote(key.(*ast.BasicLit).Value)
		}
		all = append(all, rows)
	}
	if len(all) != 2 {
		t.Fatalf("the table has %d blocks", len(all))
	}
	return all
}

func TestAKeyHasOneMeaning(t *testing.T) {
	owners := map[string]string{}
	for _, block := range blocks(t) {
		for name, key := range block {
			if other, taken := owners[key]; taken {
				t.Errorf("%s is both %s and %s", key, other, name)
			}
			owners[key] = name
		}
	}
}

func TestNoKeyThatPicksIsACommandOnEveryScreen(t *testing.T) {
	for name, key := range blocks(t)[0] {
		if _, picks := Pick(key); picks {
			t.Errorf("%s is on %s, which picks", name, key)
		}
	}
}

func TestEveryKeyReachesTheProgram(t *testing.T) {
	lost := map[string]*regexp.Regexp{
		"is another key to a terminal": regexp.MustCompile(`^ctrl\+([hijm]|[^a-z])$`),
		"is tmux's or screen's prefix": regexp.MustCompile(`^ctrl\+[ab]$`),
		"is kept by VS Code":           regexp.MustCompile(`^ctrl\+[efgkopqvw]$|^f\d`),
		"types a letter on macOS":      regexp.MustCompile(`^alt\+`),
		"is a dead key on some layout": regexp.MustCompile("^[`'\"^~]$"),
	}
	for _, block := range blocks(t) {
		for name, key := range block {
			for why, pattern := range lost {
				if pattern.MatchString(key) {
					t.Errorf("%s is on %s, which %s", name, key, why)
				}
			}
		}
	}
}

func TestNoScreenBindsACharacterOfItsOwn(t *testing.T) {
	own := regexp.MustCompile(`(screen\.Key\(|WithKeys\(|SetKeys\(|BindAs\(.*,|(press|msg)\.String\(\) [!=]=).*"([!#-\-/-~]|ctrl\+[^h])"`)
	err := filepath.WalkDir("../../tui", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, line := range own.FindAll(source, -1) {
			t.Errorf("%s: %s takes no key from the table", path, line)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
