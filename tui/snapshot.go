package tui

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/course"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// copyID copies the ID of the position as it stands. It is also shown, because
// many terminals ignore the request to copy and none says so.
func (m *model) copyID(level levels.Level) tea.Cmd {
	level.Start, level.Moves = level.Position(), nil
	id := levels.ID(level)
	if ansi.StringWidth(m.session.T("Copied: %s", id)) > m.session.Size.W-2 {
		return m.show("Board ID", id)
	}
	m.session.Say(notice.Good, "Copied: %s", id)
	return tea.SetClipboard(id)
}

func (m *model) exportLevel(level levels.Level) tea.Cmd {
	name := string(level.Start.Game()) + time.Now().Format("-20060102-150405") + ".json"
	export := func() tea.Cmd { return m.export(screen.Export{Name: name, Data: levels.JSON(level)}) }
	if level.Hidden && m.session.Host.Files == nil { // every layer is about to be on screen
		return m.look(level, false, export)
	}
	return export()
}

func (m *model) export(file screen.Export) tea.Cmd {
	if m.session.Host.Files == nil {
		return m.show("Export", string(file.Data))
	}
	name := widget.NewInput(1024)
	name.SetValue(file.Name)
	if file.Head != nil {
		name.SetValue(cmp.Or(m.session.Host.Progress.Setting(appendSetting), file.Name))
	}
	m.dialog = &saveDialog{session: m.session, data: file.Data, head: file.Head, name: name}
	return nil
}

// show copies text and puts it on screen.
func (m *model) show(title i18n.Msg, text string) tea.Cmd {
	m.dialog = &textDialog{session: m.session, title: title, text: strings.TrimSpace(text)}
	return tea.SetClipboard(text)
}

// textDialog shows text for the player to select. It has no border or margin,
// which would be selected too.
type textDialog struct {
	session *screen.Session
	title   i18n.Msg
	text    string
	pager   pager
}

func (d *textDialog) typing() bool        { return false }
func (d *textDialog) keys() []key.Binding { return d.pager.keys() }

func (d *textDialog) update(msg tea.Msg) (tea.Cmd, bool) {
	d.pager.update(msg)
	press, ok := msg.(tea.KeyPressMsg)
	return nil, ok && press.String() == "enter"
}

func (d *textDialog) draw(screen.Page) screen.Page {
	t, size := d.session.Theme, d.session.Size
	body := d.pager.draw(ansi.Hardwrap(d.text, size.W, true), screen.Size{W: size.W, H: size.H - 2})
	return screen.Page{
		Title:  t.T(d.title),
		Info:   d.pager.note(t),
		Body:   "\n" + body,
		Status: t.Good.Render(t.T("Copied, if your terminal allows it. If not, select the text.")),
	}
}

// saveDialog asks for a file's name, and asks again before replacing one.
type saveDialog struct {
	session *screen.Session
	data    []byte
	head    []byte // as in [screen.Export]
	name    textinput.Model
	writing bool
	exists  bool
	err     error
}

// written is the end of a saveDialog's write.
type written struct {
	dialog *saveDialog
	path   string
	err    error
}

func (w written) notice() notice.Notice {
	if w.err != nil {
		return notice.Say(notice.Bad, "Could not save: %v", w.err)
	}
	if w.dialog.head != nil {
		return notice.Say(notice.Good, "Added a slide to %s", w.path)
	}
	return notice.Say(notice.Good, "Exported to %s", w.path)
}

func (d *saveDialog) typing() bool { return true }

func (d *saveDialog) keys() []key.Binding {
	if d.exists {
		return []key.Binding{screen.BindAs(keymap.Save, "replace it"), screen.Key("enter", "choose another name")}
	}
	return []key.Binding{screen.Key("enter", "save")}
}

func (d *saveDialog) update(msg tea.Msg) (cmd tea.Cmd, done bool) {
	if end, ok := msg.(written); ok && end.dialog == d {
		d.writing = false
		if end.err == nil {
			d.session.Notice = end.notice()
		} else if errors.Is(end.err, fs.ErrExist) {
			d.exists = true
		} else {
			d.err = end.err
		}
		return nil, end.err == nil
	}
	press, pressed := msg.(tea.KeyPressMsg)
	switch {
	case d.writing || !isInput(msg):
	case d.exists:
		d.exists = !pressed
		if keymap.Save.Is(press) {
			cmd = d.write(true)
		}
	case pressed && press.String() == "enter":
		cmd = d.write(false)
	default:
		d.name, cmd = d.name.Update(msg)
	}
	return cmd, false
}

func (d *saveDialog) write(overwrite bool) tea.Cmd {
	name, files := strings.TrimSpace(d.name.Value()), d.session.Host.Files
	if name == "" {
		return nil
	}
	d.writing, d.err = true, nil
	if d.head != nil {
		d.session.Host.Progress.SetSetting(appendSetting, name)
	}
	return func() tea.Msg {
		data, err := d.contents(files, name)
		if err != nil {
			return written{d, name, err}
		}
		path, err := files.Write(name, data, overwrite || d.head != nil)
		return written{d, path, err}
	}
}

// appendSetting keeps the name of the file that was last added to.
const appendSetting = "lesson file"

// contents is what the file is to hold. Adding to one writes it anew, so a failure
// leaves it as it was.
func (d *saveDialog) contents(files host.Files, name string) ([]byte, error) {
	if d.head == nil {
		return d.data, nil
	}
	file, err := files.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return slices.Concat(d.head, d.data), nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	old, err := io.ReadAll(io.LimitReader(file, course.MaxBytes+1))
	if err == nil && (len(old) > course.MaxBytes || !utf8.Valid(old)) {
		err = i18n.Errorf("that is not a lesson file in UTF-8")
	}
	return slices.Concat(old, d.data), err
}

func (d *saveDialog) draw(page screen.Page) screen.Page {
	t := d.session.Theme
	return popUp(t, page, d.session.Size, t.T("Export"), func(width int) string {
		text := t.Muted.Render(t.T("File name")) + "\n" + widget.Input(t, d.name, width)
		if d.exists {
			text += "\n\n" + t.Warn.Render(widget.Wrap(t.T("That file exists. Replace it? (y/n)"), width))
		} else if d.err != nil {
			text += "\n\n" + t.Bad.Render(widget.Wrap(t.T("Could not save: %v", d.err), width))
		}
		return text
	})
}
