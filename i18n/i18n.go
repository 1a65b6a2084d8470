// Package i18n translates the program's text. English is written in the code
// and is the key; zh/*.json hold the Chinese, one file for each part of the
// program. A test finds every [Msg] in the module and fails if one is missing.
package i18n

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

// Lang is a language. The zero value reads as English.
type Lang string

// The languages.
const (
	English Lang = "en"
	Chinese Lang = "zh"
)

// Msg is English text that has a translation, and may hold fmt verbs. A word
// with several senses is told apart by a suffix that is never shown:
// "step##noun".
type Msg string

// FromEnv returns the language that an environment asks for. As in gettext, the
// list in LANGUAGE comes before the locale, unless that is C.
func FromEnv(getenv func(string) string) Lang {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	if locale == "C" || locale == "POSIX" {
		return English
	}
	for _, name := range append(strings.Split(getenv("LANGUAGE"), ":"), locale) {
		for _, lang := range []Lang{English, Chinese} {
			if strings.HasPrefix(strings.ToLower(name), string(lang)) {
				return lang
			}
		}
	}
	return English
}

// T translates a message and formats it like [fmt.Sprintf]. Arguments that are
// themselves a [Msg], a [Phrase] or an error are translated too.
func (l Lang) T(m Msg, args ...any) string {
	format, _, _ := strings.Cut(string(m), "##")
	if l == Chinese {
		if text, ok := chinese()[m]; ok {
			format = text
		}
	}
	if len(args) == 0 {
		return format
	}
	translated := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case Msg:
			translated[i] = l.T(arg)
		case Phrase:
			translated[i] = arg.In(l)
		case error:
			translated[i] = l.Err(arg)
		default:
			translated[i] = arg
		}
	}
	return fmt.Sprintf(format, translated...)
}

// N is [Lang.T] for a message with a singular and a plural, chosen by n.
func (l Lang) N(n int, one, many Msg, args ...any) string {
	if n == 1 {
		return l.T(one, args...)
	}
	return l.T(many, args...)
}

// Either chooses between a name's two forms, and takes the other if one is missing.
func (l Lang) Either(english, chinese string) string {
	if l == Chinese {
		return cmp.Or(chinese, english)
	}
	return cmp.Or(english, chinese)
}

//go:embed zh/*.json
var files embed.FS

// chinese is read on first use, so English users never pay for it.
var chinese = sync.OnceValue(func() map[Msg]string {
	catalog := map[Msg]string{}
	names, _ := fs.Glob(files, "zh/*.json")
	for _, name := range names {
		data, _ := files.ReadFile(name)
		if err := json.Unmarshal(data, &catalog); err != nil {
			panic(fmt.Sprintf("i18n: %s: %v", name, err))
		}
	}
	return catalog
})
