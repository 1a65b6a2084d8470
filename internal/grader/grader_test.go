package grader

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"puzzlescope/i18n"
	"puzzlescope/internal/student"
	"puzzlescope/internal/student/studenttest"
	"puzzlescope/levels"
	"puzzlescope/levels/lookup"
)

func find(name string) (levels.Level, error) {
	level, _, err := lookup.Finder{}.Find(name)
	return level, err
}

// usual has time to spare, for a busy machine.
var usual = sync.OnceValues(func() (*Assignment, error) {
	full := FullRubric()
	full.Limits.Time = time.Minute
	return full.Prepare(context.Background(), find)
})

// mark marks one task on its usual levels.
func mark(t *testing.T, name student.Task, dir string, limits student.Limits) Mark {
	t.Helper()
	a, err := usual()
	if err != nil {
		t.Fatal(err)
	}
	if limits.Time == 0 {
		limits.Time = a.limits.Time
	}
	m, err := a.tasks[slices.IndexFunc(a.tasks, func(t task) bool { return t.name == name })].mark(t.Context(), studenttest.Program(t, dir), limits)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func why(m Mark) string {
	if m.Fault == nil {
		return ""
	}
	return m.Fault.In(i18n.English) + "\n" + m.Fault.Traceback + "\n" + m.Fault.Printed
}

// variant is a change to the right answer, and a part of the reason that it must be
// given. With no reason it must get full marks.
type variant struct {
	name, reason string
	oldNew       []string
}

func change(name, reason string, oldNew ...string) variant { return variant{name, reason, oldNew} }

func check(t *testing.T, task student.Task, variants ...variant) {
	for _, v := range variants {
		t.Run(v.name, func(t *testing.T) {
			t.Parallel()
			m := mark(t, task, studenttest.Folder(t, v.oldNew...), student.Limits{})
			switch {
			case v.reason == "" && (!m.Passed || m.Score != m.Max || m.Fault != nil):
				t.Errorf("got %v of %v: %s", m.Score, m.Max, why(m))
			case v.reason != "" && (m.Passed || m.Score != 0 || !strings.Contains(why(m), v.reason)):
				t.Errorf("got %v, with %q; want 0, with %q", m.Score, why(m), v.reason)
			case v.reason != "" && m.Fault.Level != nil && len(m.Fault.Boards) == 0:
				t.Error("there is nothing to draw")
			}
		})
	}
}

const (
	testOnPop   = "        if problem.is_goal(state):\n            return path\n"
	testOnPush  = "                if problem.is_goal(child): return path + [move]\n                seen.add(child)\n"
	testStart   = "    if problem.is_goal(problem.start): return []\n    seen = {"
	markOnPush  = "                seen.add(child)\n"
	eachChild   = "for move, child in problem.successors(state):"
	tieBreak    = "next(count)"
	shorterWay  = "g < best.get(after, math.inf)"
	theEstimate = "return runs - colours"
)

func TestBFS(t *testing.T) {
	check(t, student.BFS,
		change("as it is", ""),
		change("early goal test", "", testOnPop, "", markOnPush, testOnPush, "    seen = {", testStart),
		change("late goal test", "", testOnPop, "        children = problem.successors(state)\n"+testOnPop, eachChild, "for move, child in children:"),
		change("shuffled", "", eachChild, "for move, child in sorted(problem.successors(state), key=lambda _: hash(_)):"),
		change("marks on pop", "", "{problem.start}", "set()", markOnPush, "", testOnPop, "        if state in seen: continue\n        seen.add(state)\n"+testOnPop),
		change("prints and copies", "", testOnPop, "        print(copy.deepcopy(state), '{', '水'); os.write(1, b'{}\\n')\n"+testOnPop),
		change("returns a tuple", "", "return path\n", "return tuple(path)\n"),
		change("layers as sets, and parents alone", "", "# more", `
def bfs(problem):
    layer, parent = {problem.start}, {problem.start: None}
    while layer:
        for goal in filter(problem.is_goal, layer):
            moves = deque()
            while parent[goal]:
                moves.appendleft(next(m for m, s in problem.successors(parent[goal]) if s == goal))
                goal = parent[goal]
            return moves
        found = {c: s for s in layer for _, c in problem.successors(s) if c not in parent}
        parent.update(found)
        layer = set(found)`),

		change("a stack", "at depth 2 while one at depth 1 waited", "popleft", "pop"),
		change("no seen-set", "the same state", "child not in seen", "True"),
		change("stuck on one state", "the same state", testOnPop, testOnPop+"        while path: problem.successors(state)\n"),
		change("start not tested", "the answer is []", testOnPop, "", markOnPush, testOnPush),
		change("drops a child", "waited", eachChild, "for move, child in problem.successors(state)[:2]:"),
		change("backwards", "read backwards", "path + [move]", "[move] + path"),
		change("one move short", "not yet won", "return path\n", "return path[:-1]\n"),
		change("empty for unsolvable", "the answer is None", "return None", "return []"),
		change("False for unsolvable", "It returned False", "return None", "return False"),
		change("states for moves", "neither a list of moves", "path + [move]", "path + [child]"),
		change("gives up", "gave up while", "while frontier:", "while frontier and len(seen) < 30:"),
		change("knows the answer", "never expanded", "    seen = {", "    if not problem.is_goal(problem.start): return ['2-1', '3-1', '3-2']\n    seen = {"),
		change("water only", "no attribute 'tubes'", testOnPop, "        state.tubes\n"+testOnPop),
		change("crashes", "File \"search.py\", line 15, in bfs\n    frontier.push(", "frontier.append", "frontier.push"),
		change("syntax error", "File \"search.py\", line 8", "while frontier:", "while frontier"),
		change("reads its input", "EOFError", testOnPop, "        input()\n"),
		change("exits", "exit status 3)", testOnPop, "        print('bye'); os._exit(3)\n"),
		change("missing", "bfs is not written yet", "def bfs", "def breadth"),
	)
}

func TestWasteCostsPartOfTheMarksAndALittleCostsNone(t *testing.T) {
	for _, c := range []struct {
		variant
		task student.Task
		full bool
	}{
		{change("prints the start's successors", "Expansions 1 and 2", "    seen = {", "    print(problem.successors(problem.start))\n    seen = {"), student.BFS, true},
		{change("prints all successors", "Keep the list", testOnPop, testOnPop+"        print(problem.successors(state))\n"), student.BFS, true},
		{change("start not seen", "the same state", "{problem.start}", "set()"), student.BFS, true},
		{change("stale entries", "old entry in the heap", "if node in closed: continue", ""), student.AStar, true},
		{change("asks once for each child", "are not needed", markOnPush, markOnPush+"                problem.successors(state)\n"), student.BFS, false},
		{change("marks on pop, without looking", "too often to finish", markOnPush, "", testOnPop, "        seen.add(state)\n"+testOnPop), student.BFS, false},
		{change("takes equal ways too", "too often to finish", "if node in closed: continue", "", "g < best", "g <= best"), student.AStar, false},
		{change("goes on", "should have ended", "            return path\n", "            found = path if found is None else found\n", "    while frontier", "    found = None\n    while frontier", "return None", "return found"), student.BFS, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			m := mark(t, c.task, studenttest.Folder(t, c.oldNew...), student.Limits{})
			said := why(Mark{Fault: cmp.Or(m.Fault, m.Advice)})
			if m.Passed == strings.Contains(said, "to finish") || (m.Score == m.Max) != c.full || m.Score == 0 || !strings.Contains(said, c.reason) {
				t.Errorf("got %v of %v: %s", m.Score, m.Max, said)
			}
		})
	}
}

