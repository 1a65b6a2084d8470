package play

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/i18n"
	"puzzlescope/levels/catalog"
	"puzzlescope/levels/play"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// featOf weighs a win by the length of the level and by how it was played.
// shortest is the least number of moves known, or 0.
func featOf(r play.Result, shortest int) board.Feat {
	if shortest == 0 {
		shortest = r.Moves / 2 // wandering must not pass for a long level
	}
	switch unaided := r.Hints == 0 && r.Extras == 0; {
	case shortest >= 30 && r.Stars == 3, shortest >= 60 && unaided:
		return board.Triumph
	case shortest >= 12 && 2*r.Hints < shortest:
		return board.Cheer
	}
	return board.Nod
}

// celebrate starts the show for a win. A card that would cover the board waits for it.
func (s *model) celebrate() {
	feat := featOf(s.game.Result(), s.game.Par.Moves)
	s.stage.Celebrate(feat)
	s.stage.CardWaits = s.layout().Side.W == 0
	if s.stage.CardWaits {
		s.stage.Card.Start(feat.Length() / 2)
	} else {
		s.stage.Card.Start(feat.Length())
	}
}

// card is what the win card says, as grandly as the feat deserves and room allows.
func (s scene) card(t *theme.Theme, room screen.Size) []string {
	var figures []string
	row := func(label i18n.Msg, value string) {
		figures = append(figures, widget.Spread(t.Muted.Render(t.T(label)), value, room.W))
	}
	row(s.unit(), s.againstPar(t))
	row("hints used", strconv.Itoa(s.Hints))
	if s.Extras > 0 {
		row(puzzles.For(s.Level.Start).ExtraName, strconv.Itoa(s.Extras))
	}
	if s.streak > 0 {
		figures = append(figures, t.Gold.Render(catalog.StreakText(t.Lang, s.streak)))
	}
	if len(s.buttons) > 0 {
		figures = append(figures, "")
	}

	feat := featOf(s.Result(), s.Par.Moves)
	for feat > board.Nod && len(s.heading(t, feat, room.W))+len(figures) > room.H {
		feat--
	}
	return append(s.heading(t, feat, room.W), figures...)
}

// heading is the top of the card: the title, the stars that have arrived, and any honour.
func (s scene) heading(t *theme.Theme, feat board.Feat, width int) []string {
	title, arrived := t.Title.Render(t.T("Solved")), min(s.Result().Stars, int(3*s.cardClock.Phase(0.15, 0.75)))
	honour := ""
	if s.cardClock.Phase(0, 0.9) == 1 {
		honour = t.Good.Render(s.Honour(t.Lang))
	}
	if feat == board.Nod {
		return []string{widget.Spread(title, widget.Stars(t, arrived), width), honour}
	}
	lines := []string{title}
	if feat == board.Triumph {
		lines = banner(t)
	}
	lines = slices.Concat(lines, largeStars(t, arrived), []string{"", honour, ""})
	for i, line := range lines {
		lines[i] = widget.Spaces((width-ansi.StringWidth(line))/2) + line
	}
	return lines
}

// banner is a triumph's title, in letters as large as the narrowest card holds.
// It ends with some space.
func banner(t *theme.Theme) []string {
	var art []string
	switch {
	case t.ASCII && t.Lang == i18n.Chinese:
		art = []string{"* * * 过 关 * * *", ""}
	case t.ASCII:
		art = []string{"* * B R A V O * *", ""}
	case t.Lang == i18n.Chinese:
		art = []string{
			"▀▄ ▄▄▄▄█▄    ▀▄ ▄▀  ",
			"▄▄  ▄  █    ▀▀▀█▀▀▀ ",
			" █   ▀ █   ▀▀▀▀█▀▀▀▀",
			" █    ▀▀     ▄▀ ▀▄  ",
			"▀ ▀▀▀▀▀▀▀  ▀▀     ▀▀",
		}
	default:
		art = []string{
			"█▀▄ █▀▄ ▄▀▄ █ █ ▄▀▄",
			"█▀▄ █▀▄ █▀█ █ █ █ █",
			"▀▀  ▀ ▀ ▀ ▀  ▀   ▀ ",
		}
	}
	return strings.Split(t.Title.Render(strings.Join(art, "\n")), "\n")
}

// largeStars draws n stars out of three. The others are faint, or small and hollow
// where there is no colour to tell them by.
func largeStars(t *theme.Theme, n int) []string {
	star := []string{"  ▟▙  ", "▀████▀", " ▟▀▀▙ "}
	if t.ASCII {
		star = []string{`__/\__`, `\    /`, `/_/\_\`}
	}
	// Gold that is dark enough for text on a light background is brown in a large shape.
	gold := t.Gold.Foreground(t.Shade(canvas.Hue(0xe8a50c, 214, 3), canvas.Hue(0xf7c948, 221, 11)))
	lines := make([]string, len(star))
	for y := range lines {
		missed := widget.Spaces(6)
		switch {
		case t.Depth != theme.NoColour:
			missed = t.Faint.Render(star[y])
		case y == 1:
			missed = "  " + t.NoStar + "   "
		}
		lines[y] = strings.Join(append(slices.Repeat([]string{gold.Render(star[y])}, n), slices.Repeat([]string{missed}, 3-n)...), " ")
	}
	return lines
}

// againstPar is the count of moves, and the par.
func (s scene) againstPar(t *theme.Theme) string {
	return t.Strong.Render(strconv.Itoa(s.Count)) + t.Muted.Render("  "+t.T("par")+" ") + parText(t, s.Par)
}

func parText(t *theme.Theme, par play.Par) string {
	switch {
	case par.State == play.Proven:
		return strconv.Itoa(par.Moves)
	case par.State == play.AtMost && t.ASCII: // no one character there means "at most"
		return "<=" + strconv.Itoa(par.Moves)
	case par.State == play.AtMost:
		return "≤" + strconv.Itoa(par.Moves)
	case par.State == play.Unknown:
		return "?"
	case par.State == play.Unsolvable:
		return t.T("none##par")
	}
	return t.Ellipsis
}
