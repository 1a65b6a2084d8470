package source

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/i18n"
)

// Kind is the type of a JSON value.
type Kind int

// The kinds. Strings, numbers and booleans are all text to a level.
const (
	Null Kind = iota
	Scalar
	Array
	Object
)

// Value is JSON with what unmarshalling loses: the order of an object's fields,
// and the line that each value is on.
type Value struct {
	Kind Kind
	Line int
	// Key is the value's name within its object.
	Key   string
	Text  string
	Items []*Value
}

// Field returns the first of the named fields that is there and is not null.
// Names are given in lower case, and "boardsize" also finds "board_size".
func (v *Value) Field(names ...string) *Value {
	if v == nil || v.Kind != Object {
		return nil
	}
	for _, name := range names {
		for _, item := range v.Items {
			if item.Kind != Null && item.Name() == name {
				return item
			}
		}
	}
	return nil
}

// JSONTitle returns the title in or above a JSON board, with a note if a line was taken for it.
func (d *Document) JSONTitle() (string, []i18n.Phrase) {
	if i := slices.IndexFunc(d.Lines, Line.Filled); i >= 0 && d.JSON != nil {
		return d.Lines[i].Text, []i18n.Phrase{Skipped(d.Lines[i])}
	}
	return d.JSON.Field("title").String(), nil
}

// Name returns the key as [Squeeze] writes it.
func (v *Value) Name() string { return Squeeze(v.Key) }

// String returns a scalar's text, and nothing for any other value or for nil.
func (v *Value) String() string {
	if v == nil {
		return ""
	}
	return v.Text
}

// Int returns a whole number.
func (v *Value) Int() (int, error) {
	n, err := strconv.Atoi(whole(v.Text))
	if err != nil {
		return 0, Errorf(v.Line, "%q must be a whole number", Brief(v.Key))
	}
	return n, nil
}

// Table makes a row of each value, which is either a list of cells or a string
// that is split as a line would be.
func (v *Value) Table() (Table, error) {
	if len(v.Items) > maxRecords {
		return Table{}, errTooMuch(v.Line)
	}
	rows := make([]Row, len(v.Items))
	var written []Row
	for i, item := range v.Items {
		rows[i] = Row{Line: item.Line, Label: item.Key}
		if item.Kind == Scalar {
			written = append(written, Row{Line: item.Line, Label: item.Key, Text: cmp.Or(fold(item.Text), "-")})
		}
		for _, cell := range item.Items {
			if cell.Kind == Object && len(cell.Items) == 1 {
				cell = cell.Items[0] // such as {"colour": "red"}
			}
			switch {
			case item.Kind == Object || cell.Kind > Scalar:
				return Table{}, Errorf(cell.Line, "expected a list of names or numbers")
			case cell.Text == "":
				rows[i].Cells = append(rows[i].Cells, "-")
			default:
				rows[i].Cells = append(rows[i].Cells, whole(Clean(fold(cell.Text))))
			}
		}
	}
	cut, _ := cutCells(written)
	spelled := isSpelled(cut) && !slices.ContainsFunc(v.Items, func(item *Value) bool { return len(item.Items) > 0 })
	for i, item := range v.Items {
		if item.Kind == Scalar {
			rows[i], cut = cut[0], cut[1:]
		}
	}
	return Table{Rows: rows, Spelled: spelled}, nil
}