func TestAStudentsModuleDoesNotHideTheTraceback(t *testing.T) {
	dir := studenttest.Folder(t, "frontier.append", "frontier.push", "# more", "import ast")
	for _, name := range []string{"ast.py", "unicodedata.py", "difflib.py"} {
		studenttest.Write(t, dir, name, "mine = True")
	}
	if m := mark(t, student.BFS, dir, student.Limits{}); !strings.Contains(why(m), "line 15, in bfs\n    frontier.push(") {
		t.Error(why(m))
	}
}

func TestAFileThatDoesNotLoadIsNotBlamedOnALevel(t *testing.T) {
	m := mark(t, student.Heuristic, studenttest.Folder(t, "while frontier:", "while frontier"), student.Limits{})
	if !strings.HasPrefix(why(m), "It could not be loaded: SyntaxError") || m.Fault.Boards != nil {
		t.Error(why(m))
	}
}

func TestAStar(t *testing.T) {
	variants := []variant{
		change("early goal test", "", "            g = len", "            if problem.is_goal(after): return moves + [step]\n            g = len"),
		change("closed set alone", "", shorterWay, "after not in closed"),
		change("stale entries by g", "", "if node in closed:", "if len(moves) > best[node]:"),
		change("greedy", "waited", "g + h(after)", "h(after)"),
		change("weighted", "waited", "g + h(after)", "g + 1.5 * h(after)"),
		change("ignores h", "waited", "g + h(after)", "g"),
		change("the parent's h", "waited", "g + h(after)", "g + h(node)"),
		change("looks two moves ahead first", "", "    count, best", "    print([problem.successors(s) for _, s in problem.successors(problem.start)])\n    count, best"),
	}
	for _, tie := range []string{tieBreak, "-next(count)", "(g, next(count))", "(-g, next(count))", "(-g, -next(count))", "0", "hash(after)"} {
		variants = append(variants,
			change("ties by "+tie, "", tieBreak+",", tie+",", "(h(problem.start), 0", "(h(problem.start), None"),
			change("closes on generation, ties by "+tie, "then by a shorter", tieBreak+",", tie+",", shorterWay, "after not in best"),
			change("expands stale entries, ties by "+tie, "", tieBreak+",", tie+",", "if node in closed: continue", ""))
	}
	check(t, student.AStar, variants...)
}

