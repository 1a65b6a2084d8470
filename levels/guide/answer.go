package guide

import (
	"slices"

	"puzzlescope/engine/water"
	"puzzlescope/engine/water/mystery"
	"puzzlescope/i18n"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/water/dye"
)

// Colour is a colour's name, letter and shade. As a phrase, it is what to call it.
type Colour = dye.Dye

// answer is a run of one colour, on top of the tube that a notebook asks about.
type answer struct {
	asked  notebook
	colour Colour
	units  int
}

// longer returns the answer with one more unit, if the tube has room for that.
func (a answer) longer() (answer, bool) {
	a.units++
	return a, a.units > 1 && a.units <= mystery.Depth(a.asked.known, a.asked.asking())
}

// taken returns the notebook with the answer in it, whatever the counts say.
func (a answer) taken() (notebook, error) {
	told, err := mystery.Reveal(a.asked.told, a.asked.asking(), a.colour.Name, a.units)
	if err != nil {
		return notebook{}, err
	}
	return open(told, a.asked.made)
}

// objection says why the counts speak against the answer, or is nil.
func (a answer) objection() i18n.Phrase {
	known, seen := a.asked.known, a.asked.count(a.colour.Name)
	allows := func(c mystery.Choice) bool {
		return a.units <= c.Most && (c.Colour == a.colour.Name || c.Colour == "" && seen == 0)
	}
	switch {
	case slices.ContainsFunc(mystery.Choices(known, a.asked.asking()), allows):
		return nil
	case seen == 0:
		colours := len(known.Colours()) - 1 // one name is that of the unseen
		return i18n.Text("The level has only %s, so %s would be one too many.", i18n.Count(colours, "%d colour", "%d colours"), a.colour)
	}
	return i18n.Text("That would make %d units of %s, and a tube holds %d.", seen+a.units, a.colour, known.Capacity())
}

// Colours lists all that could be named as an answer, also against the counts. It
// offers no new colour whose letter undoes or quits.
func (g *Guide) Colours() []Colour {
	if g.Step() != Answering {
		return nil
	}
	return slices.DeleteFunc(dye.Palette(g.now.Book.known), func(c Colour) bool {
		return c.Name == water.Unseen
	})
}

// Answer says that one unit of a colour has appeared.
func (g *Guide) Answer(colour Colour) notice.Notice {
	if g.Step() != Answering {
		return notice.Notice{}
	}
	return g.reply(answer{g.now.Book, colour, 1})
}

// CanLengthen reports whether more may show of the colour that was just given.
func (g *Guide) CanLengthen() bool {
	_, fits := g.given.longer()
	return fits && g.Step() >= Thinking
}

// MayBeLonger returns the colour that was just given, if the counts allow one more unit of it.
func (g *Guide) MayBeLonger() (Colour, bool) {
	more, _ := g.given.longer()
	return more.colour, g.CanLengthen() && g.Step() != Answering && more.objection() == nil
}

// Lengthen says that one more unit shows of the colour that was just given.
func (g *Guide) Lengthen() notice.Notice {
	if !g.CanLengthen() {
		return notice.Notice{}
	}
	longer, _ := g.given.longer()
	return g.reply(longer)
}

// CanInsist reports whether the last answer was questioned, and could still be true.
func (g *Guide) CanInsist() bool { return g.doubted.units > 0 && g.Step() >= Thinking }

// Insist takes the answer that was questioned.
func (g *Guide) Insist() notice.Notice {
	if !g.CanInsist() {
		return notice.Notice{}
	}
	return g.take(g.doubted)
}

// reply takes an answer, or questions it.
func (g *Guide) reply(a answer) notice.Notice {
	objection := a.objection()
	if objection == nil {
		return g.take(a)
	}
	g.doubted = answer{}
	if book, err := a.taken(); err == nil && book.check() == nil {
		g.doubted = a
		return notice.Say(notice.Warn, "%s Look again.", objection)
	}
	return notice.Say(notice.Warn, "%s Look again. If you are sure, an earlier colour is wrong.", objection)
}

func (g *Guide) take(a answer) notice.Notice {
	book, err := a.taken()
	if err != nil {
		return notice.Say(notice.Warn, "That cannot be done: %v.", err)
	}
	g.change(book)
	g.given = a
	said := notice.Say(notice.Good, "Noted: %d %s in tube %d.", a.units, a.colour, a.asked.asking()+1)
	// A game that uncovers one unit at a time does not pour it along, as our rules do.
	if len(book.made) > 0 && book.lastPoured() > a.asked.lastPoured() {
		said = said.And(notice.Say(notice.Plain, "It goes with the last pour: repeat that if your phone left it behind."))
	}
	if book.unseen() == 0 && a.asked.unseen() > a.units {
		said = said.And(notice.Say(notice.Good, "The counts give the rest."))
	}
	return said
}

// lastPoured is how many units the last move poured.
func (n notebook) lastPoured() int {
	last := len(n.made) - 1
	_, _, units := dye.Poured(n.rewind(last).now, n.made[last])
	return units
}
