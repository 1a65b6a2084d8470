package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/course"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host/local"
)

func (a *app) lessonCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "lesson [NAME|FILE]", GroupID: groupSearch, Args: takes(0, 1),
		Short: a.lang.T("Take or give a guided lesson on search"),
		Example: a.examples(
			example{"Go through the whole course with PgDn", "lesson"},
			example{"Open one lesson, in Chinese, for a projector", "lesson astar --lang zh --theme light"},
			example{"Print a lesson's file, to begin your own from", "lesson bfs --export"},
		),
		ValidArgsFunction: a.completeLesson,
	}
	flags, slide := cmd.Flags(), 1
	list := flags.Bool("list", false, a.lang.T("print the lessons' names"))
	export := flags.Bool("export", false, a.lang.T("print the lesson's file"))
	check := flags.Bool("check", false, a.lang.T("name each fault of a lesson file, with its line"))
	flags.Var(flagset.Count(&slide), "slide", a.lang.T("slide to open at, from 1"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case *list:
			a.listLessons()
			return nil
		case *check && *export:
			return usageError(cmd, i18n.Errorf("choose one of --check and --export"))
		case len(args) > 0:
		case slide > 1:
			return usageError(cmd, i18n.Errorf("--slide needs the name of a lesson"))
		case *check || *export:
			return usageError(cmd, i18n.Errorf("give the name or the file of a lesson"))
		default:
			return a.open(cmd.Context(), route.Start{Screen: route.Lesson{}})
		}
		name, file, err := a.findLesson(args[0])
		switch {
		case err != nil:
			return err
		case *export:
			return a.exportLesson(cmd.Context(), name, file)
		case *check || a.Machine != nil && course.Find(name) == nil:
			slides, err := a.checkLesson(cmd.Context(), args[0], file, *check)
			if err != nil {
				return err
			}
			if *check {
				a.print(printable(args[0]) + ": " + a.lang.N(len(slides), "%d slide, and no fault", "%d slides, and no fault", len(slides)))
				return nil
			}
		}
		return a.open(cmd.Context(), route.Start{Screen: route.Lesson{Name: name, Slide: slide - 1}})
	}
	return cmd
}

func (a *app) listLessons() {
	lessons := slices.Clone(course.Lessons())
	if a.Lessons != nil {
		for _, name := range a.Lessons.Names() {
			data, _ := a.Lessons.Read(name) // which is then empty, and so no lesson
			if lesson, err := course.Parse(name, data); err == nil {
				lessons = append(lessons, lesson)
			}
		}
	}
	for i, lesson := range lessons {
		a.print(fmt.Sprintf("%-2d %-13s %s", i+1, printable(lesson.Name), lesson.Title.In(a.lang)))
	}
}

// findLesson returns the name and the file of a built-in lesson, by name or number,
// or else of a teacher's. A path becomes the one lesson that the game is offered.
func (a *app) findLesson(arg string) (name string, file []byte, err error) {
	var names []string
	for i, lesson := range course.Lessons() {
		if arg == lesson.Name || arg == strconv.Itoa(i+1) {
			return lesson.Name, lesson.Source, nil
		}
		names = append(names, lesson.Name)
	}
	name = arg
	if a.Machine != nil {
		folder, base := filepath.Split(arg)
		if course.Find(base) != nil { // it must not be taken for the built-in one
			base = "./" + base
		}
		name, a.Lessons = base, local.Lessons{Folder: folder, Only: base}
	} else if a.Lessons != nil {
		names = append(names, a.Lessons.Names()...)
		if slices.Contains(names, arg+".md") {
			name += ".md"
		}
	}
	err = fs.ErrNotExist
	if a.Lessons != nil {
		file, err = a.Lessons.Read(name)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = i18n.Errorf("there is no lesson %q; choose from %s", brief(arg), printable(flagset.Join(names)))
	case err != nil:
		err = i18n.Errorf("%s: %v", brief(arg), err)
	}
	return name, file, err
}

// exportLesson prints a lesson's file, unless it has an answer that is kept from this user.
func (a *app) exportLesson(ctx context.Context, name string, file []byte) error {
	if a.Reach != nil {
		slides, err := a.checkLesson(ctx, name, file, false)
		if err != nil {
			return err
		}
		if a.Reach(name, slides) < len(slides) {
			return i18n.Errorf("this lesson has an answer that the teacher has not revealed yet")
		}
	}
	_, err := a.Out.Write(file)
	return err
}

// checkLesson reads a lesson and runs its searches. It prints each fault on a line
// of its own, and otherwise returns the slides. If strict, what cannot be drawn is a fault too.
func (a *app) checkLesson(ctx context.Context, path string, file []byte, strict bool) ([]course.Slide, error) {
	var slides []course.Slide
	err := a.search(ctx, &searchFlags{timeout: course.TimeLimit}, func(ctx context.Context, o engine.Options) error {
		var err error
		lesson := course.Find(path)
		if lesson == nil {
			lesson, err = course.Parse(path, file)
		}
		if err == nil {
			slides, err = lesson.Slides(ctx, o)
		}
		if err == nil && strict {
			err = lesson.Flaws(slides)
		}
		return err
	})
	faults, ok := errors.AsType[course.Faults](err)
	if !ok {
		return slides, err
	}
	for _, fault := range faults {
		fmt.Fprintln(a.Err, printable(path+": "+fault.In(a.lang)))
	}
	return nil, statusBadInput
}

// offerLessons checks a folder's lessons, so that a fault shows before the class
// does. One that has a fault can still be mended while the server runs.
func (a *app) offerLessons(ctx context.Context, folder string) error {
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return i18n.Errorf("--lessons needs a folder of .md files, and %s is no folder", brief(folder))
	}
	a.Lessons = local.Lessons{Folder: folder}
	names := a.Lessons.Names()
	if len(names) == 0 {
		a.note("%s has no .md file yet", brief(folder))
	}
	for _, name := range names {
		file, err := a.Lessons.Read(name)
		if err != nil {
			a.note("%s: %v", brief(name), err)
			continue
		}
		_, _ = a.checkLesson(ctx, filepath.Join(folder, name), file, true) // it has said what is wrong
	}
	return nil
}

func (a *app) completeLesson(_ *cobra.Command, args []string, _ string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	if len(args) == 0 {
		for _, lesson := range course.Lessons() {
			names = append(names, cobra.CompletionWithDesc(lesson.Name, lesson.Title.In(a.lang)))
		}
	}
	return names, cobra.ShellCompDirectiveKeepOrder
}
