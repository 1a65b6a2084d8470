package cli

import (
	"io"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"puzzlescope/i18n"
)

func TestTheSystemsLocaleStandsInForLANG(t *testing.T) {
	system := func() (string, error) { return "zh-CN", nil }
	for name, want := range map[string]i18n.Lang{"PATH": i18n.Chinese, "LANG": i18n.English, "LC_ALL": i18n.English} {
		getenv := func(asked string) string { return map[string]string{name: "en_GB"}[asked] }
		if got := i18n.FromEnv(withLocale(getenv, system)); got != want {
			t.Errorf("with only %s set, the language is %s", name, got)
		}
	}
}

func TestAnyNoColorGivesPlainHelp(t *testing.T) {
	for _, value := range []string{"", "1", "yes", "false"} {
		var out strings.Builder
		Run(t.Context(), Env{
			Out: &out, Err: io.Discard, Width: 80, Profile: colorprofile.ANSI,
			Getenv: func(name string) string { return map[string]string{"NO_COLOR": value}[name] },
		}, []string{"--help"})
		if styled := strings.Contains(out.String(), "\x1b"); styled != (value == "") || !strings.Contains(out.String(), "Usage") {
			t.Errorf("NO_COLOR=%s: styled is %v, with %q", value, styled, &out)
		}
	}
}
