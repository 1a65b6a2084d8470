package course

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/engine/water"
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

var bfs = engine.Options{Algorithm: engine.BFS}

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
	slides := taught(t, "seen", []string{"2 of them", "about 33,000"}, "layer 6 holds 23 states", "32,888 nodes", "73% of all", "23,851 states")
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

// taughtH is h as the lessons word it: the blocks on another colour, and the
// repeated bottoms.
func taughtH(p engine.Position) (h int) {
	board, bottoms := p.(*water.Position), map[water.Colour]bool{}
	for i := range board.Len() {
		if blocks := slices.Compact(slices.Clone(board.Tube(i))); len(blocks) > 0 {
			h += len(blocks) - 1
			if bottoms[blocks[0]] {
				h++
			}
			bottoms[blocks[0]] = true
		}
	}
	return h
}

func TestTheTaughtHeuristicIsTheOneThatRuns(t *testing.T) {
	for _, level := range []levels.Level{Find("astar").levels["five"], Find("consistent").levels["four"]} {
		graph, _ := engine.Explore(t.Context(), level.Start, engine.Options{})
		for id, p := range graph.Positions() {
			if taughtH(p) != graph.Estimate(id) {
				t.Fatalf("at %v the lesson's h is %d, and the search's %d", p, taughtH(p), graph.Estimate(id))
			}
			for _, to := range graph.Edges(id) {
				check(t, graph.Estimate(id) <= graph.Estimate(to)+1, "no pour lowers h by more than 1")
			}
		}
	}
}

func TestBound(t *testing.T) {
	slides := taught(t, "astar", []string{"at least 14", "g = 3, h = 12", "about 40", "about 23,000"},
		"there are 14.", "here 13 + 1", "The truth here is 16", "here 15.", "Just 44, for the same 16 moves", "h says 3 when the truth is 81")
	check(t, fmt.Sprint(slides[3].Question.Choices[0].In(i18n.English), slides[3].Question.Choices[2].In(i18n.English)) == "g = 2, h = 14g = 9, h = 7",
		"BFS and greedy search would each choose otherwise")
	f := frameOf(t, slides[4])
	check(t, f.Event.Kind == engine.EventExpand && f.Node.ID == 177, "A* expands that node")
}

func TestOverestimate(t *testing.T) {
	slides := taught(t, "overestimate", []string{"maybe a longer one", "less search"},
		"mixed tube: 15", "11 moves where 9 will do", "167 of 179 states",
		"#7, only 7 moves from a goal. But h said 12, so f was 14", "20 expansions in place of 44, but 18 moves in place of 16")
	search, _ := replay(t, slides[5])
	_, seventh := search.Path(7)
	check(t, len(solve(t, levels.Level{Start: seventh}, bfs).Moves) == 7, "#7 is on a shortest way")
}

func TestDeepening(t *testing.T) {
	slides := taught(t, "deepening", []string{"under a third", "about 30"},
		"takes 12 moves where 8 will do", "Just 29%", "49,556 nodes", "Only 34", "the same 8 moves in 8 expansions")
	f := frameOf(t, slides[3])
	whole := f.Rounds[len(f.Rounds)-2]
	check(t, whole.Expanded-whole.Repeated > whole.Repeated, "the newest layer outweighs all the old ones")
	check(t, f.Result.Optimal, "IDDFS finds a shortest solution")
	lanes, level := slides[7].Stage.Screen.(route.Race).Lanes, *slides[7].Stage.Level
	check(t, solve(t, level, lanes[1]).Stored > 2*solve(t, level, lanes[2]).Stored, "the table is what IDA*'s memory goes to")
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
	taught(t, "consistent", []string{"by 1", "never fall", "never"}, "from 8 to 9", "at 118 of 179 states")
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
