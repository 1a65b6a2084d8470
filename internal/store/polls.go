package store

import (
	"database/sql"
	"encoding/json"
	"time"

	"puzzlescope/tui/host/local"
)

// Poll is a question that a class voted on.
type Poll struct {
	// Asked tells it from every other poll, even one on the same question.
	Asked    time.Time
	ID, Text string
	Choices  []string
	// Answer is the index of the right choice, or -1 if it was never revealed.
	Answer int
}

func (q Poll) key() key { return timeKey(polls, q.Asked) }

func (q Poll) size() int { return 0 } // the teacher decides how many there are

func (q Poll) apply(*local.Memory) record { return q }

func (q Poll) write(tx *sql.Tx, _ *Player) error {
	choices, err := json.Marshal(q.Choices)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`REPLACE INTO polls (asked_at, question, text, choices, answer) VALUES (?, ?, ?, ?, ?)`,
		q.Asked.UnixNano(), q.ID, q.Text, string(choices), q.Answer)
	return err
}

// Vote is a student's last choice in a poll.
type Vote struct {
	Asked  time.Time
	Choice int
	At     time.Time
}

func (v Vote) key() key { return timeKey(votes, v.Asked) }

func (v Vote) size() int { return 0 }

func (v Vote) apply(*local.Memory) record { return v }

func (v Vote) write(tx *sql.Tx, p *Player) error {
	_, err := tx.Exec(`REPLACE INTO votes (player, asked_at, choice, at) VALUES (?, ?, ?, ?)`,
		p.id, v.Asked.UnixNano(), v.Choice, v.At.UnixNano())
	return err
}

// SavePoll notes a question that the class has voted on.
func (p *Player) SavePoll(q Poll) { p.change(q) }

// SaveVote notes the player's choice in a poll.
func (p *Player) SaveVote(v Vote) { p.change(v) }

// Ballot is a vote, with who cast it and on what.
type Ballot struct {
	Player, PlayerName string
	Poll               Poll
	Vote               Vote
}

const selectBallots = `
SELECT v.player, coalesce(s.value, '') AS who, asked_at, question, text, choices, answer, choice, at
FROM votes AS v JOIN polls USING (asked_at)
LEFT JOIN settings AS s ON s.player = v.player AND s.name = ?
ORDER BY asked_at, who, v.player`

// Ballots lists every vote, poll by poll. Like [Report], it changes nothing.
func Ballots(dir string) ([]Ballot, error) {
	const firstVersionWithVotes = 3
	return inspect(dir, firstVersionWithVotes, (*database).ballots)
}

func (db *database) ballots() ([]Ballot, error) {
	return collect(db, func(scan scanner) (Ballot, error) {
		var b Ballot
		var choices []byte
		err := scan(&b.Player, &b.PlayerName, (*instant)(&b.Poll.Asked), &b.Poll.ID, &b.Poll.Text, &choices, &b.Poll.Answer,
			&b.Vote.Choice, (*instant)(&b.Vote.At))
		if err != nil {
			return b, err
		}
		b.Vote.Asked = b.Poll.Asked
		return b, json.Unmarshal(choices, &b.Poll.Choices)
	}, selectBallots, NameSetting)
}
