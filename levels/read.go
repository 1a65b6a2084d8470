package levels

import (
	"cmp"
	"errors"
	"io"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/source"
)

const (
	// maxTitle is the longest name of a level, in characters.
	maxTitle = 80
	// maxHistory is the most moves in a snapshot, since replaying keeps every position.
	maxHistory = 10_000
)

// ReadOptions say what a file may leave unsaid. The zero value lets the file decide.
type ReadOptions struct {
	// Game is the game to read the file as.
	Game engine.Game
	// Rule replaces the level's own rule.
	Rule engine.Rule
	// TopFirst says that tubes are listed from the top down, unless the file
	// itself gives their order.
	TopFirst bool
	// Columns says that each column is a tube, with its top in the first row,
	// unless the file itself says which way the tubes run.
	Columns bool
	// Goal and Hero replace the headers of those names. The goal of tiles may be
	// "last", "first", "snail", or the tiles in order.
	Goal, Hero string
	// Typed says that the text is an argument, whose tubes are bottom first by rule and not by assumption.
	Typed bool
	// Encoding is a WHATWG name such as "gbk", for text that is not UTF-8 and has no byte order mark.
	Encoding string
}

// Read reads a level in any of the forms in docs/levels.md, of at most 1 MiB,
// or from a PNG, JPEG or WebP screenshot of at most 30 MiB and 50 megapixels.
// It returns a note for each thing that it skipped or assumed. If the file leaves
// open something that changes the answer, the error is a [*Question].
// No text in the level holds a control character.
func Read(r io.Reader, o ReadOptions) (Level, []Note, error) {
	pictures, file, err := puzzles.Sniff(r)
	if err != nil {
		return Level{}, nil, err
	}
	if pictures != nil {
		return o.readPicture(file, pictures)
	}
	data, err := source.Load(file)
	if err != nil {
		return Level{}, nil, err
	}
	return o.readBytes(data)
}

func (o ReadOptions) readBytes(data []byte) (Level, []Note, error) {
	text, err := source.Decode(data, o.Encoding)
	if bad, ok := errors.AsType[source.NotText](err); ok && bad.Encoding == "" {
		err = o.askEncoding(data, err)
	}
	if err != nil {
		return Level{}, nil, err
	}
	doc, err := source.Split(text, headersOf(cmp.Or(string(o.Game), source.GameOf(text))))
	if err != nil {
		return Level{}, nil, err
	}
	if id, ok := loneID(doc); ok {
		l, err := o.parseID(id)
		l.Name = source.Clip(doc.Headers["name"].Text, maxTitle)
		return l, nil, err
	}
	l, notes, err := o.interpret(o.settle(doc))
	if _, open := errors.AsType[*Question](err); err != nil && !open && o.Game == "" && !doc.Declared() {
		err = suggestGame(text, err)
	}
	return l, notes, err
}

// settle gives a document the headers that the options stand for.
func (o ReadOptions) settle(doc *source.Document) *source.Document {
	if o.TopFirst && !doc.Has("order") && !doc.Has("format") {
		doc = doc.With("order", "top-first")
	}
	if o.Columns && !doc.Has("tubes") && !doc.Has("format") {
		doc = doc.With("tubes", "columns")
	}
	if o.Goal != "" {
		doc = doc.With("goal", source.Clean(o.Goal))
	}
	if o.Hero != "" {
		doc = doc.With("hero", source.Clean(o.Hero))
	}
	return doc
}

// loneID finds a board ID that was pasted or piped in as the whole board.
func loneID(doc *source.Document) (string, bool) {
	var words []string
	for _, line := range doc.Lines {
		words = append(words, strings.Fields(source.Uncomment(line.Text))...)
	}
	if len(words) != 1 {
		return "", false
	}
	_, _, ok := idPrefix(words[0])
	return words[0], ok
}

func (o ReadOptions) parseID(id string) (Level, error) {
	l, err := ParseID(id)
	if err != nil {
		return Level{}, err
	}
	if o.Goal != "" || o.Hero != "" {
		l, _, err = o.readBytes([]byte(Text(l)))
		return l, err
	}
	return o.apply(l)
}

