package menu

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/catalog"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/widget"
)

// home is the first page. Its first entry is always a level, so that Enter is all
// that stands between starting the program and a move.
func (s *model) home() content {
	t, progress := s.env.Theme, s.env.Host.Progress
	lead := func(e entry, hint i18n.Msg) entry {
		e.weight, e.second = major, t.T(hint)
		return e
	}
	entries := []entry{
		s.playEntry(),
		lead(s.screenEntry(route.Guide{}, "Solve my phone level", "Stuck in a Water Sort app? Bring a screenshot, or type the tubes in, and be shown one move at a time. Layers marked ? are no trouble."), "From a screenshot"),
		lead(s.pageEntry("Learn", s.learn, route.Lab{Moment: onMap}, "See how a computer solves these puzzles: watch a search spread, step through it, and then write your own."), "Look inside the solvers"),
	}
	if class := s.env.Host.Class; class == nil || class.State().Teacher {
		entries = append(entries, lead(s.pageEntry("Teach", s.teach, route.Lesson{}, "Lessons for a projector, a class that follows and votes over SSH, and homework that marks itself."), "Lessons, class, homework"))
	}
	entries = append(entries, entry{})
	for _, game := range puzzles.Played() {
		entries = append(entries, s.groupEntry(t.T(puzzles.Of(game).Title), catalog.All().Of(game), s.listPacks))
	}
	daily := s.pageEntry("Daily puzzles", s.dailyPuzzles, nil, "A new level of each game every day, the same for everyone.")
	if days := catalog.DailyWins(progress).Streak(time.Now()); days > 0 {
		daily.note = t.Gold.Render(t.Lang.N(days, "%d day", "%d days", days))
	}
	entries = append(entries, daily)
	counted := func(label i18n.Msg, build func() content, about i18n.Msg) {
		if count := len(build().entries); count > 0 {
			e := s.pageEntry(label, build, nil, about)
			e.note = t.Muted.Render(widget.Number(count))
			entries = append(entries, e)
		}
	}
	counted("Unfinished games", s.unfinished, "Every game that you leave is kept here, with its undo history.")
	counted("My levels", s.ownLevels, "The levels that you have saved from the editor or the generator.")

	create := s.pageEntry("Make a level", s.create, nil, "Draw one in the editor, or let the generator deal one.")
	settings := s.screenEntry(route.Settings{}, "Settings", "Language, theme, animation and characters.")
	create.weight, settings.weight = minor, minor
	return content{title: "puzzlescope", info: s.scoreInfo(catalog.All().Score(progress)), entries: append(entries, entry{}, create, settings)}
}

// playEntry carries on with the last game, or else shows the next level beside one
// of another game.
func (s *model) playEntry() entry {
	progress := s.env.Host.Progress
	level, begun := catalog.Pick(progress, nil)
	e := s.levelEntry(level, catalog.ID(level))
	e.label, e.second, e.note, e.weight = s.env.T("Continue"), e.label, "", major
	if begun {
		return e
	}
	alone := e.preview
	e.label, e.preview = s.env.T("Play##the menu's first entry"), func() preview {
		p := alone()
		if catalog.All().Score(progress).Solved == 0 {
			showpiece, _ := levels.Builtin("classic")
			p.title, p.caption, p.beside = "", "", showpiece.Start
		}
		return p
	}
	return e
}

var onMap, onGround = route.Moment{View: route.MapView}, route.Moment{Score: route.NoScore}

