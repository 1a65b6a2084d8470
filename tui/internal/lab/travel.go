package lab

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
)

const (
	// turnTime is how long a seek works before it shows how far it has come, and gives
	// its turn in the budget back.
	turnTime = 120 * time.Millisecond
	// shortSeek is the number of turns for which keys wait. After that they interrupt.
	shortSeek = 8
)

// travel is the part of a [Lab] that moves it through its search.
type travel struct {
	target timeline.Target
	seek   screen.Job[leg]
	turns  int // how many the seek has had
	// A step counts from the frame shown, so keys must wait for a short seek.
	typedAhead screen.TypeAhead
	playback   *screen.Playback
}

// leg is what one turn of a seek achieved.
type leg struct {
	frame *timeline.Frame
	over  bool
}

// jump is a move that the user asked for, which ends a run and clears an answer.
func (l *Lab) jump(place timeline.Place) tea.Cmd {
	l.playback.Pause()
	l.now.quiz.last = nil
	return l.goTo(timeline.At(place))
}

// goTo shows a target: at once if it is near, and otherwise by way of a job.
func (l *Lab) goTo(target timeline.Target) tea.Cmd {
	l.seek.Cancel()
	if target != l.target || l.now.reached == 0 {
		l.turns = 0
	}
	l.target = target
	if frame := l.timeline.Try(target, l.now.detail()); frame != nil {
		return l.arrive(frame)
	}
	return l.carryOn()
}

func (l *Lab) carryOn() tea.Cmd {
	line, target, detail := l.timeline, l.target, l.now.detail()
	return l.seek.Start(l.env, func(w *screen.Work) (leg, error) {
		frame, over := line.Seek(w.Ctx, target, detail, turnTime, w.Keep())
		if frame == nil {
			return leg{}, w.Ctx.Err()
		}
		return leg{frame, over}, nil
	})
}

// refresh fetches what the view needs, without moving or disturbing a seek.
func (l *Lab) refresh() tea.Cmd {
	var cmd tea.Cmd
	if l.seek.Running() {
		cmd = l.goTo(l.target)
	} else if l.now.frame.Detail != l.now.detail() {
		cmd = l.goTo(timeline.At(l.now.frame.Here()))
	}
	return tea.Batch(cmd, l.startStudy())
}

func (l *Lab) arrive(frame *timeline.Frame) tea.Cmd {
	l.now.frame, l.now.reached = frame, 0
	ended := frame.Final()
	if l.target.When == timeline.BeforeNode && len(frame.Frontier) < 2 && !ended {
		// With one node waiting there is nothing to ask.
		return l.goTo(timeline.Target{Place: frame.Ahead(timeline.ByEvent, 1), When: timeline.BeforeNode})
	}
	l.now.mark()
	if ended && l.playback.PlayingReel() {
		l.playback.Pause()
	}
	return nil
}

func (l *Lab) updateTravel(msg tea.Msg) tea.Cmd {

	done, cmd := l.seek.Update(msg)
	switch {
	case done == nil:
		return cmd
	case done.Err != nil:
		l.playback.Stop()
		l.env.Say(notice.Bad, "%v", done.Err)
		return nil
	case !done.Value.over:
		// A replay would only flicker, but a search that gains ground is worth seeing.
		l.now.reached = max(done.Value.frame.N, 1)
		if l.now.reached > l.now.frame.N {
			l.now.frame = done.Value.frame
		}
		l.turns++
		cmd = l.carryOn()
	default:
		cmd = l.arrive(done.Value.frame)
	}
	return tea.Batch(cmd, l.typedAhead.Replay(l.press))
}

// keysWait reports whether a seek is under way that should soon be over.
func (l *Lab) keysWait() bool {
	return l.seek.Running() && l.turns < shortSeek && !(l.playback.Playing() && l.turns > 0)
}

// interrupt stops a seek where it is, and reports whether there was one.
func (l *Lab) interrupt() bool {
	l.typedAhead, l.now.reached = nil, 0
	if last := l.now.quiz.last; last != nil && last.answer < 0 {
		l.now.quiz.last = nil
	}
	return l.seek.Cancel()
}

// stepHalf stops where a node's children are shown and where all have their verdicts, which
// lets a class guess in between, and at the events that lie between two nodes.
func (l *Lab) stepHalf(forward bool) tea.Cmd {
	switch frame := l.now.frame; {
	case forward && frame.Pending > 0:
		return l.step(timeline.ByNode, true)
	case !forward && frame.Event.Kind == engine.EventChild:
		return l.jump(frame.Ahead(timeline.ByEvent, -frame.Decided()))
	}
	return l.step(timeline.ByEvent, forward)
}

// step moves one stride. Past a goal it goes on to the path that leads there.
func (l *Lab) step(stride timeline.Stride, forward bool) tea.Cmd {
	switch frame := l.now.frame; {
	case !forward:
		return l.jump(frame.Behind(stride))
	case !l.now.solved():
		return l.jump(frame.Ahead(stride, 1))
	}
	l.now.Predict, l.now.quiz.last = "", nil
	cmd := l.open(route.PathView, 1)
	if l.env.Frames(1) == 0 {
		l.now.Item = 0
		return cmd
	}
	return tea.Batch(cmd, l.trace())
}

// moving reports whether a run or a long seek is under way.
func (l *Lab) moving() bool { return l.playback.Playing() || l.now.reached > 0 }
