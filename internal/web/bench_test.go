package web_test

import (
	"bytes"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	. "puzzlescope/internal/server/sshtest"
)

const hall = 500

func reportPercentile(b *testing.B, unit string, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)*95/100].Microseconds())/1000, unit)
}

// BenchmarkHall has 500 browsers at one address follow predict mode. Each round times a
// question from the teacher's key to each browser, then its figure, and then all their
// votes until the database has them. The browsers share the server's cores.
func BenchmarkHall(b *testing.B) {
	c := serve(b, b.TempDir())
	teacher, page := c.teach("lab classic"), c.page()
	browsers, streams := make([]*client, hall), make([]events, hall)
	for i := range browsers {
		browsers[i] = newClient(b, page).join(fmt.Sprint("student-", i))
		streams[i] = browsers[i].events()
		browsers[i].get() // which leaves a second connection open, as a browser has
	}
	teacher.Type(":")
	teacher.Expect("live to 500")
	all := func(do func(i int)) {
		var group sync.WaitGroup
		for i := range hall {
			group.Go(func() { do(i) })
		}
		group.Wait()
	}
	figure := regexp.MustCompile(`<img src="(\?figure=[^&]*)`)
	var slides, figures, votes []time.Duration
	for key := "p"; b.Loop(); key = pageDown {
		time.Sleep(200 * time.Millisecond) // a teacher's pace
		forms, slide, drawn := make([]string, hall), make([]time.Duration, hall), make([]time.Duration, hall)
		began := time.Now()
		teacher.Type(key)
		all(func(i int) {
			forms[i] = streams[i].until("Tap your answer")
			slide[i] = time.Since(began)
		})
		address := figure.FindStringSubmatch(forms[0])[1]
		form := hidden(forms[0]) + "choice=1"
		all(func(i int) {
			if answer, _ := browsers[i].ask("GET", address, nil, "Accept-Encoding", "gzip"); answer.StatusCode != http.StatusOK {
				b.Error("the figure gave", answer.StatusCode)
			}
			drawn[i] = time.Since(began)
		})
		slides, figures = append(slides, slide...), append(figures, drawn...)

		began = time.Now()
		all(func(i int) { browsers[i].post(form) })
		if !Eventually(func() bool { return strings.Count(output(b, c.dir, "results", "--votes"), "unrevealed") == hall }) {
			b.Fatal("votes were lost")
		}
		votes = append(votes, time.Since(began))
		teacher.Type(pageDown)
		all(func(i int) { streams[i].until("the answer") })
	}
	reportPercentile(b, "slide-p95-ms", slides)
	reportPercentile(b, "figure-p95-ms", figures)
	b.ReportMetric(float64(slices.Max(votes).Milliseconds()), "votes-stored-ms")
}

// BenchmarkUploadToAdvice sends a phone-sized screenshot of 14 tubes, accepts it at once,
// and waits for the first move.
func BenchmarkUploadToAdvice(b *testing.B) {
	c := newClient(b, start(b, b.TempDir(), "guide", "--phone=127.0.0.1:0").page())
	events := c.events()
	var times []time.Duration
	for b.Loop() {
		b.StopTimer()
		time.Sleep(200 * time.Millisecond) // within the limit on requests
		picture := largeShot(uint64(len(times)))
		b.StartTimer()
		began := time.Now()
		c.ask("POST", "?picture", bytes.NewReader(picture))
		c.post(hidden(events.until("It matches")) + "do=next")
		events.until("to go")
		times = append(times, time.Since(began))
	}
	b.ReportMetric(float64(slices.Max(times).Milliseconds()), "worst-ms")
}
