package grader

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlescope/i18n"
	"puzzlescope/internal/student"
	"puzzlescope/internal/student/studenttest"
)

// The forms of best-first search that textbooks print. Each is both ucs and astar.
const (
	closedOnPop = `
def astar(problem, h=lambda state: 0):
    heap, closed, count = [(0, 0, 0, problem.start, [])], set(), itertools.count(1)
    while heap:
        _, _, g, state, path = heapq.heappop(heap)
        if problem.is_goal(state): return path
        if state in closed: continue
        closed.add(state)
        for move, child in problem.successors(state):
            paid = g + problem.cost(state, move)
            heapq.heappush(heap, (paid + h(child), next(count), paid, child, path + [move]))
ucs = astar`
	costSoFar = `
def astar(problem, h=lambda state: 0):
    heap, came, cost = [(0, problem.start)], {}, {problem.start: 0}
    while heap:
        state = heapq.heappop(heap)[1]
        if problem.is_goal(state):
            moves = []
            while state in came:
                state, move = came[state]
                moves.insert(0, move)
            return moves
        for move, child in problem.successors(state):
            paid = cost[state] + problem.cost(state, move)
            if child not in cost or paid < cost[child]:
                cost[child], came[child] = paid, (state, move)
                heapq.heappush(heap, (paid + h(child), child))
ucs = astar`
	decreaseKey = `
def astar(problem, h=lambda state: 0):
    frontier, explored = {problem.start: (0, [])}, set()
    while frontier:
        state = min(frontier, key=lambda s: frontier[s][0] + h(s))
        g, path = frontier.pop(state)
        if problem.is_goal(state): return path
        explored.add(state)
        for move, child in problem.successors(state):
            paid = g + problem.cost(state, move)
            if child not in explored and (child not in frontier or paid < frontier[child][0]):
                frontier[child] = paid, path + [move]
ucs = astar`
)

// written is an answer of its own, with some changes.
func written(name, reason, code string, oldNew ...string) variant {
	return change(name, reason, "# more", strings.NewReplacer(oldNew...).Replace(code))
}

func TestSearchesByCost(t *testing.T) {
	const priced = "            paid = g + problem.cost(state, move)\n"
	for _, task := range []student.Task{student.UCS, student.AStarCosts} {
		check(t, task,
			written("closed on pop", "", closedOnPop),
			written("newest first among ties", "", closedOnPop, "next(count)", "-next(count)"),
			written("stale entries", "", costSoFar),
			written("decrease-key", "", decreaseKey),

			written("counts moves", `and "A B G" costs only 6.`, closedOnPop, "problem.cost(state, move)", "1"),
			change("bfs", "costs only 6", "# more", "ucs = astar = lambda problem, h=None: bfs(problem)"),
			written("tests on generation", "when a state leaves the queue", closedOnPop, priced, priced+"            if problem.is_goal(child): return path + [move]\n"),
			written("never queues again", "must replace the first one found", costSoFar, " or paid < cost[child]", ""),
			written("keeps the first parent", "must replace the first one found", costSoFar, "paid, (state, move)", "paid, came.get(child, (state, move))"),
			written("the last move's cost alone", "waited", closedOnPop, "g + problem.cost", "problem.cost"),
			written("cost of the child", "the state before the move", closedOnPop, "cost(state, move)", "cost(child, move)"),
		)
	}
	check(t, student.AStarCosts, written("ignores h", "waited", closedOnPop, " + h(child)", ""))
}

