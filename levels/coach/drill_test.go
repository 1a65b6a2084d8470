package coach_test

import (
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/i18n"
)

func TestADrillAcceptsExactlyTheMovesThatAreAsShort(t *testing.T) {
	for _, name := range small {
		story, j := retell(t, level(t, name))
		truth := truthOf(story.Positions[0])
		for chapter := range story.Chapters {
			d := story.Drill(chapter)
			p := d.Position()
			for next := range engine.Successors(p) {
				after, tried := truth.Distance(next.Position), d.Try(t.Context(), j, next.Move).LetGo(t.Context(), j)
				right := after.Winnable && after.Cost == truth.Distance(p).Cost-1
				if accepted := len(tried.Made.Moves) == 1; accepted != right || (tried.Slips == 0) != right {
					t.Errorf("%s: %s from %s is accepted: %v. %s", name, next.Move, p, accepted, english(t, tried.Notice.Text))
				}
			}
			for !d.Done() {
				d = d.Hint(t.Context(), j)
				d = d.Try(t.Context(), j, d.Marked)
			}
			if !d.Arrived || d.Slips > 0 || d.Hints != d.Length() {
				t.Errorf("%s: the hints of chapter %d led to %s, with %d slips", name, chapter+1, d.Position(), d.Slips)
			}
		}
	}
}

func TestASlideIsJudgedOnceItIsOver(t *testing.T) {
	story, j := retell(t, level(t, "classic"))
	for chapter := range story.Chapters {
		d := story.Drill(chapter)
		for _, move := range story.Moves[story.Chapters[chapter].From:story.Chapters[chapter].To] {
			piece, path, _ := strings.Cut(string(move), "-")
			for _, step := range path {
				d = d.Try(t.Context(), j, engine.Move(piece+"-"+string(step)))
			}
		}
		if !d.Done() || !d.Arrived || d.Slips > 0 {
			t.Errorf("chapter %d, a cell at a time, came to %v with %d slips", chapter+1, d.Made.Moves, d.Slips)
		}
	}
}

func TestADrillBlamesNoMoveThatItCannotJudge(t *testing.T) {
	story, _ := retell(t, level(t, "classic"))
	j, d := review.New(story.Positions[0], engine.Options{MaxStates: 50}), story.Drill(0)
	other := d.Try(t.Context(), j, "J-l").LetGo(t.Context(), j)
	if said := other.Notice.Text.In(i18n.English); other.Slips > 0 || !strings.Contains(said, "not known") {
		t.Errorf("%d slips: %s", other.Slips, said)
	}
	if own := d.Try(t.Context(), j, story.Moves[0]); len(own.Made.Moves) != 1 {
		t.Error("the solution's own move is refused")
	}
}
