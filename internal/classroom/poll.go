package classroom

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
func (r *Room) ask(question course.Question) {
	p := &r.poll
	reopened := p.Revealed() && question.Open()
	if question.ID != p.ID || len(question.Choices) != len(p.Choices) || reopened {
		*p = poll{Question: question, asked: time.Now(), votes: map[string]int{}, tally: make([]int, len(question.Choices))}
		return
	}
	if p.Answer != question.Answer {
		p.Answer = question.Answer
		r.savePoll()
	}
}

// Vote implements [host.Class].
func (s *Seat) Vote(question string, choice int) {
	r, p := s.room, &s.room.poll
	r.mu.Lock()
	defer r.mu.Unlock()
	if s.member.teacher || p.ID != question || !p.Open() || choice < 0 || choice >= len(p.Choices) {
		return
	}
	p.tally = slices.Clone(p.tally)
	if earlier, ok := p.votes[s.member.id]; ok {
		p.tally[earlier]--
	}
	p.tally[choice]++
	p.votes[s.member.id] = choice
	if len(p.votes) == 1 {
		r.savePoll()
	}
	s.player.SaveVote(store.Vote{Asked: p.asked, Choice: choice, At: time.Now()})
	r.wake(s.member.orTeachers)
}

// savePoll stores the poll, unless nobody has voted.
func (r *Room) savePoll() {
	p := &r.poll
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
