package guide

import (
	"math"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/water/dye"
)

// Card is what a step has to say. It is immutable, and in no language yet.
type Card struct {
	Heading notice.Notice
	Text    []i18n.Phrase
	// Unseen counts the units that are neither seen nor proven.
	Unseen int

	// While pouring: the planned moves, how the attempt stands, and what to do after them.
	Pours   []Pour
	Outlook notice.Notice
	Chance  float64 // of winning, if the outlook is an estimate; or else 0
	Then    i18n.Phrase

	// While answering: the colours that the counts allow, of the level and new to it.
	Seen, Fresh []Colour
}

// Pour is a planned move.
type Pour struct {
	Before engine.Position
	Move   engine.Move
	// From and To number the tubes from 1.
	From, To int
	Colour   Colour
	Units    int
	// Places says where the tubes stand on the phone, if that helps.
	Places []i18n.Phrase
}

// Card returns what to show for the present step.
func (g *Guide) Card() Card {
	step, book := g.Step(), g.now.Book
	var c Card
	say := func(tone notice.Tone, heading i18n.Msg, text ...i18n.Phrase) {
		c.Heading, c.Text = notice.Say(tone, heading), text
	}
	switch step {
	case Inviting:
		say(notice.Plain, "Stuck on a level in a Water Sort app?", i18n.Text("You are shown one move at a time. Layers marked ? are uncovered as you go."))
		return c
	case Checking:
		book, c = g.offer.book, g.offer.card()
	case Thinking:
		say(notice.Quiet, "Finding the next move…")
	case Pouring:
		c = g.now.pourCard()
	case Answering:
		c = g.askCard()
	case Restarting:
		say(notice.Warn, "Restart the level", book.whyRestart()...)
	case Hopeless:
		say(notice.Bad, "There is no way to win this", i18n.Text("A colour or a tube may be wrong, or the level may need an extra tube."))
		if book.midway() {
			c.Text = []i18n.Phrase{i18n.Text("Restart on your phone, and bring a new screenshot."), c.Text[0]}
		}
	case Failed:
		say(notice.Warn, "No advice this time", cause(g.now.plan.err), i18n.Text("The level may still be winnable."))
	case Won:
		say(notice.Good, "Solved!", i18n.Text("This attempt took %s.", book.length(len(book.made))))
	}
	c.Unseen = book.unseen()
	return c
}

func cause(err error) i18n.Phrase {
	return i18n.Func(func(lang i18n.Lang) string { return lang.Err(err) })
}

func (n notebook) length(moves int) i18n.Phrase {
	return i18n.Func(func(lang i18n.Lang) string { return puzzles.Length(lang, n.now, moves) })
}

func (o offer) card() Card {
	if err := o.book.check(); err != nil {
		return Card{Heading: notice.Say(notice.Warn, "The colours do not add up"), Text: []i18n.Phrase{cause(err)}}
	}
	check := i18n.Text("Check the colours, and count the empty tubes.")
	if len(o.shown.(*water.Position).Look().Doubtful) > 0 {
		check = i18n.Text("Check the colours, above all any marked !, and count the empty tubes.")
	}
	return Card{Heading: notice.Say(notice.Plain, "Is this what your phone shows?"), Text: []i18n.Phrase{check}}
}

func (n notebook) whyRestart() []i18n.Phrase {
	why, how := i18n.Text("This attempt cannot be won, but the level can."), i18n.Text("Restart on your phone.")
	if n.unseen() > 0 {
		why = i18n.Text("This attempt cannot be won, and has nothing more to show. All that you uncovered is remembered.")
	}
	if n.midway() {
		how = i18n.Text("Undo on your phone to where the guide began. Or restart there, and bring a new screenshot.")
	}
	return []i18n.Phrase{why, how}
}

