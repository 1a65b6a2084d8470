package guide

import (
	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels/guide"
	"puzzlescope/levels/notice"
	"puzzlescope/tui/internal/qr"
)

// phone is the guide's page. It is served from when it is first asked for until the
// screen closes.
type phone struct {
	link      *guide.Link // nil until then
	address   string
	showing   bool // its code is on screen
	listening bool // a command waits for its next request
}

// showCode shows the code that leads to the page, or says why there is none.
func (s *model) showCode() {
	if s.env.Host.Phones == nil {
		s.env.Say(notice.Warn, "This server has no page for phones. Its host can add one with --http.")
		return
	}
	if s.phone.link == nil {
		link := guide.NewLink(s.guide)
		address, err := s.env.Host.Phones.Guide(s.env.Ctx, link, s.env.Host.Budget)
		if err != nil {
			s.env.Say(notice.Bad, "The page cannot be served: %v.", err)
			return
		}
		s.phone.link, s.phone.address = link, address
	}
	s.phone.showing = true
}

func (s *model) code() string {
	t := s.env.Theme
	how := t.T("The page takes your screenshots, and shows this same guide.")
	if s.env.Host.Class == nil {
		how += "\n\n" + t.T("The phone must be on the same Wi-Fi as this computer.")
	}
	return qr.Invitation(t, s.env.Size, s.phone.address, t.T("Scan with your phone"), how)
}

// obey does what the page asks, unless the class is being held for a question.
func (s *model) obey(request guide.Request) {
	if request.Link != s.phone.link {
		return // it is for another guide in the stack
	}
	s.phone.listening, s.phone.showing = false, false
	if class := s.env.Host.Class; class != nil && class.State().Held && !class.State().Teacher {
		s.reply = notice.Say(notice.Warn, "Everyone stays with the teacher while a question is open.")
		return
	}
	turn := s.guide.Turn()
	reply := request.Do(s.guide)
	if s.guide.Turn() != turn {
		s.env.Notice, s.answered = notice.Notice{}, ""
		s.recall()
	}
	s.say(reply)
}

// tellPhone brings the page up to date, and waits for its next request.
func (s *model) tellPhone() tea.Cmd {
	s.publish()
	if s.phone.link == nil || s.phone.listening {
		return nil
	}
	s.phone.listening = true
	requests, closed := s.phone.link.Requests(), s.env.Ctx.Done()
	return func() tea.Msg {
		select {
		case request := <-requests:
			return request
		case <-closed:
			return nil
		}
	}
}

func (s *model) publish() {
	if s.phone.link != nil {
		s.phone.link.Publish(s.guide, s.reply)
	}
	s.reply = notice.Notice{}
}
