package grader

import (
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/internal/student"
	"puzzlescope/internal/student/studenttest"
	"puzzlescope/levels/explain"
)

// python says each line of a slide's code in Python, and adds nothing that it leaves unsaid.
var python = map[string]string{
	"if start is a goal: return []":   "if problem.is_goal(start): return []",
	"while queue is not empty:":       "while queue:",
	"while stack is not empty:":       "while queue:",
	"for each bound: stack = [start]": "for bound in bounds():",
	"while s = stack.pop():":          "while queue and (s := queue.pop()):",
	"s = queue.pop_front()":           "s = queue.pop(0)",
	"s = stack.pop()":                 "s = queue.pop()",
	"s = queue.pop_least(f(n))":       "s = queue.pop(min(range(len(queue)), key=lambda i: queue[i].f))",
	"for each child c of s:":          "for c in children(s):",
	"if c in seen: skip":              "if c.state in seen: continue",
	"if c in seen, no shorter: skip":  "if seen.get(c.state, math.inf) <= c.g: continue",
	"if f(n) > bound: cut off":        "if c.f > bound: cut.append(c.f); continue",
	"if c is a goal: return path(c)":  "if problem.is_goal(c.state): return c.path",
	"if s is a goal: return path(s)":  "if problem.is_goal(s.state): return s.path",
	"seen.add(c); queue.push_back(c)": "seen[c.state] = c.g; queue.append(c)",
	"seen.add(c); queue.push(c)":      "seen[c.state] = c.g; queue.append(c)",
	"seen.add(c); stack.push(c)":      "seen[c.state] = c.g; queue.append(c)",
}

const slidePrelude = `
import collections, math
Node = collections.namedtuple("Node", "state path g f")
def slide(problem, h=lambda state: 0):
    def node(state, path, g=0):
        return Node(state, path, g, FORMULA)
    def children(s):
        return [node(state, s.path + [move], s.g + problem.cost(s.state, move)) for move, state in problem.successors(s.state)]
    def bounds():
        while cut:
            bound = min(cut)
            cut.clear(); seen.clear(); seen[start] = 0; queue.append(node(start, []))
            yield bound
    start = problem.start
    queue, seen, cut = [] if DEEPENS else [node(start, [])], {start: 0}, [0]
`

// homework turns the code that the lab and the lessons show into a student's folder.
func homework(t *testing.T, algorithm engine.Algorithm) string {
	o, traits := engine.Options{Algorithm: algorithm}, algorithm.Traits()
	formula, deepens := "g + h(state)", "False"
	if algorithm == engine.Greedy {
		formula = "h(state)"
	}
	if traits.Deepens {
		deepens = "True"
	}
	code := strings.NewReplacer("FORMULA", formula, "DEEPENS", deepens).Replace(slidePrelude)
	shown := strings.TrimPrefix(explain.Formula(o), "f = ")
	for _, line := range explain.Pseudocode(o, engine.Event{}, false) {
		text := strings.TrimLeft(line.Text, " ")
		said := ""
		for pseudo, translation := range python {
			if strings.ReplaceAll(pseudo, "f(n)", shown) == text {
				said = translation
			}
		}
		if said == "" {
			t.Fatalf("there is no Python for %q", text)
		}
		code += "    " + strings.TrimSuffix(line.Text, text) + said + "\n"
	}
	return studenttest.Folder(t, "# more", code+"bfs = dfs = ucs = astar = slide")
}

// A slide that has a task gets its full marks. Any other must at least give right answers.
func TestEverySlidesCodeIsRightAsHomework(t *testing.T) {
	for _, algorithm := range engine.Algorithms(nil) {
		traits := algorithm.Traits()
		if traits.Pseudocode == "" {
			continue
		}
		t.Run(string(algorithm), func(t *testing.T) {
			t.Parallel()
			if traits.BothEnds { // homework is not told the goal, so it cannot search from there
				if !strings.HasPrefix(traits.Pseudocode, "\nif start is a goal") {
					t.Error("it does not test the start")
				}
				return
			}
			dir := homework(t, algorithm)
			for _, kind := range kinds() {
				if string(kind.name.Code()) != string(algorithm) {
					continue
				}
				if m := mark(t, kind.name, dir, student.Limits{}); m.Score != m.Max {
					t.Errorf("it gets %v: %s", m.Score, why(m))
				}
			}
			checkAnswers(t, dir, traits)
		})
	}
}

func checkAnswers(t *testing.T, dir string, traits engine.Traits) {
	task := student.BFS
	if traits.Informed {
		task = student.AStar
	}
	session, err := studenttest.Program(t, dir).Start(t.Context(), task, student.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	defer session.Close()
	shelf := &explored{ctx: t.Context(), find: find, byName: map[string]*Level{}}
	for _, name := range []string{solvedWater, lostWater, "water-2", "klotski-1"} {
		level, err := shelf.named(name)
		if err != nil {
			t.Fatal(err)
		}
		run, err := session.Search(level.space, student.MaxStates)
		path, refusal := level.space.Walk(run.Moves)
		par, won := level.space.Start().Distance, run.Moves != nil && refusal == nil && path[len(path)-1].Goal
		if err != nil || won != (par != student.Lost) || won && (traits.Shortest || par == 0) && len(run.Moves) != par {
			t.Errorf("on %s it gives %v: %v", name, run.Moves, err)
		}
	}
}
