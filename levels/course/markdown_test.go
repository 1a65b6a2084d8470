package course

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/prose"
)

func read(t *testing.T, file string) (*Lesson, []Slide) {
	t.Helper()
	lesson, err := Parse("mine.md", []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	slides, err := lesson.Slides(t.Context(), engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return lesson, slides
}

func TestListsTablesAndCodeAreDrawn(t *testing.T) {
	file, _ := os.ReadFile("testdata/markdown.md")
	lesson, slides := read(t, string(file))
	got := lesson.Title.In(i18n.English)
	for _, slide := range slides {
		for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
			for _, row := range slide.Text(lang).Layout(prose.Page{Width: 40}) {
				got += "\n" + strings.TrimRight(row.String(), " ")
			}
		}
	}
	const rest = "\n│ def bfs(start):\n│     seen = {start}  # *all* of them\n│ Never too high."
	const want = `A*与IDA*
Two ways to search, with h(n):
1. BFS expands 4
   • and keeps few all
2. A* and IDA*
两种搜索：办法
1. BFS 扩展 4 个
   • and keeps few all
2. A* and IDA*
Search   Time   Note
────────────────────
BFS       b^d   a|b
A*        |V|   <n>` + rest + `
搜索   时间
───────────
BFS    b^d` + rest
	if got != want {
		t.Error(got)
	}
	check(t, slides[0].Stage.Level != nil && slides[1].Stage.Level == nil, "only the first slide has a board")
	check(t, lesson.Flaws(slides) == nil, "all of it can be drawn")
}

func TestStarsAreEmphasisOnlyWhereItIsMeant(t *testing.T) {
	for text, want := range map[string]string{
		"A*与IDA*":               "A*与IDA*",
		"A*, IDA* (and SMA*).":  "A*, IDA* (and SMA*).",
		"h(n)≤h*(n)，C*是最优":      "h(n)≤h*(n)，C*是最优",
		"2*b*d, (a+b)*(c+d)*e":  "2*b*d, (a+b)*(c+d)*e",
		"1~5，6~9":               "1~5，6~9",
		"**A* beats h* here**":  "<strong>A* beats h* here</strong>",
		"*use A* here* and *A*": "<em>use A* here</em> and <em>A</em>",
		"**A***":                "<strong>A</strong>*",
		"**注意：**这是*重点*啊":        "<strong>注意：</strong>这是<em>重点</em>啊",
		"***a*** ~~b~~ `c*d*`":  "<em><strong>a</strong></em> <s>b</s> <code>c*d*</code>",
		"one\\\ntwo\nthree":     "one<br>two three",
		"[it](x.org) <b x=\"\"": "it (x.org) &lt;b x=&#34;",
	} {
		_, slides := read(t, "# T\n\n---\n"+text)
		if got := slides[0].Text(i18n.English).HTML(); !strings.HasPrefix(got, "<p>"+want) {
			t.Errorf("%s gives %s", text, got)
		}
	}
}

func TestWhatCannotBeDrawnIsNamedButStillOpens(t *testing.T) {
	const board = "\n\n```sh\npuzzlescope show classic\n```"
	for text, want := range map[string]string{
		"a\n![tree](tree.png)":                           "line 5: a slide cannot draw an image",
		"a\nso $b^d$ nodes":                              "line 5: a slide cannot draw $b^d$",
		"a <b>c</b>":                                     "line 4: a slide cannot draw </b>",
		"a[^1]":                                          "line 4: a slide cannot draw [^1]",
		"```mermaid\na --> b\n```":                       "line 4: a slide cannot draw mermaid",
		"| a | b |\n| c | d |":                           "line 4: a table needs a line",
		"| a |\n|---|\n| |V| |":                          "line 6: this row has 3 cells",
		"a\n\n    " + strings.Repeat("x ", 40):           "line 6: this is wider",
		strings.Repeat("| column ", 12) + "|\n|-|":       "line 4: this is wider",
		strings.Repeat("- a\n", 20):                      "line 4: this slide has 20 lines, and 19 fit",
		strings.Repeat("- a\n", 10) + board:              "line 4: this slide has 10 lines, and 9 fit over a picture",
		"- a\n  ```\n  puzzlescope show classic\n  ```":  "line 5: this is within a list",
		"- [ ] a\n- [x] b\n  ```\n  puzzlescope\n  ```":  "line 6: a choice is one line",
		"$5 or $6, `$b$`, <n>, a | b<br>c":               "<nil>",
		"```python\nmap = {}\n```\n```\nrace(a, b)\n```": "<nil>",
	} {
		lesson, slides := read(t, "# T\n\n---\n"+text+"\n")
		if got := fmt.Sprint(lesson.Flaws(slides)); !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestOneTranslationMayStandForSeveralParagraphs(t *testing.T) {
	_, slides := read(t, "# T\n\n---\nOne.\n\n- two\n\nzh: 一，二。\n\n```\nthree\n```")
	if got := slides[0].Text(i18n.Chinese).HTML(); got != "<p>一，二。</p><pre>three</pre>" {
		t.Error(got)
	}
}

func TestAnyMarkdownFitsItsPageAndStaysText(t *testing.T) {
	parts := []string{"\n", "\n\n", "- ", "1. ", "> ", "|", "|-|-|", "*", "**", "~~", "`", "```", "zh:", "word ", "汉字", "<script>", "[a](b)", "![", "    ", "\\", "\x1b", "[x] "}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(parts), 0, 25).Draw(t, "parts"), "")
		lesson, err := Parse("any.md", []byte("# T\n\n---\n"+text))
		if err != nil {
			return
		}
		slides, _ := lesson.Slides(t.Context(), engine.Options{})
		for _, slide := range slides {
			for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
				if page := slide.Text(lang).HTML(); strings.Contains(page, "<script") || strings.Contains(page, "\x1b") {
					t.Fatal(page)
				}
				for _, row := range slide.Text(lang).Layout(prose.Page{Width: 76}) {
					if row.Width() > 76 && lesson.Flaws(slides) == nil || strings.Contains(row.String(), "\n") {
						t.Fatalf("%q", row)
					}
				}
			}
		}
	})
}
