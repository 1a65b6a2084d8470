package trace

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/lookup"
)

func position(t *testing.T, name string) engine.Position {
	t.Helper()
	level, _, err := lookup.Finder{}.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return level.Start
}

// record is a line as a script would read it.
type record struct {
	Event, Board, Status, Limit  string
	Verdict                      engine.Verdict
	Move                         engine.Move
	N, G, Expanded, Generated    int
	Node, Twin, Parent, H, Depth *int
	Shares                       []share
	Verdicts                     map[engine.Verdict]int
}

func run(t *testing.T, ctx context.Context, detail Detail, p engine.Position, o engine.Options) ([]record, engine.Result) {
	t.Helper()
	var out bytes.Buffer
	result, err := Log{Out: &out, Detail: detail, JSON: true}.Solve(ctx, "level", p, o)
	if err != nil {
		t.Fatal(err)
	}
	var records []record
	for text := range strings.Lines(out.String()) {
		var r record
		if err := json.Unmarshal([]byte(text), &r); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		records = append(records, r)
	}
	return records, result
}

// The file holds what version 1 wrote. Later output may only add to it.
func TestVersion1IsKept(t *testing.T) {
	var out bytes.Buffer
	for _, o := range []engine.Options{
		{Algorithm: engine.AStar, Weight: 1.5}, {Algorithm: engine.IDDFS, MaxDepth: 1}, {Algorithm: engine.BFS, PruneSplit: true},
	} {
		if _, err := (Log{Out: &out, Detail: All, JSON: true}).Solve(t.Context(), "tiny", position(t, "rb/br/-/-"), o); err != nil {
			t.Fatal(err)
		}
	}
	promised, err := os.ReadFile("testdata/v1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	lines := slices.Collect(bytes.Lines(out.Bytes()))
	for i, old := range slices.Collect(bytes.Lines(promised)) {
		var want, got map[string]any
		if err := errors.Join(json.Unmarshal(old, &want), json.Unmarshal(lines[i], &got)); err != nil {
			t.Fatal(err)
		}
		for field := range want {
			if !reflect.DeepEqual(got[field], want[field]) {
				t.Errorf("line %d: %s is %v, and was %v", i+1, field, got[field], want[field])
			}
		}
	}
}

func TestATraceIsTheSearchThatSolves(t *testing.T) {
	for _, name := range []string{"rbyy/ybrb/bryr/-/-", "variant-3"} {
		for _, algorithm := range engine.Algorithms(position(t, name))[1:] {
			p, o := position(t, name), engine.Options{Algorithm: algorithm}
			records, got := run(t, t.Context(), All, p, o)
			want, _ := engine.Solve(t.Context(), p, o)
			if got.Elapsed = want.Elapsed; !reflect.DeepEqual(got, want) {
				t.Errorf("%s %s: traced %+v, solved %+v", name, algorithm, got, want)
			}
			checkLines(t, name+" "+string(algorithm), p, records)
		}
	}
}

// checkLines checks that a full trace is whole, and that its moves give its boards.
func checkLines(t *testing.T, name string, start engine.Position, records []record) {
	t.Helper()
	boards := map[string]engine.Position{start.String(): start}
	var parent record
	expanded, verdicts := 0, map[engine.Verdict]int{}
	for i, r := range records {
		if r.N != i {
			t.Fatalf("%s: line %d is event %d", name, i, r.N)
		}
		sum := 0
		for _, s := range r.Shares {
			sum += s.H
		}
		if r.Node != nil && r.H != nil && sum != *r.H {
			t.Errorf("%s: event %d has h %d in shares %v", name, i, *r.H, r.Shares)
		}
		switch r.Event {
		case "expand":
			parent, expanded = r, expanded+1
		case "child":
			verdicts[r.Verdict]++
			child, err := boards[parent.Board].Apply(r.Move)
			if err != nil || child.String() != r.Board || *r.Parent != *parent.Node || r.G != parent.G+1 {
				t.Fatalf("%s: event %d does not follow from event %d", name, i, parent.N)
			}
			if known := r.Verdict == engine.VerdictDuplicate || r.Verdict == engine.VerdictSymmetric; known != (r.Twin != nil) || kept(r.Verdict) != (r.Node != nil) {
				t.Errorf("%s: event %d is %s, with node %v and twin %v", name, i, r.Verdict, r.Node, r.Twin)
			}
			boards[r.Board] = child
		}
	}
	done, generated := records[len(records)-1], 0
	for verdict, n := range done.Verdicts {
		if generated += n; verdicts[verdict] != n {
			t.Errorf("%s: %d lines are %s, and the total says %d", name, verdicts[verdict], verdict, n)
		}
	}
	if done.Expanded != expanded || done.Generated != generated {
		t.Errorf("%s: the totals are %+v after %d expansions and %d children", name, done, expanded, generated)
	}
}

func TestEachDetailIsChosenSeparately(t *testing.T) {
	p, o := position(t, "rbyy/ybrb/bryr/-/-"), engine.Options{Algorithm: engine.AStar}
	all, _ := run(t, t.Context(), All, p, o)
	isNode := func(r record) bool { return r.Event == "expand" || kept(r.Verdict) }
	isPruning := func(r record) bool { return r.Event == "child" && !kept(r.Verdict) }
	for list, wanted := range map[string]func(record) bool{
		"layers": func(r record) bool { return r.Event == "layer" }, "nodes": isNode, "shares": isNode, "prunings": isPruning,
		"nodes,prunings": func(r record) bool { return isNode(r) || isPruning(r) },
	} {
		var want []record
		for _, r := range all {
			if list != "shares" {
				r.Shares = nil
			}
			if wanted(r) || r.Event == "start" || r.Event == "done" {
				want = append(want, r)
			}
		}
		detail, _ := ParseDetail(list)
		if got, _ := run(t, t.Context(), detail, p, o); len(want) < 3 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %d lines that are not the %d wanted", list, len(got), len(want))
		}
	}
	for _, list := range []string{"", "layer", "layers,"} {
		if _, err := ParseDetail(list); err == nil {
			t.Errorf("%q is accepted", list)
		}
	}
}

