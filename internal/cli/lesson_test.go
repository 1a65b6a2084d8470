package cli_test

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/course"
	"puzzlescope/levels/route"
)

func TestAnExportedLessonIsCheckedAndPlayed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.md")
	save := func(text string) {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	_, file, _, _ := teach(t, "lesson states --export")
	save(file)
	if _, out, errs, status := teach(t, "lesson --check "+path); status != 0 || !strings.Contains(out, "7 slides") {
		t.Errorf("status %d: %s%s", status, out, errs)
	}
	if start, _, errs, _ := teach(t, "lesson "+path); start.Screen != (route.Lesson{Name: "mine.md"}) {
		t.Errorf("opened %+v: %s", start, errs)
	}

	save("# Mine\n\n---\n{expandd}\n\n    puzzlescope lab nowhere\n")
	for _, line := range []string{"lesson --check " + path, "lesson " + path} {
		_, _, errs, status := teach(t, line)
		if faults := strings.Split(strings.TrimSpace(errs), "\n"); status != 2 || len(faults) != 2 ||
			!strings.HasPrefix(faults[0], path+": line 4: ") || !strings.HasPrefix(faults[1], path+": line 6: ") {
			t.Errorf("%s: status %d: %s", line, status, errs)
		}
	}
}

func TestACommandMeansTheSameInALessonAndInAShell(t *testing.T) {
	commands := regexp.MustCompile(`(?m)^puzzlescope (lab|map|race) (\S+)(.*)$`)
	pointers := regexp.MustCompile(` --(mark|item) \S+`)
	for _, lesson := range course.Lessons() {
		for _, match := range commands.FindAllStringSubmatch(string(lesson.Source), -1) {
			line := match[1] + " water-1" + strings.NewReplacer("bidirectional", "dfs", "manhattan", "zero").Replace(match[3])
			line = regexp.MustCompile(`(--at [a-z:]*)\d+`).ReplaceAllString(line, "${1}1") // a moment that so small a level has
			if _, builtin := levels.Builtin(match[2]); builtin && pointers.MatchString(line) {
				line = match[1] + " " + match[2] + match[3] // what it points at is only on its own level
			} else {
				line = pointers.ReplaceAllString(line, "")
			}
			read, err := course.Parse("one", []byte("# One\n\n    "+line))
			if err != nil {
				t.Fatal(err)
			}
			slides, err := read.Slides(t.Context(), engine.Options{})
			if err != nil {
				t.Fatal(err)
			}
			start, _, errs, _ := teach(t, line)
			if lab, ok := start.Screen.(route.Lab); ok {
				lab.Run = false // a slide waits for the clicker
				start.Screen = lab
			}
			if !reflect.DeepEqual(start.Screen, slides[0].Stage.Screen) {
				t.Errorf("%s opens %+v, but in a lesson %+v: %s", line, start.Screen, slides[0].Stage.Screen, errs)
			}
		}
	}
}
