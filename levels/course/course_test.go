package course

import (
	"context"
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/maze"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
)

func slidesOf(t *testing.T, name string) []Slide {
	t.Helper()
	// This is the least that a busy server grants.
	slides, err := Find(name).Slides(t.Context(), engine.Options{MaxMemory: 4 << 20})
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
		if slide.Question.Revealed() {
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

// frameOf returns the moment that a slide shows.
func frameOf(t *testing.T, slide Slide) *timeline.Frame {
	t.Helper()
	m, _ := (&searcher{ctx: t.Context(), frames: map[frameKey]*timeline.Frame{}}).momentOf(slide.Stage, -1)
	f, err := m.frame()
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// replay returns the search that a slide shows, and its last event.
func replay(t *testing.T, slide Slide) (search *engine.Search, last engine.Event) {
	t.Helper()
	f := frameOf(t, slide)
	search, _ = engine.NewSearch(f.Level, f.Options)
	for range f.N {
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

func TestEveryLessonAsksThenReveals(t *testing.T) {
	ids := map[string]bool{}
	for _, lesson := range Lessons() {
		slides, questions := slidesOf(t, lesson.Name), 0
		for i, slide := range slides {
			for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
				if caption := slide.Caption.In(lang); caption == "" || strings.ContainsAny(caption, "{}") {
					t.Errorf("%s %d: %s", lesson.Name, i, caption)
				}
			}
			if !slide.Question.Open() {
				check(t, !slide.Question.Revealed() || slides[i-1].Question.Open(), "an answer follows its question")
				continue
			}
			questions++
			q, answer := slide.Question, slides[i+1]
			check(t, answer.Question.Revealed() && answer.Question.ID == q.ID, "the next slide reveals the answer")
			check(t, !ids[q.ID], "each question has its own ID")
			check(t, len(q.Choices) >= 2 && len(q.Choices) <= 9, "a class can vote with the digits")
			ids[q.ID] = true
		}
		if err := lesson.Flaws(slides); err != nil {
			t.Errorf("%s: %v", lesson.Name, err)
		}
		check(t, questions > 0, lesson.Name+" asks something")
	}
}

func TestBothLanguagesGiveTheSameNumbers(t *testing.T) {
	figure := regexp.MustCompile(`\d[\d,]*\d|\d`)
	for _, lesson := range Lessons() {
		for _, slide := range slidesOf(t, lesson.Name) {
			chinese := slide.Caption.In(i18n.Chinese)
			check(t, chinese != slide.Caption.In(i18n.English), chinese+" is translated")
			for _, number := range figure.FindAllString(slide.Caption.In(i18n.English), -1) {
				check(t, strings.Contains(chinese, number), chinese+" has "+number)
			}
		}
	}
}

func TestALimitIsAnErrorAndNeverAWrongCaption(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if slides, err := Find("bfs").Slides(cancelled, engine.Options{}); err == nil || slides != nil {
		t.Errorf("cancelled: %d slides, error %v", len(slides), err)
	}
	if slides, err := Find("bfs").Slides(t.Context(), engine.Options{MaxMemory: 100 << 10}); err == nil || slides != nil {
		t.Errorf("short of memory: %d slides, error %v", len(slides), err)
	}
}

func TestStates(t *testing.T) {
	slides := taught(t, "states", []string{"3 moves", "about 10"}, "Only 12,", "the solution: 5 moves")
	check(t, fmt.Sprint(slides[0].Stage.Level.Start.Moves()) == "[1-4 2-4 3-4]", "every first move is into the empty tube")
}

func TestLayers(t *testing.T) {
	slides := taught(t, "bfs", []string{"#2, the oldest", "no", "swell and shrink"},
		"puzzle: 12 states", "its 3 children", "do it in 4 moves?", "hold 1, 8, 10 and 15", "Layer 41 holds 1,084 states, but layer 58 only 140", "all 25,955 states")
	f := frameOf(t, slides[2])
	check(t, f.Stats.Stored == 5 && f.Children[0].ID == 4 && f.Children[0].Depth == 2, "the newest node is in layer 2")
	check(t, slides[11].RunsTo > 0 && slides[12].RunsTo == 110523, "the wave is seen to run")
}

func TestSeen(t *testing.T) {
	slides := taught(t, "seen", []string{"1 of them", "about 33,000"}, "layer 6 holds 23 states", "32,888 nodes", "73% of all", "23,851 states")
	check(t, frameOf(t, slides[0]).Decided() == 0 && len(frameOf(t, slides[1]).Children) == 4, "all four neighbours are still to be tested")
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

func TestThePlanHasEveryLessonOnceAndNumbersStay(t *testing.T) {
	var planned, numbered []string
	for _, part := range Plan() {
		planned = append(planned, part.Lessons...)
	}
	for _, lesson := range Lessons() {
		numbered = append(numbered, lesson.Name)
	}
	const fixed = "states bfs seen symmetry astar overestimate deepening unsolvable dfs consistent bidirectional grid costs greedy complexity relax"
	check(t, strings.HasPrefix(strings.Join(numbered, " "), fixed), "each number means the same lesson")
	check(t, slices.Equal(slices.Sorted(slices.Values(planned)), slices.Sorted(slices.Values(numbered))), "the plan has them all")
	doc, _ := os.ReadFile("../../docs/teaching.md")
	var documented []string
	for _, row := range regexp.MustCompile("(?m)^\\| [^|]*\\| `(\\w+)` \\|").FindAllSubmatch(doc, -1) {
		documented = append(documented, string(row[1]))
	}
	check(t, slices.Equal(documented, planned), "the docs give the same order")
}

// A word is taught where it is first written in bold.
func TestNoWordIsUsedBeforeItIsTaught(t *testing.T) {
	var said string
	for _, part := range Plan() {
		for _, name := range part.Lessons {
			for _, slide := range slidesOf(t, name) {
				said += slide.Text(i18n.English).HTML() + fmt.Sprint(slide.Question.Choices)
			}
		}
	}
	for _, word := range []string{
		"expand", "frontier", "layer", "state", "children", "node", "graph", "queue", "seen-set", "stack", "priority queue", "complete", "optimal",
		"heuristic", "greedy search", "A*", "admissible", "relaxed", "Manhattan", "dominates", "consistent", "IDA*",
	} {
		at := strings.Index(strings.ToLower(said), strings.ToLower(word))
		check(t, at >= 0 && strings.HasSuffix(said[:at], "<strong>"), word+" is taught where it first appears")
	}
}

// The homework asks for a heuristic for tubes, and for the state and heuristic of a maze with several
// goals. The only code on a slide is the lab's, which the grader's tests mark as homework.
func TestNoSlideGivesTheHomeworkAway(t *testing.T) {
	telling := regexp.MustCompile(`(?i)blocks? (that sits? )?on another|bottom|on his goal|several goals|every goal|spanning|色块|底色|多个目标|<pre>`)
	for _, lesson := range Lessons() {
		for _, slide := range slidesOf(t, lesson.Name) {
			said := slide.Text(i18n.English).HTML() + slide.Text(i18n.Chinese).HTML()
			check(t, !telling.MatchString(said), said+" keeps the answer back")
			if slide.Stage.Level == nil {
				continue
			}
			if p, ok := slide.Stage.Level.Start.(*maze.Position); ok {
				check(t, len(p.Goals()) == 1, lesson.Name+" shows mazes with one goal")
			}
		}
	}
}

func TestGrid(t *testing.T) {
	slides := taught(t, "grid", []string{"8 moves", "a diamond", "nearly all"}, "reached in layer 8", "170 of 172", "23 moves")
	check(t, slides[2].RunsTo > 0 && slides[8].RunsTo > 0, "the wave is seen to run")
}

func TestCosts(t *testing.T) {
	taught(t, "costs", []string{"66", "not yet"}, "costs 22.", "Its 14 moves", "with g = 10", "for 6 in all", "a cost of 22")
}

func TestComplexity(t *testing.T) {
	slides := taught(t, "complexity", []string{"years", "DFS"})
	layers := frameOf(t, slides[0]).Layers
	check(t, math.Round(float64(layers[6].Queued)/float64(layers[5].Done)) == 3, "b is about 3")
}

func TestGreedy(t *testing.T) {
	taught(t, "greedy", []string{"9 cells", "through the middle"}, "expands 88 cells", "has 26 moves", "in 42 moves")
}

func TestAStar(t *testing.T) {
	slides := taught(t, "astar", []string{"Farm", "no", "about 40", "about 23,000"},
		"Farm: 25 to get there, and about 68 more", "f = 123", "costs 101", "of Cove, 119", "Just 44, for the same 16 moves", "says 3 moves, when the truth is 81")
	roads := *slides[0].Stage.Level
	for algorithm, want := range map[engine.Algorithm]engine.Move{engine.UCS: "Cove", engine.Greedy: "Mill", engine.AStar: "Farm"} {
		slide := Slide{Stage: route.Start{Level: &roads, Screen: route.Lab{Options: engine.Options{Algorithm: algorithm}, Moment: route.Moment{At: timeline.Place{Stride: timeline.ByNode, N: 2}}}}}
		check(t, frameOf(t, slide).Node.Move == want, fmt.Sprint(algorithm, " takes ", want))
	}
	check(t, engine.Bound.Admissible(roads.Start), "no h on the map is too high")
}

func TestRelax(t *testing.T) {
	slides := taught(t, "relax", []string{"18 moves", "8 moves", "about 40"}, "summed 16", "expands 1,339", "Just 38")
	search, _ := engine.NewSearch(slides[3].Stage.Level.Start, engine.Options{Algorithm: engine.AStar, Heuristic: engine.Misplaced})
	check(t, search.Node(0).H == 8, "8 tiles are out of place")
}

func TestOverestimate(t *testing.T) {
	taught(t, "overestimate", []string{"a dearer way", "no", "less search"},
		"costs 107, where 101 will do. Ford has f = 119", "39 of 179", "20 expansions in place of 44, but 18 moves in place of 16")
}

func TestConsistent(t *testing.T) {
	slides := taught(t, "consistent", []string{"no", "never fall", "never"}, "with g = 3", "costs only 2", "from 18 to 26")
	check(t, engine.Bound.Admissible(slides[0].Stage.Level.Start), "no h is too high")
	check(t, frameOf(t, slides[1]).Event.Verdict == engine.VerdictImproved, "C goes back into the queue")
}

func TestDeepening(t *testing.T) {
	slides := taught(t, "deepening", []string{"under a third", "about 30"},
		"takes 12 moves where 8 will do", "Just 29%", "49,556 nodes", "Only 34", "the same 8 moves in 8 expansions")
	f := frameOf(t, slides[3])
	whole := f.Rounds[len(f.Rounds)-2]
	check(t, whole.Expanded-whole.Repeated > whole.Repeated, "the newest layer outweighs all the old ones")
	check(t, f.Result.Optimal, "IDDFS finds a shortest solution")
}

func TestUnsolvable(t *testing.T) {
	slides := taught(t, "unsolvable", []string{"when its queue is empty", "about 7,500", "not necessarily"},
		"just 55 states", "All 7,462, in 40 layers", "all 4 first moves", "just 7 moves")
	for _, slide := range []Slide{slides[1], slides[3]} {
		check(t, frameOf(t, slide).Result.Status == engine.Unsolvable, "the search proves that there is no solution")
	}
	stripes := *slides[5].Stage.Level
	check(t, len(stripes.Start.Moves()) == 4, "every first move is pruned")
	check(t, solve(t, stripes, slides[5].Stage.Screen.(route.Lab).Options).Stop == engine.StopPruned, "the pruned search runs out of states")
}

func TestLaterLessons(t *testing.T) {
	taught(t, "dfs", []string{"#3, the newest", "about 2,500"}, "after 2,505 moves")
	taught(t, "bidirectional", []string{"about 520"}, "takes 18 moves", "BFS expands 17,295", "Just 519", "expands 38.")
}

func TestTheDefaultRaceHasAHastyWinner(t *testing.T) {
	var results []engine.Result
	for _, lane := range RaceLanes(nil, engine.Options{}) {
		results = append(results, solve(t, RaceLevels()[0], lane))
	}
	check(t, len(results) == route.MaxLanes, "it fills the lanes")
	for _, sound := range results[:3] {
		check(t, sound.Optimal && len(sound.Moves) < len(results[3].Moves), "the weighted lane's answer is too long")
		check(t, results[3].Expanded < sound.Expanded, "the weighted lane finishes first")
	}
}

func TestARaceOnAMazeHasTheMazesLanes(t *testing.T) {
	lesson, err := Parse("mine.md", []byte("# Race\n\n---\n\nAll four.\n\n```sh\npuzzlescope race maze-trap\n```\n"))
	if err != nil {
		t.Fatal(err)
	}
	slides, err := lesson.Slides(t.Context(), engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	lanes := slides[0].Stage.Screen.(route.Race).Lanes
	check(t, lanes[1].Algorithm == engine.UCS && lanes[2].Algorithm == engine.Greedy, "UCS and greedy search take part")
}
