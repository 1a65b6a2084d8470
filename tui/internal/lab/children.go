package lab

import "puzzlescope/tui/internal/screen"

// childrenView is the node view with nothing but the node and its children.
type childrenView struct{ nodeView }

func (childrenView) draw(p painter, room screen.Size) (body, status string) {
	return p.family(room), ""
}
