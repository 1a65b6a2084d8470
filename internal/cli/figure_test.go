package cli_test

import (
	"encoding/xml"
	"strings"
	"testing"
)

func TestFiguresHaveTheirNumbers(t *testing.T) {
	for line, wants := range map[string][]string{
		"lab roads --algo astar --view tree":                       {">Farm<", ">g=25 h=68 f=93<"},
		"lab water-2 --algo astar":                                 {">g=0 h=6 f=6<", ">g=7 h=0 f=7<"},
		"lab water-7 --view heuristic --heuristic misplaced-mixed": {"h is too high at 558 of 572 states", "true distance"},
		"race water-11":                       {">A*, weight 3<", "18 moves", ">1,934<"},
		"race water-11 --algo bfs,dfs --at 5": {"tick 5", "will be shortest"},
		"race maze-marsh":                     {"UCS · expanded 140", "cost 22", "cost 66"},
	} {
		_, out, errs, status := teach(t, line+" --svg -")
		if err := xml.Unmarshal([]byte(out), new(struct{})); err != nil || status != 0 || errs != "" {
			t.Errorf("%s: status %d, %v, %s", line, status, err, errs)
		}
		for _, want := range wants {
			if !strings.Contains(out, want) {
				t.Errorf("%s lacks %q", line, want)
			}
		}
	}
}
