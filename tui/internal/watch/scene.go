package watch

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/coach"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// mode is what the screen does with the solution.
type mode uint8

const (
	stepping  mode = iota
	comparing      // the other moves beside the one that led to the frame
	drilling       // the learner makes the moves of the frame's chapter
	surveying      // all the chapters on one page
)

// scene is one frame of a solution, or the wait for one.
type scene struct {
	level           levels.Level
	figure          board.Figure
	path            playfield.Path
	notice          notice.Notice // how the search is going, or why it gave no solution
	found, shortest bool
	cost, bound     int // of this solution, and of any at the least
	playing         bool
	speed           float64

	// story has no chapters until it has been worked out, and notes a nil for each move that
	// is yet to be weighed.
	story coach.Story
	notes []*coach.Note
	mode  mode
	// choice is the row that is picked among the other moves, and comment what there is to say of it.
	choice  int
	comment notice.Notice
	drill   coach.Drill
}

func (s scene) told() bool   { return len(s.story.Chapters) > 0 }
func (s scene) chapter() int { return s.story.ChapterAt(s.path.At) }

// note is on the move that leads to a frame, or is nil.
func (s scene) note(frame int) *coach.Note {
	if frame < 1 || frame > len(s.notes) {
		return nil
	}
	return s.notes[frame-1]
}

// choices are those that were open at the move which led to this frame, or at the first.
func (s scene) choices() []review.Choice {
	if note := s.note(max(s.path.At, 1)); note != nil {
		return note.Choices
	}
	return nil
}

func (s scene) chosen() (review.Choice, bool) {
	if choices := s.choices(); s.mode == comparing && s.choice < len(choices) {
		return choices[s.choice], true
	}
	return review.Choice{}, false
}

// picture is what the board should show.
func (s scene) picture() board.Picture {
	switch at := s.path.At; {
	case s.mode == drilling:
		return board.Picture{Position: s.drill.Position(), Move: s.drill.Marked}
	case s.mode == comparing:
		choice, _ := s.chosen()
		return board.Picture{Position: s.path.Frames[max(at-1, 0)], Move: choice.Move}
	case at == 0:
		return board.Picture{Position: s.path.Position()}
	default:
		return board.Picture{Position: s.path.Position(), Move: s.path.Moves[at-1], Made: true}
	}
}

func (s scene) MinSize(_ *theme.Theme, room screen.Size) screen.Size {
	need := boards.For(s.level.Start).MinSize(s.path.Position(), room)
	return screen.Size{W: max(need.W, 40), H: need.H}
}

func (s scene) Start() route.Start {
	return route.Start{Screen: route.Watch{Solution: s.path.Moves, Shortest: s.shortest, Frame: s.path.At}, Level: &s.level}
}

// teller is a scene as it is drawn for one reader.
type teller struct {
	scene
	t    *theme.Theme
	view board.View
	// names calls the pieces what this reader's board calls them.
	names *strings.Replacer
}

// tellerFor also returns the board, as it is drawn in a room.
func (s scene) tellerFor(t *theme.Theme, room screen.Size) (teller, string) {
	view, drawn := boards.For(s.level.Start), s.figure.Draw(t, room)
	return teller{s, t, view, view.Renamer(t, s.path.Position(), room, drawn)}, drawn
}

func (r teller) say(text i18n.Phrase) string { return r.names.Replace(text.In(r.t.Lang)) }

func (r teller) title(chapter int) string {
	return r.say(notice.Capital(r.story.Chapters[chapter].Title))
}

func (s scene) Draw(t *theme.Theme, size screen.Size) screen.Page {
	l := s.layout(size)
	r, drawn := s.tellerFor(t, l.board)
	page := screen.Page{Title: playfield.FullTitle(t, s.level), Body: drawn, Status: r.status(l, size.W-2)}
	switch {
	case s.mode == surveying:
		page.Body, l.bar = r.survey(size), 0
	case l.side.W > 0:
		side, _ := r.side(l.side)
		page.Body = widget.Beside(drawn, side)
	case l.strip.H > 0:
		page.Body = widget.Stack(drawn, r.strip(l.strip))
	case s.told():
		page.Title = fmt.Sprintf("%d. %s", s.chapter()+1, r.title(s.chapter()))
	}
	if !s.found {
		return page
	}

	counter := t.Strong.Render(fmt.Sprintf("%d / %d", s.frame(), len(s.path.Moves)))
	proven, unproven := t.T("shortest"), t.T("not proven shortest")
	if engine.HasCosts(s.level.Start) {
		proven, unproven = t.T("cheapest##race"), t.T("not proven cheapest")
	}
	claim := t.Good.Render(proven)
	if !s.shortest {
		claim = t.Warn.Render(unproven)
	}
	state, speed := t.Muted.Render("■"), t.Muted.Render(t.T("%g/s", s.speed))
	if s.playing {
		state = t.Accent.Render("▶")
	}
	if l.bar > 0 {
		page.Info = widget.Facts(t, claim, counter)
		page.Body += "\n " + state + "  " + r.bar(l.bar) + widget.Spread("", speed, barRight-1)
		return page
	}
	page.Info = counter
	for _, more := range []string{r.bar(size.W / 5), claim} {
		if s.playing && more == claim {
			more = speed
		}
		if size.W-ansi.StringWidth(page.Title+more+page.Info) > 5 {
			page.Info = more + " " + page.Info
		}
	}
	return page
}

