package web_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	. "puzzlescope/internal/server/sshtest"
)

const pageDown = "\x1b[6~"

func (p *phone) join(user string) {
	p.t.Helper()
	p.read("user.value = ''")
	p.do(chromedp.SendKeys(chromedp.CSS("#user"), user+"\r"))
}

func TestAPhoneFollowsALessonAndVotes(t *testing.T) {
	wifi, dir := newWifi(t), t.TempDir()
	c := serve(t, dir, "--public-url", wifi.url())
	wifi.lead(c.http)
	teacher := c.teach("lesson 1")
	teacher.Type("&\x15")
	p := newPhone(t, shownAddress(teacher))
	p.inspect("class-join")
	p.join("<b>student-a</b>")
	p.expect("You are in", "<b>student-a</b>")
	p.inspect("class-waiting")
	teacher.Expect("1 student")

	other := Dial(t, c.ssh, User{Name: "student-b"}).Open("", Options{})
	teacher.Type("&:")
	p.expect("following teacher")
	teacher.Expect("live to 2")
	p.inspect("class-slide")
	for !strings.Contains(p.text(), "Tap your answer.") {
		before := p.read("main.innerHTML")
		teacher.Type(pageDown)
		if !Eventually(func() bool { return p.read("main.innerHTML") != before }) {
			t.Fatal("the slide stayed:\n", p.text())
		}
	}
	p.inspect("class-question")
	p.tap("[name=choice][value='1']")
	p.expect("Your vote is in.")
	p.tap("[name=choice][value='2']")
	p.until("document.querySelector('[aria-pressed=true]').value == 2")
	other.Expect("Vote: press")
	other.Type("1")
	teacher.Expect("2 of 2 voted")
	p.inspect("class-voted")
	teacher.Type(pageDown)
	p.expect("the answer", "your vote", "1 vote")
	p.inspect("class-revealed")
	c.expectVotes(`<b>student-a</b>,.*,(right|wrong),2,`, `student-b,.*,(right|wrong),1,`)

	// The page, and who is on it, outlast the server.
	wifi.lead("")
	teacher.Close()
	other.Close()
	c.stop()
	wifi.lead(serve(t, dir, "--public-url", wifi.url()).http)
	p.expect("You are in", "<b>student-a</b>")
}

// rostered serves a class of two, and returns the first one's code.
func rostered(t *testing.T, flags ...string) (c *class, list, code string) {
	dir := t.TempDir()
	list = filepath.Join(dir, "class.csv")
	Must(t, os.WriteFile(list, []byte("name,student_id\nStudent A,1001\nStudent B,1002\n"), 0o600))
	code = regexp.MustCompile(`\w{4}-\w{4}`).FindString(output(t, dir, "codes", list))
	return serve(t, dir, append(flags, "--roster", list)...), list, code
}

func TestAStudentIsOnePersonThroughBothDoors(t *testing.T) {
	c, _, code := rostered(t)
	teacher := c.teach("lab classic")
	p := newPhone(t, c.page())
	p.join("2222-2222")
	p.expect("No student of this class has that code.")
	p.inspect("class-code")
	p.join(strings.ToUpper(code))
	p.expect("Student A · 1001")

	terminal := Dial(t, c.ssh, User{Name: code}).Open("", Options{})
	teacher.Type(":p")
	p.expect("Tap your answer.")
	p.inspect("class-predict")
	p.tap("[name=choice][value='2']")
	terminal.Expect("Your vote: [2]")
	terminal.Type("1")
	p.until("document.querySelector('[aria-pressed=true]').value == 1")
	teacher.Expect("1 of 1 voted")
	teacher.Type(pageDown)
	p.expect("You were right.")
	p.inspect("class-right")
	c.expectVotes(`Student A,student:1001,.*,right,1,`)

	p.tap("summary")
	p.tap("[value=leave]")
	p.expect("Your code")
	if log := c.log.String(); strings.Contains(log, code) || strings.Contains(log, filepath.Base(c.page())) {
		t.Error("the log holds a secret:\n", log)
	}
}

const ownLesson = `# Own

## Two searches

- **BFS** keeps a queue
- A* keeps ` + "`<script>1</script>`" + `

| Search | Nodes |
|---|--:|
| BFS | 120 |

` + "```python\nwhile frontier: node = frontier.popleft()  # the oldest\n```\n"

func TestAPhoneSeesEachScreenThatIsPresented(t *testing.T) {
	lessons := t.TempDir()
	Must(t, os.WriteFile(filepath.Join(lessons, "own.md"), []byte(ownLesson), 0o600))
	c := serve(t, t.TempDir(), "--lessons", lessons)
	p := newPhone(t, c.page())
	p.join("student-a")
	for _, screen := range []struct{ name, command, keys, want string }{
		{"watch", "watch classic", "\x1b[C", "Sword Drawn"},
		{"node", "lab classic --at 4", pageDown, "Sword Drawn"},
		{"next", "lab water-3 --algo astar --at 30 --predict next", "", "expand next?"},
		{"tree", "lab water-2 --view tree --at 40", pageDown, ""},
		{"maze", "lab maze-marsh --at 80", pageDown, ""},
		{"prose", "lesson own", "", "<script>1</script>"},
		{"race", "race water-11", "", "answer first?"},
	} {
		p.expect("You are in")
		teacher := c.teach(screen.command)
		teacher.Type(":")
		p.expect("following teacher", screen.want)
		if figure := p.read("document.images[0]?.src"); screen.keys != "" {
			// A key does nothing until the screen's search is done.
			if !Eventually(func() bool { teacher.Type(screen.keys); return p.read("document.images[0].src") != figure }) {
				t.Errorf("%s: the figure stands still", screen.name)
			}
		}
		p.inspect("class-" + screen.name)
		if screen.name == "tree" {
			p.tap("#figure")
			p.until("document.images[0].width > 700 && document.documentElement.scrollWidth == 360")
		}
		teacher.Close()
	}
}
