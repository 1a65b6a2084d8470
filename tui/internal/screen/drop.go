package screen

import (
	"context"
	"errors"
	"strings"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
)

// Drop takes in a level that is pasted, or whose file is dropped. The zero value is idle.
type Drop struct {
	job Job[Dropped]
	// chosen is the answer to a question, until the screen that asked is uncovered.
	chosen *Dropped
}

// Dropped is a level that the player has brought.
type Dropped struct {
	Level levels.Level
	Notes []i18n.Phrase
	// File says that it came from a file, and Partial that it is only the part of one
	// that made sense, for the reason in Notes.
	File, Partial bool
}

// Update must be given pastes, and every message that is not input. It returns a level
// once it has been read, and tells the player of one that cannot be. Text that fits
// several games is read as the likely one.
func (d *Drop) Update(env *Env, msg tea.Msg, likely engine.Game) (*Dropped, tea.Cmd) {
	if paste, ok := msg.(tea.PasteMsg); ok {
		if path, ok := lookup.Dropped(paste.Content); ok {
			return nil, d.open(env, path)
		}
		return d.readPaste(env, paste.Content, likely), nil
	}
	if chosen := d.chosen; chosen != nil {
		d.chosen = nil
		return chosen, nil
	}
	done, cmd := d.job.Update(msg)
	if done == nil {
		return nil, cmd
	}
	if part, cause, partial := lookup.Partial(done.Err); partial {
		return &Dropped{part, []i18n.Phrase{cause}, true, true}, nil
	}
	if done.Err == nil {
		return &done.Value, nil
	}
	if !d.ask(env, done.Err, true) {
		env.Say(notice.Bad, "The file is not a level: %v", done.Err)
	}
	return nil, nil
}

// ask has the player settle what was left open, if that is the cause of a refusal.
func (d *Drop) ask(env *Env, refusal error, file bool) bool {
	q, open := errors.AsType[*levels.Question](refusal)
	if open {
		answer := func(c levels.Choice) { d.chosen = &Dropped{Level: c.Level, Notes: lookup.Phrases(c.Notes), File: file} }
		env.Notice = notice.Notice{}
		env.Open(route.Start{Screen: route.Choose{Question: q, Answer: answer}})
	}
	return open
}

func (d *Drop) open(env *Env, path string) tea.Cmd {
	files := env.Host.Files
	if files == nil && env.Host.Phones != nil {
		env.Say(notice.Bad, "The server cannot open your files. In the guide, %s lets a phone or a browser send one.", keymap.Phone)
		return nil
	}
	if files == nil {
		env.Say(notice.Bad, "The server cannot open your files. Send one with: ssh HOST show - < FILE")
		return nil
	}
	env.Say(notice.Quiet, "Reading the file…")
	return d.job.Start(env, func(*Work) (Dropped, error) {
		level, notes, err := lookup.Finder{Open: files.Open, Unseen: true}.File(path)
		if err == nil {
			err = level.QuickDoubt(context.Background())
		}
		return Dropped{Level: level, Notes: notes, File: true}, err
	})
}

// readPaste reads a level in any form that a file or the command line may have.
func (d *Drop) readPaste(env *Env, text string, likely engine.Game) *Dropped {
	var refusals []error
	for _, game := range []engine.Game{"", likely} {
		finder := lookup.Finder{ReadOptions: levels.ReadOptions{Game: game}, Unseen: true}
		if line := strings.TrimSpace(text); line != "" && !strings.ContainsAny(line, "\r\n") {
			if level, notes, err := finder.Find(line); err == nil {
				return &Dropped{Level: level, Notes: notes}
			}
		}
		level, notes, err := finder.Read(strings.NewReader(text))
		if err == nil && d.ask(env, level.QuickDoubt(context.Background()), false) {
			return nil
		}
		if err == nil {
			return &Dropped{Level: level, Notes: notes}
		}
		refusals = append(refusals, err)
	}
	if !d.ask(env, refusals[0], false) {
		env.Say(notice.Bad, "The paste is not a level: %v", refusals[0])
	}
	return nil
}
