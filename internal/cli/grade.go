package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"path/filepath"

	"github.com/charmbracelet/colorprofile"
	"github.com/spf13/cobra"

	"puzzlescope/i18n"
	"puzzlescope/internal/grader"
	"puzzlescope/internal/student"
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
		Use: "grade DIR...", GroupID: groupHost, Args: takes(1, -1),
		Short: a.lang.T("Mark students' searches, with a counterexample for each mark lost"),
		Long: a.lang.T("Mark students' searches, with a counterexample for each mark lost") + "\n\n" +
			a.lang.T("This runs the code in each folder with your own rights. It is not a sandbox."),
		Example: a.examples(
			example{"Mark your own work", "grade ."},
			example{"Mark a class, also on levels that it has not seen", "grade class/* --seed 2027 --format csv --output marks.csv"},
			example{"Choose the levels and the marks", "grade class/* --rubric rubric.toml"},
		),
		ValidArgsFunction: completeFolder,
	}
	var chosen gradeFlags
	format, flags := "table", cmd.Flags()
	flags.StringVar(&chosen.rubric, "rubric", "", a.lang.T("TOML `file` that chooses the levels and marks"))
	seed := new(uint64)
	flags.Var(seedValue(seed), "seed", a.lang.T("also mark on the levels that this seed generates"))
	flags.Var(flagset.Duration(&chosen.limits.Time), "timeout", a.lang.T("most time for each task, by default 10s"))
	flags.Var(flagset.Bytes(&chosen.limits.Memory), "max-memory", a.lang.T("most memory for each task, by default 512MiB"))
	flagset.Choice(a.flagsOf(cmd), &format, "format", "write the marks as", []string{"table", "json", "csv", "gradescope"})
	asJSON := flags.Bool("json", false, a.lang.T("the same as --format json"))
	output := flags.StringP("output", "o", "", a.lang.T("`file` to write, in place of standard output"))
	force := flags.Bool("force", false, a.lang.T("let an export overwrite a file"))

	cmd.RunE = func(cmd *cobra.Command, dirs []string) error {
		if flags.Changed("seed") {
			chosen.seed = seed
		}
		if *asJSON {
			format = "json"
		}
		if format == "gradescope" && len(dirs) > 1 {
			return usageError(cmd, i18n.Errorf("Gradescope's results are for one folder, and these are %d", len(dirs)))
		}
		programs, err := a.programs(dirs)
		if err != nil {
			return err
		}
		assignment, err := a.assignment(cmd.Context(), chosen)
		if err != nil {
			return err
		}
		if *output == "" {
			return a.grade(cmd.Context(), assignment, programs, format)
		}
		return a.writeTo(cmd.Context(), *output, *force, func(file io.Writer) error {
			out := &checkedWriter{Writer: file}
			err := a.writingTo(out).grade(cmd.Context(), assignment, programs, format)
			return errors.Join(err, out.err)
		})
	}
	return cmd
}

// writingTo returns the app with a plain file for its output.
func (a *app) writingTo(out io.Writer) *app {
	plain := *a
	plain.Out, plain.Profile, plain.Width = out, colorprofile.NoTTY, 0
	return &plain
}

// programs opens the students' folders. Among several arguments, such as a shell's
// "*" gives, it passes over those that are files.
func (a *app) programs(dirs []string) ([]*student.Program, error) {
	var programs []*student.Program
	for i, dir := range dirs {
		program, err := student.Open(dir)
		switch {
		case err == nil:
			programs = append(programs, program)
		case errors.Is(err, student.ErrFile) && (len(programs) > 0 || i < len(dirs)-1):
			a.note("%q is a file, so it is not marked", brief(dir))
		default:
			return nil, err
		}
	}
	return programs, nil
}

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
	if path == "" {
		return grader.Rubric{}, nil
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

func (a *app) grade(ctx context.Context, assignment *grader.Assignment, programs []*student.Program, format string) error {
	names := studentNames(programs)
	var class []gradedStudent
	for report := range assignment.Grade(ctx, programs) {
		graded := a.graded(names[len(class)], report)
		class = append(class, graded)
		switch format {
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
		return ctx.Err()
	case format == "csv":
		a.writeMarks(class)
	case format == "table" && len(class) > 1:
		a.printMarks(class)
	}
	return nil
}

// studentNames are the folders' names, or their paths where two have one name.
func studentNames(programs []*student.Program) []string {
	names, times := make([]string, len(programs)), map[string]int{}
	for i, p := range programs {
		whole, _ := filepath.Abs(p.Dir)
		names[i] = filepath.Base(cmp.Or(whole, p.Dir))
		times[names[i]]++
	}
	for i, p := range programs {
		if times[names[i]] > 1 {
			names[i] = filepath.Clean(p.Dir)
		}
	}
	return names
}
