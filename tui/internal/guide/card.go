package guide

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"puzzlescope/i18n"
	"puzzlescope/levels/guide"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// paragraphs joins blocks of lines, with a gap between them where there is room.
func (l layout) paragraphs(blocks ...[]string) []string {
	var lines []string
	for _, block := range blocks {
		if l.beside && len(lines) > 0 && len(block) > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, block...)
	}
	return lines
}

// card draws what the player is to do.
func (s *model) card(c guide.Card, l layout) []string {
	t, activity := s.env.Theme, s.job.Activity()
	switch at := s.guide.Step(); {
	case at == guide.Pouring:
		return s.pourCard(c, l)
	case at == guide.Answering:
		lines, _ := s.askCard(c, l)
		return lines
	case at == guide.Thinking && activity.Queued && activity.Elapsed > time.Second:
		c.Heading = notice.Say(notice.Quiet, "Waiting for a turn to search…")
	}
	blocks := [][]string{heading(t, c, l.card.W)}
	for _, text := range slices.Concat(c.Text, s.hints()) {
		blocks = append(blocks, widget.Inked(&t.Text, text.In(t.Lang), l.card.W))
	}
	return l.paragraphs(blocks...)
}

// hints says which keys do what the card asks.
func (s *model) hints() []i18n.Phrase {
	mend := i18n.Text("Press %s to mend a unit or a tube.", keymap.Edit)
	switch s.guide.Step() {
	case guide.Checking:
		if s.guide.AddsUp() {
			return []i18n.Phrase{i18n.Text("If all is right, press Enter."), mend}
		}
		return []i18n.Phrase{mend}
	case guide.Restarting:
		return []i18n.Phrase{i18n.Text("Then press Enter.")}
	case guide.Hopeless:
		return []i18n.Phrase{i18n.Text("%s mends the level, and %s adds a tube.", keymap.Edit, keymap.Add)}
	case guide.Failed:
		return []i18n.Phrase{i18n.Text("Enter tries again.")}
	case guide.Won:
		return []i18n.Phrase{i18n.Text("Drop the next level's screenshot here.")}
	}
	return nil
}

func heading(t *theme.Theme, c guide.Card, width int) []string {
	ink := t.Title
	if c.Heading.Tone != notice.Plain {
		ink = *t.Ink(c.Heading.Tone)
	}
	return widget.Inked(&ink, c.Heading.Text.In(t.Lang), width)
}

// pourCard shows the next move large, then the outlook and the moves after it.
func (s *model) pourCard(c guide.Card, l layout) []string {
	t, pour, width := s.env.Theme, c.Pours[0], l.card.W
	figures := large(t, strconv.Itoa(pour.From), strconv.Itoa(pour.To), width >= wideSideWidth && l.beside)
	if !l.beside {
		width -= figuresWidth
	}
	chip := boards.For(pour.Before).Chips(t, pour.Before)[pour.Colour.Name]
	what := []string{chip + " " + t.Strong.Render(fmt.Sprintf("%s × %d", pour.Colour.In(t.Lang), pour.Units))}
	for _, place := range pour.Places {
		what = append(what, place.In(t.Lang))
	}
	outlook := widget.Inked(t.Ink(c.Outlook.Tone), c.Outlook.Text.In(t.Lang), width)
	if c.Chance > 0 {
		outlook = append(outlook, widget.Bar(t, c.Chance, min(width, sideWidth)-6)+t.Strong.Render(fmt.Sprintf(" ~%d%%", c.Percent())))
	}
	if !l.beside {
		left := widget.Fit(heading(t, c, figuresWidth)[0]+"\n"+figures, screen.Size{W: figuresWidth, H: l.card.H})
		return strings.Split(widget.Beside(left, strings.Join(slices.Concat(what, outlook), "\n")), "\n")
	}
	next := l.paragraphs(heading(t, c, width), strings.Split(figures, "\n"), what, outlook)
	return l.paragraphs(next, later(t, c, screen.Size{W: width, H: l.card.H - len(next) - 1}))
}

// later lists as many of the moves after the next as fit.
func later(t *theme.Theme, c guide.Card, room screen.Size) []string {
	var end []string
	if c.Then != nil {
		end = widget.Inked(&t.Muted, c.Then.In(t.Lang), room.W)
	}
	pours := c.Pours[1:]
	fit := min(len(pours), room.H-len(end)-1)
	if fit < 1 {
		return end
	}
	lines := []string{t.Muted.Render(t.T("After that"))}
	for _, pour := range pours[:fit] {
		lines = append(lines, boards.For(pour.Before).Brief(t, pour.Before, pour.Move))
	}
	if fit < len(pours) {
		lines[fit] += t.Muted.Render(" " + t.Ellipsis)
	}
	return append(lines, end...)
}
