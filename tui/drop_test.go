package tui

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

// recorder notes the input that reaches it.
type recorder struct {
	tea.Model
	got []string
}

func (r *recorder) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		r.got = append(r.got, msg.Text)
	case tea.PasteMsg:
		r.got = append(r.got, fmt.Sprintf("<%s>", msg.Content))
	}
	return r, nil
}

// burst types text with no pause, and then pauses.
func burst(text string) string {
	r := new(recorder)
	catcher := &dropCatcher{Model: r}
	var pause tea.Cmd
	for _, char := range text {
		catcher.Update(tea.KeyPressMsg{Code: tea.KeyLeftShift})
		_, pause = catcher.Update(tea.KeyPressMsg{Code: char, Text: string(char)})
	}
	if pause != nil {
		catcher.Update(pause())
	}
	return strings.Join(r.got, "")
}

func TestAPathThatComesAsKeysIsAPaste(t *testing.T) {
	for _, path := range []string{
		"/home/a/quiz.png", "'/home/a/屏幕 截图.png' ", `/Users/a/Screen\ Shot.PNG `, "~/q.png", "/home/a/folder", "file:///tmp/q.png",
		`C:\Users\a\q.png`, `"D:\My Pictures\q.jpg"`, `& 'c:\Users\a\q.png'`, `Z:\q.png`, `\\server\share\q.png`,
	} {
		if got := burst(path); got != "<"+path+">" {
			t.Errorf("%s came as %s", path, got)
		}
	}
}

func TestAPasteWaitsForAHeldKeyAndASmallLetterForNothing(t *testing.T) {
	r := new(recorder)
	catcher := &dropCatcher{Model: r}
	catcher.Update(tea.KeyPressMsg{Code: 'N', Text: "N"})
	catcher.Update(tea.PasteMsg{Content: "name"})
	catcher.Update(tea.KeyPressMsg{Code: 'u', Text: "u"})
	want := "N<name>u"
	if runtime.GOOS == "windows" {
		want = "N<name>"
	}
	if got := strings.Join(r.got, ""); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOtherFastKeysStayKeysInTheirOrder(t *testing.T) {
	for _, keys := range []string{"q", "/", "13", "uuu", "iiii1", "fix", "/classic", "a:b", "&x", "''"} {
		if got := burst(keys); got != keys {
			t.Errorf("%s came as %s", keys, got)
		}
	}
}
