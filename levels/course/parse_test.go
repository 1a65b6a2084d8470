package course

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
)

// describe writes out all that a lesson shows, or its faults.
func describe(t *testing.T, file string) string {
	t.Helper()
	lesson, err := Parse("mine.md", []byte(file))
	var slides []Slide
	if err == nil {
		slides, err = lesson.Slides(t.Context(), engine.Options{})
	}
	if faults, ok := errors.AsType[Faults](err); ok {
		return faults.Error()
	}
	text := fmt.Sprintf("%s|%s|%s", lesson.Title.In(i18n.English), lesson.Hook.In(i18n.English), lesson.Point.In(i18n.English))
	for _, s := range slides {
		text += fmt.Sprintf("\n%s|%s|%T", s.Heading.In(i18n.English), s.Caption.In(i18n.English), s.Stage.Screen)
		for i, choice := range s.Question.Choices {
			text += fmt.Sprint("|", choice.In(i18n.English), map[bool]string{true: "!"}[i == s.Question.Answer])
		}
	}
	return text
}

const version1 = `A* and IDA*|Why guess?|Because it pays.
|BFS expands 4 states & holds {6}.|route.Lab
Vote|How many for A*?|route.Lab|3|40
|Just 3: 75% of them.|route.Race|3!|40`

func TestAVersion1FileAsPeopleSaveIt(t *testing.T) {
	data, err := os.ReadFile("testdata/version1.md")
	if err != nil {
		t.Fatal(err)
	}
	clean := string(data)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, file := range map[string]string{
		"clean": clean, "UTF-16": utf16, "a BOM": "\ufeff" + clean,
		"CRLF":                   strings.ReplaceAll(clean, "\n", "\r\n"),
		"no version":             clean[strings.Index(clean, "#"):],
		"no gap before a rule":   strings.ReplaceAll(clean, "\n\n---", "\n---"),
		"other bullets and case": strings.NewReplacer("- [x]", "* [X]", "- [ ]", "* []", "{expanded}", "{ Expanded }").Replace(clean),
		"a shell's habits":       strings.Replace(clean, "lab tiny --at end", "lab tiny \\\n  --at end   # the class's favourite", 1),
		"a bare command":         strings.Replace(clean, "```sh\npuzzlescope lab tiny --at end\n```", "$ puzzlescope lab tiny --at=end", 1),
	} {
		if got := describe(t, file); got != version1 {
			t.Errorf("%s:\n%s", name, got)
		}
	}
}

func TestAQuestionAtTheEndIsStillRevealed(t *testing.T) {
	const want = "T||\n|Which?|<nil>|a|b\n|Which?|<nil>|a|b!"
	if got := describe(t, "# T\nWhich?\n- [ ] a\n- [x] b\n"); got != want {
		t.Error(got)
	}
}

func TestEachFaultNamesItsLine(t *testing.T) {
	slide := func(text string) string { return "# T\n\n---\n" + text + "\n" }
	lab := func(caption string) string { return slide(caption + "\n\n    puzzlescope lab water-2 --at node:1") }
	for file, want := range map[string]string{
		"":                                       "line 1: the lesson has no title",
		"# T":                                    "line 1: the lesson has no slides",
		"<!-- puzzlescope lesson 2 -->\n# T\nx":  "line 1: this is format version 2",
		"# T\n\n\xb5\xda":                        "line 3: this is not UTF-8",
		slide("    puzzlescope serve"):           "line 4: a slide shows one of the commands",
		slide("    puzzlescope lab /etc/passwd"): "line 4: there is no level",
		slide("    puzzlescope lab classic --svg out.svg"):              "line 4: this command has no flag --svg",
		slide("    puzzlescope lab classic --student ."):                "line 4: this command has no flag --student",
		slide("    puzzlescope lab classic --algo best"):                "line 4: --algo best: choose from bfs",
		slide("    puzzlescope race classic --algo bfs"):                "line 4: a race has two to four lanes",
		slide("    puzzlescope lab water-2 --algo bidirectional"):       "line 4: bidirectional search needs",
		slide("    puzzlescope show classic\n    puzzlescope show x"):   "line 5: a slide shows one moment",
		slide("    puzzlescope lab water-2 --at node:9999"):             "line 4: this search ends before node:9999",
		slide("    puzzlescope lab water-2 --at layer:40"):              "line 4: this search ends before layer:40",
		slide("q\n- [ ] a\n- [ ] b"):                                    "line 5: mark the one right choice",
		slide("q\n- [x] a"):                                             "line 5: a question has from 2 to 9",
		slide("```level x\ngame: water\ncapacity: many\nr b\nb r\n```"): "line 6: ",
		slide("{expanded}"):                                             "line 4: {expanded}: that slide shows no level",
		slide(strings.Repeat("word ", 500)):                             "line 4: this caption has 2499 characters",
		lab("one\n{expandd} and\n{3 +}"):                                `line 5: {expandd}: there is no number called "expandd"`,
		lab("{expandd}\n{3 +}"):                                         "line 5: {3 +}: write a number as",
		lab("{layer(9)}"):                                               "line 4: {layer(9)}: at this moment the search has layers 0 to 1",
		lab("{1 / dropped}"):                                            "line 4: {1 / dropped}: this divides by 0",
		lab("{next.h}"):                                                 "line 4: {next.h}: there is no such slide",
		lab("{os.Exit(1)}"):                                             "line 4: {os.Exit(1)}: before a dot stands",
	} {
		if got := describe(t, file); !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", file, got, want)
		}
	}
}

