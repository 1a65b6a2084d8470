package class

import (
	"slices"
	"strings"

	"puzzlescope/levels/prose"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// wordsSize is the least body for a scene's words.
var wordsSize = screen.Size{W: 30, H: 9}

// words draws a scene for a window too small for its boards, such as a phone's. The
// choices get their room first, then the question, then the caption.
func (f followed) words(t *theme.Theme, size screen.Size) screen.Page {
	width := size.W - 2
	wrap := func(text string, ink *theme.Ink) []string {
		if text == "" {
			return nil
		}
		return strings.Split(ink.Render(widget.Wrap(text, width)), "\n")
	}
	var caption, question string
	if f.caption != nil {
		caption = f.caption.In(t.Lang)
	}
	if f.question.Text != nil {
		question = f.question.Text.In(t.Lang)
		caption = strings.TrimSpace(strings.Replace(caption, question, "", 1))
	}
	asked := wrap(question, &t.Strong)
	if f.text != nil && (question == "" || f.question.Open()) {
		text := f.text(t.Lang)
		asked = widget.Prose(t, text, prose.Page{Width: width})
		caption = strings.TrimSpace(strings.TrimSuffix(caption, text.String()))
	}
	var lines []string
	for _, block := range [][]string{f.choices(t, screen.Size{W: width, H: size.H - 2}), asked, wrap(caption, &t.Text)} {
		if len(lines) > 0 && len(block) > 0 && len(lines)+len(block) < size.H {
			block = append(block, "")
		}
		if room := size.H - len(lines); len(block) > room {
			block = block[:max(room, 0)]
			if room > 0 {
				block[room-1] = widget.Cut(block[room-1], width-1) + t.Ellipsis
			}
		}
		lines = slices.Concat(block, lines)
	}
	if len(lines) < size.H {
		lines = slices.Insert(lines, 0, "")
	}
	return screen.Page{
		Title:  t.T("Class"),
		Body:   " " + strings.Join(lines, "\n "),
		Status: t.Muted.Render(widget.Cut(t.T("The boards need a larger window."), width)),
	}
}

// choices lists what can be voted for, each in full if there is room, and after
// the reveal with its votes.
func (f followed) choices(t *theme.Theme, room screen.Size) []string {
	if len(f.question.Choices) == 0 {
		return nil
	}
	if f.tally != nil {
		// Half the room is left to the words.
		return chart{f.question, f.tally}.draw(t, screen.Size{W: room.W, H: room.H / 2})
	}
	var whole, cut []string
	for i, choice := range f.question.Choices {
		lead, ink := t.Accent.Render(widget.ChoiceKey(i))+" ", &t.Text
		if i == f.question.Answer {
			lead, ink = " "+t.Good.Render(t.Check)+"  ", &t.Good
		}
		text := choice.In(t.Lang)
		cut = append(cut, lead+ink.Render(widget.Cut(text, room.W-4)))
		for line := range strings.SplitSeq(widget.Wrap(text, room.W-4), "\n") {
			whole, lead = append(whole, lead+ink.Render(line)), "    "
		}
	}
	if len(whole) > room.H {
		return cut
	}
	return whole
}
