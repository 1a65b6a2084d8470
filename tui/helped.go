package tui

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels"
	"puzzlescope/levels/catalog"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/play"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// showsSolution reports whether a screen gives away any level that it is opened on.
func showsSolution(to route.Screen) bool {
	switch to.(type) {
	case route.Watch, route.Lab, route.Race, route.Review:
		return true
	}
	return false
}

// givenAway returns the level whose solution or hidden layers a screen would show.
func (m *model) givenAway(start route.Start) (levels.Level, bool) {
	switch level := start.Level; {
	case level == nil && showsSolution(start.Screen): // it chooses one, and does nothing more before Init
		return newScreen(&screen.Env{Session: m.session, Ctx: m.ctx}, start).Level()
	case level == nil || puzzle.Unseen(level.Start):
		return levels.Level{}, false
	case route.Same(start.Screen, route.Edit{}):
		return *level, level.Hidden
	default:
		return *level, showsSolution(start.Screen) || route.Same(start.Screen, route.Guide{})
	}
}

// studying reports whether a look from the top screen adds nothing to what it shows, or
// is at a level that the player is making.
func (m *model) studying(level levels.Level) bool {
	if len(m.stack) == 0 {
		return false
	}
	switch from := m.top().route; from.(type) {
	case route.Lesson, route.ClassReview:
		return true
	case route.Edit:
		return m.playing(level) == nil
	default:
		return showsSolution(from)
	}
}

// stake is what a look at a level's solution can cost.
type stake uint8

const (
	nothing stake = iota
	star          // the third, on a level that is still to be won
	mark          // on a set level, where every look counts
)

// stakeOn says what a look would cost. One that is for study can only cost a mark.
func (m *model) stakeOn(id string, study bool) stake {
	var class host.ClassState
	if m.session.Host.Class != nil {
		class = m.session.Host.Class.State()
	}
	if class.Teacher { // she must not be asked in front of the class
		return nothing
	}
	if slices.ContainsFunc(class.Tasks, func(t host.Task) bool { return t.ID == id && t.Stars < 3 }) {
		return mark
	}
	_, won := m.session.Host.Progress.Best(id)
	if saved, _ := m.session.Host.Progress.Game(id); study || won || saved.Hints > 0 {
		return nothing
	}
	return star
}

// visit opens a screen by some means, once the player has agreed to what that costs.
func (m *model) visit(start route.Start, open func(route.Start) tea.Cmd) tea.Cmd {
	level, given := m.givenAway(start)
	if !given {
		return open(start)
	}
	return m.look(level, start.Study || m.studying(level), func() tea.Cmd { return open(start) })
}

// look does something that gives a level away on the top screen, and asks first if it costs anything.
func (m *model) look(level levels.Level, study bool, show func() tea.Cmd) tea.Cmd {
	id := m.gameOn(level)
	stake := m.stakeOn(id, study)
	if stake == nothing {
		return show()
	}
	m.dialog = &priceDialog{session: m.session, stake: stake, accept: func() tea.Cmd {
		m.owed = append(m.owed, id)
		cmd := show()
		m.top().env.Paid(level)
		return cmd
	}}
	return nil
}

// countHelp adds a hint to the saved game on each level that the player agreed to see, and
// on each set level that a screen came upon by itself. It waits for the stored games, which
// it would otherwise hide.
func (m *model) countHelp() {
	progress := m.session.Host.Progress
	select {
	case <-progress.Loaded():
	default:
		return
	}
	for _, level := range m.session.TakeHelp() {
		if id := m.gameOn(level); m.stakeOn(id, true) == mark && !slices.Contains(m.owed, id) {
			m.owed = append(m.owed, id)
			m.session.Say(notice.Warn, "This level is set for the class, so seeing it here counts as a hint.")
		}
	}
	for _, id := range m.owed {
		play.CountHelp(progress, id)
	}
	m.owed = nil
}

// playing returns the open game that a level was taken from, as after moves or an extra
// tube, or nil.
func (m *model) playing(level levels.Level) *play.Game {
	for _, open := range slices.Backward(m.stack) {
		if attempt, ok := open.Screen.(screen.Attempt); ok && attempt.Game().Reached(level.Start) {
			return attempt.Game()
		}
	}
	return nil
}

// gameOn returns the ID of the game that a level belongs to.
func (m *model) gameOn(level levels.Level) string {
	if game := m.playing(level); game != nil {
		return game.ID()
	}
	return catalog.ID(level)
}

// priceDialog asks before a look that counts as a hint.
type priceDialog struct {
	session *screen.Session
	stake   stake
	accept  func() tea.Cmd
}

func (d *priceDialog) typing() bool { return false }

func (d *priceDialog) keys() []key.Binding {
	return []key.Binding{screen.Key("enter", "look anyway"), screen.Key("esc", "not now")}
}

func (d *priceDialog) update(msg tea.Msg) (tea.Cmd, bool) {
	press, pressed := msg.(tea.KeyPressMsg)
	if pressed && key.Matches(press, d.keys()[0]) {
		return d.accept(), true
	}
	return nil, pressed && key.Matches(press, d.keys()[1])
}

func (d *priceDialog) draw(page screen.Page) screen.Page {
	t := d.session.Theme
	title := t.T("This costs a star")
	text := t.T("It gives the level away, so it counts as a hint, and your next win here earns two stars at most. Once you have won a level, looking is free.")
	if d.stake == mark {
		title = t.T("This counts in your mark")
		text = t.T("This level is set for the class. Each look counts as a hint against your next win, which then earns two stars at most. A mark that you have stays.")
	}
	return popUp(t, page, d.session.Size, title, func(width int) string {
		return widget.Stack(widget.Wrap(text, width), "", widget.KeyLine(t, d.keys(), width))
	})
}
