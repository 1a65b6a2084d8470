package web_test

import (
	"bufio"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"

	. "puzzlescope/internal/server/sshtest"
)

// client does what the page's script does, without a browser.
type client struct {
	http.Client
	t    testing.TB
	page string
}

func newClient(t testing.TB, page string) *client {
	jar, _ := cookiejar.New(nil)
	c := &client{http.Client{Jar: jar, Transport: new(http.Transport)}, t, page}
	t.Cleanup(c.CloseIdleConnections)
	return c
}

// ask makes a request. Headers come as name and value.
func (c *client) ask(method, query string, body io.Reader, headers ...string) (*http.Response, string) {
	request, _ := http.NewRequestWithContext(c.t.Context(), method, c.page+query, body)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	answer, err := c.Do(request)
	if err != nil {
		c.t.Error(err)
		return new(http.Response), ""
	}
	defer answer.Body.Close()
	text, _ := io.ReadAll(answer.Body)
	return answer, string(text)
}

func (c *client) get() string { _, text := c.ask("GET", "", nil); return text }

func (c *client) post(form string, headers ...string) int {
	answer, _ := c.ask("POST", "", strings.NewReader(form), append(headers, "Content-Type", "application/x-www-form-urlencoded")...)
	return answer.StatusCode
}

func (c *client) join(user string) *client {
	if status := c.post("do=join&user=" + url.QueryEscape(user)); status != http.StatusResetContent {
		c.t.Fatal("joining gave", status)
	}
	return c
}

// events is an open stream.
type events struct {
	t     testing.TB
	lines *bufio.Scanner
}

func (c *client) events() events {
	request, _ := http.NewRequestWithContext(c.t.Context(), "GET", c.page+"?events", nil)
	answer, err := c.Do(request)
	Must(c.t, err)
	c.t.Cleanup(func() { answer.Body.Close() })
	return events{c.t, bufio.NewScanner(answer.Body)}
}

// until returns the first event that holds a text. It gives up at the second heartbeat.
func (e events) until(text string) string {
	var event strings.Builder
	for beats := 0; beats < 2 && e.lines.Scan(); {
		switch line := e.lines.Text(); {
		case line == "event: beat":
			beats++
		case line != "":
			event.WriteString(line + "\n")
		case strings.Contains(event.String(), text):
			return event.String()
		default:
			event.Reset()
		}
	}
	e.t.Errorf("no event holds %q", text)
	return ""
}

var hiddenField = regexp.MustCompile(`type="hidden" name="(\w+)" value="([^"]*)"`)

// hidden returns a drawing's hidden field, as the start of a form.
func hidden(html string) string {
	match := append(hiddenField.FindStringSubmatch(html), "", "", "")
	return match[1] + "=" + match[2] + "&"
}
