package widget

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/progress"
	"charm.land/bubbles/v2/table"
	"charm.land/bubbles/v2/textinput"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/dustin/go-humanize"

	"puzzlescope/levels"
	"puzzlescope/tui/theme"
)

// Panel is a box with a title in its top edge.
type Panel struct {
	// Title is plain text, and Note styled text for the right of the top edge.
	Title, Note string
	Focused     bool
	// Tight leaves out the space between each side and the content.
	Tight bool
}

// Inner returns the room for content in a panel of a size.
func (p Panel) Inner(size Size) Size {
	if p.Tight {
		return Size{W: max(size.W-2, 0), H: max(size.H-2, 0)}
	}
	return Size{W: max(size.W-4, 0), H: max(size.H-2, 0)}
}

// Draw returns the panel at exactly a size, which must be at least 4x2.
func (p Panel) Draw(t *theme.Theme, content string, size Size) string {
	edge, heading, b := t.Faint, t.Muted, t.Border
	if p.Focused {
		edge, heading = t.Accent, t.Title
	}
	span := max(size.W-2, 0)
	title, note := "", ""
	if p.Title != "" && span > 5 {
		title = edge.Render(b.Top) + " " + heading.Render(Cut(p.Title, span-4)) + " "
	}
	rest := span - ansi.StringWidth(title)
	if need := ansi.StringWidth(p.Note) + 3; p.Note != "" && need < rest {
		note, rest = " "+p.Note+" "+edge.Render(b.Top), rest-need
	}
	left, right := edge.Render(b.Left), edge.Render(b.Right)
	if !p.Tight {
		left, right = left+" ", " "+right
	}

	var out strings.Builder
	out.WriteString(edge.Render(b.TopLeft) + title + edge.Render(strings.Repeat(b.Top, rest)) + note + edge.Render(b.TopRight) + "\n")
	if inner := p.Inner(size); inner.H > 0 {
		out.WriteString(left + strings.ReplaceAll(Fit(content, inner), "\n", right+"\n"+left) + right + "\n")
	}
	out.WriteString(edge.Render(b.BottomLeft + strings.Repeat(b.Bottom, span) + b.BottomRight))
	return out.String()
}

// Bar is a progress bar, filled to a fraction from 0 to 1.
func Bar(t *theme.Theme, fraction float64, width int) string {
	full, empty := '━', '─'
	if t.ASCII {
		full = '='
	}
	bar := progress.New(progress.WithWidth(width), progress.WithoutPercentage(), progress.WithFillCharacters(full, empty))
	bar.FullColor, bar.EmptyColor = t.Accent.GetForeground(), t.Faint.GetForeground()
	return bar.ViewAs(fraction)
}

// NewInput returns a focused text input. Its cursor does not blink, since an idle
// game must not tick, and Ctrl+V is unbound, since that would read the clipboard
// of the machine that the game runs on. Draw it with [Input].
func NewInput(limit int) textinput.Model {
	input := textinput.New()
	input.Prompt, input.CharLimit = "", limit
	input.KeyMap.Paste.Unbind()
	input.SetStyles(textinput.Styles{})
	input.Focus()
	return input
}

// Input draws a text input in exactly width cells.
func Input(t *theme.Theme, input textinput.Model, width int) string {
	state := textinput.StyleState{Placeholder: t.Muted.Style, Prompt: t.Accent.Style}
	input.SetStyles(textinput.Styles{Focused: state, Blurred: state, Cursor: textinput.CursorStyle{Color: t.Accent.GetForeground()}})
	input.SetWidth(max(width-ansi.StringWidth(input.Prompt)-1, 1))
	input.SetCursor(input.Position()) // scrolls to the new width
	return Pad(input.View(), width)
}

// TableStyles are the styles for a Bubbles table. Each cell has a space on its right.
func TableStyles(t *theme.Theme) table.Styles {
	return table.Styles{
		Header:   t.Muted.PaddingRight(1),
		Cell:     lipgloss.NewStyle().PaddingRight(1),
		Selected: t.Selected.Style,
	}
}

// Facts joins the texts that are not empty, with a dot between them.
func Facts(t *theme.Theme, facts ...string) string {
	said := slices.DeleteFunc(slices.Clone(facts), func(fact string) bool { return fact == "" })
	return strings.Join(said, t.Faint.Render(" "+t.Dot+" "))
}

// Stars draws n stars out of three.
func Stars(t *theme.Theme, n int) string {
	n = min(max(n, 0), 3)
	return t.Gold.Render(strings.Repeat(t.Star, n)) + t.Faint.Render(strings.Repeat(t.NoStar, 3-n))
}

// Number writes a count with commas between the thousands.
func Number(n int) string { return humanize.Comma(int64(n)) }

// LevelName returns a level's title in the theme's language, or else in the other.
func LevelName(t *theme.Theme, level levels.Level) string {
	return t.Lang.Either(level.Name, level.Chinese)
}

// Window returns the first of the rows to show when only height of count fit, so
// that the current one is near the middle.
func Window(current, count, height int) int {
	return max(min(current-height/2, count-height), 0)
}

// RoundStep is the least of 1, 2, 5, 10, 20 and so on that is at least a number.
func RoundStep(least float64) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if float64(step) >= least {
				return step
			}
		}
	}
}