func TestALimitEndsTheTrace(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	records, result := run(t, ctx, All, position(t, "classic"), engine.Options{Algorithm: engine.BFS})
	if done := records[len(records)-1]; done.Status != "limit" || done.Limit != "timeout" || result.Stop != engine.StopTime {
		t.Errorf("it ends with %+v and %+v", done, result)
	}
}

type closedPipe struct{}

func (closedPipe) Write([]byte) (int, error) { return 0, os.ErrClosed }

func TestAClosedPipeStopsTheSearch(t *testing.T) {
	result, err := Log{Out: closedPipe{}, Detail: All}.Solve(t.Context(), "classic", position(t, "classic"), engine.Options{Algorithm: engine.BFS})
	if !errors.Is(err, os.ErrClosed) || result.Expanded > 1000 {
		t.Errorf("%v after %d expansions", err, result.Expanded)
	}
}

func TestText(t *testing.T) {
	for lang, wants := range map[i18n.Lang][]string{
		i18n.English: {"1  layer 0, f = 2: 1 waiting", "2  expand #0", "g=0 h=2 f=2  (h: r 1, b 1)  r b/b r/-/-", "symmetric = #1", "end: 3 expanded"},
		i18n.Chinese: {"第 0 层", "扩展 #0", "对称 = #1"},
	} {
		var out strings.Builder
		_, _ = Log{Out: &out, Detail: All, Lang: lang}.Solve(t.Context(), "tiny", position(t, "rb/br/-/-"), engine.Options{Algorithm: engine.AStar})
		for _, want := range wants {
			if !strings.Contains(out.String(), want) {
				t.Errorf("%q is missing from\n%s", want, out.String())
			}
		}
	}
}
