package web

import (
	"cmp"
	"encoding/base64"
	"html/template"
	"slices"
	"strings"

	"puzzlescope/i18n"
	"puzzlescope/levels/guide"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/figure"
	"puzzlescope/tui/svg"
)

// ahead is how many moves are shown after the next. It is about what a player can take
// to the game in one glance, or two.
const ahead = 6

// guideView is what the template "guide" draws. A part that is empty is left out.
type guideView struct {
	Turn           int
	Facts          string
	Heading, Reply sentence
	Text           []string
	Urgent         *button // follows from the reply
	Board          template.URL
	Contents       string // the board, for a screen reader
	Note           string // under the board

	// While inviting: the levels of earlier visits.
	Kept        []button
	KeptHeading string

	// While pouring.
	Next                   *pourView
	Later                  []pourView
	LaterHeading, LaterHow string
	Outlook                sentence
	Percent                int

	// While answering.
	Seen, Fresh, Unlikely         []colourView
	FreshHeading, UnlikelyHeading string

	// Folded away under More: another move, and whatever else the player may have done.
	More, Other, From, Into, Tell string
	Tubes                         []int
	Actions                       []button

	// The bar. Waiting keeps the place of Onward, so that no other button slides under the thumb.
	Undo, Onward, Pick string
	Waiting            bool
}

type sentence struct{ Tone, Text string }

type button struct {
	Value any
	Label string
}

type colourView struct{ Name, Symbol, Label, Fill, Ink string }

type pourView struct {
	colourView
	Number, From, To, Units int
	Places                  []string
	Spoken                  string
}

func say(lang i18n.Lang, n notice.Notice) sentence {
	if n.Text == nil {
		return sentence{}
	}
	tones := map[notice.Tone]string{notice.Quiet: "quiet", notice.Good: "good", notice.Warn: "warn", notice.Bad: "bad"}
	return sentence{tones[n.Tone], n.Text.In(lang)}
}

func inLanguage(lang i18n.Lang, phrases []i18n.Phrase) (texts []string) {
	for _, phrase := range phrases {
		texts = append(texts, phrase.In(lang))
	}
	return texts
}

func viewColour(lang i18n.Lang, c guide.Colour) colourView {
	return colourView{c.Name, c.Symbol, c.In(lang), svg.Colour(c.RGB).String(), svg.Colour(canvas.InkOn(c.RGB)).String()}
}

func drawGuide(lang i18n.Lang, shown guide.Shown) template.HTML {
	g, card := shown.Guide, shown.Guide.Card()
	v := guideView{
		Turn: g.Turn(), Facts: lang.T("Guide"), Pick: lang.T("New screenshot"),
		Heading: say(lang, card.Heading), Reply: say(lang, shown.Reply), Text: inLanguage(lang, card.Text),
	}
	if p := g.Position(); p != nil {
		drawn := figure.Style{Lang: lang}.Board(board.Picture{Position: p, Move: g.Mark()})
		v.Board = template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(drawn))
		v.Contents = strings.Join(inLanguage(lang, g.Contents()), " ")
	}
	if g.Step() >= guide.Thinking {
		v.guiding(lang, g, card)
	}
	switch g.Step() {
	case guide.Inviting:
		v.inviting(lang, g)
	case guide.Checking:
		v.checking(lang, g)
	case guide.Thinking:
		v.Waiting = true
	case guide.Pouring:
		v.pouring(lang, card)
	case guide.Answering:
		v.answering(lang, g, card)
	case guide.Restarting:
		v.Onward = lang.T("I have restarted")
	case guide.Hopeless:
		v.Urgent = &button{"extra", lang.T("I took an extra tube")}
	case guide.Failed:
		v.Onward = lang.T("Try again")
	case guide.Won:
		v.Pick = lang.T("Send the next level")
	}
	return draw("guide", v)
}

