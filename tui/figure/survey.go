package figure

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"

	"puzzlescope/engine/statemap"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels/explain"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/svg"
)

// Survey plots a heuristic against the true distance. A dot's area grows with its states.
func (s Style) Survey(survey *timeline.Survey) []byte {
	const left, right, floor, ceiling = margin + 72, width - margin - 24, bottom - 44, top + 24
	estimate, solvable := explain.Estimate(survey.Weight), survey.States-survey.DeadEnds
	sh := s.sheet(s.Lang.T("%s is too high at %s of %s states", estimate, widget.Number(survey.Over), widget.Number(solvable)))
	farthest, highest, most := 1.0, 1.0, 1
	for r, count := range survey.Counts {
		farthest, highest, most = max(farthest, float64(r.Distance)), max(highest, survey.Weight*float64(r.H)), max(most, count)
	}
	highest = max(highest, min(farthest, 4*highest))
	x := func(distance float64) float64 { return left + 24 + distance/farthest*(right-left-24) }
	y := func(h float64) float64 { return floor - 12 - h/highest*(floor-12-ceiling) }
	for n := 0; n <= int(highest); n += widget.RoundStep(highest / 10) {
		sh.Path(svg.Segment(left, y(float64(n)), right, y(float64(n))), svg.Line(svg.Colour(sh.colours.Edge), 1))
		sh.Text(left-12, y(float64(n)), 18, svg.Right, sh.mute, strconv.Itoa(n))
	}
	for n := 0; n <= int(farthest); n += widget.RoundStep(farthest / 16) {
		sh.Text(x(float64(n)), floor+20, 18, svg.Middle, sh.mute, strconv.Itoa(n))
	}
	sh.Text(margin, (floor+ceiling)/2, 22, svg.Left, sh.mute, estimate)
	sh.Text((left+right)/2, floor+48, 20, svg.Middle, sh.mute, s.Lang.T("true distance"))
	end := min(farthest, highest)
	sh.Path(svg.Segment(x(0), y(0), x(end), y(end)), svg.Paint{Fill: svg.None, Stroke: sh.mute, Width: 2, Dashed: true})

	kinds := []legendEntry{{sh.colours.Layer(statemap.Done, 40), "too low##estimate"}, {uint32(sh.good), "exact##estimate"}, {uint32(sh.bad), "too high##estimate"}}
	largest := min(max(min(x(1)-x(0), y(0)-y(1))/2, 9), 18)
	byPlace := func(a, b timeline.Rating) int { return cmp.Or(a.H-b.H, a.Distance-b.Distance) }
	for _, r := range slices.SortedFunc(maps.Keys(survey.Counts), byPlace) {
		kind := kinds[1+cmp.Compare(survey.Excess(r.H, r.Distance), 0)]
		radius := 3 + (largest-3)*math.Sqrt(float64(survey.Counts[r])/float64(most))
		sh.Circle(x(float64(r.Distance)), y(survey.Weight*float64(r.H)), radius, svg.Paint{Fill: svg.Colour(kind.colour), Stroke: sh.paper, Width: 1})
	}
	sh.legend(kinds...)
	return sh.file()
}
