package web_test

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "puzzlescope/internal/server/sshtest"
)

func (c *class) guide(user, level string) (*Terminal, *client) {
	terminal := Dial(c.t, c.ssh, User{Name: user}).Open("guide --phone "+level, Options{})
	return terminal, newClient(c.t, shownAddress(terminal))
}

func TestATapCountsOnceAndOnlyInItsOwnGuide(t *testing.T) {
	t.Parallel()
	c := serve(t, t.TempDir())
	_, mine := c.guide("player-a", "water-3")
	_, other := c.guide("player-b", "water-3")
	events := mine.events()
	mine.post(hidden(events.until("It matches")) + "do=next")
	next := hidden(events.until("to go")) + "do=next"
	if status := mine.post(next, "Origin", "https://elsewhere.test"); status != http.StatusForbidden {
		t.Error("a post from another site got", status)
	}
	for range 3 {
		mine.post(next)
	}
	mine.post(hidden(events.until("1 made so far")) + "do=other&from=1&into=1")
	if page := events.until("cannot be poured"); !strings.Contains(page, "1 made so far") {
		t.Error("a repeated post made another move:\n", page)
	}
	if !strings.Contains(other.get(), "It matches") {
		t.Error("another player's guide has moved")
	}
}

func TestAWrongSecretLeadsNowhere(t *testing.T) {
	t.Parallel()
	page := serve(t, t.TempDir()).page()
	base := strings.TrimSuffix(page, path.Base(page))
	for _, address := range []string{base, page[:len(page)-1], page + "/"} {
		if answer, text := newClient(t, address).ask("GET", "", nil); answer.StatusCode != http.StatusNotFound || strings.Contains(text, path.Base(page)) {
			t.Errorf("%s gave %d", address, answer.StatusCode)
		}
	}
	answer, text := newClient(t, base+strings.ToUpper(path.Base(page))).ask("GET", "", nil, "Accept-Language", "fr, zh-CN;q=0.9, en;q=0.8")
	if !strings.Contains(text, "加入课堂") || answer.Header.Get("Referrer-Policy") != "same-origin" ||
		!strings.HasPrefix(answer.Header.Get("Content-Security-Policy"), "default-src 'none'") {
		t.Error(answer.Header, text)
	}
}

func TestAnAnswerStaysBackUntilItsReveal(t *testing.T) {
	t.Parallel()
	c := serve(t, t.TempDir())
	_, helper := c.guide("student-a", "water-3")
	teacher := c.teach("lab classic")
	// They share a name and an address, as in a hall.
	first, second := newClient(t, c.page()).join("student"), newClient(t, c.page()).join("student")
	events := second.events()
	teacher.Type(":p")
	before := events.until("Tap your answer")
	if first.post(hidden(before)+"choice=1") != http.StatusNoContent {
		t.Error("the vote was refused")
	}
	teacher.Expect("1 of 3 voted")
	if page := second.get(); !strings.Contains(page, "Tap your answer") || strings.Contains(page, "<progress") || strings.Contains(page, "the answer") {
		t.Error("the page tells too much:\n", page)
	}
	stranger := newClient(t, c.page())
	if answer, _ := stranger.ask("GET", "?figure", nil); answer.StatusCode != http.StatusForbidden || strings.Contains(stranger.get(), "Tap your") {
		t.Error("a browser that has not joined sees the slide")
	}
	helper.post(hidden(helper.get()) + "do=next")
	if page := helper.events().until("while a question is open"); !strings.Contains(page, "It matches") {
		t.Error("the guide works during a question")
	}

	for form, want := range map[string]int{"choice=2": 204, "choice=9": 409, "choice=": 409} {
		if got := second.post(hidden(before) + form); got != want {
			t.Errorf("%s gave %d", form, got)
		}
	}
	teacher.Expect("2 of 3 voted")
	teacher.Type(pageDown)
	events.until("You chose option 2.")
	late := second.post(hidden(before) + "choice=1")
	teacher.Type(pageDown)
	events.until("Tap your answer")
	if late != http.StatusConflict || second.post(hidden(before)+"choice=1") != http.StatusConflict {
		t.Error("a late vote was taken")
	}
	c.expectVotes(`student,.*,right,1,`, `student,.*,wrong,2,`)
}

func TestOthersWrongCodesDoNotShutAStudentOutButANewCodeDoes(t *testing.T) {
	t.Parallel()
	c, list, code := rostered(t, "--max-players", "2")
	student, neighbour := newClient(t, c.page()).join(code), newClient(t, c.page())
	for range 6 {
		neighbour.post("do=join&user=2222-2222")
	}
	if neighbour.post("do=join&user="+code) != http.StatusForbidden || !strings.Contains(student.get(), "Student A") {
		t.Error("guessing goes on, or has shut the student out")
	}
	output(t, c.dir, "codes", list, "--renew", "1001")
	if !strings.Contains(student.get(), "Your code") {
		t.Error("the old code still works")
	}
}

