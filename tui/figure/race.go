package figure

import (
	"puzzlescope/engine/statemap"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/svg"
	"puzzlescope/tui/theme"
)

// Lane is one search of a race.
type Lane struct {
	Name  string
	Frame *timeline.Frame
	// Answer is what it has found, and Best says that nothing is better.
	Answer string
	Best   bool
}

// Race draws each lane's work as bars or, if the level is its own map, on that.
func (s Style) Race(lanes []Lane) []byte {
	most := 0
	for _, lane := range lanes {
		most = max(most, lane.Frame.Stats.Expanded)
	}
	sh := s.sheet(s.Lang.T("tick##count") + " " + widget.Number(most))
	if boards.For(lanes[0].Frame.Level).Ground != nil {
		sh.grounds(lanes)
	} else {
		sh.bars(lanes)
	}
	return sh.file()
}

// heading names a lane, and gives its answer at the other end of a width.
func (s *sheet) heading(lane Lane, name string, x, y, w, size float64) {
	ink := s.mute
	if lane.Best {
		ink = s.good
	}
	s.Text(x, y, fitted(name, size, w*0.52), svg.Left, s.ink, name)
	s.Text(x+w, y, fitted(lane.Answer, size, w*0.46), svg.Right, ink, lane.Answer)
}

func (s *sheet) bars(lanes []Lane) {
	const longest, thick = width - 2*margin - 180, 34.0
	letters := 28.0
	if s.Phone {
		letters = 42
	}
	most := 1
	for _, lane := range lanes {
		most = max(most, lane.Frame.Stats.Expanded, lane.Frame.Stats.Stored)
	}
	kinds := []legendEntry{{s.colours.Layer(statemap.Done, 40), "expanded##race"}, {s.colours.Frontier, "stored##race"}}
	pitch := min((bottom-top)/float64(len(lanes)), 200)
	for i, lane := range lanes {
		y := (top+bottom)/2 + (float64(i)-float64(len(lanes))/2)*pitch + 24
		s.heading(lane, lane.Name, margin, y, width-2*margin, letters)
		for row, count := range []int{lane.Frame.Stats.Expanded, lane.Frame.Stats.Stored} {
			y, length := y+26+float64(row)*(thick+4), max(longest*float64(count)/float64(most), 2)
			s.Rect(margin, y, length, thick, 3, svg.Paint{Fill: svg.Colour(kinds[row].colour)})
			s.Text(margin+length+12, y+thick/2, 0.85*letters, svg.Left, s.ink, widget.Number(count))
		}
	}
	s.legend(kinds...)
}

func (s *sheet) grounds(lanes []Lane) {
	const gap, label = 40.0, 40.0
	look := theme.For(theme.Look{Dark: s.Dark, Depth: theme.TrueColour, Lang: s.Lang})
	w, h := (width-2*margin-gap)/2, (height-top)/float64((len(lanes)+1)/2)
	for i, lane := range lanes {
		x, y, f := margin+float64(i%2)*(w+gap), top-12+float64(i/2)*h, lane.Frame
		picture := boards.For(f.Level).Ground.Figure(look, board.Painting{Frame: f, Score: route.NoScore, NoPath: true})
		tall := min(h-label-12, w*picture.H/picture.W)
		y += (h - label - tall) / 2
		s.heading(lane, lane.Name+" · "+s.Lang.T("expanded##total")+" "+widget.Number(f.Stats.Expanded), x, y+label/2-4, w, 22)
		s.Place(picture, x+w/2, y+label+tall/2, w, tall)
	}
}
