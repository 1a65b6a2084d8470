package web

import (
	"bytes"
	"errors"
	"net/http"
	"time"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/guide"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/puzzles"
)

const (
	// maxUpload is the largest picture that the reader takes.
	maxUpload  = 30 << 20
	uploadTime = time.Minute
)

// upload takes a screenshot, which is the request's whole body.
func (p *guidePage) upload(x exchange) {
	size := x.r.ContentLength
	if size < 0 {
		size = maxUpload
	}
	if size > maxUpload {
		x.refuse(http.StatusRequestEntityTooLarge, unread(errTooLarge()))
		return
	}
	if !p.uploading.CompareAndSwap(false, true) {
		x.refuse(http.StatusTooManyRequests, errTooFast())
		return
	}
	defer p.uploading.Store(false)
	if !p.uploads.TryAcquire(size) {
		x.refuse(http.StatusServiceUnavailable, unread(errNoMemory()))
		return
	}
	defer p.uploads.Release(size)

	level, notes, err := p.read(x)
	if part, cause, partial := lookup.Partial(err); partial {
		level, notes, err = part, []i18n.Phrase{cause}, nil
	}
	if err != nil {
		x.refuse(http.StatusUnprocessableEntity, unread(err))
		return
	}
	p.post(x, func(g *guide.Guide) notice.Notice { return g.Receive(level, notes...) })
}

// read takes a turn of the budget only once the picture is here, so that a slow phone
// keeps no search waiting.
func (p *guidePage) read(x exchange) (levels.Level, []i18n.Phrase, error) {
	control := http.NewResponseController(x.w)
	_ = control.SetReadDeadline(time.Now().Add(uploadTime)) // if it fails, the shorter one holds
	_ = control.SetWriteDeadline(time.Now().Add(3 * uploadTime))
	pictures, file, err := puzzles.Sniff(http.MaxBytesReader(x.w, x.r.Body, maxUpload))
	if err == nil && pictures == nil {
		return levels.Level{}, nil, i18n.Errorf("this is not a PNG, JPEG or WebP picture")
	}
	var data []byte
	var memory int64
	if err == nil {
		data, memory, err = pictures.LoadPicture(file)
	}
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		return levels.Level{}, nil, errTooLarge()
	} else if err != nil {
		return levels.Level{}, nil, i18n.Errorf("the picture took too long to arrive")
	}
	grant, err := p.budget.Acquire(x.r.Context(), 0)
	if err != nil {
		return levels.Level{}, nil, err
	}
	defer grant.Release()
	if grant.Memory > 0 && memory > grant.Memory {
		return levels.Level{}, nil, errNoMemory()
	}
	level, notes, err := lookup.Finder{Unseen: true}.Read(bytes.NewReader(data))
	if err == nil {
		err = level.QuickDoubt(grant.Ctx)
	}
	return level, notes, err
}

func errTooLarge() error { return i18n.Errorf("the picture is larger than %d MiB", maxUpload>>20) }

func errNoMemory() error {
	return i18n.Errorf("the server has too little memory free for this picture; send a smaller one, or try later")
}

func unread(cause error) error { return i18n.Errorf("The screenshot was not read: %v.", cause) }
