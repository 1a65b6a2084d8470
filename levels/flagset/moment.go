package flagset

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
)

// momentFlags is the table of the flags that name a moment, in the order in which
// [Command] writes them.
func momentFlags() []Flag[route.Moment] {
	type moment = route.Moment
	return []Flag[moment]{
		field("at", "where to open: an event number, node:22, layer:4 or end", place(), func(m *moment) *timeline.Place { return &m.At }),
		field("view", "view##lab", oneOf(route.LabViews()), func(m *moment) *route.LabView { return &m.View }),
		field("layer", "the layer that --view boards opens", layer(), func(m *moment) *int { return &m.Layer }),
		field("item", "the board, child or step that the view selects, from 1", count(), func(m *moment) *int { return &m.Item }),
		field("zoom", "how many times the map is doubled, round the state that --item selects", count(), func(m *moment) *int { return &m.Zoom }),
		field("score", "the number that the map of a maze or a graph shows", oneOf([]route.Score{route.ScoreG, route.ScoreH, route.ScoreF, route.NoScore}),
			func(m *moment) *route.Score { return &m.Score }),
		field("mark", "the nodes or layers to point out, such as 3,7", marks(), func(m *moment) *[]int { return &m.Marks }),
		field("slide", "show the view alone, for a projector", onWhen(true), func(m *moment) *bool { return &m.Slide }),
		field("predict", "ask before each step", oneOf([]route.Predict{route.PredictVerdict, route.PredictNext}), func(m *moment) *route.Predict { return &m.Predict }),
	}
}

// Lab adds the flags that name a moment of a search, which by default is BFS, seen in
// a view that may be empty. Once they are parsed, the function returns the moment.
func (s Set) Lab(o *engine.Options, view route.LabView) func() route.Moment {
	o.Algorithm = usual().Algorithm
	s.add(o, within(everySearch, labAndLanes, labOnly))
	m := route.Moment{View: view}
	for _, flag := range momentFlags() {
		flag.addTo(s, &m)
	}
	return func() route.Moment {
		// A layer alone means its boards, once they have all been found.
		if s.Changed("layer") && m.View == "" {
			m.View = route.BoardsView
		}
		if m.View == route.BoardsView && !s.Changed("at") {
			m.At = timeline.Place{Stride: timeline.ByLayer, N: m.Layer}
		}
		return m
	}
}

// Command is the line that opens the lab at a moment. It leaves out every flag that
// has its usual value.
func Command(level levels.Level, o engine.Options, m route.Moment) string {
	words := append([]string{"puzzlescope", "lab"}, levelWords(level)...)
	if o = o.WithDefaults(); o.NeedsStudent() && o.Student != nil {
		words = append(words, "--student", o.Student.Name)
	}
	for _, s := range settings() {
		words = append(words, s.words(o, usual())...)
	}
	plain := route.Moment{View: route.UsualView(level.Start)}
	m.View = cmp.Or(m.View, plain.View)
	if m.View == route.BoardsView {
		plain.At.N = -1 // no place is usual, since the layer would imply one
	}
	for _, flag := range momentFlags() {
		words = append(words, flag.words(m, plain)...)
	}
	return strings.Join(words, " ")
}

func place() form[timeline.Place] {
	return form[timeline.Place]{kind: "place", print: timeline.Place.String, parse: func(to *timeline.Place, text string) (err error) {
		*to, err = ParsePlace(text)
		return err
	}}
}

func layer() form[int] {
	return form[int]{kind: "n", print: strconv.Itoa, parse: func(to *int, text string) (err error) {
		*to, err = strconv.Atoi(text)
		return Unless(err == nil && *to >= 0, "give a layer's number, from 0")
	}}
}

// marks are written "3,7", and add to those of an earlier --mark.
func marks() form[[]int] {
	return form[[]int]{
		kind: "list",
		print: func(marks []int) string {
			var words []string
			for _, mark := range marks {
				words = append(words, strconv.Itoa(mark))
			}
			return strings.Join(words, ",")
		},
		parse: func(to *[]int, text string) error {
			for word := range strings.SplitSeq(text, ",") {
				n, err := strconv.ParseUint(strings.Trim(word, " #"), 10, 31)
				if err != nil || len(*to) == timeline.MaxMarks {
					return i18n.Errorf("give at most %d numbers, such as 3,7", timeline.MaxMarks)
				}
				*to = append(*to, int(n))
			}
			return nil
		},
	}
}

// ParsePlace reads "120", "event:120", "node:22", "layer:4" or "end".
func ParsePlace(text string) (timeline.Place, error) {
	if text == string(timeline.ToEnd) {
		return timeline.Place{Stride: timeline.ToEnd}, nil
	}
	stride, number, named := strings.Cut(text, ":")
	if !named {
		stride, number = string(timeline.ByEvent), text
	}
	n, err := strconv.ParseInt(number, 10, 32)
	if err != nil || n < 0 || !slices.Contains([]timeline.Stride{timeline.ByEvent, timeline.ByNode, timeline.ByLayer}, timeline.Stride(stride)) {
		return timeline.Place{}, i18n.Errorf("give an event number, node:22, layer:4 or end")
	}
	return timeline.Place{Stride: timeline.Stride(stride), N: int(n)}, nil
}

// levelWords names a level by its built-in name if it has one, and otherwise by its ID.
func levelWords(level levels.Level) []string {
	id := levels.ID(levels.Level{Start: level.Start})
	if builtin, ok := levels.Builtin(level.Key); ok {
		rule := level.Start.Rule()
		if start, err := builtin.Start.WithRule(rule); err == nil && levels.ID(levels.Level{Start: start}) == id {
			if rule == builtin.Start.Rule() {
				return []string{level.Key}
			}
			return []string{level.Key, "--rule", string(rule)}
		}
	}
	return []string{id}
}
