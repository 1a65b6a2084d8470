package guide

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
	waterview "puzzlescope/tui/water"
)

// styled wraps plain text, and gives each line an ink.
func styled(ink theme.Ink, text string, width int) []string {
	lines := strings.Split(widget.Wrap(text, width), "\n")
	for i, line := range lines {
		lines[i] = ink.Render(line)
	}
	return lines
}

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

// card says what the player is to do.
func (s *model) card(l layout) []string {
	t, width := s.env.Theme, l.card.W
	say := func(ink theme.Ink, heading string, texts ...string) []string {
		blocks := [][]string{styled(ink, heading, width)}
		for _, text := range texts {
			blocks = append(blocks, styled(t.Text, text, width))
		}
		return l.paragraphs(blocks...)
	}
	switch s.step() {
	case checking:
		if err := s.review.book.Check(); err != nil {
			return say(t.Warn, t.T("The colours do not add up"), t.Lang.Err(err), t.T("Press e to mend a unit or a tube."))
		}
		check := t.T("Check the colours, and count the empty tubes.")
		if waterview.HasDoubts(s.review.position()) {
			check = t.T("Check the colours, above all any marked !, and count the empty tubes.")
		}
		return say(t.Title, t.T("Is this what your phone shows?"), check, t.T("If all is right, press Enter."), t.T("Press e to mend a unit or a tube."))
	case pouring:
		return s.pourCard(l)
	case answering:
		lines, _ := s.askCard(l)
		return lines
	case restarting:
		return say(t.Warn, t.T("Restart the level"), s.whyRestart()...)
	case hopeless:
		return say(t.Bad, t.T("There is no way to win this"), s.whyHopeless()...)
	case failed:
		return say(t.Warn, t.T("No advice this time"), t.Lang.Err(s.now.plan.failure()), t.T("The level may still be winnable. Enter tries again."))
	case won:
		book := s.now.Book
		return say(t.Good, t.T("Solved!"), t.T("This attempt took %s.", puzzles.Length(t.Lang, book.Now(), len(book.Made()))), t.T("Drop the next level's screenshot here."))
	}
	activity := s.job.Activity()
	if activity.Queued && activity.Elapsed.Seconds() > 1 {
		return say(t.Muted, t.T("Waiting for a turn to search…"))
	}
	return say(t.Muted, t.T("Finding the next move…"))
}

func (s *model) whyRestart() []string {
	t, book := s.env.Theme, s.now.Book
	why := t.T("This attempt cannot be won, but the level can.")
	if book.Unseen() > 0 {
		why = t.T("This attempt cannot be won, and has nothing more to show. All that you uncovered is remembered.")
	}
	if book.Midway() {
		return []string{why, t.T("Undo on your phone to where the guide began, and press Enter. Or restart there, and drop a new screenshot.")}
	}
	return []string{why, t.T("Restart on your phone, then press Enter.")}
}

func (s *model) whyHopeless() []string {
	t := s.env.Theme
	check := t.T("If a colour or a tube is wrong, e mends it. If your game offers an extra tube, + adds it.")
	if s.now.Book.Midway() {
		return []string{t.T("Restart on your phone, and drop a new screenshot."), check}
	}
	return []string{check}
}

// pourCard shows the next move large, then those after it and the outlook.
func (s *model) pourCard(l layout) []string {
	t, book := s.env.Theme, s.now.Book
	moves, _ := s.now.rest()
	from, to, colour, units := waterview.Poured(book.Now(), moves[0])
	figures := large(t, strconv.Itoa(from+1), strconv.Itoa(to+1), l.card.W >= wideSideWidth && l.beside)
	width := l.card.W
	if !l.beside {
		width -= figuresWidth
	}

	swatches := waterview.Swatches(t, book.Known())
	poured := swatches[slices.IndexFunc(swatches, func(s waterview.Swatch) bool { return s.Name == colour })]
	what := []string{poured.Chip + " " + t.Strong.Render(fmt.Sprintf("%s × %d", poured.Called.In(t.Lang), units))}
	if row, column, ok := book.Place(from); ok {
		what = append(what, t.T("from row %d, column %d", row, column))
		row, column, _ = book.Place(to)
		what = append(what, t.T("into row %d, column %d", row, column))
	}

	outlook := s.outlook(len(moves), width)
	if !l.beside {
		left := widget.Fit(t.Title.Render(t.T("Pour next"))+"\n"+figures, screen.Size{W: figuresWidth, H: l.card.H})
		return strings.Split(widget.Beside(left, strings.Join(slices.Concat(what, outlook), "\n")), "\n")
	}
	next := l.paragraphs([]string{t.Title.Render(t.T("Pour next"))}, strings.Split(figures, "\n"), what, outlook)
	return l.paragraphs(next, s.later(moves, l.card.H-len(next)-1, width))
}

// outlook says how the attempt stands.
func (s *model) outlook(moves, width int) []string {
	t, p := s.env.Theme, s.now.plan
	length := puzzles.Length(t.Lang, s.now.Book.Now(), moves)
	switch {
	case p.Shortest:
		return styled(t.Good, t.T("%s to go: the shortest finish.", length), width)
	case p.Chance == 1:
		return styled(t.Good, t.T("%s to go. A shorter finish may exist.", length), width)
	case p.Chance == 0:
		return styled(t.Warn, t.T("This attempt is probably lost. Pour on: what you uncover helps the next."), width)
	}
	percent := min(max(int(math.Round(100*p.Chance)), 1), 99)
	return append(styled(t.Text, t.T("Chance to win this attempt"), width), widget.Bar(t, p.Chance, min(width, sideWidth)-6)+t.Strong.Render(fmt.Sprintf(" ~%d%%", percent)))
}

// later lists the moves after the next, in at most height lines.
func (s *model) later(moves []engine.Move, height, width int) []string {
	t := s.env.Theme
	var end []string
	if tube := s.now.plan.Tube; tube >= 0 {
		end = styled(t.Muted, t.T("Then tell me what appears in tube %d.", tube+1), width)
	}
	room := min(len(moves)-1, height-len(end)-1)
	if room < 1 {
		return end
	}
	frames, _ := engine.Replay(s.now.Book.Now(), moves[:room+1]) // they were planned from there
	lines := []string{t.Muted.Render(t.T("After that"))}
	for i := 1; i <= room; i++ {
		lines = append(lines, boards.For(frames[i]).Brief(t, frames[i], moves[i]))
	}
	if room < len(moves)-1 {
		lines[room] += t.Muted.Render(" " + t.Ellipsis)
	}
	return append(lines, end...)
}
