package i18n

import (
	"strings"
	"testing"
)

func TestTheEnvironmentChoosesTheLanguage(t *testing.T) {
	for line, want := range map[string]Lang{
		"":                                      English,
		"LANG=zh_CN.UTF-8":                      Chinese,
		"LANG=zh-Hans-CN":                       Chinese,
		"LANG=de_DE":                            English,
		"LANG=zh_CN LC_MESSAGES=en_GB":          English,
		"LC_ALL=zh_TW LC_MESSAGES=en_GB":        Chinese,
		"LANGUAGE=zh_CN":                        Chinese,
		"LANGUAGE=zh_CN:en LANG=en_US.UTF-8":    Chinese,
		"LANGUAGE=en:zh LANG=zh_CN.UTF-8":       English,
		"LANGUAGE=fr:zh LC_ALL=fr_FR":           Chinese,
		"LANGUAGE=fr LANG=zh_CN":                Chinese,
		"LANGUAGE=zh LANG=zh_CN.UTF-8 LC_ALL=C": English,
	} {
		env := map[string]string{}
		for pair := range strings.FieldsSeq(line) {
			name, value, _ := strings.Cut(pair, "=")
			env[name] = value
		}
		if got := FromEnv(func(name string) string { return env[name] }); got != want {
			t.Errorf("%q gave %s", line, got)
		}
	}
}
