package course

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/route"
	"puzzlescope/levels"
)

func slidesOf(t *testing.T, name string) []Slide {
	t.Helper()
	at, ok := Find(name)
	if !ok {
		t.Fatalf("no lesson %q", name)
	}
	slides, err := Lessons()[at].Slides(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	return slides
}

// taught checks that a lesson's right answers are these, and that its captions
// hold these facts.
func taught(t *testing.T, name string, answers []string, facts ...string) []Slide {
	t.Helper()
	slides := slidesOf(t, name)
	var captions, right []string
	for _, slide := range slides {
		captions = append(captions, slide.Caption.In(i18n.English))
		if slide.Reveals() {
			right = append(right, slide.Question.Choices[slide.Question.Answer].In(i18n.English))
		}
	}
	if fmt.Sprintf("%q", right) != fmt.Sprintf("%q", answers) {
		t.Errorf("the answers are %q, want %q", right, answers)
	}
	for _, fact := range facts {
		if all := strings.Join(captions, "\n"); !strings.Contains(all, fact) {
			t.Errorf("no caption says %q:\n%s", fact, all)
		}
	}
	return slides
}

func solve(t *testing.T, level levels.Level, o engine.Options) engine.Result {
	t.Helper()
	result, err := engine.Solve(t.Context(), level.Start, o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// replay returns the search that a slide shows, and its last event.
func replay(t *testing.T, slide Slide) (search *engine.Search, last engine.Event) {
	t.Helper()
	search, err := engine.NewSearch(slide.Stage.Level.Start, slide.Stage.Screen.(route.Lab).Options)
	if err != nil {
		t.Fatal(err)
	}
	for range slide.Stage.Screen.(route.Lab).Moment.At.N {
		last = search.Step()
	}
	return search, last
}

func check(t *testing.T, holds bool, claim string) {
	t.Helper()
	if !holds {
		t.Error("untrue: " + claim)
	}
}

var (
	bfs   = engine.Options{Algorithm: engine.BFS}
	astar = engine.Options{Algorithm: engine.AStar}
)

func TestEveryLessonAsksThenReveals(t *testing.T) {
	ids := map[string]bool{}
	for _, lesson := range Lessons() {
		slides, questions := slidesOf(t, lesson.Name), 0
		for i, slide := range slides {
			for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
				if caption := slide.Caption.In(lang); strings.Contains(caption, "%!") {
					t.Errorf("%s %d: %s", lesson.Name, i, caption)
				}
			}
			if !slide.Asks() {
				check(t, !slide.Reveals() || slides[i-1].Asks(), "an answer follows its question")
				continue
			}
			questions++
			q, answer := slide.Question, slides[i+1]
			check(t, answer.Reveals() && answer.Question.ID == q.ID, "the next slide reveals the answer")
			check(t, !ids[q.ID], "each question has its own ID")
			check(t, len(q.Choices) >= 2 && len(q.Choices) <= 9, "a class can vote with the digits")
			ids[q.ID] = true
		}
		check(t, questions > 0, lesson.Name+" asks something")
	}
}

func TestBothLanguagesGiveTheSameNumbers(t *testing.T) {
	figure := regexp.MustCompile(`\d[\d,]*\d|\d`)
	for _, lesson := range Lessons() {
		for _, slide := range slidesOf(t, lesson.Name) {
			chinese := slide.Caption.In(i18n.Chinese)
			for _, number := range figure.FindAllString(slide.Caption.In(i18n.English), -1) {
				check(t, strings.Contains(chinese, number), chinese+" has "+number)
			}
		}
	}
}

func TestALimitIsAnErrorAndNeverAWrongCaption(t *testing.T) {
	at, _ := Find("bfs")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if slides, err := Lessons()[at].Slides(cancelled, 0); err == nil || slides != nil {
		t.Errorf("cancelled: %d slides, error %v", len(slides), err)
	}
	if slides, err := Lessons()[at].Slides(t.Context(), 100<<10); err == nil || slides != nil {
		t.Errorf("short of memory: %d slides, error %v", len(slides), err)
	}
	for _, lesson := range Lessons() {
		if _, err := lesson.Slides(t.Context(), 4<<20); err != nil {
			t.Errorf("%s does not fit a busy server's least grant: %v", lesson.Name, err)
		}
	}
}

func TestStates(t *testing.T) {
	taught(t, "states", []string{"3 moves", "about 40"}, "Only 35,", "with 12 states drawn", "the solution: 5 moves")
	moves := firstPour().Start.Moves()
	check(t, fmt.Sprint(moves) == "[1-4 2-4 3-4]", "every first move is into the empty tube")
}

func TestLayers(t *testing.T) {
	slides := taught(t, "bfs", []string{"#2, the oldest", "swell and shrink", "no"},
		"its 8 children", "hold 1, 8, 10 and 15", "Layer 41 holds 1,084 states, but layer 58 only 140", "do it in 80?")
	search, _ := replay(t, slides[2])
	check(t, search.Node(10).G == 2 && search.Len() == 11, "the newest node is in layer 2")
	search, _ = replay(t, slides[3])
	check(t, search.Current() == 2, "the oldest node is the one expanded")
}

func TestSeen(t *testing.T) {
	slides := taught(t, "seen", []string{"2 of them", "about 33,000"}, "layer 6 holds 23 states", "32,888 nodes", "59 digits", "73% of all", "23,851 states")
	search, last := replay(t, slides[2])
	child := search.Children()[slides[2].Stage.Screen.(route.Lab).Moment.Item-1]
	first, _ := search.Path(last.Parent)
	other, twin := search.Path(child.ID)
	check(t, twin.String() == child.Position.String(), "two paths give one board")
	check(t, len(other) == 2 && other[0] == child.Move && other[1] == first[0], "they are the same moves in another order")
}

func TestSymmetry(t *testing.T) {
	slides := taught(t, "symmetry", []string{"2 of them", "about 1,800", "it stays the same"},
		"all 4 of these", "expands 24,695 states", "14 times fewer", "Still 81 moves, from 11,908 expansions in place of 23,698")
	search, _ := replay(t, slides[4])
	child := search.Children()[slides[4].Stage.Screen.(route.Lab).Moment.Item-1]
	_, twin := search.Path(child.ID)
	gaps := func(p engine.Position, mirrored bool) (cells [5][4]bool) {
		for r, row := range strings.Split(p.String(), "/") {
			for c, cell := range row {
				if mirrored {
					c = 3 - c
				}
				cells[r][c] = cell == '.'
			}
		}
		return cells
	}
	check(t, gaps(twin, true) == gaps(child.Position, false) && gaps(twin, false) != gaps(child.Position, false), "the twins are reflections")
}

func TestBound(t *testing.T) {
	slides := slidesOf(t, "astar")
	board, blocks := fiveColours().Start.(*water.Position), 0
	for i := range board.Len() {
		for tube, j := board.Tube(i), 1; j < len(tube); j++ {
			if tube[j] != tube[j-1] {
				blocks++
			}
		}
	}

	var g, h [3]int
	q := slides[3].Question
	for i, choice := range q.Choices {
		if _, err := fmt.Sscanf(choice.In(i18n.English), "g = %d, h = %d", &g[i], &h[i]); err != nil {
			t.Fatal(err)
		}
	}
	check(t, q.Answer == 1 && g[1]+h[1] < min(g[0]+h[0], g[2]+h[2]), "the answer has the least f")
	check(t, g[0] < min(g[1], g[2]) && h[2] < min(h[0], h[1]), "BFS and greedy search would each choose otherwise")
	_, last := replay(t, slides[3])
	check(t, last.Kind == engine.EventExpand && last.G == g[1] && last.H == h[1], "A* expands that node")

	taught(t, "astar", []string{fmt.Sprint("at least ", blocks), q.Choices[1].In(i18n.English), "about 40", "about 23,000"},
		fmt.Sprint("there are ", blocks), "The truth here is 16", "Just 44, for the same 16 moves", "h says 3 when the truth is 81")
	check(t, 30*solve(t, fiveColours(), astar).Expanded < solve(t, fiveColours(), bfs).Expanded, "A* leaves BFS far behind")
}

func TestOverestimate(t *testing.T) {
	taught(t, "overestimate", []string{"maybe a longer one", "less search"},
		"that makes 15", "11 moves where 9 will do", "167 of 179 states",
		"#7, only 7 moves from a goal. But h said 12, so f was 14", "20 expansions in place of 44, but 18 moves in place of 16")
	graph, _ := engine.Explore(t.Context(), fourColours().Start, astar)
	for id := range engine.NodeID(graph.States) {
		distance, ok := graph.Distance(id)
		check(t, !ok || graph.Estimate(id) <= distance, "the bound never crosses the diagonal")
	}
}

func TestDeepening(t *testing.T) {
	slides := taught(t, "deepening", []string{"under a third", "about 30"},
		"takes 12 moves where 8 will do", "Just 29%", "49,556 nodes", "Only 34", "the same 8 moves, and 8 expansions")
	search, _ := replay(t, slides[3])
	rounds := search.Rounds()
	whole := rounds[len(rounds)-2]
	check(t, whole.Expanded-whole.Repeated > whole.Repeated, "the newest layer outweighs all the old ones")
	check(t, search.Result().Optimal, "IDDFS finds a shortest solution")
	check(t, 4*search.Stats().Stored < solve(t, threeColours(), bfs).Stored, "it holds far fewer nodes than BFS")
	guided := solve(t, threeColours(), engine.Options{Algorithm: engine.IDAStar, NoTable: true})
	check(t, guided.Optimal && guided.Stored <= search.Stats().Stored, "IDA* needs as little memory")
}

func TestUnsolvable(t *testing.T) {
	slides := taught(t, "unsolvable", []string{"when its queue is empty", "about 7,500", "not necessarily"},
		"just 55 states", "All 7,462, in 40 layers", "all 4 first moves", "just 7 moves")
	for _, slide := range []Slide{slides[1], slides[3]} {
		search, _ := replay(t, slide)
		check(t, search.Result().Status == engine.Unsolvable, "the search proves that there is no solution")
	}
	check(t, len(stripes().Start.Moves()) == 4, "every first move is pruned")
	check(t, solve(t, stripes(), slides[5].Stage.Screen.(route.Lab).Options).Stop == engine.StopPruned, "the pruned search runs out of states")
}

func TestTheDefaultRaceHasAHastyWinner(t *testing.T) {
	var results []engine.Result
	for _, lane := range RaceLanes(engine.Options{}) {
		results = append(results, solve(t, RaceLevels()[0], lane))
	}
	check(t, len(results) == route.MaxLanes, "it fills the lanes")
	for _, sound := range results[:3] {
		check(t, sound.Optimal && len(sound.Moves) < len(results[3].Moves), "the weighted lane's answer is too long")
		check(t, results[3].Expanded < sound.Expanded, "the weighted lane finishes first")
	}
}
