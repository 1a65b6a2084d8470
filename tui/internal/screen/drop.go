package screen

import (
	tea "charm.land/bubbletea/v2"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/lookup"
)

// Drop reads, in the background, a file that was dropped or whose path was pasted.
// The zero value is idle.
type Drop struct{ job Job[Dropped] }

// Dropped is a level from a file. If the file was refused, [lookup.Partial] may
// find a part of it in the error.
type Dropped struct {
	Level levels.Level
	Notes []i18n.Phrase
}

// Start begins to read the file that a paste names, and reports whether it names one.
func (d *Drop) Start(env *Env, pasted string) (tea.Cmd, bool) {
	path, ok := lookup.Dropped(pasted)
	if !ok {
		return nil, false
	}
	files := env.Host.Files
	if files == nil {
		env.Say(Bad, "The server cannot open your files. Send one with: ssh HOST show - < FILE")
		return nil, true
	}
	env.Say(Quiet, "Reading the file…")
	return d.job.Start(env, func(*Work) (Dropped, error) {
		level, notes, err := lookup.Finder{Open: files.Open, Unseen: true}.File(path)
		return Dropped{level, notes}, err
	}), true
}

// Update is as [Job.Update].
func (d *Drop) Update(msg tea.Msg) (*Done[Dropped], tea.Cmd) { return d.job.Update(msg) }
