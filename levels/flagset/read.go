package flagset

import (
	"puzzlescope/levels"
	"puzzlescope/levels/klotski"
	"puzzlescope/levels/puzzles"
)

// Read adds the flags that say how to read a level.
func (s Set) Read(o *levels.ReadOptions) {
	Choice(s, &o.Game, "game", "game to read the level as", puzzles.Games())
	Choice(s, &o.Rule, "rule", "what counts as a move", puzzles.Rules())
	s.BoolVar(&o.TopFirst, "top-first", false, s.Lang.T("the tubes are listed from the top down"))
	s.BoolVar(&o.Columns, "columns", false, s.Lang.T("each column is a tube, with its top in the first row"))
	text := func(to *string, name, usage string, usual ...string) {
		s.StringVar(to, name, "", usage)
		if s.Complete != nil {
			s.Complete(name, usual)
		}
	}
	text(&o.Goal, "goal", s.Lang.T("where tiles end: with the blank last or first, snail, or the tiles in order; for a hero, its row and column"), klotski.Goals()...)
	text(&o.Hero, "hero", s.Lang.T("the car or piece to free"), "A", "X", "R", "P")
	text(&o.Encoding, "encoding", s.Lang.T("the encoding of a file that is not UTF-8, such as gbk or windows-1252"), levels.Encodings()...)
}
