package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/spf13/cobra"

	"puzzlescope/i18n"
	"puzzlescope/internal/grader"
	"puzzlescope/internal/store"
	"puzzlescope/internal/student"
	"puzzlescope/internal/submission"
	"puzzlescope/levels"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/lookup"
)

// gradeFlags are the choices that a flag can make in place of the rubric.
type gradeFlags struct {
	rubric string
	seed   *uint64
	limits student.Limits
}

func (a *app) gradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "grade DIR|ZIP...", GroupID: groupHost, Args: takes(1, -1),
		Short: a.lang.T("Mark students' searches, with a counterexample for each mark lost"),
		Long: a.lang.T("Mark students' searches, with a counterexample for each mark lost") + "\n\n" +
			a.lang.T("Give each student's folder, or a download from Canvas or Moodle. The code runs in a sandbox, without your files or the network."),
		Example: a.examples(
			example{"Mark your own work", "grade ."},
			example{"Mark a class, also on levels that it has not seen", "grade class/* --seed 2027 --format csv --output marks.csv"},
			example{"From Canvas's download to its gradebook", "grade submissions.zip --format canvas --output marks.csv --feedback feedback"},
			example{"Choose the levels and the marks", "grade class/* --rubric rubric.toml"},
		),
	}
	var chosen gradeFlags
	to, flags := gradeOutput{format: "table"}, cmd.Flags()
	a.rubricFlag(cmd, &chosen.rubric)
	seed := new(uint64)
	flags.Var(seedValue(seed), "seed", a.lang.T("also mark on the levels that this seed generates"))
	flags.Var(flagset.Duration(&chosen.limits.Time), "timeout", a.lang.T("most CPU time for each task, by default 10s"))
	flags.Var(flagset.Bytes(&chosen.limits.Memory), "max-memory", a.lang.T("most memory for each task, by default 512MiB"))
	flagset.Choice(a.flagsOf(cmd), &to.format, "format", "write the marks as", []string{"table", "json", "csv", "canvas", "moodle", "gradescope"})
	asJSON := flags.Bool("json", false, a.lang.T("the same as --format json"))
	flags.StringVarP(&to.file, "output", "o", "", a.lang.T("`file` to write, in place of standard output"))
	flags.StringVar(&to.feedback, "feedback", "", a.lang.T("`folder` in which to write a file of feedback for each student"))
	flags.StringVar(&to.column, "assignment", "Homework: search", a.lang.T("the assignment's `name` in Canvas's gradebook"))
	flags.BoolVar(&to.force, "force", false, a.lang.T("let an export overwrite a file"))
	unconfined := a.unconfinedFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if flags.Changed("seed") {
			chosen.seed = seed
		}
		if *asJSON {
			to.format = "json"
		}
		class, err := submission.Find(paths...)
		if err != nil {
			return err
		}
		defer class.Close()
		if err := to.suits(class.Submissions); err != nil {
			return err
		}
		programs, err := a.kits().Admit(class.Submissions, *unconfined)
		if err != nil {
			return err
		}
		assignment, err := a.assignment(cmd.Context(), chosen)
		if err != nil {
			return err
		}
		if chosen.rubric == "" {
			a.noteOtherTasks(paths[0], programs)
		}
		for _, stray := range class.Strays {
			a.note("%q is a file, so it is not marked", brief(stray))
		}
		return a.gradeTo(cmd.Context(), to, assignment, programs)
	}
	return cmd
}

// noteOtherTasks says so if the work seems meant for more than the usual tasks. A rubric
// among the work is never obeyed unasked, since a student can edit it.
func (a *app) noteOtherTasks(dir string, programs []*student.Program) {
	beside := filepath.Join(dir, student.RubricFile)
	if _, err := os.Stat(beside); err == nil {
		a.note("these are the usual three tasks; for those of the kit, add --rubric %s", printable(shellWord(beside)))
	} else if extras := grader.Extras(programs); len(extras) > 0 {
		a.note("only the usual three tasks are marked, but the work also defines %s; add --rubric with your file, or --rubric full", strings.Join(extras, ", "))
	}
}

// writingTo returns the app with a plain file for its output.
func (a *app) writingTo(out io.Writer) *app {
	plain := *a
	plain.Out, plain.Profile, plain.Width = out, colorprofile.NoTTY, 0
	return &plain
}

