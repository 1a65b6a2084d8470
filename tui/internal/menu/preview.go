package menu

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/play"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// preview is what stands beside the list: a board with a caption, or some text.
type preview struct {
	title, note string
	level       levels.Level // with the moves of its saved game
	picture     board.Picture
	caption     string
	// beside is a board of another game to show too, if there is room.
	beside  engine.Position
	text    string
	command string       // to type in a shell
	screen  route.Screen // that the text is about
}

func (s *model) levelPreview(level levels.Level, id string) preview {
	t, progress := s.env.Theme, s.env.Host.Progress
	p := preview{title: playfield.FullTitle(t, level), level: level, picture: playfield.Picture(level, level.Start, nil)}
	facts := []string{puzzles.For(level.Start).Summary(t.Lang, level.Start)}
	if par, ok := level.Par[level.Start.Rule()]; ok {
		facts = append(facts, fmt.Sprint(t.T("par"), " ", par))
	}
	if best, solved := progress.Best(id); solved {
		p.note, facts = widget.Stars(t, best.Stars), append(facts, t.T("best %d", best.Moves))
	}
	if saved, _ := progress.Game(id); saved.Begun() {
		game := play.Open(progress, level, t.Lang)
		p.level, p.picture.Position, p.picture.Seen = game.Level, game.Position(), game.Frames
		facts = append(facts, t.T("%d made so far", len(p.level.Moves)))
	}
	p.caption = strings.Join(facts, " "+t.Dot+" ")
	return p
}

func (p preview) draw(t *theme.Theme, size screen.Size) string {
	panel := widget.Panel{Title: p.title, Note: p.note}
	room := panel.Inner(size)
	if p.level.Start == nil {
		text := widget.Wrap(p.text, min(room.W, 40))
		if p.command != "" {
			text += "\n\n" + t.Accent.Render(ansi.Hardwrap(p.command, room.W, true))
		}
		art := screen.Size{W: min(room.W, 40), H: min(room.H-widget.Measure(text).H-1, 10)}
		if picture := emblem(t, p.screen, art); art.Holds(widget.Measure(picture)) && picture != "" {
			text = widget.Centre(picture, screen.Size{W: art.W, H: widget.Measure(picture).H}) + "\n\n" + text
		}
		return panel.Draw(t, widget.Centre(text, room), size)
	}
	if ansi.StringWidth(p.caption) > room.W {
		p.caption = strings.Replace(p.caption, " "+t.Dot+" ", "\n", 1)
	}
	caption := strings.Split(widget.Wrap(p.caption, room.W), "\n")
	caption = caption[:min(len(caption), room.H/3)]
	room.H -= len(caption)

	text := p.boards(t, room)
	for _, line := range caption {
		text += "\n" + widget.Centre(t.Muted.Render(line), screen.Size{W: room.W, H: 1})
	}
	return panel.Draw(t, text, size)
}

func (p preview) boards(t *theme.Theme, room screen.Size) string {
	half := screen.Size{W: room.W / 2, H: min(room.H-1, room.W/4+4)}
	if p.beside == nil || half.W < 12 || half.H < 6 {
		return widget.Preview(t, p.picture, room)
	}
	named := func(pic board.Picture) string {
		name := t.Strong.Render(t.T(puzzles.KindOf(pic.Position).Title))
		return widget.Picture(t, pic, half) + "\n" + widget.Centre(name, screen.Size{W: half.W, H: 1})
	}
	return widget.Centre(widget.Beside(named(p.picture), named(board.Picture{Position: p.beside, Bare: true})), room)
}
