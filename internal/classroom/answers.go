package classroom

import (
	"puzzlescope/levels/course"
	"puzzlescope/levels/route"
)

// Two rules keep an answer with the teacher. Any search could work it out, so while a
// question is open, students are held: they see the presentation and nothing else. And a
// lesson has it written down, so they cannot read on ahead of her.

// revealedSetting begins the name of the class's setting that says of a lesson's
// question that its answer has been shown.
const revealedSetting = "revealed."

// Held reports whether students may see nothing but the presentation.
func (r *Room) Held() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.held()
}

func (r *Room) held() bool { return r.poll.Open() || r.poll.More || r.awaited.Open() }

// await holds the class until a poll is revealed, also while the teacher looks at
// other slides. A question that she has answered before does not displace one that she has not.
func (r *Room) await(p *poll) {
	if !r.awaited.Open() || !r.wasRevealed(p.ID) {
		r.awaited = p
	}
}

// noteLesson is told of each slide of a lesson that is presented.
func (r *Room) noteLesson(p *poll) {
	switch {
	case r.wasRevealed(p.ID):
	case p.Open():
		r.await(p)
	case p.Revealed():
		r.saved.SetSetting(revealedSetting+p.ID, "yes")
	}
}

func (r *Room) wasRevealed(question string) bool {
	return r.saved.Setting(revealedSetting+question) != ""
}

// Reach returns how many of a lesson's slides a student may see: those before the first
// question that is kept back. That is any in a teacher's own lesson that she has never
// revealed, and in the lesson that she is presenting, any that she has yet to come to.
func (r *Room) Reach(lesson string, slides []course.Slide) int {
	own := r.config.Taught && course.Find(lesson) == nil
	r.mu.Lock()
	defer r.mu.Unlock()
	var shown route.Lesson
	if r.slide != nil {
		shown, _ = r.slide.Start.Screen.(route.Lesson)
	}
	for i, slide := range slides {
		id := slide.Question.ID
		ahead := shown.Name == lesson && i >= shown.Slide && (r.polls[id] == nil || r.polls[id].Open())
		if slide.Question.Open() && (ahead || own && !r.wasRevealed(id)) {
			return i
		}
	}
	return len(slides)
}

// Reach implements [host.Class].
func (s *Seat) Reach(lesson string, slides []course.Slide) int {
	if s.State().Teacher {
		return len(slides)
	}
	return s.room.Reach(lesson, slides)
}
