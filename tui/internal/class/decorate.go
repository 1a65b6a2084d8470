package class

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/levels/course"
	"puzzlescope/levels/keymap"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

func (c *companion) Decorate(page screen.Page) screen.Page {
	t, room := c.env.Theme, c.env.Size.W-2
	switch question := c.question(); {
	case question.Open():
		page.Status = c.voting(t, question, page.Status, room)
	case !question.Revealed(), c.revealed() == nil: // with no votes to show, the scene's own words are worth more
	case !c.state.Teacher:
		page.Status = verdict(t, question, c.state.Vote)
	case c.state.Presenting && !c.state.Count.Projected && c.top.Scene() != nil:
		// With no other window, hers is the one on the projector.
		page.Body = c.presented().Draw(t, c.env.Size).Body
	case c.state.Presenting:
		page.Status = tally(t, question, c.state.Tally, room)
	}
	page.Info = widget.Facts(t, c.badge(t), page.Info)
	return page
}

// badge says in the header how the player stands to the class.
func (c *companion) badge(t *theme.Theme) string {
	wide := c.env.Size.W >= 100
	switch state := c.state; {
	case state.Presenting && state.Held && state.Slide.Question.Choices == nil:
		return t.Bad.Render("● ") + t.Warn.Render(t.T("a question is still open"))
	case state.Presenting:
		return t.Bad.Render("● ") + t.Strong.Render(t.T("live to %d", state.Count.Following))
	case c.armed:
		return t.Muted.Render("○ " + t.T("ready to present"))
	case c.watching() && wide:
		return t.Bad.Render("● ") + t.Strong.Render(t.T("following %s", state.Presenter))
	case c.watching():
		return t.Bad.Render("● ") + t.Strong.Render(t.T("live"))
	case state.Slide != nil:
		return t.Accent.Render(keymap.Follow.Label()) + " " + t.Warn.Render(t.T("rejoin"))
	case state.Teacher && len(state.Tasks) > 0 && !c.inPanel():
		return t.Good.Render(t.T("%d solved", state.Count.Finished))
	}
	return ""
}

// voting is the status line during a vote. A scene that asks its question there keeps it,
// if that leaves room for the vote.
func (c *companion) voting(t *theme.Theme, question course.Question, status string, room int) string {
	const voteWidth = 34
	asked := question.Text.In(t.Lang)
	if left := room - ansi.StringWidth(asked) - 2; ansi.Strip(status) == asked && left >= voteWidth {
		status, room = status+"  ", left
	} else {
		status = ""
	}
	if c.state.Teacher {
		return status + c.turnout(t, room)
	}
	return status + ballot(t, question, c.state.Vote, room)
}

// turnout is a teacher's status line during a vote. It says how people vote only
// to a presenter who has another window for the hall to look at.
func (c *companion) turnout(t *theme.Theme, room int) string {
	count := c.state.Count
	voted := t.Strong.Render(t.T("%d of %d voted", count.Voted, count.Voters)) + "  "
	room -= ansi.StringWidth(voted)
	if c.state.Presenting && count.Projected {
		return voted + tally(t, c.question(), c.state.Tally, room)
	}
	return voted + widget.Bar(t, float64(count.Voted)/float64(max(count.Voters, 1)), room)
}

// ballot is a student's status line during a vote.
func ballot(t *theme.Theme, question course.Question, vote, room int) string {
	if vote < 0 {
		return t.Title.Render(t.T("Vote: press a number from 1 to %d.", len(question.Choices)))
	}
	line := t.Good.Render(widget.Cut(t.T("Your vote: %s %s.", widget.ChoiceKey(vote), question.Choices[vote].In(t.Lang)), room))
	if longer := line + " " + t.Muted.Render(t.T("You can still change it.")); ansi.StringWidth(longer) <= room {
		return longer
	}
	return line
}

func verdict(t *theme.Theme, question course.Question, vote int) string {
	switch vote {
	case question.Answer:
		return t.Good.Render(t.Check + " " + t.T("You were right."))
	case -1:
		return t.Muted.Render(t.T("You did not vote."))
	}
	return t.Bad.Render(t.Cross + " " + t.T("You chose %s.", widget.ChoiceKey(vote)))
}

// tally gives the votes for each choice in a line, by name if there is room.
func tally(t *theme.Theme, question course.Question, votes []int, room int) string {
	var named, numbered []string
	for i, n := range votes {
		ink, count := &t.Muted, t.Strong.Render(fmt.Sprint(n))
		if i == question.Answer {
			ink = &t.Good
		}
		named = append(named, ink.Render(widget.ChoiceKey(i)+" "+question.Choices[i].In(t.Lang)+": ")+count)
		numbered = append(numbered, ink.Render(widget.ChoiceKey(i)+" ")+count)
	}
	if line := strings.Join(named, "  "); ansi.StringWidth(line) <= room {
		return line
	}
	return widget.Cut(strings.Join(numbered, "  "), room)
}
