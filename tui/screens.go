package tui

import (
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/choose"
	"puzzlescope/tui/internal/class"
	"puzzlescope/tui/internal/editor"
	"puzzlescope/tui/internal/generate"
	"puzzlescope/tui/internal/guide"
	"puzzlescope/tui/internal/lab"
	"puzzlescope/tui/internal/lesson"
	"puzzlescope/tui/internal/menu"
	"puzzlescope/tui/internal/play"
	"puzzlescope/tui/internal/race"
	"puzzlescope/tui/internal/review"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/settings"
	"puzzlescope/tui/internal/watch"
)

// newScreen is the one place that knows every screen. They open each other
// through it, by route.
func newScreen(env *screen.Env, start route.Start) screen.Screen {
	switch to := start.Screen.(type) {
	case route.Play:
		return play.New(env, start.Level, to)
	case route.Watch:
		return watch.New(env, start.Level, to)
	case route.Review:
		return review.New(env, start.Level, to)
	case route.ClassReview:
		return review.NewClass(env, to)
	case route.Lab:
		return lab.New(env, start.Level, to)
	case route.Race:
		return race.New(env, start.Level, to)
	case route.Lesson:
		return lesson.New(env, to)
	case route.Edit:
		return editor.New(env, start.Level, to)
	case route.Guide:
		return guide.New(env, start.Level, to)
	case route.Choose:
		return choose.New(env, to)
	case route.Generate:
		return generate.New(env)
	case route.Settings:
		return settings.New(env)
	case route.Class:
		return class.NewPanel(env, start.Level)
	}
	return menu.New(env)
}

// newCompanion returns what joins the player to a class, or nil if there is none.
func newCompanion(env *screen.Env) screen.Companion {
	if env.Host.Class == nil {
		return nil
	}
	return class.New(env)
}