// frame is how many moves have been made, by the solution or in a drill.
func (s scene) frame() int {
	if s.mode == drilling {
		return s.story.Chapters[s.chapter()].From + len(s.drill.Made.Moves)
	}
	return s.path.At
}

// bar is the progress bar, with a gap between one chapter and the next.
func (r teller) bar(width int) string {
	count := max(len(r.path.Moves), 1)
	if !r.told() || width < 4*len(r.story.Chapters) {
		return widget.Bar(r.t, float64(r.frame())/float64(count), width)
	}
	var parts []string
	used := 0
	for i, c := range r.story.Chapters {
		end := min(max(c.To*(width+1)/count, used+2), width+1-2*(len(r.story.Chapters)-1-i))
		done := min(max(float64(r.frame()-c.From)/float64(c.To-c.From), 0), 1)
		parts, used = append(parts, widget.Bar(r.t, done, end-used-1)), end
	}
	return strings.Join(parts, " ")
}

func (r teller) status(l layout, width int) string {
	t, at, count := r.t, r.path.At, len(r.path.Moves)
	cramped := l.side.W == 0 && l.strip.H == 0
	switch choice, chosen := r.chosen(); {
	case !r.found:
		return t.Notice(r.notice)
	case count == 0:
		return t.Good.Render(t.T("This position is already solved."))
	case r.mode == drilling:
		return r.drillStatus(cramped)
	case r.mode == surveying:
		return t.Notice(notice.Notice{Tone: notice.Quiet, Text: r.story.Chapters[r.chapter()].Remark()})
	case chosen && cramped:
		return r.choiceRow(r.choice, 0) + "  " + r.inked(r.comment)
	case chosen:
		return t.T("%v.##a sentence", r.say(puzzles.Tell(r.picture().Position, choice.Move)))
	case at == 0 && r.shortest:
		return t.Muted.Render(t.T("A shortest solution takes %d.", r.cost))
	case at == 0 && r.bound > 0:
		return t.Muted.Render(t.T("This solution takes %d; the shortest takes at least %d.", r.cost, r.bound))
	case at == 0:
		return t.Muted.Render(t.T("This solution takes %d; there may be a shorter one.", r.cost))
	case r.path.Position().Solved():
		solved := t.T("Solved.")
		return r.move(at-1, width-1-ansi.StringWidth(solved)) + " " + t.Good.Render(solved)
	}
	return r.move(at-1, width)
}

// move tells a move and what it achieves, more briefly if the line is short.
func (r teller) move(i, width int) string {
	if !r.told() {
		return r.t.T("%v.##a sentence", r.say(puzzles.Tell(r.path.Frames[i], r.path.Moves[i])))
	}
	brief, purpose := r.brief(r.path.Frames[i], r.path.Moves[i]), r.story.Purpose(i)
	for _, line := range []string{r.say(r.story.Sentence(i)), r.t.T("%s: %s.##move and purpose", brief, r.say(purpose))} {
		if ansi.StringWidth(line) <= width {
			return line
		}
	}
	return r.say(notice.Sentence(purpose))
}

// inked is a notice in its tone.
func (r teller) inked(n notice.Notice) string {
	if n.Text == nil {
		return ""
	}
	return r.t.Ink(n.Tone).Render(r.say(n.Text))
}

func (r teller) drillStatus(cramped bool) string {
	text, refused := r.figure.Status(r.t.Lang)
	switch {
	case cramped && r.drill.Done():
		return r.inked(r.outcome())
	case refused:
		return r.t.Warn.Render(r.names.Replace(text))
	case cramped && r.drill.Marked != "" && r.drill.Notice.Text != nil:
		return r.inked(r.drill.Notice)
	case text != "" && !r.drill.Done():
		return r.names.Replace(text)
	case cramped && r.drill.Notice.Text != nil:
		return r.inked(r.drill.Notice)
	case r.drill.Done():
		return ""
	}
	return r.t.Muted.Render(r.t.T("Your turn: move %d of %d.", len(r.drill.Made.Moves)+1, r.drill.Length()))
}