func TestHeuristic(t *testing.T) {
	check(t, student.Heuristic,
		change("as it is", ""),
		change("rounding errors", "", theEstimate, "return (runs - colours) * 0.1 * 10 + 1e-12"),
		change("imports the helper", "", "# more", "from puzzlescope import State\nassert heuristic(State([['a', 'b'], ['b', 'a'], []])) == 2"),
		change("doubled", "h is 2 here, so it is not admissible: this wins in 1 move: ", theEstimate, "return 2 * (runs - colours)"),
		change("not 0 at a goal", "at a goal", theEstimate, "return runs"),
		change("negative", "below 0", theEstimate, "return colours - runs"),
		change("infinite", "h is inf here", theEstimate, "return math.inf if runs > colours else 0"),
		change("inconsistent", "falls from 2 to 0", theEstimate, "return (runs - colours) * (1 - (runs - colours) % 2)"),
		change("returns nothing", "It returned None", theEstimate, "pass"),
		change("not a number", "It returned nan", theEstimate, "return math.nan"),
		change("crashes", "IndexError", theEstimate, "return len({tube[0] for tube in state.tubes})"),
	)
}

func TestStrongerHeuristicsGetMoreMarks(t *testing.T) {
	var scores []float64
	for _, h := range []string{"0", "sum(len(set(tube)) > 1 for tube in state.tubes)", "runs - sum(map(bool, state.tubes))"} {
		m := mark(t, student.Heuristic, studenttest.Folder(t, theEstimate, "return "+h), student.Limits{})
		if !m.Passed || m.Score >= m.Max || !strings.Contains(why(m), "Full marks need") || len(m.Fault.Boards) != 1 {
			t.Fatalf("%s: passed %v with %v: %s", h, m.Passed, m.Score, why(m))
		}
		scores = append(scores, m.Score)
	}
	if scores[0] != 1 || scores[1] <= scores[0] || scores[2] <= scores[1] {
		t.Errorf("the scores are %v", scores)
	}
}

func TestLimits(t *testing.T) {
	for _, c := range []struct {
		code, reason string
		limits       student.Limits
	}{
		{"while True: pass", "still running after 1s", student.Limits{Time: time.Second}},
		{"time.sleep(600)", "slept or waited for more than 1s", student.Limits{Time: time.Second}},
		{"while True: time.sleep(0.01)", "slept or waited", student.Limits{Time: time.Second}},
		{"for n in range(300): open(str(n), 'wb').truncate(1 << 20)\n        time.sleep(600)", "wrote more than", student.Limits{}},
		{"9 ** 9 ** 9", "still running after 1s", student.Limits{Time: time.Second}},
		{"while True: print('x' * 1000000)", "printed more than", student.Limits{}},
		{"for _ in range(500): seen.add(os.urandom(1 << 20))", "more than 100 MiB", student.Limits{Memory: 100 << 20}},
	} {
		t.Run(c.code, func(t *testing.T) {
			t.Parallel()
			m := mark(t, student.BFS, studenttest.Folder(t, testOnPop, "        "+c.code+"\n"), c.limits)
			if m.Passed || !strings.Contains(why(m), c.reason) {
				t.Errorf("got %q, want %q", why(m), c.reason)
			}
		})
	}
}

