package web

import (
	"context"
	"fmt"
	"html/template"
	"net/http"
	"strings"
	"sync/atomic"
	"time"
)

const (
	// heartbeat lets each end notice that the other has gone. The script waits for two.
	heartbeat = 15 * time.Second
	// maxStreams is for one guide or student. A phone that falls asleep leaves a dead one for a while.
	maxStreams = 8
)

// source draws a page's main part. The channel closes once that may have changed.
type source func() (main template.HTML, stale <-chan struct{})

// stream sends each new drawing until the browser goes or open ends. One that reads
// slowly holds up nobody, and skips to the latest.
func (x exchange) stream(open context.Context, streams *atomic.Int32, draw source) {
	defer streams.Add(-1)
	if streams.Add(1) > maxStreams {
		x.refuse(http.StatusTooManyRequests, errTooFast())
		return
	}
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	var shown template.HTML
	for {
		main, stale := draw()
		if main != shown && x.event("main", string(main)) != nil {
			return
		}
		shown = main
		select {
		case <-stale:
		case <-beat.C:
			if x.event("beat", "") != nil {
				return
			}
		case <-x.r.Context().Done():
			return
		case <-open.Done():
			return
		}
	}
}

// event sends one server-sent event.
func (x exchange) event(name, data string) error {
	x.w.Header().Set("Content-Type", "text/event-stream")
	x.w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold it back
	control := http.NewResponseController(x.w)
	_ = control.SetWriteDeadline(time.Now().Add(patience)) // if it fails, so does the flush
	// Either kind of line break would end the field, and let text pose as another event.
	data = strings.ReplaceAll(strings.ReplaceAll(data, "\r", ""), "\n", "\ndata: ")
	fmt.Fprintf(x.w, "event: %s\ndata: %s\n\n", name, data)
	return control.Flush()
}