// takeJSON reports whether text is JSON, or was meant to be. What only looks
// like it, such as "[red, blue]", is left to be read as lines.
func (d *Document) takeJSON(text string, line int) (bool, error) {
	p := parser{Decoder: json.NewDecoder(strings.NewReader(text)), text: text, line: line}
	p.UseNumber()
	root, err := p.value(0)
	if slices.ContainsFunc(d.Lines, Line.Filled) && !p.keyed {
		return false, nil // a list can be one tube among others
	}
	for rest := range strings.Lines(text[p.InputOffset():]) {
		if err == nil && (Line{Text: rest}).Filled() && !isWrapping(rest) {
			err = i18n.Errorf("there is more after the end; a file holds one level")
		}
	}
	if err != nil {
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			err = i18n.Errorf("it ends too soon")
		} else if _, ok := errors.AsType[*json.SyntaxError](err); ok {
			err = errors.New(Clean(err.Error()))
		}
		return p.keyed, Errorf(p.lineOfNext(), "the JSON is broken: %v", err)
	}
	// A level may come wrapped, as in {"level": {...}} or [{...}].
	for {
		if root.Kind == Array && len(root.Items) == 1 && slices.ContainsFunc(root.Items[0].Items, holdsLevel) {
			root = root.Items[0]
		}
		if err := d.liftHeaders(root); err != nil {
			return true, err
		}
		inner := root.Field("level", "puzzle", "data", "game", "state")
		if inner == nil || inner.Kind != Object || !slices.ContainsFunc(inner.Items, func(v *Value) bool { return v.Kind > Scalar }) {
			d.JSON = root
			return true, nil
		}
		root.Items = slices.Concat(inner.Items, slices.DeleteFunc(root.Items, func(v *Value) bool { return v == inner }))
	}
}

// holdsLevel recognises a field that lists tubes or pieces.
func holdsLevel(v *Value) bool {
	return v.Key != "" && slices.ContainsFunc(v.Items, func(item *Value) bool { return item.Kind > Scalar })
}

// liftHeaders makes headers of the fields that mean the same in JSON and text.
func (d *Document) liftHeaders(root *Value) error {
	for _, item := range root.Items {
		name := item.Name()
		switch name {
		case "game", "name", "chinese", "rule", "hidden", "order", "hero":
		case "puzzlescope":
			name = "format"
		case "topfirst":
			name = "order"
			if item.Text == "true" {
				item.Text = "top-first"
			} else if item.Text == "false" {
				item.Text = "bottom-first"
			}
		default:
			continue
		}
		if err := d.setHeader(name, Line{item.Line, item.Text}); err != nil {
			return err
		}
	}
	return nil
}

// maxDepth is deeper than any level nests.
const maxDepth = 16

type parser struct {
	*json.Decoder
	text         string
	offset, line int  // a place in text, and its line
	keyed        bool // a key and its colon were read, so this is no list in braces
}

// lineOfNext returns the line of the next token.
func (p *parser) lineOfNext() int {
	at := len(p.text) - len(strings.TrimLeft(p.text[p.InputOffset():], " \t\n,:"))
	if at == len(p.text) {
		at = int(p.InputOffset())
	}
	if at > p.offset {
		p.line += strings.Count(p.text[p.offset:at], "\n")
		p.offset = at
	}
	return p.line
}

func (p *parser) value(depth int) (*Value, error) {
	v := &Value{Kind: Scalar, Line: p.lineOfNext()}
	token, err := p.Token()
	if err != nil {
		return nil, err
	}
	switch token := token.(type) {
	case nil:
		v.Kind = Null
	case string:
		v.Text = Clean(token)
	case json.Number:
		v.Text = token.String()
	case bool:
		v.Text = strconv.FormatBool(token)
	case json.Delim:
		v.Kind = Array
		if token == '{' {
			v.Kind = Object
		}
		if depth == maxDepth {
			return nil, i18n.Errorf("it is nested too deeply")
		}
		err = p.items(v, depth+1)
	}
	return v, err
}

func (p *parser) items(v *Value, depth int) error {
	for p.More() {
		var key string
		if v.Kind == Object {
			token, err := p.Token()
			if err != nil {
				return err
			}
			key, _ = token.(string)
			p.keyed = p.keyed || strings.HasPrefix(strings.TrimSpace(p.text[p.InputOffset():]), ":")
		}
		item, err := p.value(depth)
		if err != nil {
			return err
		}
		item.Key = Clean(key)
		v.Items = append(v.Items, item)
	}
	_, err := p.Token()
	return err
}
