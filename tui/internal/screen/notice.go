package screen

import (
	"puzzlescope/i18n"
	"puzzlescope/levels/notice"
)

// Notice is a sentence for the status line.
type Notice = notice.Notice

// The tones of a notice.
const (
	Plain = notice.Plain
	Quiet = notice.Quiet
	Good  = notice.Good
	Warn  = notice.Warn
	Bad   = notice.Bad
)

// Say makes a notice.
func Say(tone notice.Tone, m i18n.Msg, args ...any) Notice { return notice.Say(tone, m, args...) }
