package levels

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzle"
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
	// Encoding is a WHATWG name such as "gbk", for text that is not UTF-8 and has no byte order mark.
	Encoding string
}

// Read reads a level in any of the forms in docs/levels.md, of at most 1 MiB,
// or from a PNG, JPEG or WebP screenshot of at most 30 MiB and 50 megapixels.
// It refuses what is ambiguous, and returns a note for each thing it assumed.
// No text in the level holds a control character.
func Read(r io.Reader, o ReadOptions) (Level, []Note, error) {
	pictures, file, err := puzzles.Sniff(r)
	if err != nil {
		return Level{}, nil, err
	}
	if pictures != nil {
		return o.readPicture(file, pictures)
	}
	text, err := source.ReadText(file, o.Encoding)
	if bad, ok := errors.AsType[source.NotText](err); ok && bad.Encoding == "" {
		err = i18n.Errorf("%v, or name its encoding, as in --encoding gbk", err)
	}
	if err != nil {
		return Level{}, nil, err
	}
	doc, err := source.Split(text)
	if err != nil {
		return Level{}, nil, err
	}
	if id, ok := loneID(doc); ok {
		l, err := o.parseID(id)
		l.Name = source.Clip(doc.Headers["name"].Text, maxTitle)
		return l, nil, err
	}
	l, more, err := o.interpret(doc)
	if err != nil {
		return Level{}, nil, err
	}
	return l, notesOf(more), nil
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
	var b strings.Builder
	for _, name := range names {
		b.WriteString(", " + string(name))
	}
	return strings.TrimPrefix(b.String(), ", ")
}

// interpret reads the headers that all games share, and the board.
func (o ReadOptions) interpret(doc *source.Document) (Level, []i18n.Phrase, error) {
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
	if err != nil {
		return Level{}, nil, err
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
	l, err = o.apply(l)
	return l, reading.Notes, err
}

func hiddenOf(doc *source.Document) (bool, error) {
	switch h := doc.Headers["hidden"]; strings.ToLower(h.Text) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0", "":
		delete(doc.Headers, "hidden") // only a mystery level need be Water Sort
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

// readBoard tries each game that the document may be, and keeps the valid reading.
func (o ReadOptions) readBoard(doc *source.Document) (source.Reading, error) {
	allowed, err := o.gamesOf(doc)
	if err != nil {
		return source.Reading{}, err
	}
	if o.TopFirst && !doc.Has("order") && !doc.Has("format") {
		doc.Headers["order"] = source.Line{Text: "top-first"}
	}
	if o.Columns && !doc.Has("tubes") && !doc.Has("format") {
		doc.Headers["tubes"] = source.Line{Text: "columns"}
	}
	var valid []source.Reading
	var shown error
	likeness := -1.0
	for _, f := range allowed {
		if reading, err := f.Format.Read(doc); err == nil {
			valid = append(valid, reading)
		} else if reading.Likeness > likeness {
			shown, likeness = err, reading.Likeness
		}
	}
	plain := func(r source.Reading) bool { return !r.Stretched }
	valid = prefer(valid, plain)
	if !slices.ContainsFunc(valid, plain) {
		if err := doc.Foreign(); err != nil {
			return source.Reading{}, err
		}
		if likeness >= source.Unmistakable {
			valid = nil
		}
	}
	rule := cmp.Or(o.Rule, engine.Rule(strings.ToLower(doc.Headers["rule"].Text)))
	valid = prefer(valid, func(r source.Reading) bool { return slices.Contains(r.Position.Rules(), rule) })
	switch len(valid) {
	case 0:
		return source.Reading{}, shown
	case 1:
		return valid[0], nil
	}
	return source.Reading{}, i18n.Errorf("this is valid both as %s and as %s; choose with --game, or a \"game:\" line", valid[0].Position.Game(), valid[1].Position.Game())
}

// prefer keeps the items that pass a test, if any do.
func prefer[T any](items []T, good func(T) bool) []T {
	if !slices.ContainsFunc(items, good) {
		return items
	}
	return slices.DeleteFunc(items, func(item T) bool { return !good(item) })
}

// gamesOf lists the games that the options and the headers allow.
func (o ReadOptions) gamesOf(doc *source.Document) ([]*puzzle.Descriptor, error) {
	allowed := puzzles.All()
	for _, named := range []source.Line{{Text: string(o.Game)}, doc.Headers["game"]} {
		if named.Text == "" {
			continue
		}
		f := puzzles.Called(named.Text)
		if f == nil {
			return nil, source.Errorf(named.Number, "there is no game %q; the games are %s", source.Brief(named.Text), list(puzzles.Games()))
		}
		if len(allowed) == 1 && allowed[0].Game != f.Game {
			return nil, source.Errorf(named.Number, "this is a %s level, not %s", f.Game, allowed[0].Game)
		}
		allowed, doc.Headers["game"] = []*puzzle.Descriptor{f}, named
	}
	for _, f := range puzzles.All() {
		for _, name := range f.Format.Headers() {
			if !doc.Has(name) {
				continue
			}
			if len(allowed) == 1 && allowed[0].Game != f.Game {
				return nil, source.Errorf(doc.Headers[name].Number, "%q is a header of %s, but this is a %s level", name, f.Game, allowed[0].Game)
			}
			allowed = []*puzzle.Descriptor{f}
		}
	}
	return allowed, nil
}