// apply holds a level against the game that was asked for, and gives it the rule.
func (o ReadOptions) apply(l Level) (Level, error) {
	if game := l.Start.Game(); o.Game != "" && o.Game != game {
		return Level{}, i18n.Errorf("this is a %s level, not %s", game, source.Brief(string(o.Game)))
	}
	if o.Rule == "" || o.Rule == l.Start.Rule() {
		return l, nil
	}
	// Moves made under one rule mean something else under another.
	start, err := l.Position().WithRule(o.Rule)
	if err != nil {
		rules := l.Start.Rules()
		return Level{}, i18n.Errorf("%s has no rule %q; its rules are %s", l.Start.Game(), source.Brief(string(o.Rule)), list(rules))
	}
	l.Start, l.Moves = start, nil
	return l, nil
}

func list[S ~string](names []S) string {
	return strings.Join(source.Map(names, func(name S) string { return string(name) }), ", ")
}

// interpret reads the headers that all games share, and the board.
func (o ReadOptions) interpret(doc *source.Document) (Level, []Note, error) {
	if h, ok := doc.Headers["format"]; ok {
		if version, _ := strconv.Atoi(h.Text); version > formatVersion {
			return Level{}, nil, source.At(h.Number, errNewer(version))
		}
	}
	hidden, err := hiddenOf(doc)
	if err != nil {
		return Level{}, nil, err
	}
	reading, err := o.readOne(doc)
	if open, ok := errors.AsType[*source.Question](err); ok {
		err = o.ask(doc, open)
	}
	if err != nil {
		return Level{}, nil, err
	}
	if game := puzzles.For(reading.Position); hidden && game.Mystery == nil {
		return Level{}, nil, source.Errorf(doc.Headers["hidden"].Number, "%s has no mystery levels", game.Game)
	}
	title, notes := doc.JSONTitle()
	reading.Notes = append(notes, reading.Notes...)
	l := Level{
		Name:    source.Clip(cmp.Or(doc.Headers["name"].Text, title, reading.Title), maxTitle),
		Chinese: source.Clip(doc.Headers["chinese"].Text, maxTitle),
		Start:   reading.Position, Hidden: hidden,
	}
	h := doc.Headers["rule"]
	l, err = ReadOptions{Rule: engine.Rule(strings.ToLower(h.Text))}.apply(l)
	if err != nil {
		return Level{}, nil, source.At(h.Number, err)
	}
	if history := doc.JSON.Field("history"); history != nil && doc.Has("format") {
		l = withHistory(l, history)
		if l.Moves == nil {
			reading.Notes = append(reading.Notes, i18n.Text("left out the move history, which is too long or does not lead to this board"))
		}
	}
	for _, a := range reading.Assumed {
		if o.Typed && a.Header == "order" {
			continue
		}
		l.Assumed = append(l.Assumed, Assumption{a, o, doc})
		if a.Header != "name" { // a title has its note already
			reading.Notes = append(reading.Notes, noteOn(a))
		}
	}
	l, err = o.apply(l)
	return l, notesOf(reading.Notes), err
}

func hiddenOf(doc *source.Document) (bool, error) {
	switch h := doc.Headers["hidden"]; strings.ToLower(h.Text) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0", "":
		return false, nil
	default:
		return false, source.Errorf(h.Number, "\"hidden\" is true or false, not %q", source.Brief(h.Text))
	}
}

// withHistory returns a snapshot's level from its start, if its moves lead to
// the board in it. They do not if someone has edited the board.
func withHistory(l Level, history *source.Value) Level {
	from, err := ParseID(history.Field("start").String())
	moves := history.Field("moves")
	if err != nil || moves == nil || len(moves.Items) > maxHistory {
		return l
	}
	for _, move := range moves.Items {
		from.Moves = append(from.Moves, engine.Move(move.Text))
	}
	if _, err := engine.Replay(from.Start, from.Moves); err == nil && ID(from) == ID(l) {
		l.Start, l.Moves = puzzles.KeepLook(from.Start, l.Start), from.Moves
	}
	return l
}
