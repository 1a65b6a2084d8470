package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/flagset"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
)

func (a *app) showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "show LEVEL", GroupID: groupLevels, Args: takes(1, 1),
		Short: a.lang.T("Draw a level, or convert it"),
		Example: a.examples(
			example{"See how a file was read", "show level.csv"},
			example{"Get one word that stands for the whole level", "show level.txt --format id"},
		),
	}
	read := a.levelFlags(cmd)
	var format string
	var asJSON bool
	flagset.Choice(a.flagsOf(cmd), &format, "format", "write the level as", []string{"text", "json", "id", "svg"})
	cmd.Flags().BoolVar(&asJSON, "json", false, a.lang.T("the same as --format json"))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		a.unseen = true
		l, err := a.level(args[0], read)
		switch {
		case err != nil:
			return err
		case format == "text":
			fmt.Fprint(a.Out, levels.Text(l))
		case format == "svg":
			seen, _ := engine.Replay(l.Start, l.Moves)
			a.Out.Write(a.figureStyle(l).Board(board.Picture{Position: l.Position(), Mystery: l.Hidden, Seen: seen}))
		case format == "id":
			fmt.Fprintln(a.Out, levels.ID(l))
		case format == "json" || asJSON:
			fmt.Fprintf(a.Out, "%s", levels.JSON(l))
		default:
			a.draw(args[0], l)
		}
		return nil
	}
	return cmd
}

func (a *app) draw(arg string, l levels.Level) {
	seen, _ := engine.Replay(l.Start, l.Moves)
	picture := board.Picture{Position: l.Position(), Mystery: l.Hidden, Seen: seen}
	var par, made string
	if n, ok := l.Par[l.Start.Rule()]; ok {
		par = a.lang.T("par %d##heading", n)
	}
	if len(l.Moves) > 0 {
		made = a.lang.T("after %s##heading", a.walk(l.Start, l.Moves))
	}
	a.print(facts(a.heading(arg, l), par, made) + "\n\n" + boards.For(l.Start).Plain(a.theme(), picture, a.width()))
}
