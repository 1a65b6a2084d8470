package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/explain"
	"puzzlescope/tui/canvas"
)

// profile is the "profile" field of "solve --json".
type profile struct {
	Parts         []part  `json:"parts"`
	PeakMemory    int64   `json:"peak_memory"`
	BytesPerState float64 `json:"bytes_per_state"`
}

type part struct {
	Name    string  `json:"name"`
	Calls   int     `json:"calls"`
	Seconds float64 `json:"seconds"`
	// Share is of the whole search's time, from 0 to 1.
	Share float64 `json:"share"`
	title i18n.Msg
}

func profileOf(r engine.Result) *profile {
	if r.Profile == nil {
		return nil
	}
	p := &profile{PeakMemory: r.Profile.PeakMemory, BytesPerState: float64(r.Memory) / float64(max(1, r.Stored))}
	total := max(1, r.Elapsed, r.Profile.MoveGeneration.Time+r.Profile.Encoding.Time+r.Profile.LookUp.Time+r.Profile.Heuristic.Time+r.Profile.Queue.Time)
	rest := total
	add := func(name string, title i18n.Msg, c engine.Work) {
		p.Parts = append(p.Parts, part{name, c.Calls, c.Time.Seconds(), float64(c.Time) / float64(total), title})
		rest -= c.Time
	}
	add("move_generation", "move generation##profile", r.Profile.MoveGeneration)
	add("encoding", "encoding##profile", r.Profile.Encoding)
	add("look_up", "look-up##profile", r.Profile.LookUp)
	add("heuristic", "heuristic##profile", r.Profile.Heuristic)
	add("queue", "queue##profile", r.Profile.Queue)
	add("other", "other, and measuring##profile", engine.Work{Time: rest})
	return p
}

func (a *app) printProfile(r engine.Result) {
	p := profileOf(r)
	rows := [][]string{{"", a.lang.T("calls##profile"), a.lang.T("time##profile"), a.lang.T("share##profile"), ""}}
	for _, part := range p.Parts {
		calls := number(part.Calls)
		if part.Name == "other" {
			calls = ""
		}
		spent := time.Duration(part.Seconds * float64(time.Second))
		rows = append(rows, []string{a.lang.T(part.title), calls, duration(spent), fmt.Sprintf("%.1f%%", 100*part.Share), a.bar(part.Share, 20)})
	}
	a.print("\n" + alignColumns(rows) + "\n")
	a.say("peak memory %s, %.1f bytes a state", explain.Bytes(p.PeakMemory), p.BytesPerState)
}

// alignColumns sets rows of figures in columns. The last column is left as it
// is, for a bar.
func alignColumns(rows [][]string) string {
	widths := make([]int, len(rows[0])-1)
	for _, row := range rows {
		for i := range widths {
			widths[i] = max(widths[i], ansi.StringWidth(row[i]))
		}
	}
	lines := make([]string, len(rows))
	for n, row := range rows {
		for i, width := range widths {
			lines[n] += strings.Repeat(" ", 2+width-ansi.StringWidth(row[i])) + row[i]
		}
		lines[n] = strings.TrimRight(lines[n]+"  "+row[len(widths)], " ")
	}
	return strings.Join(lines, "\n")
}

// bar draws a fraction of a width.
func (a *app) bar(fraction float64, width int) string {
	return a.theme().Accent.Render(canvas.Bar(fraction * float64(width)))
}
