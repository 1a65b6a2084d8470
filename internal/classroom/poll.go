package classroom

import (
	"slices"
	"strings"
	"time"

	"puzzlescope/i18n"
	"puzzlescope/internal/store"
	"puzzlescope/levels/course"
	"puzzlescope/levels/keymap"
)

// poll is the vote on a question. That of a slide which asks nothing has no choices.
type poll struct {
	course.Question
	asked  time.Time
	votes  map[string]int // by player
	tally  []int          // replaced rather than changed, because seats hold it
	guests map[lookalike]string
	// revealed is the poll on the same question that this one took the place of.
	revealed *poll
}

// lookalike is all that tells that two guests may be one person's windows.
type lookalike struct{ address, name string }

func newPoll(question course.Question, revealed *poll) *poll {
	return &poll{
		Question: question, asked: time.Now(), tally: make([]int, len(question.Choices)),
		votes: map[string]int{}, guests: map[lookalike]string{}, revealed: revealed,
	}
}

// ask carries on a question's poll, also after other slides, or begins one. A question
// that comes back after its reveal gets a new poll, so that the votes cast without
// the answer stand. If nobody votes in that, the teacher was only looking back.
func (r *Room) ask(question course.Question) *poll {
	p := r.polls[question.ID]
	switch {
	case p == nil || len(question.Choices) != len(p.Choices):
		p = newPoll(question, nil)
	case p.Revealed() && question.Open():
		p = newPoll(question, p)
	case p.revealed != nil && question.Revealed() && len(p.votes) == 0:
		p.Answer = question.Answer // so that it holds nobody
		p = p.revealed
	}
	r.polls[question.ID] = p
	if p.Answer != question.Answer {
		p.Answer = question.Answer
		r.savePoll(p)
	}
	return p
}

// Vote implements [host.Class].
func (s *Seat) Vote(question string, choice int) error {
	r, m := s.room, s.member
	r.mu.Lock()
	defer r.mu.Unlock()
	p := r.poll
	if m.teacher || p.ID != question || !p.Open() || choice < 0 || choice >= len(p.Choices) {
		return i18n.Errorf("This question is not open to your vote.")
	}
	if m.isGuest() && !s.browser {
		who := lookalike{s.address, strings.ToLower(m.name)}
		if first, taken := p.guests[who]; taken && first != m.id {
			return i18n.Errorf("Not counted: your name has voted here. If it was not you, %s changes your name.", keymap.Class)
		}
		p.guests[who] = m.id
	}
	p.tally = slices.Clone(p.tally)
	if earlier, ok := p.votes[m.id]; ok {
		p.tally[earlier]--
	}
	p.tally[choice]++
	p.votes[m.id] = choice
	r.await(p)
	if len(p.votes) == 1 {
		r.savePoll(p)
	}
	s.player.SaveVote(store.Vote{Asked: p.asked, Choice: choice, At: time.Now()})
	r.wake(m.orTeachers)
	return nil
}

// savePoll stores a poll, unless nobody has voted.
func (r *Room) savePoll(p *poll) {
	if len(p.votes) == 0 {
		return
	}
	stored := store.Poll{Asked: p.asked, ID: p.ID, Answer: p.Answer}
	if p.Text != nil {
		stored.Text = p.Text.In(r.config.Lang)
	}
	for _, choice := range p.Choices {
		stored.Choices = append(stored.Choices, choice.In(r.config.Lang))
	}
	r.saved.SavePoll(stored)
}
