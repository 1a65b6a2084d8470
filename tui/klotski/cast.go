package klotski

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/tui/board"
	"puzzlescope/tui/theme"
)

// actor is a piece's part, with its colour and its keys.
type actor struct {
	cast.Actor
	hue theme.Colour
	// keys holds the keys that pick it, and cue is the label with whatever more a
	// player must know to press one.
	keys, cue string
}

func castFor(l klotski.Layout) []actor {
	actors := converted(cast.Of(l), func(a cast.Actor) actor { return actor{Actor: a} })
	giveHues(l, actors)
	giveKeys(l, actors)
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

// capitals are those that mean nothing else in play.
const capitals = "ABDEGHIJKNOQRSVWXYZ"

// giveKeys lets each piece be picked by its letter, in whichever case is free and is not
// another piece's. One that is left without gets a digit that is nobody's letter.
func giveKeys(l klotski.Layout, actors []actor) {
	labels := map[string]bool{}
	for _, a := range actors {
		labels[a.Label] = true
	}
	spare := slices.DeleteFunc(strings.Split("1234567890", ""), func(digit string) bool { return labels[digit] })
	tiles := cast.KindOf(l) == cast.Numbers
	for i := range actors {
		a := &actors[i]
		a.cue = a.Label
		for _, key := range slices.Compact([]string{strings.ToLower(a.Label), strings.ToUpper(a.Label)}) {
			if len(key) == 1 && strings.Contains(board.PickKeys+capitals, key) && (key == a.Label || !labels[key]) {
				a.keys += key
			}
		}
		switch {
		case tiles:
		case a.keys == "" && len(spare) > 0:
			a.keys, a.cue, spare = spare[0], a.Label+":"+spare[0], spare[1:]
		case len(a.keys) == 1 && strings.Contains(capitals, a.keys):
			a.cue = shift + a.Label
		}
	}
}

// shift marks a letter that, without Shift, is the key of something else.
const shift = "⇧"
