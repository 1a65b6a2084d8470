package tui

import (
	"puzzlescope/internal/host"
	"puzzlescope/tui/internal/class"
	"puzzlescope/tui/internal/editor"
	"puzzlescope/tui/internal/lab"
	"puzzlescope/tui/internal/lesson"
	"puzzlescope/tui/internal/maker"
	"puzzlescope/tui/internal/menu"
	"puzzlescope/tui/internal/play"
	"puzzlescope/tui/internal/race"
	"puzzlescope/tui/internal/settings"
	"puzzlescope/tui/internal/ui"
	"puzzlescope/tui/internal/watch"
)

// screens is the one table of screens. They open each other through it, by name.
func screens() map[host.Screen]func(*ui.Env, host.Start) ui.Screen {
	return map[host.Screen]func(*ui.Env, host.Start) ui.Screen{
		host.Edit:     editor.New,
		host.Generate: maker.New,
		host.Menu:     menu.New,
		host.Lab:      lab.New,
		host.Panel:    class.NewPanel,
		host.Lesson:   lesson.New,
		host.Race:     race.New,
		host.Play:     play.New,
		host.Watch:    watch.New,
		host.Settings: settings.New,
	}
}

// newCompanion returns what joins the player to a class, or nil if there is none.
func newCompanion(env *ui.Env) ui.Companion {
	if env.Host.Class == nil {
		return nil
	}
	return class.New(env)
}
