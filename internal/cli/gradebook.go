package cli

import (
	"cmp"
	"fmt"
	"html"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzlescope/i18n"
	"puzzlescope/internal/grader"
	"puzzlescope/internal/spreadsheet"
	"puzzlescope/internal/student"
	"puzzlescope/internal/submission"
)

// gradeOutput says where marks go, and in what form.
type gradeOutput struct {
	format, file string
	// feedback is a folder, or empty.
	feedback string
	// column names the assignment in Canvas.
	column string
	force  bool
}

// suits refuses a format that cannot hold a class. An ID from another system would
// give the marks to someone else.
func (to gradeOutput) suits(class []*submission.Submission) error {
	if to.format == "gradescope" && len(class) > 1 {
		return i18n.Errorf("Gradescope's results are for one folder, and these are %d", len(class))
	}
	system := submission.System(to.format)
	for _, s := range class {
		if (system == submission.Canvas || system == submission.Moodle) && s.System != system {
			return i18n.Errorf("--format %s needs the IDs in that system's download, and %s has none; use --format csv", system, s.Name)
		}
	}
	return nil
}

// feedbackFiles names each student's file. It finds one that is in the way before
// anyone is marked.
func (to gradeOutput) feedbackFiles(programs []*student.Program) (paths []string, err error) {
	if to.feedback == "" {
		return nil, nil
	}
	times := map[string]int{}
	for _, p := range programs {
		stem := strings.Map(func(r rune) rune {
			if strings.ContainsRune(`/\:*?"<>|`, r) {
				return '_'
			}
			return r
		}, printable(cmp.Or(p.Prefix, p.Name+"_")))
		key := strings.ToLower(stem)
		if times[key]++; times[key] > 1 {
			stem = fmt.Sprintf("%s%d_", stem, times[key])
		}
		path := filepath.Join(to.feedback, stem+"feedback.txt")
		if _, err := os.Lstat(path); err == nil && !to.force {
			return nil, i18n.Errorf("%s exists already; add --force to overwrite it", brief(path))
		}
		paths = append(paths, path)
	}
	return paths, makeFolder(to.feedback)
}

// page returns the app with plain text for its output, wrapped so that a browser need not.
func (a *app) page(text io.Writer) *app {
	page := a.writingTo(text)
	page.Width = 100
	return page
}

func (a *app) feedbackPage(s gradedStudent) string {
	var text strings.Builder
	a.page(&text).printFeedback(s)
	return strings.TrimRight(text.String(), "\n") + "\n"
}

func (a *app) writeRows(rows [][]string) {
	_ = spreadsheet.Write(a.Out, rows) // the writer remembers a failure
}

func textCell(text string) string { return spreadsheet.Text(printable(text)) }

// markRows are the class's table, with the reasons after the marks.
func markRows(class []gradedStudent, tasks []grader.Mark) [][]string {
	var names, whyNames []string
	for _, task := range tasks {
		names, whyNames = append(names, string(task.Task)), append(whyNames, string(task.Task)+"_why")
	}
	rows := [][]string{slices.Concat([]string{"student", "score", "max_score"}, names, whyNames, []string{"student_id", "late", "not_marked"})}
	for _, s := range class {
		var total, late string
		if s.Score != nil {
			total = marks(*s.Score)
		}
		if s.Late {
			late = "late"
		}
		scores, whys := make([]string, len(tasks)), make([]string, len(tasks))
		for i, task := range s.Tasks {
			scores[i], whys[i] = marks(task.Score), textCell(task.Why)
		}
		rows = append(rows, slices.Concat([]string{textCell(s.Student), total, marks(s.MaxScore)}, scores, whys, []string{s.ID, late, textCell(s.NotMarked)}))
	}
	return rows
}

// canvasRows are what Canvas's gradebook imports. It finds a student by ID. Those who
// are not marked have no row, since an empty cell would erase a mark.
func canvasRows(class []gradedStudent, column string) [][]string {
	rows := [][]string{
		{"Student", "ID", "SIS User ID", "SIS Login ID", "Section", textCell(column)},
		{"Points Possible", "", "", "", "", marks(class[0].MaxScore)},
	}
	for _, s := range class {
		if s.Score != nil {
			rows = append(rows, []string{textCell(s.Student), s.ID, "", "", "", marks(*s.Score)})
		}
	}
	return rows
}

// moodleRows are an assignment's grading worksheet. Moodle insists on the column of
// dates, and shows the comments as HTML.
func (a *app) moodleRows(class []gradedStudent) [][]string {
	rows := [][]string{{"Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)", "Feedback comments"}}
	for _, s := range class {
		if s.Score == nil {
			continue
		}
		comments := spreadsheet.Text("<pre>" + strings.ReplaceAll(html.EscapeString(a.feedbackPage(s)), "\n", "<br>") + "</pre>")
		rows = append(rows, []string{"Participant " + s.ID, textCell(s.Student), marks(*s.Score), marks(s.MaxScore), "-", comments})
	}
	return rows
}

// gradescopeResults is Gradescope's results.json.
type gradescopeResults struct {
	Score  *float64         `json:"score,omitzero"`
	Output string           `json:"output,omitzero"`
	Tests  []gradescopeTest `json:"tests,omitzero"`
}

type gradescopeTest struct {
	Name     student.Task `json:"name"`
	Score    float64      `json:"score"`
	MaxScore float64      `json:"max_score"`
	Status   string       `json:"status"`
	Output   string       `json:"output"`
	Format   string       `json:"output_format"`
}

func (a *app) gradescope(s gradedStudent) gradescopeResults {
	results := gradescopeResults{Score: s.Score}
	if s.Score == nil {
		results.Output = a.lang.T("%s is not marked: %s", s.title(), printable(s.NotMarked))
	}
	for _, task := range s.Tasks {
		var text strings.Builder
		if page := a.page(&text); task.Why != "" {
			page.print(page.feedback(task))
		} else if task.Advice != "" {
			page.print(page.paragraph(a.lang.T("Advice, at no cost. %s", task.Advice)))
		}
		status := "failed"
		if task.Passed {
			status = "passed"
		}
		results.Tests = append(results.Tests, gradescopeTest{task.Name, task.Score, task.MaxScore, status, text.String(), "text"})
	}
	return results
}
