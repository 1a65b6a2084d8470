package web_test

import (
	"context"
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	. "puzzlescope/internal/server/sshtest"
)

var pictures = flag.String("pictures", "", "folder for a picture of each state, in each language and theme")

// phone is a headless Chromium of a small phone's size.
type phone struct {
	t   *testing.T
	ctx context.Context
}

// newPhone opens an address. The browser can look up no name but phone.test, which
// is this machine. Unlike localhost, it gets none of the trust that a LAN address lacks.
func newPhone(t *testing.T, address string) *phone {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("the pages are not tested in a browser, since chromium is not installed")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP phone.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("accept-lang", "en-GB,en"), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	ctx, stop := context.WithTimeout(context.Background(), 10*time.Minute)
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	ctx, _ = chromedp.NewContext(ctx)
	p := &phone{t, ctx}
	p.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2)))
	var console sync.WaitGroup
	t.Cleanup(func() { _ = chromedp.Cancel(ctx); quit(); stop(); console.Wait() })
	messages := chromedp.Console(ctx)
	console.Go(func() {
		for message, err := range messages {
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Error("the browser says:", message)
			}
		}
	})
	p.do(chromedp.Navigate(address))
	return p
}

func (p *phone) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	Must(p.t, chromedp.Do(p.ctx, steps...))
}

// read returns a script's value, or "" while the page is being loaded again.
func (p *phone) read(script string) string {
	text, _ := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+script+")"))
	return text
}

func (p *phone) text() string { return p.read("document.body.innerText") }

func (p *phone) until(script string) {
	p.t.Helper()
	if !Eventually(func() bool { return p.read(script) == "true" }) {
		p.t.Fatalf("waited in vain for %s:\n%s", script, p.text())
	}
}

func (p *phone) expect(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.until(fmt.Sprintf("document.readyState == 'complete' && document.body.innerText.includes(%q)", text))
	}
}

// tap clicks with the mouse, so whatever covers the target gets the click. It first waits
// for as long as would make it half of a double tap.
func (p *phone) tap(selector string) {
	p.t.Helper()
	p.until(fmt.Sprintf("!posting && performance.now() - lastTap > doubleTap && !!document.querySelector(%q)", selector))
	p.read(fmt.Sprintf("document.querySelector(%q).scrollIntoView({block: 'center'})", selector))
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

func (p *phone) send(picture []byte) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), "shot.png")
	Must(p.t, os.WriteFile(path, picture, 0o600))
	p.until("!posting")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
}

// faults lists what would make a page hard to use by touch or by ear.
const faults = `[
	document.documentElement.scrollWidth > 360 && "too wide",
	document.querySelectorAll("h1").length != 1 && "not one heading",
	...[...document.images].map(i => !(i.alt && i.complete && i.naturalWidth) && "no picture: " + i.src.slice(0, 30)),
	...[...document.querySelectorAll("button, select, summary, a")].filter(e => e.checkVisibility()).map(e =>
		(e.offsetHeight < 44 || e.scrollWidth > e.offsetWidth || !(e.innerText || e.ariaLabel)) && e.outerHTML),
].filter(Boolean).join("\n")`

// inspect checks a state, and with -pictures draws it in each language and theme.
func (p *phone) inspect(state string) {
	p.t.Helper()
	check := func() {
		p.t.Helper()
		if !Eventually(func() bool { return p.read("document.readyState + "+faults) == "complete" }) {
			p.t.Errorf("%s: %s", state, p.read(faults))
		}
	}
	if check(); *pictures == "" {
		return
	}
	for _, lang := range []string{"en", "zh"} {
		for _, theme := range []string{"dark", "light"} {
			_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
				Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}},
			})
			Must(p.t, err)
			time.Sleep(100 * time.Millisecond)
			check()
			picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
			Must(p.t, err)
			Must(p.t, os.WriteFile(filepath.Join(*pictures, state+"-"+lang+"-"+theme+".png"), picture, 0o600))
		}
		if p.read("document.body.classList.contains('offline')") == "true" {
			return
		}
		p.do(chromedp.Navigate(p.read("document.querySelector('nav a').href")))
	}
}

// wifi stands between a browser and a server, and can fail.
type wifi struct {
	net.Listener
	mu     sync.Mutex
	server string // or "" while it is down
	conns  []net.Conn
}

func newWifi(t *testing.T) *wifi {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Must(t, err)
	w := &wifi{Listener: listener}
	t.Cleanup(func() { listener.Close(); w.lead("") })
	go func() {
		for near, err := w.Accept(); err == nil; near, err = w.Accept() {
			w.relay(near)
		}
	}()
	return w
}

func (w *wifi) url() string {
	return "http://" + strings.Replace(w.Addr().String(), "127.0.0.1", "phone.test", 1)
}

func (w *wifi) relay(near net.Conn) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.server == "" {
		near.Close()
		return
	}
	far, err := net.Dial("tcp", w.server)
	if err != nil {
		near.Close()
		return
	}
	w.conns = append(w.conns, near, far)
	go func() { io.Copy(far, near); far.Close() }()
	go func() { io.Copy(near, far); near.Close() }()
}

// lead cuts every connection, and leads new ones to a server.
func (w *wifi) lead(server string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, conn := range w.conns {
		conn.Close()
	}
	w.server, w.conns = server, nil
}
