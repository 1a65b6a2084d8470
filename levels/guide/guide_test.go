package guide

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/notice"
)

type drafts map[string]string

func (d drafts) Draft(name string) string    { return d[name] }
func (d drafts) SaveDraft(name, text string) { d[name] = text }

// In asking, the pour 1-5 uncovers tube 1.
const asking = "? ? ? red\n? ? ? blue\n? ? ? green\n? ? ? red\n-\n-\n"

func read(t *testing.T, text string) levels.Level {
	t.Helper()
	level, _, err := lookup.Finder{Unseen: true}.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func begin(d drafts, level levels.Level) *Guide {
	g := New(d, func(levels.Level) {})
	g.Begin(level)
	return g
}

func think(g *Guide) {
	if search := g.Search(); search != nil {
		g.Hear(search(context.Background(), engine.Options{}))
	}
}

func reply(g *Guide, name string) notice.Notice {
	colours := g.Colours()
	return g.Answer(colours[slices.IndexFunc(colours, func(c Colour) bool { return c.Name == name })])
}

func expect(t *testing.T, g *Guide, board string) {
	t.Helper()
	if got := g.Position().String(); got != board {
		t.Fatalf("the board is %s, want %s", got, board)
	}
}

// The player knows only the card and the phone, and comes back anew now and then.
func TestCardsLeadThroughAMystery(t *testing.T) {
	level, _ := levels.Builtin("mystery-8")
	d, phone := drafts{}, level.Start
	g := begin(d, level)
	for turn := 1; g.Step() != Won; turn++ {
		if turn%7 == 0 {
			g = New(d, nil)
			g.CarryOn(Remembered(d), 0)
		}
		think(g)
		switch step := g.Step(); {
		case turn > 400:
			t.Fatal("it never ends")
		case step == Answering:
			units := phone.(*water.Position).Tubes()[g.now.Book.asking()]
			top := units[len(units)-1]
			reply(g, top)
			for i := len(units) - 2; i >= 0 && units[i] == top; i-- {
				g.Lengthen()
			}
		case step == Restarting:
			phone = level.Start
			g.Next()
		case step == Pouring:
			var err error
			if phone, err = phone.Apply(g.Card().Pours[0].Move); err != nil {
				t.Fatal("the phone refuses a move:", err)
			}
			g.Next()
		default:
			t.Fatal(g.Card().Heading.Text.In(i18n.English))
		}
	}
	if !phone.Solved() || len(Remembered(d)) > 0 {
		t.Errorf("the phone shows %s, and %d levels are remembered", phone, len(Remembered(d)))
	}
}

func TestAnswersAreHeldAgainstTheCountsAndCanBeUndone(t *testing.T) {
	g := begin(drafts{}, read(t, asking))
	g.Play("1-5", "2-6") // the second waits for the answer
	reply(g, "yellow")
	g.Lengthen()
	g.Play("2-6")
	if said := reply(g, "purple").Text.In(i18n.English); !strings.Contains(said, "one too many") || len(g.Card().Fresh) > 0 {
		t.Errorf("a fifth colour gets %q", said)
	}
	g.Back()
	expect(t, g, "? yellow yellow/? ? ? blue/? ? ? green/? ? ? red/red/-")
	g.Undo()
	g.Undo()
	g.Undo()
	expect(t, g, "? ? yellow/? ? ? blue/? ? ? green/? ? ? red/red/-")
}

func TestUndoGoesOnThroughTheMovesOfAnEarlierVisit(t *testing.T) {
	d := drafts{}
	begin(d, read(t, "red blue\nblue red\n-\n")).Play("1-3", "2-1")
	g := New(d, nil)
	g.CarryOn(Remembered(d), 0)
	for range 3 {
		g.Undo()
	}
	expect(t, g, "red blue/blue red/-")
	g.Redo()
	g.Redo()
	expect(t, g, "red red/blue/blue")
}

// Another front end may move on while a search runs, or act on a card that is out of date.
func TestWhatComesTooLateIsIgnored(t *testing.T) {
	g := begin(drafts{}, read(t, "red blue\nblue red\n-\n"))
	search := g.Search()
	g.Play("2-3")
	g.Hear(search(t.Context(), engine.Options{}))
	g.Answer(Colour{Name: "red"})
	g.Lengthen()
	g.Insist()
	if expect(t, g, "red blue/blue/red"); g.Step() != Thinking {
		t.Errorf("the step is %d", g.Step())
	}
}

func TestALaterPictureIsNewsOrANewLevel(t *testing.T) {
	g := begin(drafts{}, read(t, asking))
	g.Receive(read(t, "capacity: 4\n? ? blue\n? ? ? blue\n? ? ? green\n? ? ? red\nred\n-\n"))
	expect(t, g, "? ? blue/? ? ? blue/? ? ? green/? ? ? red/red/-")
	if g.Receive(read(t, "red blue\nblue red\n-\n")); g.Step() != Checking || !g.Decline() {
		t.Fatalf("another level leads to step %d", g.Step())
	}
	g.Restart()
	expect(t, g, "? ? blue red/? ? ? blue/? ? ? green/? ? ? red/-/-")
}

// The fixture was written by the release that brought in its version.
func TestVersion1Opens(t *testing.T) {
	text, err := os.ReadFile("testdata/version1.json")
	if err != nil {
		t.Fatal(err)
	}
	d := drafts{"guide": string(text)}
	g := New(d, nil)
	g.CarryOn(Remembered(d), 0)
	expect(t, g, "? ? blue/? ? ? blue/? ? ? green/? ? ? red/red/-/-")
	want := strings.ReplaceAll(strings.TrimSpace(string(text)), "null", "[]") // both are an empty tube
	if level, _ := g.Level(); level.Name != "Level 105" || !g.InRows() || d["guide"] != want {
		t.Errorf("%q is stored again as %s", level.Name, d["guide"])
	}
}
