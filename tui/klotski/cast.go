package klotski

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/tui/theme"
)

// actor is a piece's part, with its colour and its key.
type actor struct {
	cast.Actor
	hue theme.Colour
	// key picks it, and cue is the label, with the key if that is something else.
	key, cue string
}

func castFor(l klotski.Layout) []actor {
	actors := converted(cast.Of(l), func(a cast.Actor) actor { return actor{Actor: a} })
	giveHues(l, actors)
	giveKeys(actors)
	return actors
}

// giveHues colours the pieces. Where the goal has several, only those are coloured, and
// those that are alike share a colour.
func giveHues(l klotski.Layout, actors []actor) {
	k, goal, used := cast.KindOf(l), l.Homes(), 0
	next := func(hues []theme.Colour) theme.Colour {
		used++
		return hues[(used-1)%len(hues)]
	}
	hueOf := func(i int, piece klotski.Piece) theme.Colour {
		hero, car := piece.Letter == l.Hero().Piece, k == cast.Traffic && cast.Drives(l, piece)
		switch part := slices.IndexFunc(goal, func(home klotski.Piece) bool { return l.StandsFor(&piece, home.Letter) }); {
		case k == cast.Numbers:
			return tileAway
		case k == cast.Kingdoms && hero:
			return heroRed
		case k == cast.Kingdoms && cast.Single(piece):
			return woods[0]
		case k == cast.Kingdoms:
			return robes[(cmp.Or(actors[i].General, i+1)-1)%len(robes)]
		case car && hero:
			return carRed
		case car:
			return next(paints)
		case part == 0:
			return heroRed
		case part > 0:
			return robes[(part+1)%len(robes)]
		case len(goal) <= 1 && !cast.Single(piece) && k == cast.Shapes:
			return next(robes)
		}
		return woods[i%len(woods)]
	}
	for i, piece := range l.Pieces {
		actors[i].hue = hueOf(i, piece)
	}
}

// giveKeys lets each piece be picked by the letter or digit with which its label begins.
// One that has none, such as 曹, gets a key that is nobody's, while there are any.
func giveKeys(actors []actor) {
	spare := keymap.Picks
	for i, a := range actors {
		actors[i].cue = a.Label
		actors[i].key, _ = keymap.Pick(a.Label[:1])
		spare = strings.Replace(spare, actors[i].key, "", 1)
	}
	for i, a := range actors {
		if a.key == "" && spare != "" {
			actors[i].key, actors[i].cue, spare = spare[:1], a.Label+":"+spare[:1], spare[1:]
		}
	}
}
