package cli

import (
	"bytes"
	"context"
	"io"

	"puzzlescope/i18n"
	"puzzlescope/levels/puzzles"
)

// admit makes a picture that is sent to a server take a turn of the budget, as
// a search does: it needs far more time and memory than text. The caller ends
// the turn once it has read the file.
func (a *app) admit(in io.Reader) (file io.Reader, release func(), err error) {
	pictures, file, err := puzzles.Sniff(in)
	if err != nil || pictures == nil {
		return file, func() {}, err
	}
	grant, err := a.Budget.Acquire(context.Background(), 0) // the budget limits the wait
	if err != nil {
		return nil, nil, refusal{err}
	}
	data, memory, err := pictures.LoadPicture(interruptible{grant.Ctx, io.NopCloser(file)})
	switch {
	case err != nil && grant.Ctx.Err() != nil:
		err = refusal{i18n.Errorf("the picture took too long to arrive")}
	case err == nil && grant.Memory > 0 && memory > grant.Memory:
		err = refusal{i18n.Errorf("the server has too little memory free for this picture; send a smaller one, or try later")}
	}
	if err != nil {
		grant.Release()
		return nil, nil, err
	}
	return bytes.NewReader(data), grant.Release, nil
}
