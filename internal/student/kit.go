package student

import (
	"embed"
	"regexp"
	"strconv"
	"strings"

	"puzzlescope/i18n"
	"puzzlescope/internal/submission"
)

//go:embed kit/*.py kit/*.md
var kit embed.FS

const helperFile = "puzzlescope.py"

// RubricFile is the kit's rubric, for students to mark themselves by.
const RubricFile = "rubric.toml"

// File is one file of the starter kit.
type File struct{ Name, Text string }

// Homework is what a kit is written for.
type Homework struct {
	// Marks has the tasks that are set.
	Marks  map[Task]float64
	Limits Limits
	// Rubric is the text of [RubricFile], or empty if none is needed.
	Rubric string
}

// Kit returns the starter kit in a language.
func (h Homework) Kit(lang i18n.Lang) []File {
	files := []File{
		{"README.md", h.fill(lang, kitFile(lang.Either("handout.md", "handout.zh.md")))},
		{submission.SearchFile, h.fill(lang, kitFile(lang.Either("search.py", "search.zh.py")))},
		{helperFile, kitFile(helperFile)},
	}
	if h.Rubric != "" {
		files = append(files, File{RubricFile, h.Rubric})
	}
	return files
}

// flags are those that "grade" needs in the kit's folder, after a space.
func (h Homework) flags() string {
	if h.Rubric == "" {
		return ""
	}
	return " --rubric " + RubricFile
}

// fill makes a file from its template. What follows a line "#if bfs dfs" is kept if
// any of those tasks is set.
func (h Homework) fill(lang i18n.Lang, template string) string {
	var text strings.Builder
	kept, section, marks := true, 0, 0.0
	for line := range strings.Lines(template) {
		if tasks, ok := strings.CutPrefix(line, "#if "); ok {
			marks = 0
			for task := range strings.FieldsSeq(tasks) {
				marks += h.Marks[Task(task)]
			}
			kept = marks > 0
		} else if kept {
			section += strings.Count(line, "{n}")
			text.WriteString(strings.NewReplacer(
				"{n}", strconv.Itoa(section),
				"{marks}", marksInWords(lang, marks),
				"{seconds}", strconv.FormatFloat(h.Limits.WithDefaults().Time.Seconds(), 'f', -1, 64),
				"{flags}", h.flags(),
			).Replace(line))
		}
	}
	return text.String()
}

func marksInWords(lang i18n.Lang, marks float64) string {
	if marks == 1 {
		return lang.T("1 mark")
	}
	return lang.T("%g marks", marks)
}

// definesTask matches code that defines any of the things that the kit has stubs for.
func definesTask(code []byte) bool {
	definition := regexp.MustCompile(`(?m)^(?:def|class) \w+\b`)
	stubs := kitFile("search.py")
	for _, found := range definition.FindAll(code, -1) {
		if strings.Contains(stubs, "\n"+string(found)+"(") || strings.Contains(stubs, "\n"+string(found)+":") {
			return true
		}
	}
	return false
}

func kitFile(name string) string {
	text, _ := kit.ReadFile("kit/" + name) // it is embedded
	return string(text)
}
