package cli

import (
	"fmt"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"charm.land/lipgloss/v2/table"

	"puzzlescope/engine"
	"puzzlescope/internal/grader"
	"puzzlescope/internal/spreadsheet"
	"puzzlescope/internal/student"
	"puzzlescope/levels"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
)

// gradedStudent is a line of "grade --json", and what the other formats are made from.
type gradedStudent struct {
	Student  string       `json:"student"`
	Score    float64      `json:"score"`
	MaxScore float64      `json:"max_score"`
	Tasks    []gradedTask `json:"tasks"`
}

type gradedTask struct {
	Name      student.Task  `json:"name"`
	Passed    bool          `json:"passed"`
	Score     float64       `json:"score"`
	MaxScore  float64       `json:"max_score"`
	Expanded  int           `json:"expanded,omitzero"`
	Why       string        `json:"why"`
	Level     string        `json:"level,omitzero"`
	Boards    []gradedBoard `json:"boards,omitzero"`
	Command   string        `json:"command,omitzero"`
	Traceback string        `json:"traceback,omitzero"`
	Printed   string        `json:"printed,omitzero"`

	levels int
}

type gradedBoard struct {
	Caption string `json:"caption"`
	Board   string `json:"board"`
	ID      string `json:"id"`

	position engine.Position
}

func (a *app) graded(name string, report grader.Report) gradedStudent {
	graded := gradedStudent{Student: name}
	graded.Score, graded.MaxScore = report.Total()
	for _, m := range report.Marks {
		task := gradedTask{Name: m.Task, Passed: m.Passed, Score: m.Score, MaxScore: m.Max, Expanded: m.Expanded, levels: m.Levels}
		if f := m.Fault; f != nil {
			task.Why, task.Traceback, task.Printed = f.In(a.lang), f.Traceback, f.Printed
			for _, b := range f.Boards {
				task.Boards = append(task.Boards, gradedBoard{b.Caption.In(a.lang), b.Position.String(), levels.ID(levels.Level{Start: b.Position}), b.Position})
			}
			if f.Level != nil {
				task.Level, task.Command = f.Level.Name, labLine(report.Program.Dir, task, f)
			}
		}
		graded.Tasks = append(graded.Tasks, task)
	}
	return graded
}

// labLine is the command that opens a fault in the lab.
func labLine(dir string, task gradedTask, f *grader.Fault) string {
	level, moment := f.Level.Name, fmt.Sprintf("--algo %s --at end", task.Name)
	switch {
	case task.Name == student.Heuristic && len(task.Boards) > 1: // a state and its child
		level, moment = task.Boards[0].ID, "--heuristic student --at node:1"
	case task.Name == student.Heuristic:
		level, moment = task.Boards[0].ID, "--view heuristic"
	case f.Expansion > 0:
		moment = fmt.Sprintf("--algo %s --at node:%d", task.Name, f.Expansion)
	}
	return fmt.Sprintf("puzzlescope lab %s --student %s %s", shellWord(level), shellWord(dir), moment)
}

func marks(score float64) string { return strconv.FormatFloat(score, 'f', -1, 64) }

func (a *app) printFeedback(s gradedStudent) {
	th := a.theme()
	a.print(th.Title.Render(printable(s.Student)) + "  " + th.Strong.Render(marks(s.Score)+" / "+marks(s.MaxScore)))
	for _, task := range s.Tasks {
		tried := a.lang.N(task.levels, "%d level", "%d levels", task.levels)
		work := a.lang.N(task.Expanded, ": %s, %s expansion", ": %s, %s expansions", tried, number(task.Expanded))
		verdict := th.Good.Render(a.lang.T("passed##task")) + th.Muted.Render(work)
		if !task.Passed {
			verdict = th.Bad.Render(a.lang.T("failed##task"))
		} else if task.Score < task.MaxScore {
			verdict = th.Warn.Render(a.lang.T("right, but weak##task"))
		}
		a.print(fmt.Sprintf("  %-9s %9s  %s", task.Name, marks(task.Score)+" / "+marks(task.MaxScore), verdict))
		if task.Why != "" {
			a.print(indented(a.feedback(task), "    ") + "\n")
		}
	}
	if s.Tasks[len(s.Tasks)-1].Why == "" {
		a.print("")
	}
}