func (g *Guide) askCard() Card {
	book := g.now.Book
	c := Card{Heading: notice.Say(notice.Plain, "What appeared in tube %d?", book.asking()+1)}
	for _, colour := range g.Colours() {
		switch {
		case answer{book, colour, 1}.objection() != nil:
		case book.count(colour.Name) > 0:
			c.Seen = append(c.Seen, colour)
		default:
			c.Fresh = append(c.Fresh, colour)
		}
	}
	return c
}

func (m moment) pourCard() Card {
	book, advice := m.Book, m.plan.advice
	c := Card{Heading: notice.Say(notice.Plain, "Pour next")}
	moves, _ := m.rest()
	frames, _ := engine.Replay(book.now, moves) // they were planned from there
	colours := dye.Of(book.now)
	for i, move := range moves {
		tubes, colour, units := dye.Poured(frames[i].(*water.Position), move)
		pour := Pour{Before: frames[i], Move: move, From: tubes.From + 1, To: tubes.To + 1, Colour: colours[colour], Units: units}
		if row, column, ok := book.place(tubes.From); ok {
			toRow, toColumn, _ := book.place(tubes.To)
			pour.Places = []i18n.Phrase{i18n.Text("from row %d, column %d", row, column), i18n.Text("into row %d, column %d", toRow, toColumn)}
		}
		c.Pours = append(c.Pours, pour)
	}
	if advice.Tube >= 0 {
		c.Then = i18n.Text("Then tell me what appears in tube %d.", advice.Tube+1)
	}
	switch {
	case advice.Shortest:
		c.Outlook = notice.Say(notice.Good, "%s to go: the shortest finish.", book.length(len(moves)))
	case advice.Chance == 1:
		c.Outlook = notice.Say(notice.Good, "%s to go. A shorter finish may exist.", book.length(len(moves)))
	case advice.Chance == 0:
		c.Outlook = notice.Say(notice.Warn, "This attempt is probably lost. Pour on: what you uncover helps the next.")
	default:
		c.Outlook, c.Chance = notice.Say(notice.Plain, "Chance to win this attempt"), advice.Chance
	}
	return c
}

// AddsUp reports whether the colours of the level being checked allow it to be accepted.
func (g *Guide) AddsUp() bool { return g.offer != nil && g.offer.book.check() == nil }

// Percent is the chance as it is shown. An estimate is never 0 or 100.
func (c Card) Percent() int { return min(max(int(math.Round(100*c.Chance)), 1), 99) }

// Tubes is how many the board has.
func (g *Guide) Tubes() int { return g.Position().(*water.Position).Len() }

// Contents tells the board in words, a sentence for each tube.
func (g *Guide) Contents() []i18n.Phrase {
	p := g.Position().(*water.Position)
	colours := dye.Of(p)
	var tubes []i18n.Phrase
	for i := range p.Len() {
		var units i18n.Phrase
		for _, unit := range slices.Backward(p.Tube(i)) {
			var name i18n.Phrase = colours[unit]
			if colours[unit].Name == water.Unseen {
				name = i18n.Text("hidden##unit")
			}
			if units != nil {
				name = i18n.Text("%s, %s##list", units, name)
			}
			units = name
		}
		if units == nil {
			tubes = append(tubes, i18n.Text("Tube %d is empty.", i+1))
		} else {
			tubes = append(tubes, i18n.Text("Tube %d, from the top: %s.", i+1, units))
		}
	}
	return tubes
}

// InRows reports whether the board stands in the phone's rows.
func (g *Guide) InRows() bool {
	p, ok := g.Position().(*water.Position)
	return ok && len(p.Look().Rows) > 1
}

// Mark returns the move that the board should point out, or "". While answering, it
// has only the tube to look at.
func (g *Guide) Mark() engine.Move {
	switch g.Step() {
	case Answering:
		return water.Pour{From: -1, To: g.now.Book.asking()}.Move()
	case Pouring:
		moves, _ := g.now.rest()
		return moves[0]
	}
	return ""
}
