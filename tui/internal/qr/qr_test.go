package qr

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	decoder "github.com/piglig/go-qr"

	"puzzlescope/i18n"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// photograph paints a frame's backgrounds and half blocks as a terminal would.
func photograph(t *theme.Theme, frame string, size widget.Size) image.Image {
	const half = 6 // pixels
	cells := uv.NewScreenBuffer(size.W, size.H)
	uv.NewStyledString(t.Plain(frame)).Draw(cells, cells.Bounds())
	picture := image.NewRGBA(image.Rect(0, 0, half*size.W, 2*half*size.H))
	for y := range 2 * size.H {
		for x := range size.W {
			cell := cells.CellAt(x, y/2)
			ink, paper := theme.Paper(t.Dark)
			if cell.Style.Fg != nil {
				ink = cell.Style.Fg
			}
			if cell.Style.Bg != nil {
				paper = cell.Style.Bg
			}
			var shade color.Color = paper
			if inked, reversed := cell.Content == []string{"▀", "▄"}[y%2], cell.Style.Attrs&uv.AttrReverse != 0; inked != reversed {
				shade = ink
			}
			draw.Draw(picture, image.Rect(x*half, y*half, (x+1)*half, (y+1)*half), image.NewUniform(shade), image.Point{}, draw.Src)
		}
	}
	return picture
}

const usual = "http://192.168.100.200:54321/k7qm2xhd9c4vwp3e"

func TestTheDrawnCodeDecodes(t *testing.T) {
	longest := "https://" + strings.Repeat("a", 81) + "/k7qm2xhd9c4vwp3e"
	for _, c := range []struct {
		address string
		room    widget.Size
		ascii   bool
	}{
		{usual, widget.Size{W: 80, H: 21}, false}, {longest, widget.Size{W: 80, H: 21}, false},
		{usual, widget.Size{W: 46, H: 21}, false}, {usual, widget.Size{W: 160, H: 42}, false}, {usual, widget.Size{W: 120, H: 36}, true},
	} {
		for depth := theme.NoColour; depth <= theme.TrueColour; depth++ {
			for dark, lang := range map[bool]i18n.Lang{true: i18n.English, false: i18n.Chinese} {
				th := theme.For(theme.Look{Dark: dark, Depth: depth, ASCII: c.ascii, Lang: lang})
				frame := Invitation(th, c.room, c.address, "Heading", "Some words.")
				got, err := decoder.Decode(photograph(th, frame, c.room))
				if got != c.address || !c.room.Holds(widget.Measure(frame)) {
					t.Errorf("%+v in %v: read %q, %v\n%s", th.Look, c.room, got, err, frame)
				}
			}
		}
	}
}

func TestTheCodeGrowsWithTheWindowAndIsNeverCut(t *testing.T) {
	th := theme.For(theme.Look{Depth: theme.TrueColour})
	if size := widget.Measure(Draw(th, usual, widget.Size{W: 200, H: 50})); size.W < 3*29 {
		t.Errorf("a projector gets only %v", size)
	}
	text := ansi.Strip(Invitation(th, widget.Size{W: 60, H: 15}, usual, "Heading", "Some words."))
	if strings.Contains(text, "▀") || !strings.Contains(text, usual) || !strings.Contains(text, "larger window") {
		t.Error(text)
	}
}