func TestTheFoldersOwnFilesAreNotTrusted(t *testing.T) {
	dir := studenttest.Folder(t, "# more", "import puzzlescope")
	for _, name := range []string{"puzzlescope.py", "json.py"} {
		studenttest.Write(t, dir, name, "raise SystemExit('the copy was run')")
	}
	if m := mark(t, student.BFS, dir, student.Limits{}); !m.Passed {
		t.Error(why(m))
	}
	if _, err := os.Stat(filepath.Join(dir, "__pycache__")); err == nil {
		t.Error("marking wrote to the folder")
	}
}

func TestAFolderNamesItsCommand(t *testing.T) {
	dir := studenttest.Folder(t)
	python, _ := student.Python()
	studenttest.Write(t, dir, "command.txt", "\ufeff# mine\r\n\""+python+"\" 'my search.py'\r\n")
	studenttest.Write(t, dir, "my search.py", `
import json, sys
for line in sys.stdin:
    print("thinking")
    print(json.dumps({"estimates": [0 for state in json.loads(line)["states"]]} if "states" in line else {"expand": 7}), flush=True)`)
	if m := mark(t, student.Heuristic, dir, student.Limits{}); !m.Passed {
		t.Error(why(m))
	}
	if m := mark(t, student.BFS, dir, student.Limits{}); !strings.Contains(why(m), `It sent {"expand": 7}`) {
		t.Error(why(m))
	}
}

func TestRubric(t *testing.T) {
	prepare := func(text string) (*Assignment, error) {
		rubric, err := ReadRubric(strings.NewReader(text))
		if err != nil {
			return nil, err
		}
		return rubric.Prepare(t.Context(), find)
	}
	const small = "[astar]\nmarks = 0\n[heuristic]\nmarks = 0\n[bfs]\n"
	const huge = "BCAADE/..AA../FF..GG/H....I/H.JJ.I/......"
	names := func(seed string) (names []string) {
		a, err := prepare("\ufeffseed = " + seed + "\r\ntime = '3s'\r\n" + small + "Marks = 2.5\nlevels = ['water-3', 'water-1']")
		if err != nil || len(a.tasks) != 1 || a.tasks[0].marks != 2.5 || a.limits.Time != 3*time.Second {
			t.Fatalf("got %+v, %v", a, err)
		}
		for _, level := range a.tasks[0].levels {
			names = append(names, level.Name)
		}
		return names
	}
	if first := names("1"); len(first) < 5 || !slices.Equal(first, names("1")) || slices.Equal(first, names("2")) {
		t.Errorf("seed 1 gives %v, and seed 2 %v", first, names("2"))
	}
	for text, want := range map[string]string{
		"\nseed: 4":                           "line 2",
		"time = 10":                           "line 1",
		"time = '10'":                         "with its unit",
		"memory = '1MB'":                      "at least 64MiB",
		"[bsf]\nmarks = 1":                    `no setting "bsf"`,
		small + "seed = 1":                    `no setting "bfs.seed"`,
		small + "marks = -1":                  "from 0 to 1000",
		small + "marks = 0":                   "no task",
		small + "levels = []":                 "is empty",
		small + "levels = ['watr-2']":         `did you mean "water-2"`,
		small + "levels = ['" + huge + "']":   "choose a smaller level",
		"[heuristic]\nlevels = ['klotski-1']": "Water Sort only",
		"[tour]\nlevels = ['roads']":          "needs a maze",
	} {
		if _, err := prepare(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func benchmarkClass(b *testing.B, size int) {
	program := studenttest.Program(b, studenttest.Folder(b))
	for b.Loop() {
		a, err := Rubric{}.Prepare(b.Context(), find)
		if err != nil {
			b.Fatal(err)
		}
		for report := range a.Grade(b.Context(), slices.Repeat([]*student.Program{program}, size)) {
			if score, most := report.Total(); score != most {
				b.Fatalf("%v of %v", score, most)
			}
		}
	}
}

func BenchmarkOneStudent(b *testing.B) { benchmarkClass(b, 1) }
func BenchmarkClassOf100(b *testing.B) { benchmarkClass(b, 100) }