// feedback is all that is said of a task's lost marks, to be indented by 4.
func (a *app) feedback(task gradedTask) string {
	th, width := a.theme(), a.width()-4
	parts := []string{printable(task.Why)}
	if a.Width > 0 {
		parts[0] = lipgloss.Wrap(parts[0], width, "，。：；")
	}
	if task.Traceback != "" {
		parts = append(parts, printableLines(task.Traceback))
	}
	if task.Printed != "" {
		parts = append(parts, th.Muted.Render(a.lang.T("The last lines that it printed:"))+"\n"+indented(printableLines(task.Printed), "  "))
	}
	var drawn []string
	for _, b := range task.Boards {
		drawn = append(drawn, th.Strong.Render(b.Caption)+"\n"+boards.For(b.position).Plain(th, board.Picture{Position: b.position}, width))
	}
	if len(drawn) == 2 && lipgloss.Width(drawn[0])+4+lipgloss.Width(drawn[1]) <= width {
		drawn = []string{lipgloss.JoinHorizontal(lipgloss.Top, drawn[0], "    ", drawn[1])}
	}
	parts = append(parts, drawn...)
	if task.Command != "" {
		parts = append(parts, th.Muted.Render(a.lang.T("See it in the lab:"))+"\n"+th.Accent.Render(printable(task.Command)))
	}
	return strings.Join(parts, "\n\n")
}

func printableLines(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\t", "    "), "\n")
	for i, line := range lines {
		lines[i] = printable(line)
	}
	return strings.Join(lines, "\n")
}

func indented(text, margin string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(margin+line, " ")
	}
	return strings.Join(lines, "\n")
}

// printMarks prints the class's table.
func (a *app) printMarks(class []gradedStudent) {
	th := a.theme()
	heads := []string{a.lang.T("student##column")}
	for _, task := range class[0].Tasks {
		heads = append(heads, string(task.Name)+" /"+marks(task.MaxScore))
	}
	heads = append(heads, a.lang.T("total##column")+" /"+marks(class[0].MaxScore))
	for i, head := range heads {
		heads[i] = th.Muted.Render(head)
	}
	rows := [][]string{heads}
	for _, s := range class {
		row := []string{printable(s.Student)}
		for _, task := range s.Tasks {
			ink := th.Text
			if !task.Passed {
				ink = th.Bad
			}
			row = append(row, ink.Render(marks(task.Score)))
		}
		rows = append(rows, append(row, th.Strong.Render(marks(s.Score))))
	}
	bare := table.New().BorderTop(false).BorderBottom(false).BorderLeft(false).BorderRight(false).BorderColumn(false)
	a.print(bare.Rows(rows...).StyleFunc(func(_, column int) lipgloss.Style {
		if column == 0 {
			return lipgloss.NewStyle()
		}
		return lipgloss.NewStyle().PaddingLeft(2).Align(lipgloss.Right)
	}).String())
}

// writeMarks writes the class's table as CSV, with the reasons after the marks.
func (a *app) writeMarks(class []gradedStudent) {
	var names, whys []string
	for _, task := range class[0].Tasks {
		names, whys = append(names, string(task.Name)), append(whys, string(task.Name)+"_why")
	}
	rows := [][]string{append(append([]string{"student", "score", "max_score"}, names...), whys...)}
	for _, s := range class {
		row := []string{spreadsheet.Text(printable(s.Student)), marks(s.Score), marks(s.MaxScore)}
		for _, task := range s.Tasks {
			row = append(row, marks(task.Score))
		}
		for _, task := range s.Tasks {
			row = append(row, spreadsheet.Text(printable(task.Why)))
		}
		rows = append(rows, row)
	}
	_ = spreadsheet.Write(a.Out, rows) // the writer remembers a failure
}

// gradescopeResults is Gradescope's results.json.
type gradescopeResults struct {
	Score float64          `json:"score"`
	Tests []gradescopeTest `json:"tests"`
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
	for _, task := range s.Tasks {
		var text strings.Builder
		if task.Why != "" {
			page := a.writingTo(&text)
			page.Width = 100 // a browser would wrap the boards too
			page.print(page.feedback(task))
		}
		status := "failed"
		if task.Passed {
			status = "passed"
		}
		results.Tests = append(results.Tests, gradescopeTest{task.Name, task.Score, task.MaxScore, status, text.String(), "text"})
	}
	return results
}