func (v *guideView) inviting(lang i18n.Lang, g *guide.Guide) {
	v.Text = append([]string{lang.T("Take a screenshot of the whole level, and send it from here.")}, v.Text...)
	v.Pick, v.KeptHeading = lang.T("Send a screenshot"), lang.T("Carry on where you were.")
	for i, kept := range g.Remembered() {
		level := kept.Level()
		name := cmp.Or(level.Name, puzzles.For(level.Start).Summary(lang, level.Start))
		v.Kept = append(v.Kept, button{i + 1, name + " · " + lang.T("%d made so far", len(level.Moves))})
	}
}

func (v *guideView) checking(lang i18n.Lang, g *guide.Guide) {
	v.Note = lang.T("If it is wrong, send another screenshot, or mend it in the terminal.")
	if g.AddsUp() {
		v.Onward = lang.T("It matches")
	}
	if g.CanDecline() {
		v.Urgent = &button{"decline", lang.T("No, back to my level")}
	}
}

// guiding adds what every step of a level has.
func (v *guideView) guiding(lang i18n.Lang, g *guide.Guide, card guide.Card) {
	level, _ := g.Level()
	v.Facts, v.Undo = lang.T("%d made so far", len(level.Moves)), lang.T("Undo")
	if card.Unseen > 0 {
		v.Facts += " · " + lang.T("%d unseen", card.Unseen)
	}
	if colour, longer := g.MayBeLonger(); g.CanInsist() {
		v.Urgent = &button{"insist", lang.T("I am sure")}
	} else if longer {
		v.Urgent = &button{"longer", lang.T("One more unit of %s shows", colour)}
	}
	v.More = lang.T("Something else happened")
	if g.CanGoBack() {
		v.Actions = append(v.Actions, button{"restart", lang.T("I have restarted")})
	}
	if g.CanPlay() {
		v.Actions = append(v.Actions, button{"extra", lang.T("I took an extra tube")}, button{"small", lang.T("I took a one-unit tube")})
		v.Other, v.From, v.Into, v.Tell = lang.T("I made another move"), lang.T("From tube"), lang.T("Into tube"), lang.T("Poured")
		for tube := range g.Tubes() {
			v.Tubes = append(v.Tubes, tube+1)
		}
	}
}

func (v *guideView) pouring(lang i18n.Lang, card guide.Card) {
	var pours []pourView
	for i, pour := range card.Pours[:min(len(card.Pours), 1+ahead)] {
		pours = append(pours, pourView{
			colourView: viewColour(lang, pour.Colour), Number: i + 1, From: pour.From, To: pour.To, Units: pour.Units,
			Places: inLanguage(lang, pour.Places), Spoken: lang.T("Pour %s.", puzzles.Tell(pour.Before, pour.Move)),
		})
	}
	v.Next, v.Later, v.Onward = &pours[0], pours[1:], lang.T("Poured")
	v.LaterHeading, v.LaterHow = lang.T("After that"), lang.T("Tap the last one you made.")
	if card.Then != nil && len(pours) == len(card.Pours) {
		v.Note = card.Then.In(lang)
	}
	if v.Outlook = say(lang, card.Outlook); card.Chance > 0 {
		v.Percent = card.Percent()
	}
}

func (v *guideView) answering(lang i18n.Lang, g *guide.Guide, card guide.Card) {
	v.Text = []string{lang.T("Tap its colour, or send a new screenshot.")}
	v.FreshHeading = lang.T("A colour not seen yet")
	for _, colour := range card.Seen {
		v.Seen = append(v.Seen, viewColour(lang, colour))
	}
	for _, colour := range card.Fresh {
		v.Fresh = append(v.Fresh, viewColour(lang, colour))
	}
	if len(v.Seen) == 0 { // the only answers are not to be folded away
		v.Seen, v.Fresh = v.Fresh, nil
	}
	v.UnlikelyHeading = lang.T("A colour that the counts rule out:")
	for _, colour := range g.Colours() {
		if !slices.Contains(card.Seen, colour) && !slices.Contains(card.Fresh, colour) {
			v.Unlikely = append(v.Unlikely, viewColour(lang, colour))
		}
	}
}
