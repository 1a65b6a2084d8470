package board

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/theme"
)

// Chooser is the [Table] of a game that has none of its own: the arrows mark each legal
// move in turn, and Space makes it. A game may embed it, and replace Key and Keys.
type Chooser struct {
	Clock
	View    View
	Picture Picture
}

func (c *Chooser) Draw(th *theme.Theme, room Size) string { return c.View.Still(th, c.Picture, room) }

func (c *Chooser) Status(lang i18n.Lang) (string, bool) {
	if c.Picture.Move == "" || c.Picture.Made {
		return "", false
	}
	return puzzles.Tell(c.Picture.Position, c.Picture.Move).In(lang), false
}

func (c *Chooser) Key(msg tea.KeyPressMsg, _ Size) ([]engine.Move, bool) {
	moves := c.Picture.Position.Moves()
	i := slices.Index(moves, c.Picture.Move)
	switch name := msg.String(); {
	case len(moves) == 0:
		return nil, false
	case name == "right" || name == "down":
		c.Mark(moves[(i+1)%len(moves)], false)
	case name == "left" || name == "up":
		c.Mark(moves[(max(i, 0)+len(moves)-1)%len(moves)], false)
	case (name == "space" || name == "enter") && i >= 0:
		after, _ := c.Picture.Position.Apply(moves[i])
		c.Set(after)
		return moves[i : i+1], true
	default:
		return nil, false
	}
	return nil, true
}

func (c *Chooser) Keys(th *theme.Theme) []key.Binding { return []key.Binding{PointAndPick(th)} }

func (c *Chooser) Set(p engine.Position) {
	if p.String() != c.Picture.Position.String() {
		c.Mark("", false)
	}
	c.Picture.Position = p
}

func (c *Chooser) Mouse(tea.MouseMsg, Point, Size) []engine.Move { return nil }
func (c *Chooser) Mark(move engine.Move, made bool)              { c.Picture.Move, c.Picture.Made = move, made }
func (c *Chooser) Celebrate(Feat)                                {}
func (c *Chooser) Freeze() Figure                                { return &Chooser{View: c.View, Picture: c.Picture} }

// PointAndPick is the help for a cursor that the arrows move.
func PointAndPick(th *theme.Theme) key.Binding {
	return key.NewBinding(key.WithKeys("left", "right", "up", "down", "space", "enter"), key.WithHelp(th.Plain("←→ space"), th.T("point, pick")))
}
