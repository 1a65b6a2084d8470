package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"puzzlescope/internal/course"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/route"
)

func (a *app) lessonCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "lesson [NAME]", GroupID: groupSearch, Args: takes(0, 1),
		Short: a.lang.T("Take or give a guided lesson on search"),
		Example: a.examples(
			example{"Go through the whole course with PgDn", "lesson"},
			example{"Open one lesson, in Chinese, for a projector", "lesson astar --lang zh --theme light"},
		),
		ValidArgsFunction: a.completeLesson,
	}
	list, slide := cmd.Flags().Bool("list", false, a.lang.T("print the lessons' names")), 1
	cmd.Flags().Var(countValue(&slide), "slide", a.lang.T("slide to open at, from 1"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		start := route.Lesson{Slide: slide - 1}
		switch {
		case *list:
			for i, lesson := range course.Lessons() {
				a.print(fmt.Sprintf("%d  %-14s%s", i+1, lesson.Name, a.lang.T(lesson.Title)))
			}
			return nil
		case len(args) > 0:
			var err error
			start.Name, err = lessonNamed(args[0])
			if err != nil {
				return err
			}
		case slide > 1:
			return usageError(cmd, i18n.Errorf("--slide needs the name of a lesson"))
		}
		return a.open(cmd.Context(), route.Start{Screen: start})
	}
	return cmd
}

// lessonNamed returns the name of the lesson that has a name or a number.
func lessonNamed(arg string) (string, error) {
	var names []string
	for i, lesson := range course.Lessons() {
		if arg == lesson.Name || arg == strconv.Itoa(i+1) {
			return lesson.Name, nil
		}
		names = append(names, lesson.Name)
	}
	return "", i18n.Errorf("there is no lesson %q; choose from %s", brief(arg), join(names))
}

func (a *app) completeLesson(_ *cobra.Command, args []string, _ string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	if len(args) == 0 {
		for _, lesson := range course.Lessons() {
			names = append(names, cobra.CompletionWithDesc(lesson.Name, a.lang.T(lesson.Title)))
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}
