package cli

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/puzzles"
)

func (a *app) levelsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "levels [PACK...]", GroupID: groupLevels,
		Short: a.lang.T("List the built-in levels"),
		Example: a.examples(
			example{"List the traditional Klotski layouts", "levels traditional"},
			example{"List every Water Sort level, for a script", "levels --game water --json"},
		),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
			return packKeys(), cobra.ShellCompDirectiveNoFileComp
		},
	}
	var game engine.Game
	var asJSON bool
	flagset.Choice(a.flagsOf(cmd), &game, "game", "list only the packs of", puzzles.Games())
	cmd.Flags().BoolVar(&asJSON, "json", false, a.lang.T("print one JSON object a level"))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		packs, err := choosePacks(args)
		packs = slices.DeleteFunc(packs, func(p levels.Pack) bool { return game != "" && p.Game != game })
		for i, pack := range packs {
			if asJSON {
				a.printPackJSON(pack)
				continue
			}
			if i > 0 {
				a.print("")
			}
			a.printPack(pack)
		}
		return err
	}
	return cmd
}

func packKeys() (keys []string) {
	for _, pack := range levels.Packs() {
		keys = append(keys, pack.Key)
	}
	return keys
}

// choosePacks returns the packs named, or all if none is. A game's name that is
// no pack's stands for all of its packs.
func choosePacks(names []string) ([]levels.Pack, error) {
	all := levels.Packs()
	if len(names) == 0 {
		return all, nil
	}
	var chosen []levels.Pack
	for _, name := range names {
		before := len(chosen)
		isKey := slices.ContainsFunc(all, func(p levels.Pack) bool { return p.Key == name })
		for _, pack := range all {
			if pack.Key == name || !isKey && string(pack.Game) == name {
				chosen = append(chosen, pack)
			}
		}
		if len(chosen) == before {
			return nil, i18n.Errorf("there is no pack %q; choose from %s", brief(name), flagset.Join(packKeys()))
		}
	}
	return chosen, nil
}

func (a *app) printPack(pack levels.Pack) {
	t, game := a.textTheme(), puzzles.Of(pack.Game)
	title := a.lang.Either(pack.Name, pack.Chinese)
	a.print(facts(t.Strong.Render(title)+" ("+pack.Key+")", a.lang.T(game.Title), a.lang.N(len(pack.Levels), "%d level", "%d levels", len(pack.Levels))))
	var keyWidth, titleWidth int
	for _, l := range pack.Levels {
		keyWidth, titleWidth = max(keyWidth, len(l.Key)), max(titleWidth, ansi.StringWidth(a.titleOf(l)))
	}
	for _, l := range pack.Levels {
		title := a.titleOf(l)
		line := fmt.Sprintf("  %-*s  %s%*s  %s", keyWidth, l.Key, title, titleWidth-ansi.StringWidth(title), "",
			a.lang.T("par %3d##column", l.Par[l.Start.Rule()]))
		if full := line + "  " + game.Summary(a.lang, l.Start); ansi.StringWidth(full) <= a.width() {
			line = full
		}
		a.print(line)
	}
}

func (a *app) printPackJSON(pack levels.Pack) {
	for _, l := range pack.Levels {
		a.printJSON(struct {
			Level   string              `json:"level"`
			Pack    string              `json:"pack"`
			Name    string              `json:"name"`
			Chinese string              `json:"chinese"`
			Game    engine.Game         `json:"game"`
			Rule    engine.Rule         `json:"rule"`
			Hidden  bool                `json:"hidden"`
			Par     int                 `json:"par"`
			Pars    map[engine.Rule]int `json:"pars"`
			ID      string              `json:"id"`
		}{l.Key, pack.Key, l.Name, l.Chinese, pack.Game, l.Start.Rule(), l.Hidden, l.Par[l.Start.Rule()], l.Par, levels.ID(l)})
	}
}
