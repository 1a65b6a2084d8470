package guide

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/levels/water/mystery"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// review is a level that the player has yet to hold against the phone.
type review struct {
	level levels.Level
	book  mystery.Notebook
}

// position is the level as it was read, with its doubts, but with no more of a
// mystery than a player would see.
func (r review) position() engine.Position {
	if r.level.Hidden {
		return r.book.Now()
	}
	return r.level.Position()
}

// guidedGame is the game that has hidden layers.
func guidedGame() engine.Game {
	games := puzzles.All()
	return games[slices.IndexFunc(games, func(d *puzzle.Descriptor) bool { return d.Mystery })].Game
}

// offer puts a level up for review, and reports whether the guide can take it.
func (s *model) offer(level levels.Level) bool {
	book, err := mystery.OpenLevel(level.Start, level.Moves, level.Hidden)
	if err != nil {
		s.env.Say(screen.Bad, "This level cannot be used: %v", err)
		return false
	}
	s.review = &review{level, book}
	return true
}

// accept begins guiding through the level under review. If it is one that is
// remembered, all that was uncovered of it is taken over.
func (s *model) accept() {
	r := s.review
	if err := r.book.Check(); err != nil {
		s.env.Say(screen.Warn, "Mend this first: %v", err)
		return
	}
	if !puzzle.Unseen(r.level.Start) {
		s.env.CountHelp(r.level)
	}
	kept := load(s.env.Host.Progress)
	for i, e := range kept {
		merged, same := e.Book.Merge(r.book.Now(), nil)
		if !same || merged.Check() != nil || merged.Now().Rule() != r.book.Now().Rule() || len(merged.Made()) < len(r.book.Made()) {
			continue
		}
		s.carryOn(kept, i)
		s.change(merged)
		if merged.Unseen() < r.book.Unseen() {
			s.env.Say(screen.Good, "You have brought this level before, so what you uncovered then is filled in.")
		}
		return
	}
	s.carryOn(slices.Insert(kept, 0, entry{widget.LevelName(s.env.Theme, r.level), r.book}), 0)
}

// carryOn begins guiding through one of the levels that are to be kept.
func (s *model) carryOn(kept []entry, i int) {
	s.review, s.undos, s.redos = nil, nil, nil
	s.others = slices.Delete(slices.Clone(kept), i, i+1)
	s.show(moment{entry: kept[i]})
}

// edit opens the editor, which comes back through [model.Resume].
func (s *model) edit() {
	start := route.Start{Screen: route.Edit{Game: guidedGame(), ForGuide: true}}
	switch {
	case s.review != nil:
		start.Level = &levels.Level{Name: s.review.level.Name, Chinese: s.review.level.Chinese, Start: s.review.position()}
	case s.guiding:
		start.Level, s.mending = &levels.Level{Name: s.now.Name, Start: s.now.Book.Start()}, true
		s.env.Say(screen.Plain, "This is the start of the level, with all that you have uncovered.")
	}
	s.env.Open(start)
}

// mend replaces the start with an edited one, and keeps the moves that still hold.
func (s *model) mend(level levels.Level) {
	made := s.now.Book.Made()
	for kept := len(made); kept >= 0; kept-- {
		book, err := mystery.Open(level.Start, made[:kept])
		if err != nil {
			continue
		}
		s.change(book)
		s.now.Name = cmp.Or(level.Name, s.now.Name)
		if kept < len(made) {
			s.env.Say(screen.Warn, "Your move %d cannot be made on this level, so you are back before it. Restart if your phone differs.", kept+1)
		}
		return
	}
}

func (s *model) paste(text string) tea.Cmd {
	if read, isPath := s.drop.Start(s.env, text); isPath {
		return read
	}
	pasted, err := screen.ReadPaste(text, guidedGame())
	if err != nil {
		s.env.Say(screen.Bad, "The paste is not a level: %v", err)
		return nil
	}
	s.receive(pasted)
	return nil
}

// dropped takes a file's level. If only a part was read, the editor opens on that,
// unless that would interrupt a game.
func (s *model) dropped(file screen.Dropped, err error) {
	part, cause, partial := lookup.Partial(err)
	switch {
	case err == nil:
		s.receive(file)
	case partial && s.guiding && s.update(part):
	case partial:
		s.env.Notice = screen.Notice{}
		s.env.Open(route.Start{Screen: route.Edit{ForGuide: true}, Level: &part, Notes: []i18n.Phrase{cause}})
	default:
		s.env.Say(screen.Bad, "The file is not a level: %v", err)
	}
}

// receive takes a level as news of the one being played, or else as a new one.
func (s *model) receive(in screen.Dropped) {
	s.env.Notice = screen.Notice{}
	if s.guiding && s.update(in.Level) || !s.offer(in.Level) {
		return
	}
	if s.guiding {
		s.env.Say(screen.Warn, "This does not follow from the level so far. Enter takes it as a new one, and Esc goes back.")
		return
	}
	s.env.Notice = s.env.Notice.Noting(in.Notes...)
}

// update learns from a later picture, and reports whether it is of this level.
func (s *model) update(later levels.Level) bool {
	planned, _ := s.now.rest()
	before := s.now.Book
	merged, same := before.Merge(later.Position(), planned)
	if !same || later.Hidden {
		return false
	}
	s.review = nil
	if err := merged.Check(); err != nil {
		s.env.Say(screen.Warn, "That picture was not taken in, since with it %v.", err)
		return true
	}
	s.change(merged)
	learnt := before.Unseen() - merged.Unseen()
	s.env.Say(screen.Good, "Caught up with your phone. Units newly known: %d. If the board differs, u takes it back.", learnt)
	return true
}
