package lookup

import (
	"errors"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/anmitsu/go-shlex"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/source"
)

// Partial returns what was read of a picture that was refused, for the editor
// to open, and the cause to show there.
func Partial(err error) (part levels.Level, cause i18n.Phrase, ok bool) {
	if partial, ok := errors.AsType[*source.Partial](err); ok {
		return levels.Level{Start: partial.Position}, partial, true
	}
	return levels.Level{}, nil, false
}

func pictureNamed(name string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif"}, strings.ToLower(path.Ext(name)))
}

// windowsPath begins with a drive or a share, so its backslashes escape nothing.
var windowsPath = source.Pattern(`^/?[A-Za-z]:[\\/]|^\\\\`)

// Dropped returns the path of a file that was dropped or pasted on a terminal,
// which may quote it, escape it or make a URL of it. Other text is no path.
func Dropped(text string) (string, bool) {
	name := strings.TrimPrefix(strings.TrimSpace(text), "& ") // as for PowerShell
	if name == "" || strings.ContainsAny(name, "\r\n") {
		return "", false
	}
	if bare := strings.Trim(name, `"'`); windowsPath().MatchString(bare) {
		name = bare
	} else if words, err := shlex.Split(name, true); err == nil && len(words) == 1 {
		name = words[0]
	}
	if link, err := url.Parse(name); err == nil && link.Scheme == "file" && (link.Host == "" || link.Host == "localhost") {
		name = link.Path
	}
	if windowsPath().MatchString(name) {
		return strings.TrimPrefix(name, "/"), true
	}
	rooted := strings.HasPrefix(name, "/") || strings.HasPrefix(name, "~/")
	return name, pictureNamed(name) || rooted && path.Ext(name) != "" && !strings.Contains(name, "./")
}
