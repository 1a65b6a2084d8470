package notice

import (
	"strings"
	"testing"

	"puzzlescope/i18n"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/source"
)

func TestNotesOfReadingAreSentencesThatDoNotWarn(t *testing.T) {
	_, notes, err := lookup.Finder{}.Read(strings.NewReader("game: water\na b\nb a\n*\n"))
	if err != nil || len(notes) != 1 {
		t.Fatal(notes, err)
	}
	for _, c := range []struct {
		note i18n.Phrase
		tone Tone
		want string
	}{
		{notes[0], Plain, "Read * as a blank."},
		{&source.Partial{Cause: i18n.Errorf("tube %d is covered, so its colours cannot be seen", 2)}, Warn, "Tube 2 is covered, so its colours cannot be seen."},
		{i18n.Func(func(i18n.Lang) string { return "bfs: it failed" }), Warn, "bfs: it failed"},
	} {
		if n := (Notice{}).Noting(c.note); n.Tone != c.tone || n.Text.In(i18n.English) != c.want {
			t.Errorf("got %q in tone %d, want %q in %d", n.Text.In(i18n.English), n.Tone, c.want, c.tone)
		}
	}
}
