package web_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	. "puzzlescope/internal/server/sshtest"
	"puzzlescope/levels/water/screenshot/screenshottest"
)

// shot draws a screenshot in which A to D are red, blue, yellow and green.
func shot(tubes ...string) []byte {
	level := screenshottest.Small()
	level.Tubes = tubes
	return screenshottest.Draw(level, screenshottest.Flat(), 0)
}

func plainShot() []byte { return shot("ABCD", "BADC", "CDAB", "DCBA", "", "") }

// largeShot draws a level as large as games have: 12 colours in 14 tubes.
func largeShot(seed uint64) []byte {
	units := []byte(strings.Repeat("ABCDEFGHIJKL", 4))
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(units), reflect.Swapper(units))
	level := screenshottest.Level{Tubes: make([]string, 14), Capacities: slices.Repeat([]int{4}, 14), Rows: []int{7, 7}}
	for i := range 12 {
		level.Tubes[i] = string(units[4*i:][:4])
	}
	look := screenshottest.Flat()
	look.Width = 96 // which makes the picture about a phone's
	return screenshottest.Draw(level, look, 0)
}

func TestAPhoneAndATerminalShareAGuide(t *testing.T) {
	wifi := newWifi(t)
	c := serve(t, t.TempDir(), "--public-url", wifi.url())
	wifi.lead(c.http)
	terminal := Dial(t, c.ssh, User{Name: "player"}).Open("guide", Options{})
	terminal.Expect("Scan a code")
	terminal.Type("\x15")
	p := newPhone(t, shownAddress(terminal))
	terminal.Expect("Stuck on a level") // the code has done its job
	p.inspect("guide-inviting")

	p.send([]byte("no picture"))
	p.expect("The screenshot was not read: this is not a PNG")
	p.inspect("guide-refused")
	p.send(make([]byte, 31<<20))
	p.expect("larger than 30 MiB")
	p.send(plainShot())
	p.expect("Is this what your phone shows?", "4 colours")
	terminal.Expect("Is this what your phone shows?")
	p.inspect("guide-checking")
	p.tap("#onward")
	p.expect("0 made so far", "the shortest finish", "from row")
	p.inspect("guide-pouring")

	terminal.Type("\r")
	p.expect("1 made so far")
	p.until("performance.now() - lastTap > doubleTap")
	p.read("(onward.click(), setTimeout(() => onward.click(), 120))") // a double tap
	p.expect("2 made so far")
	p.tap("[name=pours][value='3']")
	terminal.Expect("5 made so far")
	p.tap("#undo")
	p.expect("4 made so far")
	p.do(chromedp.Reload())
	p.expect("4 made so far")

	// Behind the game, the page lets go of its connection.
	const setHidden = "(Object.defineProperty(document, 'hidden', {value: %v, configurable: true}), document.dispatchEvent(new Event('visibilitychange')))"
	p.read(fmt.Sprintf(setHidden, true))
	p.until("events.readyState == EventSource.CLOSED")
	terminal.Type("\x1a")
	terminal.Expect("3 made so far")
	p.read(fmt.Sprintf(setHidden, false))
	p.expect("3 made so far")
	p.step("#onward")

	wifi.lead("")
	p.expect("Reconnecting…")
	p.inspect("guide-offline")
	terminal.Type("\r")
	terminal.Expect("5 made so far")
	wifi.lead(c.http)
	p.expect("5 made so far")
	p.until("!document.body.innerText.includes('Reconnecting')")

	p.tap("summary")
	p.tap("[value=other]")
	p.expect("Tube 1 cannot be poured into tube 1 here.")
	p.inspect("guide-other")
	p.send(shot("AABB", "BBAA", "CCDD", "DDCC", "", ""))
	p.expect("Is it a new one?")
	p.inspect("guide-another")
	p.tap("[value=decline]")
	p.expect("5 made so far")
	for !strings.Contains(p.text(), "Solved!") {
		p.step("#onward")
	}
	terminal.Expect("Solved!")
	p.inspect("guide-won")

	terminal.Type("\x1b")
	p.expect("This page is closed")
	p.inspect("closed")
}

