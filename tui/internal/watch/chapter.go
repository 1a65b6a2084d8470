package watch

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/i18n"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// list is where the side panel has its rows of moves: the first that shows, and the rows
// of the body that they take.
type list struct{ first, top, rows int }

func (r teller) heading() string {
	if n := len(r.choices()); r.mode == comparing && n > 0 {
		return r.t.T("Choice %d of %d", r.choice+1, n)
	}
	if r.mode == drilling {
		return r.t.T("Drill: chapter %d of %d", r.chapter()+1, len(r.story.Chapters))
	}
	return r.t.T("Chapter %d of %d", r.chapter()+1, len(r.story.Chapters))
}

func (r teller) paragraph(n notice.Notice, width int) []string {
	if n.Text == nil {
		return nil
	}
	return widget.Inked(r.t.Ink(n.Tone), r.say(n.Text), width)
}

// padded makes rows at least so many, so that what follows them stays still.
func padded(rows []string, least int) []string {
	return append(rows, make([]string, max(least-len(rows), 0))...)
}

// remark is the sentence that the mode has for this moment.
func (r teller) remark() notice.Notice {
	switch note := r.note(r.path.At); {
	case r.mode == drilling && r.drill.Done():
		return r.outcome()
	case r.mode == drilling && r.drill.Notice.Text == nil:
		return notice.Say(notice.Quiet, "Make the moves yourself. Any that is as short will do.")
	case r.mode == drilling:
		return r.drill.Notice
	case r.mode == comparing && r.choices() != nil:
		return r.comment
	case r.mode == stepping && r.path.At == 0:
		return notice.Say(notice.Quiet, "It ends as in the picture. Press %s for all chapters.", keymap.Find)
	case note == nil:
		return notice.Say(notice.Quiet, "Weighing the other moves…")
	default:
		return note.Difficulty()
	}
}

// outcome sums up a drill that is done.
func (r teller) outcome() notice.Notice {
	d := r.drill
	n := notice.Say(notice.Good, "Done, with no slip and no hint.")
	if d.Slips+d.Hints > 0 {
		n = notice.Say(notice.Good, "Done, with %s and %s.", i18n.Count(d.Slips, "%d slip", "%d slips"), i18n.Count(d.Hints, "%d hint##drill", "%d hints##drill"))
	}
	if !d.Arrived {
		return notice.Say(notice.Good, "%s You went another way, which is as short.", n.Text)
	}
	return n
}

// pass is the remark on the chapter's end, once that is reached.
func (r teller) pass() notice.Notice {
	if c := r.story.Chapters[r.chapter()]; r.mode == stepping && r.path.At == c.To {
		return notice.Notice{Tone: notice.Good, Text: c.Remark()}
	}
	return notice.Notice{}
}

// ending draws where a chapter ends, or nothing if that does not fit.
func (r teller) ending(chapter int, room screen.Size) string {
	end := r.story.Positions[r.story.Chapters[chapter].To]
	if room.W <= 0 || room.H <= 0 || !room.Holds(r.view.MiniSize(r.t, end, room)) {
		return ""
	}
	return r.view.Mini(r.t, board.Picture{Position: end, Letters: true}, room)
}

// side draws the panel beside the board.
func (r teller) side(size screen.Size) (string, list) {
	panel := widget.Panel{Title: r.t.T("Solution")}
	room := panel.Inner(size)
	var above, below []string
	moves := func(height int) (string, int) {
		return r.names.Replace(r.path.List(r.t, screen.Size{W: room.W, H: height})), r.path.FirstRow(height)
	}
	switch {
	case !r.told():
	case r.mode == comparing:
		panel.Title = r.heading()
		below = padded(append([]string{""}, r.paragraph(r.remark(), room.W)...), min(7, room.H/2))
		moves = func(height int) (string, int) {
			first := widget.Window(r.choice, len(r.choices()), height)
			return strings.Join(r.choiceRows(first, height, room.W), "\n"), first
		}
	case r.mode == drilling:
		panel.Title, panel.Focused = r.heading(), true
		remark := padded(r.paragraph(r.remark(), room.W), 6)
		above = slices.Concat(r.aim(room, len(remark)+1), []string{r.tally()}, remark)
		moves = func(int) (string, int) { return "", 0 }
	default:
		panel.Title = r.heading()
		remark := padded(r.paragraph(r.remark(), room.W), 2)
		above = slices.Concat(r.aim(room, 6), remark)
		if below = r.paragraph(r.pass(), room.W); len(above)+len(below)+3 > room.H {
			below = nil
		}
	}
	rows := max(room.H-len(above)-len(below), 0)
	text, first := moves(rows)
	middle := padded(strings.Split(text, "\n"), rows)[:rows]
	return panel.Draw(r.t, strings.Join(slices.Concat(above, middle, below), "\n"), size), list{first, 1 + len(above), rows}
}

// aim is the chapter's title, and under it the picture of its end if that leaves some rows.
func (r teller) aim(room screen.Size, leave int) []string {
	const titleRows = 3
	rows := padded(widget.Inked(&r.t.Strong, r.title(r.chapter()), room.W), titleRows)
	picture := r.ending(r.chapter(), screen.Size{W: room.W, H: min(room.H-len(rows)-leave-1, max(room.H/3, 8))})
	if picture != "" {
		rows = append(rows, strings.Split(widget.Centre(picture, screen.Size{W: room.W, H: widget.Measure(picture).H}), "\n")...)
	}
	return append(rows, "")
}

// tally has a mark for each move of a drill.
func (r teller) tally() string {
	made, length := len(r.drill.Made.Moves), r.drill.Length()
	return widget.Bar(r.t, float64(made)/float64(length), min(length, 12)) + r.t.Muted.Render(fmt.Sprintf(" %d / %d", made, length))
}

// strip tells the chapter under the board, below a rule if it has rows to spare.
func (r teller) strip(size screen.Size) string {
	if !r.told() {
		return widget.Fit("", size)
	}
	if size.H < 4 {
		return r.caption(size)
	}
	heading := r.t.Accent.Render(r.heading())
	if r.mode == drilling {
		heading += "  " + r.tally()
	}
	rule := r.t.Faint.Render(strings.Repeat(r.t.Border.Top, max(size.W-ansi.StringWidth(heading)-3, 0)))
	return widget.Stack(widget.Pad(" "+heading+" "+rule, size.W), r.caption(screen.Size{W: size.W, H: size.H - 1}))
}

func (r teller) caption(size screen.Size) string {
	const leastText = 40
	if r.mode == comparing {
		return widget.Fit(indent(r.choiceGrid(screen.Size{W: size.W - 2, H: size.H})), size)
	}
	picture := r.ending(r.chapter(), screen.Size{W: size.W - leastText - 4, H: size.H})
	text := screen.Size{W: size.W - widget.Measure(picture).W - 1, H: size.H}
	title, remark := widget.Inked(&r.t.Strong, r.title(r.chapter()), text.W-3), r.paragraph(r.remark(), text.W-3)
	rows := slices.Concat(title, remark, r.paragraph(r.pass(), text.W-3))
	switch {
	case len(rows) <= size.H:
	case r.mode == drilling:
		rows = remark
	default:
		rows = slices.Concat(title, remark)
	}
	return widget.Beside(widget.Fit(indent(rows), text), widget.Fit(picture, screen.Size{W: size.W - text.W, H: size.H}))
}

func indent(rows []string) string { return " " + strings.Join(rows, "\n ") }
