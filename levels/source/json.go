package source

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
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

// Table makes a row of each value, which is either a list of cells or a string
// that is split as a line would be.
func (v *Value) Table() (Table, error) {
	if len(v.Items) > maxRows {
		return Table{}, errTooMuch(v.Line)
	}
	rows, _ := cutCells(Map(v.Items, func(item *Value) Row {
		return Row{Line: item.Line, Label: item.Key, Text: cmp.Or(fold(item.Text), "-")}
	}))
	spelled := isSpelled(rows)
	for i, item := range v.Items {
		if item.Kind != Scalar {
			rows[i].Cells, spelled = nil, spelled && item.Items == nil
		}
		for _, cell := range item.Items {
			if cell.Kind == Object && len(cell.Items) == 1 {
				cell = cell.Items[0] // such as {"colour": "red"}
			}
			if item.Kind == Object || cell.Kind > Scalar {
				return Table{}, Errorf(cell.Line, "expected a list of names or numbers")
			}
			rows[i].Cells = append(rows[i].Cells, cmp.Or(whole(Clean(fold(cell.Text))), "-"))
		}
	}
	return Table{Rows: rows, Spelled: spelled}, nil
}

// keyed matches the beginning of what can only be JSON.
var keyed = Pattern(`^[\s\[]*\{\s*"[^"]*"\s*:`)

// takeJSON reports whether text is JSON, or was meant to be. What only looks
// like it, such as "[red, blue]", is left to be read as lines.
func (d *Document) takeJSON(text string, line int) (bool, error) {
	meant := keyed().MatchString(text)
	var raw json.RawMessage
	decoder := json.NewDecoder(strings.NewReader(text))
	if err := decoder.Decode(&raw); err != nil {
		end, cause := len(text), i18n.Errorf("it ends too soon")
		if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
			end, cause = int(bad.Offset), errors.New(Clean(bad.Error()))
		}
		return meant, Errorf(line+strings.Count(strings.TrimSpace(text[:end]), "\n"), "the JSON is broken: %v", cause)
	}
	for i, rest := range strings.Split(text[decoder.InputOffset():], "\n") {
		if (Line{Text: rest}).Filled() && !isWrapping(rest) {
			return meant, SecondBoard(line + bytes.Count(raw, []byte("\n")) + i)
		}
	}
	root := parse(raw, line)
	if slices.ContainsFunc(d.Lines, Line.Filled) && !slices.ContainsFunc(root.Items, isList) && !meant {
		return false, nil // a list can be one tube among others
	}
	// A level may come wrapped, as in [{...}] or {"data": {"level": {...}}}.
	if root.Kind == Array && len(root.Items) == 1 && slices.ContainsFunc(root.Items[0].Items, holdsLevel) {
		root = root.Items[0]
	}
	for range 3 {
		if inner := root.Field("level", "puzzle", "data", "game", "state"); inner != nil && inner.Kind == Object && slices.ContainsFunc(inner.Items, isList) {
			root.Items = slices.Concat(inner.Items, Without(root.Items, func(v *Value) bool { return v == inner }))
		}
	}
	d.JSON = root
	return true, d.liftHeaders(root)
}

func isList(v *Value) bool { return v.Kind > Scalar }

// holdsLevel recognises a field that lists tubes or pieces.
func holdsLevel(v *Value) bool { return v.Key != "" && slices.ContainsFunc(v.Items, isList) }

// liftHeaders makes headers of the fields that mean the same in JSON and text.
func (d *Document) liftHeaders(root *Value) error {
	for _, item := range root.Items {
		name, value := item.Name(), item.Text
		switch name {
		case "game", "name", "chinese", "rule", "hidden", "order", "hero":
		case "puzzlescope":
			name = "format"
		case "topfirst":
			name, value = "order", strings.NewReplacer("true", "top-first", "false", "bottom-first").Replace(value)
		default:
			continue
		}
		if err := d.setHeader(name, Line{item.Line, value}); err != nil {
			return err
		}
	}
	return nil
}

// parse reads JSON that begins on a line. It is known to be valid, so no token fails.
func parse(raw []byte, line int) *Value {
	decoder, counted := json.NewDecoder(bytes.NewReader(raw)), int64(0)
	decoder.UseNumber()
	var next func() *Value
	next = func() *Value {
		token, _ := decoder.Token()
		line, counted = line+bytes.Count(raw[counted:decoder.InputOffset()], []byte("\n")), decoder.InputOffset()
		v := &Value{Kind: Array, Line: line}
		switch token {
		case nil:
			return &Value{Kind: Null, Line: line}
		case json.Delim('['):
		case json.Delim('{'):
			v.Kind = Object
		default:
			if number, ok := token.(json.Number); ok {
				token = whole(number.String())
			}
			return &Value{Kind: Scalar, Line: line, Text: Clean(fmt.Sprint(token))}
		}
		for key := ""; decoder.More(); {
			if v.Kind == Object {
				key = next().Text
			}
			item := next()
			item.Key, v.Items = key, append(v.Items, item)
		}
		decoder.Token()
		return v
	}
	return next()
}
