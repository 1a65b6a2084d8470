package water

import (
	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/water/dye"
	"puzzlescope/levels/water/reasons"
	"puzzlescope/levels/water/watergen"
)

// Puzzle describes Water Sort.
var Puzzle = &puzzle.Descriptor{
	Game:    water.Game,
	Aliases: []string{"watersort", "倒水", "水排序"},
	Rules:   []engine.Rule{water.RulePour, water.RuleBall},
	Mystery: hiddenLayers{},

	Kind: puzzle.Kind{
		Title:     "Water Sort",
		HowToPlay: "Pick a tube, then one to pour into. Sort each colour into its own tube.",
	},
	RuleName:       ruleName,
	Summary:        summary,
	Words:          tell,
	Reasons:        reasons.Pours{},
	ExtraName:      "extra tube",
	SmallExtraName: "one-unit tube",
	AddExtra:       addTube,

	Format:    Format{},
	Student:   studentForm{},
	Generator: watergen.Generator,
}

func ruleName(rule engine.Rule) i18n.Msg {
	if rule == water.RuleBall {
		return "one ball at a time"
	}
	return "whole pours"
}

func summary(lang i18n.Lang, position engine.Position) string {
	p := position.(*water.Position)
	colours := len(p.Colours())
	if p.Hidden() {
		colours--
	}
	return lang.T("%s, %s##list", lang.N(colours, "%d colour", "%d colours", colours), lang.N(p.Len(), "%d tube", "%d tubes", p.Len()))
}

func tell(lang i18n.Lang, before engine.Position, move engine.Move) string {
	p := before.(*water.Position)
	pour, colour, units := dye.Poured(p, move)
	if units == 0 {
		return string(move)
	}
	return lang.T("%d %s from tube %d to tube %d", units, dye.Of(p)[colour], pour.From+1, pour.To+1)
}

func addTube(position engine.Position, small bool) (engine.Position, error) {
	p := position.(*water.Position)
	if small {
		return p.WithTubeOf(1)
	}
	return p.WithTubeOf(p.Capacity())
}