func (a *app) rubricFlag(cmd *cobra.Command, path *string) {
	cmd.Flags().StringVar(path, "rubric", "", a.lang.T("TOML `file` that chooses the tasks, levels and marks, or full for every task"))
}

func (a *app) unconfinedFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("unconfined", false, a.lang.T("run students' code with all your own rights, outside the sandbox"))
}

func (a *app) kits() student.Kits { return student.Kits(filepath.Join(store.Dir(a.Getenv), "kits")) }

func (a *app) assignment(ctx context.Context, chosen gradeFlags) (*grader.Assignment, error) {
	if chosen.limits.Memory != 0 && chosen.limits.Memory < student.MinMemory {
		return nil, i18n.Errorf("%s: %v##level", "--max-memory", student.ErrMemory)
	}
	rubric, err := a.readRubric(chosen.rubric)
	if err != nil {
		return nil, i18n.Errorf("%s: %v##level", brief(chosen.rubric), err)
	}
	rubric.Seed = cmp.Or(chosen.seed, rubric.Seed)
	rubric.Limits = student.Limits{Time: cmp.Or(chosen.limits.Time, rubric.Limits.Time), Memory: cmp.Or(chosen.limits.Memory, rubric.Limits.Memory)}
	finder := lookup.Finder{Open: func(path string) (io.ReadCloser, error) {
		if !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(chosen.rubric), path)
		}
		return a.Machine.Open(path)
	}}
	assignment, err := rubric.Prepare(ctx, func(name string) (levels.Level, error) {
		level, notes, err := finder.Find(name)
		for _, note := range notes {
			a.note("%s: %v##level", brief(name), note.In(a.lang))
		}
		return level, err
	})
	if err != nil && chosen.rubric != "" {
		err = i18n.Errorf("%s: %v##level", brief(chosen.rubric), err)
	}
	return assignment, err
}

func (a *app) readRubric(path string) (grader.Rubric, error) {
	switch path {
	case "":
		return grader.Rubric{}, nil
	case "full":
		return grader.FullRubric(), nil
	}
	file, err := a.Machine.Open(path)
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		return grader.Rubric{}, i18n.Errorf("cannot read it: %v", fault.Err)
	} else if err != nil {
		return grader.Rubric{}, err
	}
	defer file.Close()
	return grader.ReadRubric(file)
}

// gradeTo marks a class. Those who are not marked are named last, where they will be seen.
func (a *app) gradeTo(ctx context.Context, to gradeOutput, assignment *grader.Assignment, programs []*student.Program) error {
	files, err := to.feedbackFiles(programs)
	if err != nil {
		return err
	}
	var class []gradedStudent
	if to.file == "" {
		class, err = a.grade(ctx, to, assignment, programs)
	} else {
		err = a.writeTo(ctx, to.file, to.force, func(file io.Writer) (err error) {
			out := &checkedWriter{Writer: file}
			class, err = a.writingTo(out).grade(ctx, to, assignment, programs)
			return errors.Join(err, out.err)
		})
	}
	if err != nil {
		return err
	}
	for i, path := range files {
		if err := a.writeTo(ctx, path, to.force, contents([]byte(a.feedbackPage(class[i])))); err != nil {
			return err
		}
	}
	outcome := statusOK
	for _, s := range class {
		if s.NotMarked != "" {
			outcome = a.fail(i18n.Errorf("%s is not marked: %s", s.title(), s.NotMarked))
		}
	}
	return outcome.err()
}

func (a *app) grade(ctx context.Context, to gradeOutput, assignment *grader.Assignment, programs []*student.Program) ([]gradedStudent, error) {
	var class []gradedStudent
	tasks := assignment.Tasks()
	for report := range assignment.Grade(ctx, programs) {
		graded := a.graded(report, tasks)
		class = append(class, graded)
		switch to.format {
		case "table":
			a.printFeedback(graded)
		case "json":
			a.printJSON(graded)
		case "gradescope":
			a.printJSON(a.gradescope(graded))
		}
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case to.format == "csv":
		a.writeRows(markRows(class, tasks))
	case to.format == string(submission.Canvas):
		a.writeRows(canvasRows(class, to.column))
	case to.format == string(submission.Moodle):
		a.writeRows(a.moodleRows(class))
	case to.format == "table" && len(class) > 1:
		a.printMarks(class, tasks)
	}
	return class, nil
}
