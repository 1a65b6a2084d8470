// Package web is the door for phones: a page for each guide that asks for one, and a
// page for the class.
//
// A page has one address, whose last part is its secret. GET draws it, GET ?events
// draws it again at each change, and POST acts on it. The server draws everything, and
// the page's script only swaps the drawings in.
package web

import (
	"cmp"
	"context"
	"crypto/tls"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"puzzlescope/i18n"
	"puzzlescope/internal/classroom"
)

const (
	// patience is how long a request may take to arrive, an answer to be read, and a
	// connection to stand unused.
	patience = 30 * time.Second
	// maxForm holds any form of ours many times over.
	maxForm = 8 << 10
	// secretLength gives about 80 bits, and a code that is small enough for 80x24.
	secretLength = 16
)

// Config describes a server. Only Base is required.
type Config struct {
	// Base is the address by which phones reach it.
	Base *url.URL
	// TLS is nil for plain HTTP.
	TLS *tls.Config
	// Room is nil if there is no class.
	Room *classroom.Room
	// Password is the class's. It is never asked for: the page's secret stands in for
	// it, and so changes with it.
	Password string
	// Browsers is how many may follow the class at once.
	Browsers int
	// Uploads is the bytes that may be arriving at once. One picture always may.
	Uploads int64
	Log     *slog.Logger
}

// Server implements [host.Phones].
type Server struct {
	config  Config
	http    http.Server
	stop    context.CancelFunc
	uploads *semaphore.Weighted
	class   *classPage // or nil

	mu    sync.Mutex
	pages map[string]page // by secret
}

// page is what a secret leads to.
type page interface{ serve(exchange) }

// Start serves on a listener until [Server.Close].
func Start(listener net.Listener, config Config) *Server {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.Browsers = max(config.Browsers, maxStreams)
	ctx, stop := context.WithCancel(context.Background())
	s := &Server{config: config, stop: stop, pages: map[string]page{}, uploads: semaphore.NewWeighted(max(config.Uploads, maxUpload))}
	if config.Room != nil {
		s.class = newClassPage(ctx, config)
		s.pages[s.class.secret] = s.class
	}
	sameSite := http.NewCrossOriginProtection()
	_ = sameSite.AddTrustedOrigin(config.Base.Scheme + "://" + config.Base.Host) // a proxy may change the Host header
	s.http = http.Server{
		Handler: sameSite.Handler(http.HandlerFunc(s.route)), TLSConfig: config.TLS,
		BaseContext: func(net.Listener) context.Context { return ctx },
		ConnState:   newGate(config.Browsers).note,
		ErrorLog:    slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn),

		ReadHeaderTimeout: patience / 3, ReadTimeout: patience, WriteTimeout: patience, IdleTimeout: patience,
		MaxHeaderBytes: 16 << 10, HTTP2: &http.HTTP2Config{MaxConcurrentStreams: 2 * maxStreams},
	}
	go func() {
		serve := s.http.Serve
		if config.TLS != nil {
			serve = func(l net.Listener) error { return s.http.ServeTLS(l, "", "") }
		}
		if err := serve(listener); ctx.Err() == nil {
			config.Log.Error("the pages are no longer served", "error", err)
		}
	}()
	return s
}

// Close hangs up on every browser, and gives up their seats.
func (s *Server) Close() {
	s.stop()
	_ = s.http.Close() // the listener's error is of no use by now
	if s.class != nil {
		s.class.visits.wait()
	}
}

// Class implements [host.Phones].
func (s *Server) Class() string {
	if s.class == nil {
		return ""
	}
	return s.config.Base.JoinPath(s.class.secret).String()
}

func (s *Server) route(w http.ResponseWriter, r *http.Request) {
	x := newExchange(w, r)
	s.mu.Lock()
	p := s.pages[strings.ToLower(strings.TrimPrefix(r.URL.Path, "/"))]
	s.mu.Unlock()
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead && r.Method != http.MethodPost:
		w.WriteHeader(http.StatusMethodNotAllowed)
	case p != nil:
		p.serve(x)
	case x.posts() || x.asks("events"):
		x.reload()
	default:
		x.send(http.StatusNotFound, "puzzlescope", draw("message", message{
			Heading: x.T("This page is closed"),
			Text:    x.T("Its guide has ended, or the address is mistyped. Scan the code again."),
		}), false)
	}
}

// message is a page, or a state of one, that only says something.
type message struct{ Heading, Text string }

func errTooFast() error { return i18n.Errorf("That was too fast. Wait a moment, and try again.") }
