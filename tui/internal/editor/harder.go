package editor

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/screen"
)

// rearrangeTime is how long a player may be expected to wait for a harder level.
const rearrangeTime = 20 * time.Second

// rearranger looks for the hardest arrangement of the draft's pieces.
type rearranger struct {
	job   screen.Job[engine.Arrangements]
	asked bool   // by the menu, which cannot return a command
	about string // the text of the document that the job is about
}

// rearrange starts the job if it was asked for, drops it if the draft has changed under
// it, and takes its result.
func (s *model) rearrange(msg tea.Msg) tea.Cmd {
	r := &s.harder
	if r.job.Running() && r.about != s.doc.text() {
		r.job.Cancel()
	}
	if r.asked {
		r.asked, r.about = false, s.doc.text()
		level, err := s.doc.level()
		if err != nil {
			s.env.Say(notice.Warn, "%v", err)
			return nil
		}
		return r.job.StartWithin(s.env, rearrangeTime, func(work *screen.Work) (engine.Arrangements, error) {
			return engine.Hardest(work.Ctx, level.Start, work.Options(engine.Options{}))
		})
	}
	done, wait := r.job.Update(msg)
	if done == nil {
		return wait
	}
	if done.Err != nil {
		s.env.Say(notice.Warn, "That cannot be done: %v.", done.Err)
		return nil
	}
	s.adopt(done.Value)
	return s.verdict.follow(s.env, s.doc)
}

// adopt takes the arrangement that was found. The result of a search that was cut short
// must be known to beat the draft, which may be far too hard to have a verdict.
func (s *model) adopt(found engine.Arrangements) {
	now := s.verdict.result
	beaten := now.Status == engine.Unsolvable || now.Status == engine.Solved && found.Length > len(now.Moves)
	noHarder := found.Hardest == nil || !beaten && (!found.Complete || now.Status == engine.Solved && now.Optimal)
	switch {
	case found.Hardest == nil && found.Complete:
		s.env.Say(notice.Warn, "No arrangement of these pieces can be solved.")
	case noHarder && found.Complete:
		s.env.Say(notice.Good, "No arrangement of these pieces is harder than this one.")
	case noHarder:
		s.env.Say(notice.Warn, "Stopped with none known to be harder. There may still be one.")
	case found.Complete:
		s.env.Say(notice.Good, "The hardest arrangement of these pieces: par %d. %s takes it back.", found.Length, keymap.Undo)
	default:
		s.env.Say(notice.Warn, "Stopped early at par %d; there may be a harder one. %s takes it back.", found.Length, keymap.Undo)
	}
	if !noHarder {
		s.dragged = false
		s.edit(boards.Of(s.doc.game).NewDraft(found.Hardest))
	}
}
