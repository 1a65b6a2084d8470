package classroom

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/tui/host"
)

// Table implements [host.Class].
func (s *Seat) Table(which int) []host.Student {
	r := s.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if !s.member.teacher {
		return nil
	}
	tasks := r.tasks
	if which >= 0 && which < len(tasks) {
		tasks = tasks[which : which+1]
	}
	var rows []host.Student
	named := map[string]int{}
	for _, m := range r.members {
		if !m.teacher {
			rows = append(rows, m.student(tasks))
			named[strings.ToLower(m.name)]++
		}
	}
	slices.SortFunc(rows, byMerit)
	for i, student := range rows {
		if named[strings.ToLower(student.Name)] == 1 {
			rows[i].Tag = ""
		}
	}
	return rows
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
	switch {
	case xSolved != ySolved:
		return ySolved - xSolved
	case a.Finished() && x.Beats(y):
		return -1
	case a.Finished() && y.Beats(x):
		return 1
	}
	return cmp.Or(y.Stars-x.Stars, cmp.Compare(a.Took, b.Took),
		strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), strings.Compare(a.Tag, b.Tag))
}

func (r *Room) count() host.Count {
	count := host.Count{Voted: len(r.poll.votes), Voters: len(r.poll.votes)}
	for _, m := range r.members {
		if m.teacher {
			count.Projected = count.Projected || m.following()
			continue
		}
		if len(m.seats) > 0 {
			count.Connected++
		}
		if m.following() {
			count.Following++
			if _, voted := r.poll.votes[m.id]; !voted {
				count.Voters++
			}
		}
		if r.finished(m) {
			count.Finished++
		}
	}
	return count
}
