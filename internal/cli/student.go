package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/internal/grader"
	"puzzlescope/internal/student"
	"puzzlescope/internal/submission"
	"puzzlescope/levels"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/route"
)

// studentLevel is for --student without a LEVEL. It suits the searches and the heuristic.
const studentLevel = "water-7"

// studentTask is the function behind an algorithm, or "" if that is not a student's.
func studentTask(algorithm engine.Algorithm) student.Task {
	for ours, theirs := range engine.StudentAlgorithms() {
		if theirs == algorithm {
			return student.Task(ours)
		}
	}
	return ""
}

// studentFlag adds --student, and returns flags that can name the student's work.
func (a *app) studentFlag(cmd *cobra.Command) (*string, flagset.Set) {
	dir := cmd.Flags().String("student", "", a.lang.T("run the homework in a `folder`, and show its bfs, dfs, ucs or astar, or with --heuristic student its heuristic"))
	a.unconfinedFlag(cmd)
	if a.completing {
		_ = cmd.RegisterFlagCompletionFunc("student", completeFolder) // it has just been added
	}
	flags := a.flagsOf(cmd)
	flags.Student = true
	return dir, flags
}

// chooseStudent reads the lab's flags as they are meant beside --student. Unless
// they name a student's part outright, that is the heuristic in its own view, and
// otherwise the search.
func (l *labFlags) chooseStudent(cmd *cobra.Command) error {
	o := &l.how.chosen
	switch theirs := engine.StudentAlgorithms()[o.Algorithm]; {
	case o.NeedsStudent():
	case l.moment().View == route.HeuristicView && o.Heuristic == "":
		o.Heuristic = engine.StudentHeuristic
	case theirs != "" && o.Heuristic == "":
		o.Algorithm = theirs
	default:
		return usageError(cmd, i18n.Errorf("--student goes with --algo bfs, dfs, ucs or astar, or with --heuristic student"))
	}
	if o.Heuristic != "" && !cmd.Flags().Changed("algo") {
		o.Algorithm = engine.AStar
	}
	return nil
}

// runWithStudent is the rest of [labFlags.run], given --student.
func (l *labFlags) runWithStudent(cmd *cobra.Command, args []string, lab route.Lab) error {
	if err := l.chooseStudent(cmd); err != nil {
		return err
	}
	arg := append(args, studentLevel)[0]
	level, notes, err := l.find(arg, l.read)
	if err != nil {
		return err
	}
	start, err := l.runStudent(cmd, *l.student, level, notes, l.how.timeout, &l.how.chosen)
	if err != nil {
		return err
	}
	if l.svg != "" {
		if arg == "-" { // which cannot be read again
			arg = levels.ID(*start.Level)
		}
		return l.drawMoment(cmd, []string{arg})
	}
	lab.Options = l.how.chosen
	start.Screen = lab
	return l.open(cmd.Context(), start)
}

// raceWithStudent opens a race, given --student.
func (a *app) raceWithStudent(cmd *cobra.Command, dir string, args []string, read *levels.ReadOptions, limit time.Duration, race route.Race) error {
	level, notes, err := a.find(append(args, studentLevel)[0], read)
	if err != nil {
		return err
	}
	if race.Lanes == nil {
		race.Lanes = studentLanes(level.Start, race.Options)
	}
	if !slices.ContainsFunc(race.Lanes, engine.Options.NeedsStudent) {
		return usageError(cmd, i18n.Errorf("no lane is the student's; name student-bfs, student-dfs, student-ucs, student-astar or astar:heuristic=student"))
	}
	var searches []*engine.Options
	for i := range race.Lanes {
		searches = append(searches, &race.Lanes[i])
	}
	start, err := a.runStudent(cmd, dir, level, notes, limit, searches...)
	if err != nil {
		return err
	}
	start.Screen = race
	return a.open(cmd.Context(), start)
}

// studentLanes set two of the student's searches beside ours, with the same heuristic.
func studentLanes(level engine.Position, shared engine.Options) []engine.Options {
	blind := engine.BFS
	if engine.HasCosts(level) {
		blind = engine.UCS
	}
	lanes := []engine.Options{shared, shared, shared, shared}
	for i, algorithm := range []engine.Algorithm{engine.StudentAlgorithms()[blind], blind, engine.StudentAStar, engine.AStar} {
		lanes[i].Algorithm = algorithm
	}
	lanes[0].Heuristic, lanes[1].Heuristic = "", ""
	lanes[3].Heuristic = cmp.Or(shared.Heuristic, engine.GivenHeuristic)
	return lanes
}