func TestDFS(t *testing.T) {
	const recursive = `
def dfs(problem):
    seen = set()
    def visit(state, above):
        if problem.is_goal(state): return []
        seen.add(state)
        for move, child in problem.successors(state):
            if child not in seen:
                rest = visit(child, above + [state])
                if rest is not None: return [move] + rest
    return visit(problem.start, [])`
	const stack = `
def dfs(problem):
    stack, seen = [(problem.start, [])], set()
    while stack:
        state, path = stack.pop()
        if problem.is_goal(state): return path
        if state in seen: continue
        seen.add(state)
        for move, child in problem.successors(state):
            stack.append((child, path + [move]))`
	variants := []variant{
		written("a queue", "went back to an older branch", stack, "pop()", "pop(0)"),
		written("no seen-set", "the same state", stack, "state in seen", "False"),
		written("recursion with no seen-set", "the same state", recursive, "child not in seen", "True"),
		written("never backs out", "It returned None", recursive, "if rest is not None: return [move] + rest", "return None if rest is None else [move] + rest"),
	}
	for _, order := range []string{"problem.successors(state)", "problem.successors(state)[::-1]", "sorted(problem.successors(state), key=hash)"} {
		ordered := func(code string) string { return strings.ReplaceAll(code, "problem.successors(state)", order) }
		variants = append(variants,
			written("recursive", "", ordered(recursive)),
			written("checks only its path", "", ordered(recursive), "not in seen", "not in above"),
			written("marks on pop", "", ordered(stack)),
			change("marks on push", "", "popleft", "pop", "problem.successors(state)", order, "# more", "dfs = bfs"))
	}
	check(t, student.DFS, variants...)
}

const tour = `
def apart(a, b): return abs(a[0] - b[0]) + abs(a[1] - b[1])
def best(cell, left): return min((apart(cell, goal) + best(goal, [g for g in left if g != goal]) for goal in left), default=0)
class Tour:
    def __init__(self, maze):
        self.maze, self.start = maze, (maze.start, frozenset())
    def is_goal(self, state):
        return len(state[1]) == len(self.maze.goals)
    def successors(self, state):
        return [(move, (cell, state[1] | {cell} if cell in self.maze.goals else state[1])) for move, cell in self.maze.steps(state[0])]
    def heuristic(self, state):
        cell, left = state[0], [goal for goal in self.maze.goals if goal not in state[1]]
        return best(cell, left)`

func TestTourStates(t *testing.T) {
	check(t, student.Tour,
		written("as it is", "", tour),
		written("keeps the order of visits", "", tour, "frozenset()", "()", "state[1] | {cell} if", "state[1] + (cell,) if cell not in state[1] and"),

		written("forgets the goals", `after "l" and after "l l r"`, tour, "state[1] | {cell} if cell in self.maze.goals else state[1]", "frozenset({cell} & set(self.maze.goals))"),
		written("any goal will do", `After "l l" its state`, tour, "== len(self.maze.goals)", "> 0"),
		written("keeps the whole walk", "what is left to do is the same", tour, "else state[1]))", "else state[1], state[2:] + (move,)))"),
		written("a set in the state", "cannot go in a set", tour, "frozenset()", "set()"),
		written("drops a step", `lack the move "l"`, tour, "steps(state[0])", "steps(state[0])[1:]"),
		written("walks through walls", `the move "u", which is not legal`, tour, "steps(state[0])", "steps(state[0]) + [('u', state[0])]"),
	)
}

func TestATourKnowsTheCostOfItsStart(t *testing.T) {
	shelf := &explored{ctx: t.Context(), find: find, byName: map[string]*Level{}}
	level, err := shelf.named("game: maze\nstart: 1,3\nG.0.G")
	if err != nil {
		t.Fatal(err)
	}
	code := strings.Replace(tour, "return best(cell, left)", "assert self.maze.start == (0, 2) and self.maze.cost((0, 2)) == 0; return 0", 1)
	program := studenttest.Program(t, studenttest.Folder(t, "# more", code))
	a, err := usual()
	if err != nil {
		t.Fatal(err)
	}
	onIt := a.tasks[slices.IndexFunc(a.tasks, func(t task) bool { return t.name == student.Tour })]
	onIt.levels = []*Level{level}
	m, err := onIt.mark(t.Context(), program, student.Limits{Time: time.Minute})
	if err != nil || m.Score < m.Max*leastShare {
		t.Errorf("got %v: %s", err, why(m))
	}
}

