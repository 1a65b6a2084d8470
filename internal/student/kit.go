package student

import (
	"embed"

	"puzzlescope/i18n"
	"puzzlescope/internal/submission"
)

//go:embed kit/*.py kit/*.md
var kit embed.FS

const helperFile = "puzzlescope.py"

// File is one file of the starter kit.
type File struct{ Name, Text string }

// Kit returns the starter kit in a language.
func Kit(lang i18n.Lang) []File {
	return []File{
		{"README.md", kitFile(lang.Either("handout.md", "handout.zh.md"))},
		{submission.SearchFile, kitFile(lang.Either("search.py", "search.zh.py"))},
		{helperFile, kitFile(helperFile)},
	}
}

func kitFile(name string) string {
	text, _ := kit.ReadFile("kit/" + name) // it is embedded
	return string(text)
}
