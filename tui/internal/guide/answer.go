package guide

import (
	"slices"
	"strings"

	"puzzlescope/i18n"
	"puzzlescope/levels/water/mystery"
	"puzzlescope/tui/internal/screen"
	waterview "puzzlescope/tui/water"
)

// question is the state of "what appeared?". Any change to the notebook clears it.
type question struct {
	// cursor counts the offered colours from 1. It starts on none, so that the Enter
	// that goes from move to move cannot answer by accident.
	cursor int
	// given is the answer just taken, whose key makes its run longer. Doubted is one
	// that the counts speak against.
	given, doubted answer
}

// answer is a run of one colour, on top of the tube that a notebook asks about.
type answer struct {
	asked  mystery.Notebook
	colour waterview.Swatch
	units  int
}

// longer returns the answer with one more unit, if the tube has room for that.
func (a answer) longer() (answer, bool) {
	a.units++
	return a, a.units > 1 && a.units <= a.asked.Depth()
}

func (a answer) objection() i18n.Phrase {
	return a.asked.Objection(a.colour.Name, a.colour.Called, a.units)
}

// offers lists the colours that the counts allow: those seen, and those not yet.
func (s *model) offers() (seen, fresh []waterview.Swatch) {
	choices := s.now.Book.Choices()
	allows := func(colour string) bool {
		return slices.ContainsFunc(choices, func(c mystery.Choice) bool { return c.Colour == colour })
	}
	for _, swatch := range waterview.Swatches(s.env.Theme, s.now.Book.Known()) {
		if swatch.Used && allows(swatch.Name) {
			seen = append(seen, swatch)
		} else if !swatch.Used && allows("") {
			fresh = append(fresh, swatch)
		}
	}
	return seen, fresh
}

// answerFor returns the answer that a key would give now.
func (s *model) answerFor(key string) (answer, bool) {
	if s.step() == answering {
		colour, ok := waterview.SwatchFor(waterview.Swatches(s.env.Theme, s.now.Book.Known()), key)
		return answer{s.now.Book, colour, 1}, ok
	}
	longer, fits := s.question.given.longer()
	_, same := waterview.SwatchFor([]waterview.Swatch{longer.colour}, key)
	return longer, fits && same && s.review == nil
}

// reply takes an answer, or questions it.
func (s *model) reply(a answer) {
	objection := a.objection()
	if objection == nil {
		s.take(a)
		return
	}
	if book, err := a.asked.Answer(a.colour.Name, a.units); err == nil && book.Check() == nil {
		s.question.doubted = a
		s.env.Say(screen.Warn, "%s Look again, or press ! if you are sure.", objection)
		return
	}
	s.env.Say(screen.Warn, "%s Look again. If you are sure, an earlier colour is wrong: Ctrl+E mends it.", objection)
}

func (s *model) take(a answer) {
	book, err := a.asked.Answer(a.colour.Name, a.units)
	if err != nil {
		s.env.Say(screen.Warn, "That cannot be done: %v.", err)
		return
	}
	s.change(book)
	s.question.given = a
	tube, _ := a.asked.Asking()
	notice := screen.Say(screen.Good, "Noted: %d %s in tube %d.", a.units, a.colour.Called, tube+1)
	if made := book.Made(); len(made) > 0 && pouredAlong(a.asked, book) {
		notice = notice.And(screen.Say(screen.Plain, "It goes with the last pour: repeat that if your phone left it behind."))
	}
	if book.Unseen() == 0 && a.asked.Unseen() > a.units {
		notice = notice.And(screen.Say(screen.Good, "The counts give the rest."))
	}
	if more, fits := a.longer(); fits && s.step() != answering && more.objection() == nil {
		notice = notice.And(screen.Say(screen.Good, "If more of it shows, press %s again.", strings.ToLower(a.colour.Symbol)))
	}
	s.env.Notice = notice
}

// pouredAlong reports whether an answer has made the last move pour more, as it does
// if the colour is the same and the game uncovers one unit at a time.
func pouredAlong(before, after mystery.Notebook) bool {
	amount := func(book mystery.Notebook) int {
		last := len(book.Made()) - 1
		_, _, _, units := waterview.Poured(book.Rewind(last).Now(), book.Made()[last])
		return units
	}
	return amount(after) > amount(before)
}
