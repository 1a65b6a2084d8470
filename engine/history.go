package engine

import "fmt"

// Restart stands for a return to the start in a history's log.
const Restart Move = "restart"

// History is a game in progress, with unlimited undo and redo. A restart is an
// entry like any move, so it can be undone too.
type History struct {
	log    []Move
	frames []Position // frames[i] is the position before log[i]
	cursor int        // log[cursor:] has been undone
}

// NewHistory begins a game.
func NewHistory(start Position) *History {
	return &History{frames: []Position{start}}
}

// ResumeHistory rebuilds a history from what [History.Log] returned.
func ResumeHistory(start Position, log []Move, cursor int) (*History, error) {
	if cursor < 0 || cursor > len(log) {
		return nil, fmt.Errorf("cursor %d is outside a log of %d moves", cursor, len(log))
	}
	h := NewHistory(start)
	for i, move := range log {
		next := start
		if move != Restart {
			var err error
			next, err = h.Position().Apply(move)
			if err != nil {
				return nil, numbered(err, i+1)
			}
		}
		h.push(move, next)
	}
	h.cursor = cursor
	return h, nil
}

// Start returns the position that the game began from.
func (h *History) Start() Position { return h.frames[0] }

// Position returns the current position.
func (h *History) Position() Position { return h.frames[h.cursor] }

// Play makes a move and forgets whatever could have been redone. A move that
// the rule counts as one with the last is joined to it, and undone with it.
func (h *History) Play(move Move) error {
	next, err := h.Position().Apply(move)
	if err != nil {
		return err
	}
	if h.underway() {
		if joined, ok := next.Join(h.log[h.cursor-1], move); ok {
			h.cursor--
			move = joined
		}
	}
	h.log, h.frames = h.log[:h.cursor], h.frames[:h.cursor+1]
	if move != "" {
		h.push(move, next)
	}
	return nil
}

// Restart returns to the start. It reports false if no move has been made.
func (h *History) Restart() bool {
	if !h.underway() {
		return false
	}
	h.push(Restart, h.Start())
	return true
}

// Undo takes back a move or a restart, and reports whether there was one.
func (h *History) Undo() bool {
	if h.cursor == 0 {
		return false
	}
	h.cursor--
	return true
}

// Redo repeats what was last undone, and reports whether there was anything.
func (h *History) Redo() bool {
	if h.cursor == len(h.log) {
		return false
	}
	h.cursor++
	return true
}

// Moves returns the moves that lead from the start to the current position:
// those since the last restart.
func (h *History) Moves() []Move {
	return append([]Move{}, h.log[h.attempt():h.cursor]...)
}

// Positions returns the start and the position after each of [History.Moves].
func (h *History) Positions() []Position {
	return append([]Position{}, h.frames[h.attempt():h.cursor+1]...)
}

// Log returns every entry, restarts and undone moves included, and how many of
// them are in effect.
func (h *History) Log() (log []Move, cursor int) {
	return append([]Move{}, h.log...), h.cursor
}

// attempt returns the index in the log at which the current attempt begins.
func (h *History) attempt() int {
	i := h.cursor
	for i > 0 && h.log[i-1] != Restart {
		i--
	}
	return i
}

func (h *History) underway() bool { return h.cursor > 0 && h.log[h.cursor-1] != Restart }

func (h *History) push(move Move, next Position) {
	h.log = append(h.log[:h.cursor], move)
	h.frames = append(h.frames[:h.cursor+1], next)
	h.cursor++
}
