package levels

import (
	"errors"
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// Question is the error for a file that leaves open something that changes the
// answer. Its message names the flag that settles it.
type Question struct {
	// Choices are the likely answers, the likeliest first. There is at least one.
	Choices []Choice

	why     i18n.Phrase
	message error
}

func (q *Question) Error() string { return q.message.Error() }

// In returns the message in a language.
func (q *Question) In(lang i18n.Lang) string { return lang.Err(q.message) }

// Why says what is open, and not how to settle it.
func (q *Question) Why() i18n.Phrase { return q.why }

// Choice is one way to read a file.
type Choice struct {
	// Flag is what chooses it, such as "--goal first".
	Flag  i18n.Phrase
	Level Level
	Notes []Note
	// Board is the position that sets the choice apart, such as its goal, and Sample
	// a line of the file, if that does.
	Board  engine.Position
	Sample string
}

// Assumption is a default that stood in for a header, and on which an answer rests.
type Assumption struct {
	source  source.Assumption
	options ReadOptions
	doc     *source.Document
}

// String returns the header that would state it, such as "order: bottom-first".
func (a Assumption) String() string { return a.source.Header + ": " + a.source.Value }

// Clause says it in words that can follow "if".
func (a Assumption) Clause() i18n.Phrase { return a.source.Why }

// Others reads the file in the other usual ways.
func (a Assumption) Others() []Choice { return a.options.choices(a.doc, &a.source.Question) }

// flagFor returns the flag that sets a header, or else the line to add.
func flagFor(header, value string) i18n.Phrase {
	switch {
	case value == "top-first", value == "columns":
		return plainText("--" + value)
	case slices.Contains([]string{"game", "goal", "hero", "encoding"}, header):
		return plainText(strings.TrimSpace("--" + header + " " + value))
	}
	return i18n.Text("the line \"%s: %s\"", header, value)
}

func plainText(text string) i18n.Phrase { return i18n.Func(func(i18n.Lang) string { return text }) }

func noteOn(a source.Assumption) i18n.Phrase {
	var other string
	switch {
	case len(a.Values) == 1:
		other = a.Values[0]
	case a.Header == "empty":
		other = "N"
	case a.Header != "goal" && a.Header != "hero":
		return i18n.Text("assumed that %v", a.Why)
	}
	return i18n.Text("assumed that %v; if not, add %v", a.Why, flagFor(a.Header, other))
}

// choicesOf returns a reading as a choice, or all the choices of a further question.
func choicesOf(flag i18n.Phrase, l Level, notes []Note, err error) []Choice {
	if err == nil {
		return []Choice{{Flag: flag, Level: l, Notes: notes, Board: l.Position()}}
	}
	further, ok := errors.AsType[*Question](err)
	if !ok {
		return nil
	}
	for i, c := range further.Choices {
		further.Choices[i].Flag = i18n.Func(func(lang i18n.Lang) string { return flag.In(lang) + " " + c.Flag.In(lang) })
	}
	return further.Choices
}

func (o ReadOptions) choices(doc *source.Document, open *source.Question) []Choice {
	return slices.Concat(source.Map(open.Values, func(value string) []Choice {
		l, notes, err := o.interpret(doc.With(open.Header, value))
		choices := choicesOf(flagFor(open.Header, value), l, notes, err)
		if err == nil && open.Show != nil {
			choices[0].Board = open.Show(l.Start)
		}
		return choices
	})...)
}

// ask reads a document in each way that a form has offered.
func (o ReadOptions) ask(doc *source.Document, open *source.Question) error {
	var choices []Choice
	if !doc.Has(open.Header) {
		choices = o.choices(doc, open)
	}
	flags := flagFor(open.Header, "")
	for i, c := range choices {
		switch i {
		case 0:
			flags = c.Flag
		case len(choices) - 1:
			flags = i18n.Text("%v or %v##flags", flags, c.Flag)
		default:
			flags = i18n.Text("%v, %v", flags, c.Flag)
		}
	}
	message := i18n.Errorf("%v; choose with %v", open.Why, flags)
	if open.Nearly {
		message = i18n.Errorf("%v; %v##causes", ErrNoForm, message)
	}
	return question(open.Why, message, choices)
}

// askEncoding offers the common encodings in which a file is a level.
func (o ReadOptions) askEncoding(data []byte, cause error) error {
	const mostTried = 64 << 10 // larger than any level but for its comments
	var choices []Choice
	for _, o.Encoding = range Encodings() {
		if len(data) > mostTried {
			break
		}
		l, notes, err := o.readBytes(data)
		for _, c := range choicesOf(flagFor("encoding", o.Encoding), l, notes, err) {
			text, _ := source.Decode(data, o.Encoding)
			lines := strings.Split(text, "\n")
			foreign := func(line string) bool { return strings.ContainsFunc(line, func(r rune) bool { return r > '~' }) }
			c.Sample = source.Clip(lines[max(0, slices.IndexFunc(lines, foreign))], 24)
			if !slices.ContainsFunc(choices, func(d Choice) bool { return d.Sample == c.Sample && ID(d.Level) == ID(c.Level) }) {
				choices = append(choices, c)
			}
		}
	}
	message := i18n.Errorf("%v, or name its encoding, as in --encoding gbk", cause)
	return question(i18n.Text("this is not UTF-8, so its encoding is unclear"), message, choices)
}

// Encodings lists the commonest of the names that [ReadOptions.Encoding] takes.
func Encodings() []string {
	return []string{"gb18030", "big5", "windows-1252", "windows-1251", "shift_jis", "euc-kr", "utf-16le", "utf-16be"}
}

func question(why i18n.Phrase, message error, choices []Choice) error {
	if len(choices) == 0 {
		return message
	}
	return &Question{choices, why, message}
}
