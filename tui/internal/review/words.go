package review

import (
	"fmt"
	"slices"
	"strconv"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/i18n"
	"puzzlescope/levels/coach"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// heading gives the move's number, its verdict, and how far it left the goal.
func (s scene) heading(t *theme.Theme) (number, verdict, toGo string) {
	step := s.step()
	_, ink := markOf(t, step)
	verdict = ink.Bold(true).Render(t.T(step.Label()))
	if step.Open() && s.working.Running {
		verdict = t.Muted.Render(t.T("being judged"))
	}
	if before, after := s.ToGo[s.at], s.ToGo[s.at+1]; before.Winnable && after.Winnable {
		toGo = t.Muted.Render(t.T("%s to go##change", fmt.Sprintf("%d → %d", before.Cost, after.Cost)))
	}
	return t.T("Move %d of %d", s.at+1, len(s.Steps)), verdict, toGo
}

// sentences says what the move did, what is to be said of it, and what was better.
func (s scene) sentences(t *theme.Theme) (played, why, better string) {
	step := s.step()
	if s.depth > 0 {
		line := slices.Concat(s.Level.Moves[s.at:s.at+1], step.Line)
		return "", t.T("After the move: %s.", s.standing(line)), t.T("After the better one: %s.", s.standing(step.Better))
	}
	switch {
	case step.Why != nil:
		why = step.Why.In(t.Lang)
	case step.Open() && !s.working.Running:
		why = t.T("The search stopped at a limit before it could tell.")
	}
	if instead := s.Instead(s.at); instead != nil {
		better = instead.In(t.Lang)
	}
	return s.Played(s.at).In(t.Lang), why, better
}

// standing tells where a line stands, at the depth that has been reached.
func (s scene) standing(line []engine.Move) i18n.Phrase {
	from := s.Positions[s.at]
	frames, _ := engine.Replay(from, line) // the analysis played them
	switch {
	case s.depth < len(line):
		return i18n.Text("%s (%d of %d)", puzzles.Tell(frames[s.depth], line[s.depth]), s.depth+1, len(line))
	case frames[len(line)].Solved():
		return i18n.Text("solved with %s", coach.Amount(from, engine.Cost(from, line...)))
	case s.step().Verdict == review.Loses:
		return i18n.Text("this is one way that it goes, and no other wins")
	}
	return i18n.Text("the way on is not known")
}

// paragraph is the words for under the boards.
func (s scene) paragraph(t *theme.Theme, room screen.Size) string {
	number, verdict, toGo := s.heading(t)
	prose := s.prose(t, screen.Size{W: room.W, H: room.H - 1})
	return widget.Stack(widget.Facts(t, t.Strong.Render(number), verdict, toGo), widget.Stack(prose...))
}

// card is the words for beside the boards, over the list of moves if there is room for one.
func (s scene) card(t *theme.Theme, size screen.Size) string {
	const wordsHeight, leastList = 15, 7
	number, verdict, toGo := s.heading(t)
	panel, list := widget.Panel{Title: number}, ""
	if rest := (screen.Size{W: size.W, H: size.H - wordsHeight}); rest.H >= leastList {
		moves := widget.Panel{Title: t.T("History")}
		size.H, list = wordsHeight, "\n"+moves.Draw(t, s.list(t, moves.Inner(rest).H), rest)
	}
	room := panel.Inner(size)
	room.H -= 2
	return panel.Draw(t, widget.Stack(widget.Spread(verdict, toGo, room.W), "", widget.Stack(s.prose(t, room)...)), size) + list
}

// list draws the moves round the one that is shown, each with its mark.
func (s scene) list(t *theme.Theme, height int) string {
	var rows []string
	for i := widget.Window(s.at, len(s.Steps), height); i < len(s.Steps) && len(rows) < height; i++ {
		number := fmt.Sprintf("%*d ", len(strconv.Itoa(len(s.Steps))), i+1)
		label := t.Muted.Render(" " + number)
		if i == s.at {
			label = t.Selected.Render(t.Pointer + number)
		}
		sign, ink := markOf(t, s.Steps[i])
		brief := boards.For(s.Level.Start).Brief(t, s.Positions[i], s.Level.Moves[i])
		rows = append(rows, label+" "+ink.Render(sign)+" "+s.names.Replace(brief))
	}
	return widget.Stack(rows...)
}

// prose sets the sentences as openly as the room allows. The first to go is what the move
// did, which its board shows.
func (s scene) prose(t *theme.Theme, room screen.Size) (lines []string) {
	played, why, better := s.sentences(t)
	played, why, better = s.names.Replace(played), s.names.Replace(why), s.names.Replace(better)
	if s.swapped { // a window with one board may have room for only its own words
		played, why = "", ""
	}
	both := func(first, second string) string {
		if first == "" || second == "" {
			return first + second
		}
		return t.T("%s %s##sentences", first, second)
	}
	better = t.Good.Render(better)
	for _, paragraphs := range [][]string{{both(played, why), "", better}, {both(played, why), better}, {why, better}, {both(why, better)}} {
		lines = nil
		for _, paragraph := range paragraphs {
			if paragraph == "" && lines == nil {
				continue
			}
			lines = append(lines, widget.WrapStyled(paragraph, room.W)...)
		}
		if len(lines) <= room.H && (len(paragraphs) < 3 || room.H > 4) {
			return lines
		}
	}
	lines[room.H-1] = widget.Cut(lines[room.H-1]+" "+t.Ellipsis, room.W)
	return lines[:room.H]
}
