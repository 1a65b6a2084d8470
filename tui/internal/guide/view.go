package guide

import (
	"cmp"
	"strings"

	"puzzlescope/levels/guide"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// The card that says what to do stands beside the board or under it.
const (
	sideWidth     = 30
	wideSideWidth = 50 // holds the larger figures
	footHeight    = 6
	margin        = 1
)

// layout divides the body. It depends only on the level, so the board never jumps.
type layout struct {
	board, card screen.Size
	corner      board.Point // of the card
	beside      bool
}

// layout puts the card where it leaves the larger tubes.
func (s *model) layout() layout {
	body, side := s.env.Size, sideWidth
	if body.Holds(screen.Size{W: 150, H: 28}) {
		side = wideSideWidth
	}
	under := layout{
		board: screen.Size{W: body.W, H: body.H - footHeight}, card: screen.Size{W: body.W - 2*margin, H: footHeight},
		corner: board.Point{X: margin, Y: body.H - footHeight},
	}
	beside := layout{
		board: screen.Size{W: body.W - side - 2*margin, H: body.H}, card: screen.Size{W: side, H: body.H - margin},
		corner: board.Point{X: body.W - side - margin, Y: margin}, beside: true,
	}
	p := s.guide.Position()
	if p == nil || body.H < 18 {
		return under
	}
	view := boards.For(p)
	inRows := s.guide.InRows() // the phone's rows need the height
	if scale := view.Scale(p, beside.board); scale > 0 && (inRows || 3*scale >= 2*view.Scale(p, under.board)) {
		return beside
	}
	return under
}

func (s *model) MinSize() screen.Size {
	least := screen.Size{W: 46, H: 13}
	if p := s.guide.Position(); p != nil && !s.phone.showing {
		l := s.layout()
		need := boards.For(p).MinSize(p, l.board)
		if !l.board.Holds(need) {
			return screen.Size{W: max(least.W, need.W), H: max(least.H, need.H+footHeight)}
		}
	}
	return least
}

func (s *model) View() screen.Page {
	t, l, c := s.env.Theme, s.layout(), s.guide.Card()
	page, p := screen.Page{Title: t.T("Guide")}, s.guide.Position()
	if s.phone.showing {
		page.Body = s.code()
		return page
	}
	var drawn string
	switch s.guide.Step() {
	case guide.Inviting:
		page.Body = s.invitation(c)
		return page
	case guide.Checking:
		drawn = boards.For(p).Still(t, board.Picture{Position: p}, l.board)
		page.Info = t.Muted.Render(puzzles.For(p).Summary(t.Lang, p))
	default:
		level, _ := s.guide.Level()
		drawn = s.stage.Draw(t, l.board)
		page.Title += " " + t.Dot + " " + cmp.Or(level.Name, t.T("your phone level"))
		page.Info, page.Status = t.Muted.Render(t.T("%d made so far", len(level.Moves))), s.status(c)
		if c.Unseen > 0 {
			page.Info = widget.Facts(t, t.Muted.Render(t.T("%d unseen", c.Unseen)), page.Info)
		}
	}
	card := widget.Fit(strings.Join(s.card(c, l), "\n"), l.card)
	page.Body = widget.Overlay(widget.Fit(drawn, s.env.Size), card, l.corner.X, l.corner.Y)
	return page
}

func (s *model) status(c guide.Card) string {
	t := s.env.Theme
	switch text, refused := s.stage.Status(t.Lang); {
	case refused:
		return t.Warn.Render(text)
	case text == "" && len(c.Pours) > 0:
		return t.T("Pour %s.", puzzles.Tell(c.Pours[0].Before, c.Pours[0].Move))
	default:
		return text
	}
}

// invitation lists the ways to bring a level, beside the one that could be carried on.
func (s *model) invitation(c guide.Card) string {
	const keyWidth, textWidth, previewWidth = 8, 45, 30
	t, body := s.env.Theme, s.env.Size
	var ways [][2]string
	if s.env.Host.Phones != nil {
		ways = append(ways, [2]string{keymap.Phone.String(), t.T("Scan a code, and send a screenshot from your phone.")})
	}
	if s.env.Host.Files != nil {
		ways = append(ways, [2]string{t.T("drop##way"), t.T("Drop a screenshot on this window, or paste its path.")})
	}
	ways = append(ways, [2]string{t.T("paste##way"), t.T("Paste the level as text or as an ID.")}, [2]string{keymap.Edit.String(), t.T("Type the level in.")})
	if len(s.kept) > 0 {
		ways = append(ways, [2]string{"enter", t.T("Carry on where you were.")})
	}
	width, gap := min(body.W-2*margin, textWidth), "\n"
	if body.H >= 20 {
		gap = "\n\n"
	}
	parts := []string{t.Title.Render(c.Heading.Text.In(t.Lang))}
	for _, way := range ways {
		parts = append(parts, widget.Beside(t.Accent.Render(widget.Pad(way[0], keyWidth)), widget.Wrap(way[1], width-keyWidth)))
	}
	parts = append(parts, strings.Join(widget.Inked(&t.Muted, c.Text[0].In(t.Lang), width), "\n"))
	text := strings.Join(parts, gap)
	if len(s.kept) == 0 || body.W < textWidth+previewWidth+4 {
		return widget.Centre(text, body)
	}
	level := s.kept[s.offered].Level()
	panel := widget.Panel{Title: cmp.Or(level.Name, t.T("Where you were")), Note: t.Muted.Render(t.T("%d made so far", len(level.Moves)))}
	size := screen.Size{W: min(body.W-textWidth-4, 2*previewWidth), H: min(body.H, 22)}
	preview := panel.Draw(t, widget.Preview(t, board.Picture{Position: level.Position()}, panel.Inner(size)), size)
	return widget.Centre(widget.Beside(widget.Centre(text, screen.Size{W: textWidth + 2, H: size.H}), preview), body)
}
