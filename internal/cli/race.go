package cli

import (
	"context"

	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/route"
	"puzzlescope/tui"
)

func (a *app) raceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "race [LEVEL]", GroupID: groupSearch, Args: takes(0, 1),
		Short: a.lang.T("Run two to four searches side by side"),
		Example: a.examples(
			example{"Race BFS, A*, IDA* and weighted A*", "race water-11"},
			example{"Choose the lanes", "race classic --algo bfs,dfs,greedy"},
			example{"Give a lane settings of its own", "race water-11 --algo astar,astar:heuristic=misplaced-mixed,astar:weight=2"},
			example{"Race your own homework against BFS and A*", "race water-7 --student search"},
		),
	}
	read, search := a.levelFlags(cmd), a.limitFlags(cmd)
	student, flags := a.studentFlag(cmd)
	readRace := flags.Race(&search.chosen)
	drawing := a.figureFlags(cmd, a.lang.T("draw the race in a `file`, or with - on standard output"))
	_ = cmd.Flags().MarkHidden("timeout") // it has just been added
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if search.timeout != 0 && *student == "" && drawing.svg == "" {
			return usageError(cmd, i18n.Errorf("a race goes by ticks, not by the clock; limit it with --max-states"))
		}
		race, err := readRace()
		if err != nil {
			return usageError(cmd, err)
		}
		if *student != "" && drawing.svg != "" {
			return usageError(cmd, i18n.Errorf("for a figure of a student's race, open it and press %s", keymap.Export))
		}
		if *student != "" {
			return a.raceWithStudent(cmd, *student, args, read, search.timeout, race)
		}
		if err := needsNoStudent(cmd, append(race.Lanes, race.Options)...); err != nil {
			return err
		}
		if drawing.svg == "" {
			return a.openLevel(cmd.Context(), route.Start{Screen: race}, args, read)
		}
		if !cmd.Flags().Changed("at") {
			race.Tick = route.Finish
		}
		return drawing.drawFigure(cmd, args, read, search, func(ctx context.Context, level levels.Level, o engine.Options) ([]byte, error) {
			return tui.RaceFigure(ctx, level, race, o.MaxMemory/2, a.figureStyle(level))
		})
	}
	return cmd
}
