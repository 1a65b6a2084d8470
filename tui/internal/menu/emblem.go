package menu

import (
	"context"
	"strings"
	"sync"
	"time"

	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/internal/mapview"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/theme"
)

// The sizes of the logo's tiles, without the gaps between them.
var smallTile, largeTile = screen.Size{W: 3, H: 1}, screen.Size{W: 7, H: 3}

func logoSize(tile screen.Size) screen.Size {
	return screen.Size{W: 2 + 6*(tile.W+1), H: 1 + 2*(tile.H+1)}
}

// logoFits reports whether a column holds the logo over so many rows.
func logoFits(tile, column screen.Size, rows int) bool {
	column.H -= rows
	return column.Holds(logoSize(tile))
}

// logo spells the name as a sliding puzzle with its gap, in the colours of the liquids.
func logo(t *theme.Theme, tile screen.Size) string {
	hue := canvas.Hue
	colours := [...]theme.Colour{
		hue(0xe03c42, 167, 1), hue(0xf88a26, 208, 3), hue(0xf7d633, 221, 11), hue(0x26994a, 35, 2), hue(0x3470e8, 26, 12), hue(0x8c45cc, 97, 5),
	}
	c := canvas.New(logoSize(tile).W, logoSize(tile).H)
	for row, word := range [...]string{"PUZZLE", "SCOPE"} {
		for i, letter := range word {
			x, y, colour := 2+(tile.W+1)*i, 1+(tile.H+1)*row, canvas.Pick(t, colours[(i+3*row)%len(colours)])
			face := canvas.Style{FG: colour.Ink(), BG: colour, Bold: true, Reverse: colour == 0}
			c.Fill(canvas.Rect{X: x, Y: y, W: tile.W, H: tile.H}, ' ', face)
			c.Set(x+tile.W/2, y+tile.H/2, letter, face)
			if board.Solid(t) { // a darker lip, which leaves half a line between the rows
				c.Fill(canvas.Rect{X: x, Y: y + tile.H, W: tile.W, H: 1}, '▀', canvas.Style{FG: colour.Darker(35)})
			}
		}
	}
	return c.String()
}

// sampleWave is a small map with BFS halfway across it.
var sampleWave = sync.OnceValue(func() mapview.View {
	level, _ := levels.Builtin("water-12")
	// Neither can fail: the options are valid, and there is no limit to meet.
	m, _ := statemap.Build(context.Background(), level.Start, engine.Options{})
	line, _ := timeline.New(level.Start, engine.Options{Algorithm: engine.BFS})
	halfway := timeline.At(timeline.Place{Stride: timeline.ByLayer, N: m.Layers / 2})
	frame, _ := line.Seek(context.Background(), halfway, timeline.Detail{Part: timeline.MapPart, Map: m}, time.Minute, 0)
	return mapview.View{Map: m, Coverage: frame.Coverage, Bare: true, NoPath: true}
})

// sampleGround is uniform-cost search on its way round costly ground.
var sampleGround = sync.OnceValue(func() *timeline.Frame {
	level, _ := levels.Builtin("maze-marsh")
	line, _ := timeline.New(level.Start, engine.Options{Algorithm: engine.UCS})
	frame, _ := line.Seek(context.Background(), timeline.At(timeline.Place{Stride: timeline.ByLayer, N: 19}), timeline.Detail{Part: timeline.SitesPart}, time.Minute, 0)
	return frame
})

// emblem is a small picture for an entry that has no level to preview.
func emblem(t *theme.Theme, about route.Screen, room screen.Size) string {
	var lines []string
	bar := func(ink theme.Ink, done, queued int) string {
		return ink.Render(strings.Repeat("━", done)) + t.Faint.Render(strings.Repeat("─", queued))
	}
	switch about := about.(type) {
	case route.Lesson:
		path, rest := t.Accent.Render, t.Faint.Render
		lines = []string{
			path("          ●"),
			rest("    ┌─────") + path("┴─────┐"),
			rest("    ○") + path("           ●"),
			rest("┌───┼───┐   ") + path("┌───┴") + rest("───┐"),
			rest("○   ○   ○   ") + t.Gold.Render(t.Star) + rest("       ○"),
		}
	case route.Lab:
		if about.Moment.Score == onGround.Score {
			picture, _ := boards.For(sampleGround().Level).Ground.Paint(t, board.Painting{Frame: sampleGround(), Score: route.NoScore, NoPath: true}, room)
			return picture
		}
		if about.Moment.View == route.MapView {
			return sampleWave().Draw(t, room)
		}
		for _, layer := range [][2]int{{1, 0}, {4, 0}, {9, 0}, {16, 0}, {8, 13}, {0, 6}} {
			lines = append(lines, t.Accent.Render(strings.Repeat(t.Full, layer[0]))+t.Faint.Render(strings.Repeat(t.Empty, layer[1])))
		}
	case route.Race:
		lines = []string{"BFS  " + bar(t.Accent, 5, 11), "", "A*   " + bar(t.Good, 16, 0) + " " + t.Gold.Render(t.Star), "", "IDA* " + bar(t.Accent, 10, 6)}
	default:
		return playfield.Samples(t, room)
	}
	return strings.Join(lines, "\n")
}
