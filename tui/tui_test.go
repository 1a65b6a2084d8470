package tui_test

import (
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/play"
	"puzzlescope/levels/route"
	"puzzlescope/tui"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screentest"
)

func playing(t *testing.T) host.Config {
	return host.Config{Start: route.Start{Screen: route.Play{}, Level: screentest.Level(t, "game: water\nred blue red blue\nblue red blue red\n-\n")}}
}

// files is a [host.Files] in memory.
type files struct {
	sync.Map
}

func (f *files) Open(name string) (io.ReadCloser, error) {
	if _, exists := f.Load(name); !exists {
		return nil, fs.ErrNotExist
	}
	return io.NopCloser(bytes.NewReader(f.read(name))), nil
}

func (f *files) Write(name string, data []byte, overwrite bool) (string, error) {
	if strings.HasPrefix(name, "/") {
		return name, fs.ErrPermission
	}
	if _, exists := f.Load(name); exists && !overwrite {
		return name, fs.ErrExist
	}
	f.Store(name, data)
	return name, nil
}

func (f *files) read(name string) []byte {
	data, _ := f.Load(name)
	return data.([]byte)
}

// awaitCopy waits for the game to put text on the clipboard.
func awaitCopy(g *screentest.Game, holds func(text string) bool) {
	g.Await("a copy", func() bool {
		return slices.ContainsFunc(g.Messages, func(msg tea.Msg) bool {
			return fmt.Sprintf("%T", msg) == fmt.Sprintf("%T", tea.SetClipboard("")()) && holds(fmt.Sprint(msg))
		})
	})
}

func TestNilConfigOpensTheMenu(t *testing.T) {
	model := tui.New(t.Context(), nil)
	model.Init()
	model, _ = model.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	if view := model.View().Content; !strings.Contains(view, "Water Sort") {
		t.Error("no menu in", view)
	}
}

func TestKeysBeforeTheWindowSizeCount(t *testing.T) {
	g := screentest.New(t, playing(t))
	g.Type("13")
	g.Resize(80, 24)
	g.Expect("moves 1")
}

func TestTooSmallSaysWhatIsNeededAndLosesNothing(t *testing.T) {
	g := screentest.Start(t, playing(t))
	g.Type("13")
	g.Resize(30, 10)
	g.Expect("40x14", "30x10")
	g.Type("21")
	g.Resize(40, 14)
	g.Expect("moves 1")
}

func TestAnIdleGameAsksForNothing(t *testing.T) {
	g := screentest.Start(t, playing(t))
	g.Session().Settings.NoAnimation = false
	g.Type("13\x14")
	// What is under way ends, and then nothing more comes.
	for n := 0; g.Deliver(300 * time.Millisecond); n++ {
		if n > 200 {
			t.Fatal("still ticking")
		}
	}
}

func TestPlayersShareNoLanguageOrTheme(t *testing.T) {
	chinese := screentest.Start(t, host.Config{Getenv: func(name string) string {
		return map[string]string{"LANG": "zh_CN.UTF-8", "NO_COLOR": "yes"}[name]
	}})
	english := screentest.Start(t, host.Config{})
	english.Send(tea.BackgroundColorMsg{Color: color.White})
	chinese.Expect("设置")
	english.Expect("Settings")
	if colourCode.MatchString(chinese.View()) || !colourCode.MatchString(english.View()) {
		t.Error("NO_COLOR is not the one player's own")
	}
	if english.Session().Theme.Dark || !chinese.Session().Theme.Dark {
		t.Error("the background is not the one player's own")
	}
	chinese.Press("ctrl+l")
	chinese.Expect("Settings")
}

func TestCopyIDIsOfThePositionOnScreen(t *testing.T) {
	config := playing(t)
	g := screentest.Start(t, config)
	g.Type("13$")
	now, _ := config.Start.Level.Start.Apply("1-3")
	id := levels.ID(levels.Level{Start: now})
	g.Expect(id)
	awaitCopy(g, func(text string) bool { return text == id })
}

func TestExportNeverOverwritesUnasked(t *testing.T) {
	config, folder := playing(t), new(files)
	config.Files = folder
	folder.Store("q.json", []byte("precious"))
	g := screentest.Start(t, config)
	g.Press("1", "3", "ctrl+x")
	g.Press("ctrl+u")
	g.Type("/q.json")
	g.Press("enter")
	g.Until("permission denied")
	g.Press("home", "delete", "enter")
	g.Until("Replace it?")
	g.Press("enter") // is not a yes
	if string(folder.read("q.json")) != "precious" {
		t.Fatal("overwritten unasked")
	}
	g.Press("enter")
	g.Until("Replace it?")
	g.Press("ctrl+s")
	g.Until("Exported to q.json")
	level, _, err := levels.Read(bytes.NewReader(folder.read("q.json")), levels.ReadOptions{})
	if err != nil || !slices.Equal(level.Moves, []engine.Move{"1-3"}) {
		t.Errorf("read back moves %v, error %v", level.Moves, err)
	}
}

func TestExportWithoutFilesGoesToScreenAndClipboard(t *testing.T) {
	g := screentest.Start(t, playing(t))
	g.Press("1", "3", "ctrl+x")
	g.Expect(`"version"`)
	g.Reject("File name")
	awaitCopy(g, func(text string) bool { return strings.Contains(text, `"1-3"`) })
	g.Press("esc")
	g.Expect("moves 1")
}

// slowDisk is progress that arrives late and cannot be saved.
type slowDisk struct {
	local.Memory
	loaded chan struct{}
}

func (d *slowDisk) Loaded() <-chan struct{} { return d.loaded }
func (d *slowDisk) Trouble() error          { return errors.New("the disk is full") }

func TestLateProgressAndNotSaving(t *testing.T) {
	config, disk := playing(t), &slowDisk{loaded: make(chan struct{})}
	config.Progress = disk
	g := screentest.Start(t, config)
	g.Expect("not saving", "the disk is full", "moves 0")
	g.Press("?")
	g.Expect("the disk is full")
	g.Press("esc")

	disk.SaveGame(play.Saved{ID: levels.ID(*config.Start.Level), Log: []engine.Move{"1-3"}, Cursor: 1})
	disk.SetSetting("language", string(i18n.Chinese))
	close(disk.loaded)
	g.Until("步数 1")
}

func TestQuit(t *testing.T) {
	for _, keys := range [][]string{{"ctrl+c"}, {"esc", "q"}, {"?", "q"}, {"ctrl+x", "ctrl+c"}} {
		config := playing(t)
		config.Files = new(files)
		g := screentest.Start(t, config)
		g.Press(keys...)
		g.Await("the game to quit", func() bool { return g.Quit })
	}
}

func TestTheKeysOnTheBottomLineCanBeClicked(t *testing.T) {
	g := screentest.Start(t, host.Config{})
	g.Click(g.Find("enter open"))
	g.Type("13")
	g.Resize(60, 18)
	g.Click(g.Find("pick, pour")) // several keys, so none
	g.Expect("moves 1")
	g.Click(g.Find("undo"))
	g.Expect("moves 0")
	g.Click(g.Find("? help"))
	g.Expect("Help")
	g.Click(g.Find("esc back"))
	g.Expect("pick, pour")
}