func TestAMarkOrAnItemMustExist(t *testing.T) {
	for flags, want := range map[string]string{
		"--view tree --mark 1":       "",
		"--view tree --mark 1,99":    "line 4: --mark 99: at this moment the search has no such node",
		"--view waiting --mark 0":    "line 4: --mark 0: at this moment that node has been expanded",
		"--view layers --mark 9":     "line 4: --mark 9: at this moment the search has layers 0 to 1",
		"--mark 1,2":                 "line 4: --mark needs one of the views",
		"--item 1":                   "line 4: --item needs one of the views",
		"--view twin --item 99":      "line 4: --item 99: at this moment no child",
		"--view path --item 1":       "",
		"--view path --item 2":       "line 4: --item 2: at this moment the view has only 1 ",
		"--layer 1 --item 1":         "",
		"--layer 1 --item 99":        "line 4: --item 99: at this moment the view has only",
		"--view heuristic --item 1":  "line 4: --item 1: at this moment the view has only 0 ",
		"--view map --item 3":        "",
		"--view map --item 99999999": "line 4: --item 99999999: at this moment the view has only",
	} {
		got := describe(t, "# T\n\n---\n    puzzlescope lab water-2 --at node:1 "+flags)
		if !strings.HasPrefix(got, want) || strings.Count(got, "line ") != strings.Count(want, "line ") {
			t.Errorf("%s gives %q, want %q", flags, got, want)
		}
	}
}

func TestControlCharactersNeverReachTheScreen(t *testing.T) {
	if got := describe(t, "# T\x1b[2J\n---\nbell\a &#27;[31m\n"); strings.ContainsAny(got, "\x1b\a") {
		t.Errorf("%q", got)
	}
}

func TestDeepNestingIsRefused(t *testing.T) {
	for mark, want := range map[string]string{
		"> ": "nested too deeply", "- ": "nested too deeply", "1. > ": "nested too deeply",
		"[a](": "other marks", "![": "other marks", "*a _": "other marks", "<a ": "other marks", "{": "other marks", "|": "other marks", "a|b\n--|--\n" + strings.Repeat("c\n", 1000) + "\n": "at most 2000 cells",
	} {
		_, err := Parse("deep", []byte("# Title\n\n---\n\n"+strings.Repeat(mark, 240_000/len(mark))+"x\n"))
		if err == nil || !strings.HasPrefix(err.Error(), "line 5: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %.200v", mark, err)
		}
	}
	if _, err := Parse("modest", []byte("# Title\n\n---\n\n"+strings.Repeat("> - ", 8)+strings.Repeat("[*a*](b) ", 50))); err != nil {
		t.Error(err)
	}
}

func TestCommandsSettleALevel(t *testing.T) {
	for flags, want := range map[string]string{"": "1 to 1 1", " --goal first": "1 to 1 2"} {
		lesson, err := Parse("mine.md", []byte("# T\n\n```level t\n1,2,5,3,4,0,6,7,8\n```\n\n## S\n\n```\npuzzlescope show t"+flags+"\n```\n"))
		if err != nil {
			t.Fatal(err)
		}
		slides, err := lesson.Slides(t.Context(), engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		home := slides[0].Stage.Level.Start.(*klotski.Position).Layout().Hero()
		if got := fmt.Sprint("1 to ", home.Row+1, home.Col+1); got != want {
			t.Errorf("with %q the goal is %s, want %s", flags, got, want)
		}
	}
}
