package board

import (
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels/route"
	"puzzlescope/tui/svg"
	"puzzlescope/tui/theme"
)

// Ground is a board that is its own map, since each state stands at one of its sites. A
// search is painted on it, and not on a layout of the states.
type Ground interface {
	// Paint draws centred in exactly a room. The legend names the colours, the most needed first.
	Paint(th *theme.Theme, s Painting, room Size) (picture string, legend []string)
	// Figure is Paint for a slide, in a theme of true colours.
	Figure(th *theme.Theme, s Painting) svg.Drawing
}

// MostScored is the most sites that a figure writes scores on.
const MostScored = 1500

// Painting is a search to paint on its level.
type Painting struct {
	// Frame has [timeline.SitesPart], or else the level is drawn bare.
	Frame *timeline.Frame
	Score route.Score
	// NoPath leaves out the way to the node, unless that is a solution.
	NoPath bool
	// Zoom counts the steps closer than the whole, round the site that is the Centre.
	Zoom, Centre int
}

// Field is a [Ground] of cells, which can be looked at closely and drawn on. Any other
// ground has few sites, and they have names.
type Field interface {
	Ground
	// Closest is the greatest zoom in a room.
	Closest(p engine.Position, room Size) int
	// Pan returns the centre that lies some way across and down.
	Pan(s Painting, room Size, by Point) int
	// SiteAt returns the site that is drawn at a point.
	SiteAt(th *theme.Theme, s Painting, room Size, at Point) (site int, ok bool)
	// Stroke begins a change at a site, by what is there. Each call of its result carries the
	// stroke on to a site, and returns the level as it then is.
	Stroke(p engine.Position, site int, button tea.MouseButton) func(to int) engine.Position
}

// Tracer is a [Table] that draws the way so far. The slice is never changed.
type Tracer interface{ Trace(way []engine.Position) }