func TestTheLabNamesAnEarlyStop(t *testing.T) {
	const priced = "            paid = g + problem.cost(state, move)\n"
	early := strings.Replace(closedOnPop, priced, priced+"            if problem.is_goal(child): return path + [move]\n", 1)
	for code, want := range map[string]string{closedOnPop: "", early: "a state with g = 3 waited"} {
		level, err := find("roads-small")
		if err != nil {
			t.Fatal(err)
		}
		space, err := student.NewSpace(level.Start)
		if err != nil {
			t.Fatal(err)
		}
		program := studenttest.Program(t, studenttest.Folder(t, "# more", code))
		run, err := program.Record(t.Context(), student.UCS, space, student.Limits{Time: time.Minute})
		if err != nil {
			t.Fatal(err)
		}
		if f := FirstMistake(space, student.UCS, run); (f == nil) != (want == "") || f != nil && !strings.Contains(f.In(i18n.English), want) {
			t.Errorf("got %v, want %q", f, want)
		}
	}
}

func TestTourHeuristics(t *testing.T) {
	previous := 0.0
	for _, c := range []struct {
		h, reason string
		better    bool
	}{
		{"sum(apart(cell, goal) for goal in left) * 2", "not admissible", true},
		{"best(cell, left) * (cell[1] % 2)", "not consistent", false},
		{"0", "Full marks need", false},
		{"len(left)", "Full marks need", true},
		// The lab shows this one, so it must not be the whole answer.
		{"max((apart(cell, goal) for goal in left), default=0)", "Full marks need", true},
	} {
		m := mark(t, student.Tour, studenttest.Folder(t, "# more", strings.Replace(tour, "return best(cell, left)", "return "+c.h, 1)), student.Limits{})
		if !strings.Contains(why(m), c.reason) || m.Score > previous != c.better || m.Score < 1 || m.Score > 0.8*m.Max || len(m.Fault.Boards) == 0 {
			t.Errorf("%s gets %v, after %v: %s", c.h, m.Score, previous, why(m))
		}
		previous = m.Score
	}
}

func TestTheGivenEstimateIsConsistent(t *testing.T) {
	names := []string{"roads", "roads-overestimate", "maze-corners", "game: maze\nS00.G\n.9.0G"}
	for seed := range uint64(20) {
		names = append(names, corridors.draw(seed), roughGround.draw(seed), errands.draw(seed))
	}
	shelf := &explored{ctx: t.Context(), find: find, byName: map[string]*Level{}}
	for _, name := range names {
		level, err := shelf.named(name)
		if err != nil || level.space.Start().Distance <= 0 {
			t.Fatalf("%s cannot be won: %v", name, err)
		}
		h := estimates{}
		for _, s := range level.space.States {
			h[s] = float64(s.H)
		}
		if f := checkHeuristic(level, h); f != nil {
			t.Error(f.In(i18n.English))
		}
	}
}

func TestAKitFollowsItsRubric(t *testing.T) {
	prepare := func(text string) student.Homework {
		rubric, err := ReadRubric(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		a, err := rubric.Prepare(t.Context(), find)
		if err != nil {
			t.Fatal(err)
		}
		return a.Homework()
	}
	homework := prepare("seed = 77123\ntime = '20s'\n[bfs]\nmarks = 0\n[astar]\nmarks = 0\n[heuristic]\nmarks = 0\n[UCS]\nlevels = ['roads']\n[tour]\nmarks = 2.5")
	if again := prepare(homework.Rubric); fmt.Sprint(again) != fmt.Sprint(homework) || strings.Contains(again.Rubric, "77123") {
		t.Errorf("%v became %v", homework, again)
	}
	for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
		text := fmt.Sprint(homework.Kit(lang)[:2])
		for part, want := range map[string]bool{
			"## 1. `ucs(problem)`": true, "## 2. `class Tour`": true, "2.5 ": true, " 20 ": true, "def ucs": true, "--rubric rubric.toml": true,
			"bfs": false, "astar": false, "#if": false, "## 3": false,
		} {
			if strings.Contains(text, part) != want {
				t.Errorf("%v: whether the kit has %q should be %v", lang, part, want)
			}
		}
	}
}
