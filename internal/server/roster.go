package server

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/tui/host"
)

// Roster implements [host.Class].
func (s *seat) Roster(which int) []host.Student {
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if !s.member.teacher {
		return nil
	}
	tasks := h.tasks
	if which >= 0 && which < len(tasks) {
		tasks = tasks[which : which+1]
	}
	var roster []host.Student
	named := map[string]int{}
	for _, m := range h.members {
		if !m.teacher {
			roster = append(roster, m.student(tasks))
			named[strings.ToLower(m.name)]++
		}
	}
	slices.SortFunc(roster, byMerit)
	for i, student := range roster {
		if named[strings.ToLower(student.Name)] == 1 {
			roster[i].Tag = ""
		}
	}
	return roster
}

func (m *member) student(tasks []task) host.Student {
	student := host.Student{Name: m.name, Tag: tag(m.id), Online: len(m.seats) > 0, Following: m.following()}
	for _, t := range tasks {
		mark := m.marks[t.blank.ID]
		student.Marks = append(student.Marks, mark.Result)
		if mark.Stars > 0 {
			student.Took = max(student.Took, mark.At.Sub(mark.Set))
		}
	}
	return student
}

// byMerit orders students by their wins alone, so that the table stays still while they play.
func byMerit(a, b host.Student) int {
	x, xSolved := a.Sum()
	y, ySolved := b.Sum()
	switch finished := xSolved > 0 && xSolved == len(a.Marks); {
	case xSolved != ySolved:
		return ySolved - xSolved
	case finished && x.Beats(y):
		return -1
	case finished && y.Beats(x):
		return 1
	}
	return cmp.Or(y.Stars-x.Stars, cmp.Compare(a.Took, b.Took),
		strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), strings.Compare(a.Tag, b.Tag))
}
