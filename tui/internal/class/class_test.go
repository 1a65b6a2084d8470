package class_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/catalog"
	"puzzlescope/levels/play"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screentest"
)

// The server's tests play whole classes. These need only a seat that stands still.
type seat struct {
	host.Class
	state  host.ClassState
	roster []host.Student
	shown  int
}

func (s *seat) Wait(ctx context.Context) bool { <-ctx.Done(); return false }
func (s *seat) State() host.ClassState        { return s.state }
func (s *seat) Table(int) []host.Student      { return s.roster }
func (s *seat) Rename(name string)            { s.state.Name = name }
func (s *seat) Show(*host.Slide)              { s.shown++ }

func (s *seat) SetLevels(set []levels.Level) {
	s.state.Tasks = nil
	for _, level := range set {
		s.state.Tasks = append(s.state.Tasks, host.Task{Level: &level, ID: catalog.ID(level), Solved: true})
	}
}

func (s *seat) Present(slide *host.Slide) { s.state.Slide, s.state.Presenting = slide, slide != nil }

func crowded(teacher bool, tasks int) *seat {
	s := &seat{state: host.ClassState{
		Name: strings.Repeat("长", 10), Tag: "Ab3x", Teacher: teacher, Login: "guest-k7qm2xhd", Count: host.Count{Connected: 200},
	}}
	s.SetLevels(levels.Packs()[0].Levels[:tasks])
	for i := range 200 {
		s.roster = append(s.roster, host.Student{
			Name: fmt.Sprint("学生 with a name ", i), Online: i%2 == 0, Following: i%3 == 0, Took: time.Duration(i) * time.Minute,
			Marks: slices.Repeat([]play.Result{{Moves: i * 7, Hints: i % 5, Extras: i % 2, Stars: i % 4}}, tasks),
		})
	}
	return s
}

func TestThePanelFits(t *testing.T) {
	for _, teacher := range []bool{true, false} {
		for tasks, lang := range map[int]i18n.Lang{1: i18n.English, 2: i18n.Chinese, 6: i18n.English, host.MaxTasks: i18n.Chinese} {
			g := screentest.Start(t, host.Config{Class: crowded(teacher, tasks), Flags: host.Flags{Lang: lang}})
			g.Press("&")
			for _, size := range [][2]int{{44, 15}, {50, 18}, {80, 24}, {160, 45}} {
				g.Resize(size[0], size[1])
				g.Expect(map[bool]string{true: "150", false: "guest-k7qm2xhd"}[teacher])
				g.Press("#")
				g.CheckFit()
				g.Press("esc")
			}
		}
	}
}

func TestTheTableScrollsToItsEnd(t *testing.T) {
	g := screentest.Start(t, host.Config{Class: crowded(true, 1)})
	g.Press("&", "up")
	g.Expect("1-14 / 200")
	for range 20 {
		g.Press("pgdown")
	}
	g.Expect("187-200 / 200", "name 199")
}

func TestALevelIsNotSetTwice(t *testing.T) {
	level, _ := levels.Builtin("water-2")
	s := &seat{state: host.ClassState{Teacher: true}}
	g := screentest.Start(t, host.Config{Class: s, Start: route.Start{Screen: route.Play{}, Level: &level}})
	g.Press("&", "S")
	set := s.state.Tasks
	g.Press("&", "1", "3", "&", "S", "+")
	if len(set) != 1 || !slices.Equal(s.state.Tasks, set) {
		t.Errorf("the tasks went from %v to %v", set, s.state.Tasks)
	}
}

func TestAListWithASlipSetsNothing(t *testing.T) {
	s := &seat{state: host.ClassState{Teacher: true}}
	g := screentest.Start(t, host.Config{Class: s})
	g.Type("&/water-1，classic, water-0")
	g.Press("enter")
	g.Expect("Cannot set water-0")
	if len(s.state.Tasks) > 0 {
		t.Error("some were set")
	}
	g.Press("backspace", "2", "enter")
	g.Expect("these 3 levels")

	g.Type("/nope")
	g.Reject(": present")
	g.Press("enter")
	g.Expect("Cannot set nope")
	g.Reject("standard input")
}

func TestPresentingWaitsForABoard(t *testing.T) {
	s := &seat{state: host.ClassState{Teacher: true}}
	g := screentest.Start(t, host.Config{Class: s})
	g.Press(":")
	g.Expect("ready to present")
	g.Press("enter")
	g.Expect("live to 0")
	g.Press("esc")
	shown := s.shown
	if g.Press("down"); s.shown != shown || !s.state.Presenting {
		t.Error("the menu was presented, or ended the presentation")
	}
	if g.Press(":"); s.state.Presenting {
		t.Error("P did not stop it")
	}
}
