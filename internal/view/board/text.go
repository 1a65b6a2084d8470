package board

import (
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"puzzlescope/engine"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/view/theme"
)

// text stands in for the games' views until they are drawn.
type text struct{ game engine.Game }

func (t text) Title() i18n.Msg                                             { return i18n.Msg(t.game) }
func (text) HowToPlay() i18n.Msg                                           { return "" }
func (text) RuleName(r engine.Rule) i18n.Msg                               { return i18n.Msg(r) }
func (text) Unit(r engine.Rule) i18n.Msg                                   { return i18n.Msg(r) }
func (text) Summary(i18n.Lang, engine.Position) string                     { return "" }
func (text) Words(_ i18n.Lang, _ engine.Position, m engine.Move) string    { return string(m) }
func (text) Brief(_ *theme.Theme, _ engine.Position, m engine.Move) string { return string(m) }
func (text) MinSize(engine.Position, Size) Size                            { return Size{W: 30, H: 13} }
func (text) MiniSize(*theme.Theme, engine.Position, Size) Size             { return Size{W: 8, H: 5} }
func (text) Extra(p engine.Position) (engine.Position, bool)               { return p, false }
func (text) ExtraName() i18n.Msg                                           { return "" }
func (text) NewTable(p Picture) Table                                      { return &textTable{p.Position} }
func (t text) Mini(th *theme.Theme, p Picture, _ Size) string {
	return t.Still(th, p, Size{W: 8, H: 5})
}
func (text) Plain(_ *theme.Theme, p Picture, _ int) string { return p.Position.String() }
func (text) Still(_ *theme.Theme, p Picture, s Size) string {
	return lipgloss.Place(s.W, s.H, .5, .5, lipgloss.NewStyle().MaxWidth(s.W).MaxHeight(s.H).Render(strings.ReplaceAll(p.Position.String(), "/", "\n")))
}

type textTable struct{ p engine.Position }

func (t *textTable) Draw(th *theme.Theme, s Size) string {
	return text{}.Still(th, Picture{Position: t.p}, s)
}
func (*textTable) Status(i18n.Lang) (string, bool)               { return "", false }
func (*textTable) Key(tea.KeyPressMsg) ([]engine.Move, bool)     { return nil, false }
func (*textTable) Mouse(tea.MouseMsg, Point, Size) []engine.Move { return nil }
func (*textTable) Keys(*theme.Theme) []key.Binding               { return nil }
func (t *textTable) Set(p engine.Position)                       { t.p = p }
func (*textTable) Mark(engine.Move, bool)                        {}
func (*textTable) Moving() bool                                  { return false }
func (*textTable) Advance(time.Duration)                         {}
func (*textTable) Settle()                                       {}
func (t *textTable) Freeze() Figure                              { return &textTable{t.p} }
