package lookup

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"puzzlescope/levels"
)

const classic, rgb = "BAAC/BAAC/DEEF/DGHF/I..J", "r g b/g b r/b r g/-"

func TestFind(t *testing.T) {
	files := fstest.MapFS{"a.txt": {Data: []byte(rgb)}, "classic": {Data: []byte(rgb)}, "rb|br|nn": {Data: []byte(rgb)}, "dir/x": {}}
	local := Finder{Stdin: strings.NewReader(classic), Open: func(path string) (io.ReadCloser, error) {
		if path == "secret" {
			return nil, &fs.PathError{Path: path, Err: fs.ErrPermission}
		}
		if path == "pipe" {
			return nil, context.Canceled
		}
		return files.Open(path)
	}}
	for _, c := range []struct {
		finder    Finder
		arg, want string
	}{
		{local, "-", classic},
		{local, "classic", classic},
		{local, "横刀立马", classic},
		{local, "water1-p4-rbrbbrbr0-9a", "red blue red blue/"},
		{local, "water1-p4-rbrbbrbr-9a", "mistyped"},
		{local, "water3-anything", "newer"},
		{local, "a.txt", rgb},
		{local, "rb|br|nn", rgb},
		{local, "rb/br/-", "r b/b r/-"},
		{local, "1A9BF0C", classic},
		{local, "BAAC/BAAC/DEEF/DGEF/I..J", "not a rectangle"},
		{local, "rb/bx/-", "do not add up"},
		{local, "rbrb/brb/-", "do not add up"},
		{local, "rbrb/brb", "do not add up"},
		{local, "rbrb/brbb/-", "4 of each"},
		{local, "803C4", "...B/C.DD/AA../AA../...."},
		{local, "levels/level", "no such file"},
		{local, "b.txt", "no such file"},
		{local, "usr/bin", "no such file"},
		{local, "../some/where", "no such file"},
		{local, "water-9999", "no such"},
		{local, "12", "no such"},
		{local, "face", "no such"},
		{local, "", "no such"},
		{local, "clasic", `"classic"`},
		{local, "secret", "permission"},
		{local, "pipe", "canceled"},
		{local, "dir", "cannot read"},
		{Finder{}, "a.txt", "no built-in level"},
		{Finder{Stdin: strings.NewReader("")}, "a.txt", "files cannot be opened"},
		{Finder{}, "-", "no standard input"},
		{Finder{ReadOptions: levels.ReadOptions{Game: "water"}}, "classic", "klotski level"},
		{Finder{ReadOptions: levels.ReadOptions{Game: "water"}}, "nonesuch", "no built-in level"},
	} {
		l, _, err := c.finder.Find(c.arg)
		got := fmt.Sprint(err)
		if err == nil {
			got = l.Start.String()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%q: got %s, want %s", c.arg, got, c.want)
		}
	}
}
