package server

import (
	"slices"
	"time"

	"puzzlescope/internal/store"
	"puzzlescope/levels/course"
)

// poll is the vote on the question that is being presented. Without one, it has no choices.
type poll struct {
	course.Question
	asked time.Time
	votes map[string]int // by player
	tally []int          // replaced rather than changed, because seats hold it
}

// ask carries the poll on, or begins another. A question that comes back after
// its reveal gets a new poll, so that the votes cast without the answer stand.
func (h *hub) ask(question course.Question) {
	p := &h.poll
	reopened := p.Answer >= 0 && question.Answer < 0
	if question.ID != p.ID || len(question.Choices) != len(p.Choices) || reopened {
		*p = poll{Question: question, asked: time.Now(), votes: map[string]int{}, tally: make([]int, len(question.Choices))}
		return
	}
	if p.Answer != question.Answer {
		p.Answer = question.Answer
		h.savePoll()
	}
}

// Vote implements [host.Class].
func (s *seat) Vote(question string, choice int) {
	h, p := s.hub, &s.hub.poll
	h.mu.Lock()
	defer h.mu.Unlock()
	if s.member.teacher || p.ID != question || p.Answer >= 0 || choice < 0 || choice >= len(p.Choices) {
		return
	}
	p.tally = slices.Clone(p.tally)
	if earlier, ok := p.votes[s.member.id]; ok {
		p.tally[earlier]--
	}
	p.tally[choice]++
	p.votes[s.member.id] = choice
	if len(p.votes) == 1 {
		h.savePoll()
	}
	s.player.SaveVote(store.Vote{Asked: p.asked, Choice: choice, At: time.Now()})
	h.wake(s.member.orTeachers)
}

// savePoll stores the poll, unless nobody has voted.
func (h *hub) savePoll() {
	p := &h.poll
	if len(p.votes) == 0 {
		return
	}
	stored := store.Poll{Asked: p.asked, ID: p.ID, Answer: p.Answer}
	if p.Text != nil {
		stored.Text = p.Text.In(h.lang)
	}
	for _, choice := range p.Choices {
		stored.Choices = append(stored.Choices, choice.In(h.lang))
	}
	h.saved.SavePoll(stored)
}
