package class

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/internal/host"
	"puzzlescope/internal/view/theme"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

func (c *companion) Decorate(page screen.Page) screen.Page {
	t := c.env.Theme
	page.Info = widget.Facts(t, c.badge(t), page.Info)
	question, ok := c.question()
	if !ok || question.Answer >= 0 && !slices.ContainsFunc(c.state.Tally, func(votes int) bool { return votes > 0 }) {
		return page // with no votes to show, the scene's own words are worth more
	}
	switch room := c.env.Size.W - 2; {
	case c.state.Presenting || c.state.Teacher:
		page.Status = tally(t, question, c.state, room)
	case question.Answer >= 0:
		verdict := verdict(t, question, c.state.Vote)
		page.Status = verdict + "  " + tally(t, question, c.state, room-ansi.StringWidth(verdict)-2)
	case c.state.Vote >= 0:
		page.Status = t.Good.Render(widget.Cut(t.T("Your vote: %d, %s.", c.state.Vote+1, question.Choices[c.state.Vote].In(t.Lang)), room))
		if longer := page.Status + " " + t.Muted.Render(t.T("You can still change it.")); ansi.StringWidth(longer) <= room {
			page.Status = longer
		}
	default:
		page.Status = t.Title.Render(t.T("Vote: press a number from 1 to %d.", len(question.Choices)))
	}
	return page
}

// badge says in the header how the player stands to the class.
func (c *companion) badge(t *theme.Theme) string {
	wide := c.env.Size.W >= 100
	switch state := c.state; {
	case state.Presenting:
		return t.Bad.Render("● ") + t.Strong.Render(t.T("live to %d", state.Followers))
	case c.armed:
		return t.Muted.Render("○ " + t.T("ready to present"))
	case c.Following() != nil && wide:
		return t.Bad.Render("● ") + t.Strong.Render(t.T("following %s", state.Presenter))
	case c.Following() != nil:
		return t.Bad.Render("● ") + t.Strong.Render(t.T("live"))
	case state.Scene != nil:
		return t.Accent.Render("F") + " " + t.Warn.Render(t.T("rejoin"))
	case state.Teacher && state.Task != nil && !c.inPanel():
		return t.Good.Render(t.T("%d solved", state.Solvers))
	}
	return ""
}

func verdict(t *theme.Theme, question host.Question, vote int) string {
	switch vote {
	case question.Answer:
		return t.Good.Render(t.Check + " " + t.T("You were right."))
	case -1:
		return t.Muted.Render(t.T("You did not vote."))
	}
	return t.Bad.Render(t.Cross + " " + t.T("You chose %d.", vote+1))
}

// tally draws the votes for each choice, with bars as long as there is room for.
func tally(t *theme.Theme, question host.Question, state host.ClassState, room int) string {
	if len(state.Tally) == 0 {
		return ""
	}
	total := 0
	for _, votes := range state.Tally {
		total += votes
	}
	most := max(slices.Max(state.Tally), 1)
	draw := func(named bool, longest int) string {
		var parts []string
		if state.Teacher {
			parts = append(parts, t.Muted.Render(t.T("%d of %d voted", total, max(total, state.Followers))))
		}
		for i, votes := range state.Tally {
			label, ink := fmt.Sprintf("[%d]", i+1), &t.Accent
			if named {
				label = question.Choices[i].In(t.Lang)
			}
			if i == question.Answer {
				label, ink = t.Good.Render(t.Check+" "+label), &t.Good
			} else if question.Answer >= 0 {
				label, ink = t.Muted.Render(label), &t.Muted
			}
			bar := strings.Repeat(t.Full, (votes*longest+most-1)/most)
			if named && bar == "" {
				label += t.Muted.Render(":") // a choice may itself end in a number
			}
			parts = append(parts, label+" "+ink.Render(strings.TrimSpace(fmt.Sprint(bar, " ", votes))))
		}
		return strings.Join(parts, "  ")
	}
	// The choices are named if that leaves room for short bars.
	named := ansi.StringWidth(draw(true, 0))+2*len(state.Tally)+4 <= room
	for longest := min(most, 12); longest > 0; longest-- {
		if line := draw(named, longest); ansi.StringWidth(line) <= room {
			return line
		}
	}
	return draw(named, 0)
}
