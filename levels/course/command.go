package course

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/anmitsu/go-shlex"
	"github.com/spf13/pflag"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/route"
	"puzzlescope/levels/source"
)

// A slide's moment is written as the command that opens it. The command is only
// read, never run, and has just those flags that choose what is shown.

func isCommand(line string) bool {
	words := strings.Fields(strings.TrimPrefix(line, "$ "))
	return len(words) > 2 && words[0] == "puzzlescope" && slices.Contains(stages(), words[1])
}

// namesMoment reports whether a block of code in a language, which begins with a line, is
// meant as a moment. In a shell's block, so is a mistyped one.
func namesMoment(language, line string) bool {
	words := append(strings.Fields(strings.TrimPrefix(line, "$ ")), "", "")
	named, staged := words[0] == "puzzlescope", slices.Contains(stages(), words[1])
	if slices.Contains(stages(), words[0]) {
		return !strings.ContainsAny(words[1], "=(")
	}
	return named && staged || (named || staged) && slices.Contains([]string{"", "sh", "bash", "shell", "console"}, language)
}

func stages() []string { return []string{"lab", "map", "race", "show"} }

func (r *reader) parseCommand(line string) (route.Start, error) {
	words, err := shlex.Split(strings.TrimPrefix(line, "$ "), true)
	if len(words) > 0 && words[0] == "puzzlescope" {
		words = words[1:]
	}
	if err != nil || len(words) == 0 || !slices.Contains(stages(), words[0]) {
		return route.Start{}, i18n.Errorf("a slide shows one of the commands %s, such as \"puzzlescope lab classic --at layer:4\"", strings.Join(stages(), ", "))
	}
	var read levels.ReadOptions
	flags := flagset.Set{FlagSet: pflag.NewFlagSet("", pflag.ContinueOnError), Stepped: true}
	flags.SetOutput(io.Discard)
	flags.Read(&read)
	stage := func(engine.Position) (route.Screen, error) { return route.Play{}, nil }
	switch words[0] {
	case "lab", "map":
		stage = labFlags(flags, words[0] == "map")
	case "race":
		stage = raceFlags(flags)
	}
	if err := parseFlags(flags.FlagSet, words[1:]); err != nil {
		return route.Start{}, err
	}
	if flags.NArg() != 1 {
		return route.Start{}, i18n.Errorf("name one level: one that is written in this file, a built-in one, or a board ID")
	}
	level, err := r.findLevel(flags.Arg(0), read)
	if err != nil || level.Start == nil { // its own fault has been noted
		return route.Start{}, err
	}
	screen, err := stage(level.Start)
	if err != nil {
		return route.Start{}, err
	}
	return route.Start{Screen: screen, Level: &level}, searchable(level, screen)
}

func parseFlags(flags *pflag.FlagSet, words []string) error {
	switch err := flags.Parse(words).(type) {
	case nil:
		return nil
	case *pflag.InvalidValueError:
		return i18n.Errorf("--%s %s: %v", err.GetFlag().Name, source.Brief(err.GetValue()), err.Unwrap())
	case *pflag.ValueRequiredError:
		return i18n.Errorf("--%s needs a value", err.GetFlag().Name)
	case *pflag.NotExistError:
		return i18n.Errorf("this command has no flag --%s in a lesson", source.Brief(err.GetSpecifiedName()))
	}
	return i18n.Errorf("write a flag as --name value")
}

func (r *reader) findLevel(name string, read levels.ReadOptions) (level levels.Level, err error) {
	rule := read.Rule
	read.Rule, read.Encoding = "", "" // the lesson is text already
	level, own := r.levels[name]
	switch text, asks := r.texts[name], r.unsettled[name]; {
	case !own:
		level, _, err = lookup.Finder{ReadOptions: read}.Find(name)
		level, err = settled(level, err)
		if _, open := errors.AsType[*levels.Question](err); err != nil && !open {
			err = i18n.Errorf("there is no level %q in this file or among the built-in ones, and a lesson reads no other file", source.Brief(name))
		}
	case asks || level.Start != nil && read != levels.ReadOptions{}:
		level, _, err = levels.Read(strings.NewReader(text), read)
		level, err = settled(level, err)
	}
	if err != nil {
		return level, err
	}
	if rule == "" || level.Start == nil {
		return level, nil
	}
	start, err := level.Position().WithRule(rule)
	if err != nil {
		return level, i18n.Errorf("%s has no rule called %q", level.Start.Game(), rule)
	}
	level.Start, level.Moves = start, nil
	return level, nil
}

// settled answers the questions for which version 1 of the lesson format has a default.
func settled(level levels.Level, err error) (levels.Level, error) {
	if q, open := errors.AsType[*levels.Question](err); open {
		for _, c := range q.Choices {
			if flag := c.Flag.In(i18n.English); flag == "--goal last" || flag == "--hero A" {
				return c.Level, nil
			}
		}
	}
	return level, err
}

// searchable reports why a stage's searches could not even begin.
func searchable(level levels.Level, screen route.Screen) error {
	race, _ := screen.(route.Race)
	if lab, ok := screen.(route.Lab); ok {
		race.Lanes = []engine.Options{lab.Options}
	}
	for _, o := range race.Lanes {
		if _, err := engine.NewSearch(level.Position(), o); err != nil {
			return err
		}
	}
	return nil
}

func labFlags(flags flagset.Set, onMap bool) func(engine.Position) (route.Screen, error) {
	var o engine.Options
	var view route.LabView
	if onMap {
		view = route.MapView
	}
	flags.Limits(&o)
	moment := flags.Lab(&o, view)
	return func(engine.Position) (route.Screen, error) { return route.Lab{Options: o, Moment: moment()}, nil }
}

func raceFlags(flags flagset.Set) func(engine.Position) (route.Screen, error) {
	var shared engine.Options
	flags.Limits(&shared)
	read := flags.Race(&shared)
	return func(level engine.Position) (route.Screen, error) {
		race, err := read()
		if race.Lanes == nil {
			race.Lanes = RaceLanes(level, shared)
		}
		return race, err
	}
}