// step taps something, and waits for the guide's next advice.
func (p *phone) step(selector string) {
	p.t.Helper()
	const turn = "document.querySelector('[name=turn]').value"
	before := p.read(turn)
	p.tap(selector)
	p.until(turn + " != " + before + " && !document.querySelector('[aria-disabled]')")
}

func TestAMysteryIsWonWithNoTerminal(t *testing.T) {
	truth, names := []string{"BCDA", "CDAB", "DABC", "ABCD"}, map[byte]string{'A': "red", 'B': "blue", 'C': "yellow", 'D': "green"}
	dir := t.TempDir()
	first := start(t, dir, "guide", "--phone=127.0.0.1:0")
	p := newPhone(t, first.page())
	p.send(shot("???A", "???B", "???C", "???D", "", ""))
	p.expect("Is this what your phone shows?")
	p.step("#onward")
	p.expect("12 unseen")
	p.inspect("guide-chance")

	asked := regexp.MustCompile(`What appeared in tube (\d)`)
	for answers := 0; !strings.Contains(p.text(), "Solved!"); {
		match := asked.FindStringSubmatch(p.text())
		if match == nil {
			p.step("#onward")
			continue
		}
		if answers++; answers == 1 {
			p.inspect("guide-answering")
		}
		// What a screen reader hears tells how much is left in the tube.
		told := regexp.MustCompile(`Tube ` + match[1] + `, from the top: ([^.]*)`).FindString(p.read("document.images[0].alt"))
		tube, _ := strconv.Atoi(match[1])
		p.step(fmt.Sprintf("[name=colour][value=%s]", names[truth[tube-1][strings.Count(told, "hidden")-1]]))
		if answers == 1 {
			p.expect("Noted: 1", "One more unit")
			p.inspect("guide-noted")

			// The level outlasts the command.
			p.do(chromedp.Navigate("about:blank"))
			first.stop()
			p.do(chromedp.Navigate(start(t, dir, "guide", "--phone=127.0.0.1:0").page()))
			p.inspect("guide-returning")
			p.step("[name=kept]")
			p.expect("11 unseen")
		}
	}
}

func TestThePageSaysWhenThereIsNoWay(t *testing.T) {
	p := newPhone(t, start(t, t.TempDir(), "guide", "--phone=127.0.0.1:0", "green green red green/green blue yellow red/yellow yellow yellow blue/red blue blue red/-").page())
	p.step("#onward")
	p.expect("There is no way to win this")
	p.inspect("guide-hopeless")
	p.step("[value=extra]")
	p.expect("moves to go")
}

func TestThePageAsksAboutManyColoursAndForARestart(t *testing.T) {
	dir := t.TempDir()
	deep := strings.Repeat("? ? ? red/? ? ? blue/? ? ? green/", 4) + "-/-"
	p := newPhone(t, start(t, dir, "guide", "--phone=127.0.0.1:0", deep).page())
	for !strings.Contains(p.text(), "What appeared") {
		p.step("#onward")
	}
	p.expect("purple")
	p.inspect("guide-fresh")

	p.tap("summary")
	p.tap("#more [value=red]")
	p.expect("Look again.")
	p.inspect("guide-doubted")

	const lost = "green blue red blue/green yellow red red/blue green yellow green/yellow blue red yellow/-" // after 1-5
	p.do(chromedp.Navigate(start(t, t.TempDir(), "guide", "--phone=127.0.0.1:0", lost).page()))
	p.step("#onward")
	p.tap("summary")
	p.read("document.forms[0].elements.into.value = 5")
	p.step("[value=other]")
	p.expect("Restart the level")
	p.inspect("guide-restart")
	p.step("#onward")
	p.expect("0 made so far", "moves to go")
}

func TestALargeLevelFitsThePage(t *testing.T) {
	p := newPhone(t, start(t, t.TempDir(), "guide", "--phone=127.0.0.1:0").page())
	p.send(largeShot(1))
	p.expect("14 tubes")
	p.step("#onward")
	p.inspect("guide-large")
	p.until("document.querySelector('.later').getBoundingClientRect().bottom <= bar.getBoundingClientRect().top")
}
