package cli

import (
	"fmt"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"charm.land/lipgloss/v2/table"

	"puzzlescope/engine"
	"puzzlescope/internal/grader"
	"puzzlescope/internal/student"
	"puzzlescope/levels"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
)

// gradedStudent is a line of "grade --json", and what the other formats are made from.
type gradedStudent struct {
	Student string `json:"student"`
	ID      string `json:"student_id,omitzero"`
	Late    bool   `json:"late,omitzero"`
	// Score is nil if the work is not marked.
	Score     *float64     `json:"score"`
	MaxScore  float64      `json:"max_score"`
	Tasks     []gradedTask `json:"tasks"`
	NotMarked string       `json:"not_marked,omitzero"`
}

// title tells apart two students of one name.
func (s gradedStudent) title() string {
	if s.ID == "" {
		return printable(s.Student)
	}
	return printable(s.Student) + " (" + s.ID + ")"
}

type gradedTask struct {
	Name      student.Task  `json:"name"`
	Passed    bool          `json:"passed"`
	Score     float64       `json:"score"`
	MaxScore  float64       `json:"max_score"`
	Expanded  int           `json:"expanded,omitzero"`
	Why       string        `json:"why"`
	Advice    string        `json:"advice,omitzero"`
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

func (a *app) graded(report grader.Report, tasks []grader.Mark) gradedStudent {
	work := report.Program
	graded := gradedStudent{Student: work.Name, ID: work.ID, Late: work.Late, Tasks: []gradedTask{}}
	_, graded.MaxScore = grader.Report{Marks: tasks}.Total()
	if report.Unmarked != nil {
		graded.NotMarked = a.lang.Err(report.Unmarked)
		return graded
	}
	score, _ := report.Total()
	graded.Score = &score
	dir := work.Path
	if work.ID != "" { // the student will run the command, in their own folder
		dir = "."
	}
	for _, m := range report.Marks {
		task := gradedTask{Name: m.Task, Passed: m.Passed, Score: m.Score, MaxScore: m.Max, Expanded: m.Expanded, levels: m.Levels}
		if f := m.Fault; f != nil {
			task.Why, task.Traceback, task.Printed = f.In(a.lang), f.Traceback, f.Printed
			for _, b := range f.Boards {
				task.Boards = append(task.Boards, gradedBoard{b.Caption.In(a.lang), b.Position.String(), levels.ID(levels.Level{Start: b.Position}), b.Position})
			}
			if f.Level != nil {
				task.Level, task.Command = f.Level.Name, labLine(dir, task, f)
			}
		}
		if m.Advice != nil {
			task.Advice = m.Advice.In(a.lang)
		}
		graded.Tasks = append(graded.Tasks, task)
	}
	return graded
}

// labLine is the command that opens a fault in the lab, which cannot show a tour.
func labLine(dir string, task gradedTask, f *grader.Fault) string {
	level, moment := f.Level.Name, fmt.Sprintf("--algo %s --at end", task.Name.Code())
	switch {
	case task.Name == student.Tour:
		return ""
	case task.Name == student.Heuristic && len(task.Boards) > 1: // a state and its child
		level, moment = task.Boards[0].ID, "--heuristic student --at node:1"
	case task.Name == student.Heuristic:
		level, moment = task.Boards[0].ID, "--view heuristic"
	case f.Expansion > 0:
		moment = fmt.Sprintf("--algo %s --at node:%d", task.Name.Code(), f.Expansion)
	}
	return fmt.Sprintf("puzzlescope lab %s --student %s %s", shellWord(level), shellWord(dir), moment)
}

func marks(score float64) string { return strconv.FormatFloat(score, 'f', -1, 64) }

func (a *app) printFeedback(s gradedStudent) {
	th := a.theme()
	if s.Score == nil {
		a.print(th.Title.Render(s.title()) + "  " + th.Warn.Render(a.lang.T("not marked")))
		a.print(indented(a.paragraph(s.NotMarked), "    ") + "\n")
		return
	}
	a.print(th.Title.Render(s.title()) + "  " + th.Strong.Render(marks(*s.Score)+" / "+marks(s.MaxScore)))
	width := len(student.Heuristic)
	for _, task := range s.Tasks {
		width = max(width, len(task.Name))
	}
	for _, task := range s.Tasks {
		tried := a.lang.N(task.levels, "%d level", "%d levels", task.levels)
		work := a.lang.N(task.Expanded, ": %s, %s expansion", ": %s, %s expansions", tried, number(task.Expanded))
		verdict := th.Good.Render(a.lang.T("passed##task")) + th.Muted.Render(work)
		if !task.Passed {
			verdict = th.Bad.Render(a.lang.T("failed##task"))
		} else if task.Score < task.MaxScore && task.Name.Search().Algorithm == "" {
			verdict = th.Warn.Render(a.lang.T("right, but weak##task"))
		} else if task.Score < task.MaxScore {
			verdict = th.Warn.Render(a.lang.T("right, but wasteful##task"))
		}
		a.print(fmt.Sprintf("  %-*s %9s  %s", width, task.Name, marks(task.Score)+" / "+marks(task.MaxScore), verdict))
		if task.Why != "" {
			a.print(indented(a.feedback(task), "    ") + "\n")
		} else if task.Advice != "" {
			a.print(indented(a.paragraph(a.lang.T("Advice, at no cost. %s", task.Advice)), "    "))
		}
	}
	if s.Tasks[len(s.Tasks)-1].Why == "" {
		a.print("")
	}
}

// feedback is all that is said of a task's lost marks, to be indented by 4.
func (a *app) feedback(task gradedTask) string {
	th, width := a.theme(), a.width()-4
	parts := []string{a.paragraph(task.Why)}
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

// paragraph makes a student's text safe, and wraps it to be indented by 4.
func (a *app) paragraph(text string) string {
	if a.Width <= 0 {
		return printable(text)
	}
	return lipgloss.Wrap(printable(text), a.width()-4, "，。：；")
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
func (a *app) printMarks(class []gradedStudent, tasks []grader.Mark) {
	th := a.theme()
	heads := []string{a.lang.T("student##column")}
	for _, task := range tasks {
		heads = append(heads, string(task.Task)+" /"+marks(task.Max))
	}
	heads = append(heads, a.lang.T("total##column")+" /"+marks(class[0].MaxScore))
	for i, head := range heads {
		heads[i] = th.Muted.Render(head)
	}
	rows := [][]string{heads}
	for _, s := range class {
		row := []string{s.title()}
		if s.Score == nil {
			rows = append(rows, append(append(row, make([]string, len(tasks))...), th.Warn.Render(a.lang.T("not marked"))))
			continue
		}
		for _, task := range s.Tasks {
			ink := th.Text
			if !task.Passed {
				ink = th.Bad
			}
			row = append(row, ink.Render(marks(task.Score)))
		}
		rows = append(rows, append(row, th.Strong.Render(marks(*s.Score))))
	}
	bare := table.New().BorderTop(false).BorderBottom(false).BorderLeft(false).BorderRight(false).BorderColumn(false)
	a.print(bare.Rows(rows...).StyleFunc(func(_, column int) lipgloss.Style {
		if column == 0 {
			return lipgloss.NewStyle()
		}
		return lipgloss.NewStyle().PaddingLeft(2).Align(lipgloss.Right)
	}).String())
}
