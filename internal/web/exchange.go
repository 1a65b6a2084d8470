package web

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"net/http"
	"strings"
	"sync"

	"puzzlescope/i18n"
)

var (
	//go:embed assets/page.html
	markup string
	//go:embed assets/page.css
	style string
	//go:embed assets/page.js
	script string
)

// templates have no words of their own, which keeps all translation in Go.
var templates = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(markup)) })

// policy lets a page run its own script and style, and reach nothing but its own server.
var policy = sync.OnceValue(func() string {
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return "default-src 'none'; script-src " + hash(script) + "; style-src " + hash(style) +
		"; img-src 'self' data:; connect-src 'self'; form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
})

// draw runs a template, which escapes all that it is given.
func draw(name string, data any) template.HTML {
	var out strings.Builder
	if err := templates().ExecuteTemplate(&out, name, data); err != nil {
		panic(err) // the template and its data are both ours
	}
	return template.HTML(out.String())
}

// exchange is a request and its answer, in the reader's language.
type exchange struct {
	i18n.Lang
	w http.ResponseWriter
	r *http.Request
}

func newExchange(w http.ResponseWriter, r *http.Request) exchange {
	header := w.Header()
	header.Set("Content-Security-Policy", policy())
	header.Set("Referrer-Policy", "same-origin") // under no-referrer, a post would not name its origin
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("X-Robots-Tag", "noindex")
	// Browsers list their languages by preference, as LANGUAGE does.
	wanted := cmp.Or(r.URL.Query().Get("lang"), r.Header.Get("Accept-Language"))
	wanted = strings.NewReplacer(",", ":", " ", "").Replace(wanted)
	return exchange{i18n.FromEnv(func(name string) string { return map[string]string{"LANGUAGE": wanted}[name] }), w, r}
}

func (x exchange) posts() bool           { return x.r.Method == http.MethodPost }
func (x exchange) asks(part string) bool { return x.r.URL.Query().Has(part) }

// field returns a field of the posted form.
func (x exchange) field(name string) string {
	if x.r.PostForm == nil {
		x.r.Body = http.MaxBytesReader(x.w, x.r.Body, maxForm)
		_ = x.r.ParseForm() // a bad form has no fields
	}
	return x.r.PostForm.Get(name)
}

// send answers with a whole page. One that is live goes on to ask for events.
func (x exchange) send(status int, title string, main template.HTML, live bool) {
	page := struct {
		Lang, Other, OtherName, Title, Offline, Failed, Sending, TooLarge, NoScript string
		MaxUpload                                                                   int
		Main, Style, Script                                                         template.HTML
		Live                                                                        bool
	}{
		Lang: "en", Other: "zh", OtherName: "中文", Title: title, Main: main, Live: live,
		Offline:  x.T("Reconnecting…"),
		Failed:   x.T("That did not get through. Try again."),
		Sending:  x.T("Reading the screenshot…"),
		TooLarge: x.Err(unread(errTooLarge())), MaxUpload: maxUpload,
		NoScript: x.T("This page needs JavaScript."),
		// As whole elements, since the template would strip their comments, and so change their hashes.
		Style: template.HTML("<style>" + style + "</style>"), Script: template.HTML("<script>" + script + "</script>"),
	}
	if x.Lang == i18n.Chinese {
		page.Lang, page.Other, page.OtherName = "zh-Hans", "en", "English"
	}
	x.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	x.w.WriteHeader(status)
	_, _ = io.WriteString(x.w, string(draw("page", page))) // the browser has gone
}

// done answers a post that has been carried out. The events show what came of it.
func (x exchange) done() { x.w.WriteHeader(http.StatusNoContent) }

// refuse answers with a sentence for the page to show.
func (x exchange) refuse(status int, why error) { http.Error(x.w, x.Err(why), status) }

// reload tells the script that its page is no longer the right one.
func (x exchange) reload() {
	if x.posts() {
		x.w.WriteHeader(http.StatusResetContent)
		return
	}
	_ = x.event("reload", "") // the script will ask again
}
