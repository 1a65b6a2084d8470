package lookup_test

import (
	"testing"

	"puzzlescope/levels/lookup"
)

func TestPathsAsTerminalsPasteThem(t *testing.T) {
	for pasted, want := range map[string]string{
		"/home/a/level 7.png\n":           "/home/a/level 7.png",
		`/home/a/level\ \(7\).png `:       "/home/a/level (7).png",
		`'/home/a/it'\''s.PNG' `:          "/home/a/it's.PNG",
		`/home/a/it's.png`:                "/home/a/it's.png",
		`"/home/a/关卡 7.jpg"`:              "/home/a/关卡 7.jpg",
		"file:///home/a/level%207.webp\r": "/home/a/level 7.webp",
		"file:///C:/Users/a/7.png":        "C:/Users/a/7.png",
		`"C:\Users\a\level 7.png"`:        `C:\Users\a\level 7.png`,
		`& 'C:\Users\a\7.png'`:            `C:\Users\a\7.png`,
		"~/level.txt":                     "~/level.txt",
		"shot.jpeg":                       "shot.jpeg",
		"rbrb/brbr/-":                     "",
		"/AA./AA./..B":                    "",
		"classic":                         "",
		"red blue\nblue red.png":          "",
		"''":                              "",
	} {
		if got, ok := lookup.Dropped(pasted); ok != (want != "") || ok && got != want {
			t.Errorf("%q gave %q, %v", pasted, got, ok)
		}
	}
}