func (s *model) learn() content {
	return content{title: s.env.T("Learn"), entries: []entry{
		s.screenEntry(route.Lab{Moment: onMap, Run: true}, "The map", "Every state of a puzzle on one screen, and a search spreading through them like a wave."),
		s.pageEntry("Mazes and road maps", s.grounds, route.Lab{Moment: onGround}, "See a search spread round walls and over costly ground, and draw your own walls with the mouse."),
		s.screenEntry(route.Lesson{}, "Lessons", "Short guided scenes on how computers search: layers, memory, symmetry, A* and more."),
		s.screenEntry(route.Lab{}, "Search lab", "Step a real search forward and back, and see its layers, its queue and its tree."),
		s.screenEntry(route.Race{}, "Race", "Run several algorithms side by side on one level, and see which answers are shortest and why."),
		{},
		s.commandEntry("Write your own search", "Write BFS and A* in Python, have them marked, and step through what your code did. On your own machine, begin with:", "puzzlescope homework my-search"),
	}}
}

// grounds opens each level that is made for teaching in the lab, and then offers them for play.
func (s *model) grounds() content {
	t := s.env.Theme
	c, walks := content{title: t.T("Mazes and road maps")}, []entry{{}}
	for _, pack := range catalog.All().Packs() {
		if !puzzles.Of(pack[0].Pack.Game).Teaching {
			continue
		}
		for _, level := range pack {
			e := s.levelEntry(level.Level, level.ID)
			e.note, e.choose = "", s.opener(route.Start{Screen: route.Lab{}, Level: &level.Level})
			c.entries = append(c.entries, e)
		}
		walks = append(walks, s.groupEntry(t.T("Walk: %s", s.packName(pack)), pack, s.listLevels))
	}
	c.entries = append(c.entries, walks...)
	return c
}

func (s *model) teach() content {
	class := s.commandEntry("Host a class", "Students join over SSH with nothing to install, follow your screen, vote and play. In a shell:", "puzzlescope serve")
	if s.env.Host.Class != nil {
		class = s.screenEntry(route.Class{}, "The class", "See who is here, set levels, and follow the results.")
	}
	return content{title: s.env.T("Teach"), entries: []entry{
		s.screenEntry(route.Lesson{}, "Give a lesson", "Slides with live searches and questions. PgDn turns them, so a clicker does too."),
		class,
		s.commandEntry("Write a lesson", "A lesson is a Markdown file. Begin with a built-in one:", "puzzlescope lesson bfs --export > mine.md"),
		s.commandEntry("Set homework", "Hand out the kit, and mark the folders that come back:", "puzzlescope homework kit\npuzzlescope grade submissions/*"),
	}}
}

func (s *model) create() content {
	return content{title: s.env.T("Make a level"), entries: []entry{
		s.screenEntry(route.Edit{}, "Editor", "Type in or paste a level, such as one from your phone, and see at once whether it can be solved and in how few moves."),
		s.screenEntry(route.Generate{}, "Generator", "Make a new level, by difficulty or by size. It always has a solution, and comes with its par."),
	}}
}

// described is an entry whose preview is some text, under the emblem of a screen.
func (s *model) described(label, about i18n.Msg, emblem route.Screen, choose func() tea.Cmd) entry {
	show := func() preview { return preview{title: s.env.T(label), text: s.env.T(about), screen: emblem} }
	return entry{label: s.env.T(label), preview: show, choose: choose}
}

func (s *model) screenEntry(to route.Screen, label, about i18n.Msg) entry {
	return s.described(label, about, to, s.opener(route.Start{Screen: to}))
}

func (s *model) pageEntry(label i18n.Msg, build func() content, emblem route.Screen, about i18n.Msg) entry {
	return s.described(label, about, emblem, s.pusher(build))
}

// commandEntry is for what is done in a shell. Choosing it copies the command.
func (s *model) commandEntry(label, about i18n.Msg, command string) entry {
	show := func() preview { return preview{title: s.env.T(label), text: s.env.T(about), command: command} }
	return entry{label: s.env.T(label), preview: show, choose: func() tea.Cmd { return s.copy(command) }}
}

func (s *model) opener(start route.Start) func() tea.Cmd {
	return func() tea.Cmd {
		s.env.Open(start)
		return nil
	}
}

func (s *model) pusher(build func() content) func() tea.Cmd {
	return func() tea.Cmd {
		s.push(build)
		return nil
	}
}
