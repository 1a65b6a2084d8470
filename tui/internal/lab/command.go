package lab

import (
	"cmp"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
)

// command is the line that reopens the scene.
func (s scene) command() string {
	return command(s.level, s.frame.Options, s.Start().Screen.(route.Lab).Moment)
}

// addSlide offers the moment as a slide, with the lab's own sentence for a caption.
func (l *Lab) addSlide() {
	if l.now.frame.Options.NeedsStudent() {
		l.env.Say(screen.Warn, "A lesson can run nothing, so it cannot show a student's code.")
		return
	}
	head := "<!-- puzzlescope lesson 1 -->\n# " + l.env.T("My lesson") + "\n"
	slide := "\n---\n\n" + explain.StepOf(l.now.frame).In(l.env.Theme.Lang) + "\n\n```sh\n" + l.now.command() + "\n```\n"
	l.env.Append("lesson.md", []byte(head), []byte(slide))
}

// command leaves out every flag that has its default value.
func command(level levels.Level, o engine.Options, m route.Moment) string {
	words := append([]string{"puzzlescope", "lab"}, levelWords(level)...)
	flag := func(name, value, usual string) {
		if value != usual {
			words = append(words, "--"+name, value)
		}
	}
	when := func(on bool, word string) {
		if on {
			words = append(words, word)
		}
	}
	o, usual := o.WithDefaults(), engine.Options{Algorithm: engine.BFS}.WithDefaults()
	if o.NeedsStudent() && o.Student != nil {
		flag("student", o.Student.Name, "")
	}
	flag("algo", string(o.Algorithm), string(usual.Algorithm))
	flag("heuristic", string(o.Heuristic), string(usual.Heuristic))
	flag("weight", strconv.FormatFloat(o.Weight, 'f', -1, 64), "1")
	flag("symmetry", string(o.Symmetry), string(usual.Symmetry))
	when(o.NoTable, "--table=false")
	when(o.PruneSplit, "--prune-split")
	when(o.Bloom, "--bloom")
	flag("max-states", strconv.Itoa(o.MaxStates), "0")
	flag("max-depth", strconv.Itoa(o.MaxDepth), "0")
	flag("max-memory", strconv.FormatInt(o.MaxMemory, 10), strconv.FormatInt(usual.MaxMemory, 10))

	if at := m.At.String(); at != "0" || m.View == route.BoardsView {
		words = append(words, "--at", at)
	}
	flag("view", string(cmp.Or(m.View, route.NodeView)), string(route.NodeView))
	flag("layer", strconv.Itoa(m.Layer), "0")
	flag("item", strconv.Itoa(m.Item), "0")
	flag("zoom", strconv.Itoa(m.Zoom), "0")
	var marks []string
	for _, mark := range m.Marks {
		marks = append(marks, strconv.Itoa(mark))
	}
	flag("mark", strings.Join(marks, ","), "")
	when(m.Slide, "--slide")
	flag("predict", string(m.Predict), "")
	return strings.Join(words, " ")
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
