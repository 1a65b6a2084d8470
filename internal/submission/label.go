package submission

import (
	"path"
	"slices"
	"strings"

	"puzzlescope/levels/source"
)

// System is where a download came from.
type System string

// The systems.
const (
	Canvas System = "canvas"
	Moodle System = "moodle"
	// anonymous is Canvas with the names hidden. Its IDs are not those of the gradebook.
	anonymous System = "anonymous"
)

// Label is what a download says of a student. It is zero for any other work.
type Label struct {
	System System
	// ID is Canvas's number for the user, or Moodle's for the participant in one assignment.
	ID   string
	Late bool
	// Prefix begins the name of a file that the system should take as this student's.
	Prefix string
}

// entry is a file or folder at the top of a download.
type entry struct {
	Label
	student string
	// file is the name that the student gave it, if it is a file.
	file string
}

// indexFile is a list that some downloads hold.
const indexFile = "index.html"

var (
	// Before version 4.1 a folder's name ends in "_". With folders switched off, the file's name follows.
	moodleName = source.Pattern(`^(.*?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$`)
	// The second number is the attachment's. Text that was typed in, or a link, has none.
	canvasName    = source.Pattern(`^((.*?)(_(?i:late))?_(\d+)_)(?:(\d+_)(.+)|((?:text|link)\.html))$`)
	anonymousName = source.Pattern(`^((LATE_)?anon_([[:alnum:]]+)_)(?:(\d+_)(.+)|((?:text|link)\.html))$`)
)

// readLabel takes the label that comes first, since a student chooses the rest of the name.
func readLabel(name string, folder bool) (entry, bool) {
	beforeMoodle, _, _ := strings.Cut(name, "_assignsubmission_")
	if m := anonymousName().FindStringSubmatch(name); m != nil && !folder {
		return entry{Label{System: anonymous, ID: m[3], Late: m[2] != "", Prefix: m[1] + m[4]}, "anon", m[5] + m[6]}, true
	}
	if m := canvasName().FindStringSubmatch(name); m != nil && !folder && len(m[1]) <= len(beforeMoodle) {
		return entry{Label{System: Canvas, ID: m[4], Late: m[3] != "", Prefix: m[1] + m[5]}, m[2], m[6] + m[7]}, true
	}
	if m := moodleName().FindStringSubmatch(name); m != nil {
		return entry{Label{System: Moodle, ID: m[2], Prefix: m[1] + "_" + m[2] + "_assignsubmission_file_"}, m[1], m[3]}, true
	}
	return entry{}, false
}

// isDownload judges by the names at the top, in which a folder's ends with "/". One
// student's folder may well hold an IMG_2027_01_a.png, which Canvas could have named.
func isDownload(names []string) bool {
	if slices.ContainsFunc(names, isMain) {
		return false
	}
	labelled := 0
	for _, name := range names {
		name, folder := strings.CutSuffix(name, "/")
		e, ok := readLabel(name, folder)
		if !ok {
			continue
		}
		if e.System == Moodle || isMain(e.file) || isZip(e.file) || path.Ext(e.file) == ".py" {
			return true
		}
		labelled++
	}
	return 2*labelled > len(names)
}
