package levels

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/source"
)

// recognised lists the games that a file need not name.
func recognised() []*puzzle.Descriptor { return source.Without(puzzles.All(), onlyByName) }

func onlyByName(d *puzzle.Descriptor) bool { return d.Format.Syntax().OnlyByName }

// headersOf gives the headers that a file may have, if it is known to be of a game or not.
func headersOf(game string) []source.Header {
	if named := puzzles.Called(game); named != nil && onlyByName(named) {
		return named.Format.Syntax().Headers
	}
	return slices.Concat(source.Map(recognised(), func(d *puzzle.Descriptor) []source.Header { return d.Format.Syntax().Headers })...)
}

// suggestGame adds to the refusal of a text that it lacks only the name of its game.
func suggestGame(text string, err error) error {
	for _, d := range source.Only(puzzles.All(), onlyByName) {
		if _, _, other := (ReadOptions{Game: d.Game}).readBytes([]byte(text)); other == nil {
			return i18n.Errorf("%v; it reads as a %s if you add the line \"game: %[2]s\"", err, d.Game)
		}
	}
	return err
}

// gamesOf lists the games that the options and the file's own headers allow.
func (o ReadOptions) gamesOf(doc *source.Document) ([]*puzzle.Descriptor, error) {
	var chosen *puzzle.Descriptor
	for _, named := range []source.Line{{Text: string(o.Game)}, doc.Headers["game"]} {
		switch d := puzzles.Called(named.Text); {
		case named.Text == "":
		case d == nil:
			return nil, source.Errorf(named.Number, "there is no game %q; the games are %s", source.Brief(named.Text), list(puzzles.Games()))
		case chosen != nil && chosen != d:
			return nil, source.Errorf(named.Number, "this is a %s level, not %s", d.Game, chosen.Game)
		default:
			chosen = d
		}
	}
	if chosen != nil && onlyByName(chosen) {
		return []*puzzle.Descriptor{chosen}, nil
	}
	for _, d := range recognised() {
		for _, h := range d.Format.Syntax().Headers {
			switch line := doc.Headers[h.Names[0]].Number; {
			case line == 0:
			case chosen != nil && chosen != d:
				return nil, source.Errorf(line, "%q is a header of %s, but this is a %s level", h.Names[0], d.Game, chosen.Game)
			default:
				chosen = d
			}
		}
	}
	if chosen == nil {
		return recognised(), nil
	}
	return []*puzzle.Descriptor{chosen}, nil
}

// outcome is what the first form that fits makes of a document.
type outcome struct {
	reading source.Reading
	err     error
	game    *puzzle.Descriptor
	form    i18n.Msg
}

func (o outcome) valid() bool {
	_, open := errors.AsType[*source.Question](o.err)
	return open || o.err == nil
}

func (o outcome) nearly() bool {
	q, open := errors.AsType[*source.Question](o.err)
	return open && q.Nearly
}

// readBoard gives each game's forms a turn. One game alone may find the document valid.
func (o ReadOptions) readBoard(doc *source.Document) (source.Reading, error) {
	games, err := o.gamesOf(doc)
	if err != nil {
		return source.Reading{}, err
	}
	if o.Game != "" && !doc.Has("game") {
		doc = doc.With("game", string(games[0].Game))
	}
	var outcomes []outcome
	for _, game := range games {
		for _, form := range game.Format.Syntax().Forms {
			reading, err := form.Read(doc)
			if errors.Is(err, source.ErrNoFit) {
				continue
			}
			outcomes = append(outcomes, outcome{reading, err, game, form.Name})
			break
		}
	}
	valid := source.Only(outcomes, outcome.valid)
	rule := cmp.Or(o.Rule, engine.Rule(strings.ToLower(doc.Headers["rule"].Text)))
	if ruled := source.Only(valid, func(v outcome) bool { return slices.Contains(v.game.Rules, rule) }); len(ruled) > 0 {
		valid = ruled
	}
	if firm := source.Without(valid, outcome.nearly); len(firm) > 0 {
		valid = firm
	}
	switch len(valid) {
	case 0:
		return source.Reading{}, refusal(doc, outcomes)
	case 1:
		return valid[0].reading, valid[0].err
	}
	first, second := valid[0].game.Game, valid[1].game.Game
	why := i18n.Text("this is valid both as %s and as %s", first, second)
	return source.Reading{}, &source.Question{Why: why, Header: "game", Values: []string{string(first), string(second)}}
}

// ErrNoForm is wrapped by the error for a file that no form fits.
var ErrNoForm = i18n.Errorf("not a form that puzzlescope reads (docs/levels.md lists them)")

// refusal gives the fault of the one form that fits, or else of each that nearly does.
func refusal(doc *source.Document, faulty []outcome) error {
	if err := doc.Foreign(); err != nil {
		return i18n.Errorf("%v; %v##causes", ErrNoForm, err)
	}
	faulty = slices.CompactFunc(faulty, func(a, b outcome) bool { return a.err.Error() == b.err.Error() })
	if len(faulty) == 1 {
		if _, nearly := errors.AsType[source.Nearly](faulty[0].err); !nearly {
			return faulty[0].err
		}
	}
	err := ErrNoForm
	for _, f := range faulty {
		if nearly, ok := f.err.(source.Nearly); ok {
			f.err = nearly.Unwrap()
		}
		err = i18n.Errorf("%v; as %s, %v", err, f.form, f.err)
	}
	return err
}

// readOne reads a board, unless the lines on each side of a blank one are levels of their own.
func (o ReadOptions) readOne(doc *source.Document) (source.Reading, error) {
	const mostBlocks = 6
	reading, err := o.readBoard(doc)
	if err == nil && doc.Declared() || doc.JSON != nil {
		return reading, err
	}
	var blocks [][]source.Line
	for i, line := range doc.Lines {
		if i == 0 || line.Number > doc.Lines[i-1].Number+1 || !doc.Lines[i-1].Filled() {
			blocks = append(blocks, nil)
		}
		blocks[len(blocks)-1] = append(blocks[len(blocks)-1], line)
	}
	blocks = source.Only(blocks, func(block []source.Line) bool { return block[0].Filled() })
	if len(blocks) < 2 {
		return reading, err
	}
	boards := source.Only(blocks[:min(len(blocks), mostBlocks)], func(block []source.Line) bool {
		if len(block) == 1 && (err == nil || len(block[0].Text) < 7) {
			return false // a title may pass for a code
		}
		one, errOne := o.readBoard(&source.Document{Headers: doc.Headers, Lines: block})
		return errOne == nil && !one.Position.Solved()
	})
	if len(boards) > 1 {
		return source.Reading{}, source.SecondBoard(boards[1][0].Number)
	}
	return reading, err
}
