package classroom

import (
	"io"
	"strconv"
	"time"

	"puzzlescope/internal/spreadsheet"
	"puzzlescope/internal/store"
)

// WriteResults writes the results in a data folder as CSV, and returns how many
// rows follow the header. Columns may be added at the end, and never removed.
func WriteResults(w io.Writer, dir string) (int, error) {
	lines, err := store.Report(dir)
	if err != nil {
		return 0, err
	}
	rows := [][]string{{"name", "player", "level", "set_at", "status", "moves", "par", "stars", "hints", "extra_tubes", "at", "level_id", "student_id"}}
	for _, l := range lines {
		status, par := "solved", ""
		if l.Stars == 0 {
			status = "unsolved"
		}
		if l.Par > 0 {
			par = strconv.Itoa(l.Par)
		}
		rows = append(rows, []string{
			asText(l.PlayerName), asText(label(l.Player)), asText(l.Name), timestamp(l.Set), status,
			strconv.Itoa(l.Moves), par, strconv.Itoa(l.Stars), strconv.Itoa(l.Hints), strconv.Itoa(l.Extras),
			timestamp(l.At), asText(l.ID), asText(studentID(l.Player)),
		})
	}
	return len(lines), spreadsheet.Write(w, rows)
}

// WriteVotes is [WriteResults] for the votes, with a row for each.
func WriteVotes(w io.Writer, dir string) (int, error) {
	ballots, err := store.Ballots(dir)
	if err != nil {
		return 0, err
	}
	rows := [][]string{{"name", "player", "question", "asked_at", "status", "vote", "vote_text", "answer", "answer_text", "at", "question_id", "student_id"}}
	for _, b := range ballots {
		status := "wrong"
		switch b.Poll.Answer {
		case -1:
			status = "unrevealed"
		case b.Vote.Choice:
			status = "right"
		}
		vote, voteText := choice(b.Poll, b.Vote.Choice)
		answer, answerText := choice(b.Poll, b.Poll.Answer)
		rows = append(rows, []string{
			asText(b.PlayerName), asText(label(b.Player)), asText(b.Poll.Text), timestamp(b.Poll.Asked), status,
			vote, voteText, answer, answerText, timestamp(b.Vote.At), asText(b.Poll.ID), asText(studentID(b.Player)),
		})
	}
	return len(ballots), spreadsheet.Write(w, rows)
}

// choice returns the number that stood for a choice on screen, and its words.
func choice(poll store.Poll, i int) (number, text string) {
	if i < 0 || i >= len(poll.Choices) {
		return "", ""
	}
	return strconv.Itoa(i + 1), asText(poll.Choices[i])
}

func asText(text string) string { return spreadsheet.Text(printable(text)) }

// timestamp is local time, in the form that spreadsheets take as a date.
func timestamp(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.DateTime)
}
