package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/levels/coach"
	"puzzlescope/levels/notice"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
)

// weighingTime is how long --explain weighs the other moves, if no --timeout says.
const weighingTime = 10 * time.Second

// explanation is a solution's story, with a note for each move.
type explanation struct {
	coach.Story
	notes []coach.Note
}

// explainResult returns nil unless --explain has a solution to tell. It may give the result
// other moves, which are as good.
func (s *solver) explainResult(ctx context.Context, p engine.Position, o engine.Options, r *engine.Result) *explanation {
	if !s.explain || r.Status != engine.Solved {
		return nil
	}
	if s.how.timeout == 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, weighingTime)
		defer cancel()
	}
	judge := review.New(p, o)
	story := coach.Retell(ctx, judge, p, *r, o.WithDefaults().Algorithm == engine.Auto)
	r.Moves = story.Moves
	notes := make([]coach.Note, len(story.Moves))
	for i := len(notes) - 1; i >= 0; i-- { // searches are shortest near the goal
		notes[i] = story.Note(ctx, judge, i)
	}
	return &explanation{story, notes}
}

// explained is what --explain adds to a line of "solve --json".
type explained struct {
	Chapters []chapterReport `json:"chapters"`
	Notes    []noteReport    `json:"notes"`
}

type chapterReport struct {
	From  int    `json:"from"`
	To    int    `json:"to"`
	Title string `json:"title"`
}

// noteReport leaves out a count that is not proven.
type noteReport struct {
	Why     string `json:"why"`
	Choices int    `json:"choices"`
	Best    *int   `json:"best,omitempty"`
	Losing  *int   `json:"losing,omitempty"`
}

func (a *app) explainedOf(e *explanation) *explained {
	if e == nil {
		return nil
	}
	ifProven := func(n int, proven bool) *int {
		if !proven {
			return nil
		}
		return &n
	}
	report := &explained{[]chapterReport{}, []noteReport{}}
	for _, c := range e.Chapters {
		report.Chapters = append(report.Chapters, chapterReport{c.From + 1, c.To, notice.Capital(c.Title).In(a.lang)})
	}
	for i, n := range e.notes {
		report.Notes = append(report.Notes, noteReport{e.Purpose(i).In(a.lang), len(n.Choices), ifProven(n.Best()), ifProven(n.Losing())})
	}
	return report
}

// printChapters tells a solution. On a terminal it draws where each chapter ends.
func (a *app) printChapters(e *explanation) {
	t, digits, longest := a.textTheme(), len(fmt.Sprint(len(e.Moves))), 0
	for _, move := range e.Moves {
		longest = max(longest, len(move))
	}
	margin := strings.Repeat(" ", digits+longest+6)
	for n, c := range e.Chapters {
		a.print("\n" + t.Strong.Render(a.wrap(a.lang.T("Chapter %d: %s", n+1, notice.Capital(c.Title)))))
		for i := c.From; i < c.To; i++ {
			head := t.Muted.Render(fmt.Sprintf("%*d.", digits+2, i+1)) + " " + t.Strong.Render(fmt.Sprintf("%-*s", longest, e.Moves[i])) + "  "
			a.print(head + a.hanging(e.Sentence(i).In(a.lang), margin))
			a.print(margin + t.Muted.Render(e.notes[i].Difficulty().Text.In(a.lang)))
		}
		if end := e.Positions[c.To]; a.Width > 0 {
			small := boards.For(end).Mini(a.theme(), board.Picture{Position: end, Letters: true}, board.Size{W: a.width() - len(margin), H: 10})
			a.print("\n" + margin + strings.ReplaceAll(small, "\n", "\n"+margin))
		}
		if remark := c.Remark(); remark != nil {
			a.print(margin + remark.In(a.lang))
		}
	}
	a.print("")
}

// hanging wraps text that begins at a margin, and keeps its other lines there.
func (a *app) hanging(text, margin string) string {
	if a.Width <= 0 {
		return text
	}
	return strings.ReplaceAll(ansi.Wrap(text, max(a.width()-len(margin), 20), "，。：；"), "\n", "\n"+margin)
}