func TestTheSecretStandsInForThePassword(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	secret := func(password string) string {
		c := serve(t, dir, "--password", password)
		defer c.stop()
		teacher := c.teach("")
		defer teacher.Close()
		teacher.Type("&\x15")
		page := shownAddress(teacher)
		if text := newClient(t, page).get(); strings.Contains(text, "password") || strings.Contains(c.out.String()+c.log.String(), path.Base(page)) {
			t.Error("the page asks for the password, or its secret was printed")
		}
		return path.Base(page)
	}
	if first := secret("one"); first != secret("one") || first == secret("two") {
		t.Error("the secret does not follow the password")
	}
}

func TestBrowsersAndConnectionsAreLimited(t *testing.T) {
	t.Parallel()
	c := serve(t, t.TempDir(), "--max-players", "5")
	for range 10 {
		newClient(t, c.page()).join("student")
	}
	if status := newClient(t, c.page()).post("do=join&user=late"); status != http.StatusServiceUnavailable {
		t.Error("one too many got", status)
	}
	var last net.Conn
	for range 31 {
		conn, err := net.Dial("tcp", c.http)
		Must(t, err)
		defer conn.Close()
		last = conn
	}
	last.SetReadDeadline(time.Now().Add(5 * time.Second)) // sooner than an idle one is closed
	if _, err := last.Read(make([]byte, 1)); err != io.EOF {
		t.Error("one connection too many:", err)
	}
}

func TestUploadsAreLimited(t *testing.T) {
	t.Parallel()
	_, page := serve(t, t.TempDir(), "--max-memory", "32MiB").guide("player", "")
	page.Transport = &http.Transport{ExpectContinueTimeout: time.Minute}
	huge := append(plainShot(), make([]byte, 30<<20)...)
	for _, c := range []struct {
		body io.Reader
		want string
	}{
		{bytes.NewReader(huge), "larger than 30 MiB"},
		{bytes.NewReader(largeShot(1)), "too little memory"},
		{bytes.NewReader(plainShot()[:20]), "damaged"},
		{strings.NewReader("red blue/blue red/-"), "not a PNG"},
		{nil, "not a PNG"},
	} {
		if _, text := page.ask("POST", "?picture", c.body, "Expect", "100-continue"); !strings.Contains(text, c.want) {
			t.Errorf("got %q, want %q", text, c.want)
		}
	}
}

func TestHTTPS(t *testing.T) {
	t.Parallel()
	sample := httptest.NewTLSServer(nil) // for its certificate, which is for 127.0.0.1
	defer sample.Close()
	key, err := x509.MarshalPKCS8PrivateKey(sample.TLS.Certificates[0].PrivateKey)
	Must(t, err)
	file := filepath.Join(t.TempDir(), "both.pem")
	both := append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: sample.Certificate().Raw}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...)
	Must(t, os.WriteFile(file, both, 0o600))

	c := newClient(t, serve(t, t.TempDir(), "--tls-cert", file, "--tls-key", file).page())
	trusted := x509.NewCertPool()
	trusted.AddCert(sample.Certificate())
	c.Transport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: trusted}, ForceAttemptHTTP2: true}
	answer, _ := c.ask("POST", "", strings.NewReader("do=join&user=student"), "Content-Type", "application/x-www-form-urlencoded")
	if cookies := answer.Cookies(); answer.ProtoMajor != 2 || len(cookies) != 1 || !cookies[0].Secure || !cookies[0].HttpOnly {
		t.Error(answer.Proto, cookies)
	}
	c.events().until("You are in")
}

func TestBadFlagsAreNamed(t *testing.T) {
	t.Parallel()
	const serve = "serve --listen 127.0.0.1:0 "
	for line, want := range map[string]string{
		serve + "--public-url https://class.test":                     "need --http",
		serve + "--http 127.0.0.1:0 --public-url class.test":          "--public-url must be like",
		serve + "--http 127.0.0.1:0 --tls-cert a.pem":                 "give both",
		serve + "--http 127.0.0.1:0 --tls-cert a.pem --tls-key b.pem": "a.pem",
		serve + "--http 127.0.0.1":                                    "missing port",
		"guide --phone=127.0.0.1":                                     "missing port",
		"guide --phone=127.0.0.1:0 --json water-1":                    "choose one",
	} {
		if got := output(t, t.TempDir(), strings.Fields(line)...); !strings.Contains(got, want) {
			t.Errorf("%s: %s", line, got)
		}
	}
}