// studentWork is a student's program on one level.
type studentWork struct {
	*app
	program *student.Program
	limits  student.Limits
	space   *student.Space
	done    *engine.Student
	// notes say what is wrong with a search.
	notes []i18n.Phrase
}

// runStudent runs the parts of a folder that some searches name, sets their Student,
// and returns the level with what there is to say. That happens before a screen
// opens, so no screen ever waits for a program.
func (a *app) runStudent(cmd *cobra.Command, dir string, level levels.Level, notes []i18n.Phrase, limit time.Duration, searches ...*engine.Options) (route.Start, error) {
	class, err := submission.Find(dir)
	if err != nil {
		return route.Start{}, err
	}
	defer class.Close()
	if len(class.Submissions) > 1 {
		return route.Start{}, i18n.Errorf("--student is for one student's work, and %s holds that of %d", brief(dir), len(class.Submissions))
	}
	ctx := cmd.Context()
	unconfined, _ := cmd.Flags().GetBool("unconfined")
	programs, err := a.kits().Admit(class.Submissions, unconfined)
	if err != nil {
		return route.Start{}, err
	}
	space, err := student.NewSpace(lookup.Searched(level))
	if err != nil {
		return route.Start{}, err
	}
	w := &studentWork{app: a, program: programs[0], limits: student.Limits{Time: limit}, space: space, done: space.ForEngine(printable(shellWord(dir)))}
	if slices.ContainsFunc(searches, func(o *engine.Options) bool { return o.WithDefaults().Heuristic == engine.StudentHeuristic }) {
		if err := w.measure(ctx); err != nil {
			return route.Start{}, cmp.Or(ctx.Err(), err)
		}
	}
	for _, o := range searches {
		o.Student = w.done
		_, recorded := w.done.Searches[o.Algorithm]
		if studentTask(o.Algorithm) == "" || recorded {
			continue
		}
		if err := w.record(ctx, o.Algorithm); err != nil {
			return route.Start{}, cmp.Or(ctx.Err(), i18n.Errorf("%s: %v##level", brief(dir), err))
		}
	}
	return route.Start{Level: &level, Notes: append(w.notes, notes...)}, ctx.Err()
}

func (w *studentWork) measure(ctx context.Context) (err error) {
	if err := student.Heuristic.Refuses(w.done.Start); err != nil {
		return err
	}
	if err := w.space.Complete(ctx); err != nil {
		return err
	}
	w.done.Heuristics[engine.StudentHeuristic], w.done.Admissible, err = w.program.Measure(ctx, w.space, w.limits)
	w.printTraceback(err)
	return err
}

// record keeps even a search that fails, since what came before a crash is worth seeing.
func (w *studentWork) record(ctx context.Context, algorithm engine.Algorithm) error {
	task, name := studentTask(algorithm), explain.Algorithm(algorithm)
	run, err := w.program.Record(ctx, task, w.space, w.limits)
	if _, ran := errors.AsType[*student.Failure](err); err != nil && !ran {
		return err
	}
	if err != nil {
		w.printTraceback(err)
		err = plainError{err}
		w.notes = append(w.notes, i18n.Text("%s: %v##level", name, err))
	} else if wrong := grader.FirstMistake(w.space, task, run); wrong != nil {
		w.notes = append(w.notes, i18n.Text("%s: %v##level", name, wrong.Why[0]))
	}
	w.done.Searches[algorithm] = w.space.Recording(run, err)
	return nil
}

// printTraceback leaves a traceback where it will still be when the screen closes.
func (w *studentWork) printTraceback(err error) {
	if failure, ok := errors.AsType[*student.Failure](err); ok && failure.Traceback != "" {
		fmt.Fprintln(w.Err, printableLines(failure.Traceback))
	}
}

// plainError disarms what a student's program put in an error.
type plainError struct{ error }

func (e plainError) In(lang i18n.Lang) string { return printable(lang.Err(e.error)) }

// needsNoStudent refuses a student's algorithm or heuristic without --student.
func needsNoStudent(cmd *cobra.Command, searches ...engine.Options) error {
	if slices.ContainsFunc(searches, engine.Options.NeedsStudent) {
		return usageError(cmd, i18n.Errorf("give the student's folder with --student"))
	}
	return nil
}
