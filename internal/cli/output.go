package cli

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"time"

	"puzzlescope/i18n"
)

// writeTo writes an export to a file, or to standard output if path is "-". It
// stops when ctx ends, and then leaves no file and harms no old one.
func (a *app) writeTo(ctx context.Context, path string, force bool, write func(io.Writer) error) error {
	limited := func(w io.Writer) error { return write(limitedWriter{ctx, w}) }
	err := ctx.Err()
	switch {
	case err != nil:
	case path == "-":
		err = limited(a.Out)
	default:
		err = a.Machine.WriteFile(path, force, limited)
	}
	fault, aboutFile := errors.AsType[*fs.PathError](err)
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil && path == "-":
		return refusal{i18n.Errorf("the export was stopped before its end")}
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return refusal{i18n.Errorf("stopped before %s was written; try a larger --timeout, or a smaller --max-states", brief(path))}
	case ctx.Err() != nil:
		return refusal{i18n.Errorf("stopped before %s was written", brief(path))}
	case errors.Is(err, fs.ErrExist):
		return i18n.Errorf("%s exists already; add --force to overwrite it", brief(path))
	case aboutFile && path != "-":
		return i18n.Errorf("cannot write %s: %v", brief(path), fault.Err)
	}
	return err
}

// contents is an export that is already made.
func contents(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// limitedWriter fails once its context has ended.
type limitedWriter struct {
	ctx context.Context
	io.Writer
}

func (w limitedWriter) Write(p []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.Writer.Write(p)
}

// stalledAfter is how long one write may take once a limit has been reached.
const stalledAfter = time.Second

// checkedWriter remembers its first error, so that a full disk is not missed.
type checkedWriter struct {
	io.Writer
	err error
	// limit is set during a search. A reader that stops reading must not keep the
	// search's memory and its share of a server beyond that.
	limit context.Context
}

func (w *checkedWriter) Write(p []byte) (n int, err error) {
	switch {
	case w.err != nil:
	case w.limit == nil:
		n, w.err = w.Writer.Write(p)
	default:
		n, w.err = w.writeUnlessStalled(p)
	}
	return n, w.err
}

func (w *checkedWriter) writeUnlessStalled(p []byte) (int, error) {
	waiting, giveUp := context.WithCancel(context.Background())
	defer giveUp()
	defer context.AfterFunc(w.limit, func() { time.AfterFunc(stalledAfter, giveUp) })()
	data := bytes.Clone(p) // an abandoned write must not read p
	n, err := await(waiting, func() (int, error) { return w.Writer.Write(data) })
	if err != nil && waiting.Err() != nil {
		return 0, refusal{i18n.Errorf("nothing was reading it when the limit was reached")}
	}
	return n, err
}
