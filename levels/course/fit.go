package course

import (
	"slices"

	"github.com/rivo/uniseg"

	"puzzlescope/i18n"
	"puzzlescope/levels/prose"
)

// What a slide holds in a window of 80x24: its width, and its lines alone or over a picture.
const (
	slideWidth                   = 76
	linesAlone, linesOverPicture = 19, 9
)

// ChoiceGap is the cells between two choices, and ChoiceLabel those of the "[1] " before each.
const ChoiceGap, ChoiceLabel = 3, 4

// Flaws lists what the lesson's slides cannot draw as it was written, in a window of
// 80x24. They can be shown all the same. Its error is a [Faults].
func (l *Lesson) Flaws(slides []Slide) error {
	flaws := slices.Clone(l.flaws)
	page := prose.Page{Width: slideWidth, TooWide: func(b prose.Block) {
		flaws.add(b.Source, "this is wider than the %d characters of a slide", slideWidth)
	}}
	for _, s := range slides {
		lines := 0
		for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
			lines = max(lines, len(s.Text(lang).Layout(page))+s.questionLines(lang))
		}
		switch {
		case lines > linesAlone:
			flaws.add(s.line, "this slide has %d lines, and %d fit; put --- between slides", lines, linesAlone)
		case lines > linesOverPicture && s.Stage.Level != nil:
			flaws.add(s.line, "this slide has %d lines, and %d fit over a picture; divide it with ---, or write <!-- no board --> in place of a moment", lines, linesOverPicture)
		}
	}
	return flaws.err()
}

// questionLines is what a question adds: its choices, and a heading that the frame has no room for.
func (s Slide) questionLines(lang i18n.Lang) (lines int) {
	if s.Question.Choices != nil && s.Heading.In(lang) != "" {
		lines++
	}
	if !s.Question.Open() {
		return lines
	}
	x := slideWidth
	for _, choice := range s.Question.Choices {
		width := ChoiceLabel + uniseg.StringWidth(choice.In(lang))
		if x+width > slideWidth {
			lines, x = lines+1+(width-ChoiceLabel-1)/(slideWidth-ChoiceLabel), 0
		}
		x += width + ChoiceGap
	}
	return lines
}
