package klotski

import (
	"fmt"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/levels/klotski/klotskigen"
	"puzzlescope/levels/klotski/reasons"
	"puzzlescope/levels/puzzle"
)

// Puzzle describes the sliding-block family.
var Puzzle = &puzzle.Descriptor{
	Game:       klotski.Game,
	Aliases:    []string{"huarongdao", "华容道", "華容道"},
	Rules:      []engine.Rule{klotski.RuleMove, klotski.RuleStep, klotski.RuleLine},
	Rearranges: true,

	Kind:     kinds[cast.Kingdoms],
	KindOf:   func(p engine.Position) puzzle.Kind { return kinds[cast.KindOf(p.(*klotski.Position).Layout())] },
	RuleName: ruleName,
	Summary:  summary,
	Words:    tell,
	Reasons:  reasons.Slides{},

	Format:    Format{},
	Student:   studentForm{},
	Generator: klotskigen.Generator,
}

var kinds = [...]puzzle.Kind{
	cast.Kingdoms: {
		Title: "Klotski", Steps: klotski.RuleStep,
		HowToPlay: "Pick a piece and slide it with the arrows. Bring Cao Cao to the exit.",
	},
	cast.Shapes: {
		Title: "Sliding blocks##kind", Steps: klotski.RuleStep,
		HowToPlay: "Pick a piece and slide it with the arrows, until the board matches the goal.",
	},
	cast.Traffic: {
		Title: "Traffic##kind", Steps: klotski.RuleStep,
		HowToPlay: "Pick a car and drive it with the arrows. Clear a way out for the red car.",
	},
	cast.Numbers: { // players of tiles call a step a move
		Title:     "Number tiles##kind",
		HowToPlay: "An arrow or a click slides a tile into the gap. Put the tiles in order.",
	},
}

func ruleName(rule engine.Rule) i18n.Msg {
	switch rule {
	case klotski.RuleStep:
		return "each cell counts"
	case klotski.RuleLine:
		return "each line counts"
	}
	return "each slide counts"
}

func summary(lang i18n.Lang, p engine.Position) string {
	l := p.(*klotski.Position).Layout()
	n := len(l.Pieces)
	count := lang.N(n, "%d piece", "%d pieces", n)
	switch cast.KindOf(l) {
	case cast.Traffic:
		count = lang.N(n, "%d car", "%d cars", n)
	case cast.Numbers:
		count = lang.N(n, "%d tile", "%d tiles", n)
	}
	return lang.T("%s, %s##list", fmt.Sprintf("%dx%d", l.Rows, l.Cols), count)
}

func tell(lang i18n.Lang, before engine.Position, move engine.Move) string {
	who, path := cast.Mover(before.(*klotski.Position).Layout(), move)
	if path == "" {
		return string(move)
	}
	ways := map[byte]i18n.Msg{'u': "up##slide", 'd': "down##slide", 'l': "left##slide", 'r': "right##slide"}
	var route string
	for path != "" {
		leg, rest := lang.T(ways[path[0]]), strings.TrimLeft(path, path[:1])
		if cells := len(path) - len(rest); cells > 1 {
			leg = lang.T("%s %d cells", leg, cells)
		}
		if route != "" {
			leg = lang.T("%s, then %s##slide", route, leg)
		}
		route, path = leg, rest
	}
	return lang.T("%s goes %s", who, route)
}
