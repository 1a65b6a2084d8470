package screen

import (
	"cmp"
	"strconv"

	"puzzlescope/i18n"
	"puzzlescope/tui/host"
)

// Settings are the player's choices. The zero value leaves each to the terminal.
type Settings host.Flags

// stored returns the settings by the names, and in the form, that they are kept in.
func (s Settings) stored() map[string]string {
	return map[string]string{
		"language":  string(s.Lang),
		"theme":     string(s.Background),
		"ascii":     strconv.FormatBool(s.ASCII),
		"animation": strconv.FormatBool(!s.NoAnimation),
		"letters":   strconv.FormatBool(!s.NoLetters),
	}
}

// LoadSettings returns the stored settings, overridden by the flags.
func LoadSettings(config *host.Config) Settings {
	get, flags := config.Progress.Setting, config.Flags
	return Settings{
		Lang:        cmp.Or(flags.Lang, i18n.Lang(get("language"))),
		Background:  cmp.Or(flags.Background, host.Background(get("theme"))),
		ASCII:       flags.ASCII || get("ascii") == "true",
		NoAnimation: flags.NoAnimation || get("animation") == "false",
		NoLetters:   flags.NoLetters || get("letters") == "false",
	}
}

// Store keeps only the settings that differ from before, so that a flag given
// for one run does not become a habit.
func (s Settings) Store(progress host.Progress, before Settings) {
	old := before.stored()
	for name, value := range s.stored() {
		if value != old[name] {
			progress.SetSetting(name, value)
		}
	}
}
