package store

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlescope/engine"
	"puzzlescope/levels/play"
	"puzzlescope/tui/host"
)

var _ host.Progress = (*Player)(nil)

var writeFixture = flag.String("fixture", "", "write the sample records to this new file")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("timed out waiting until", what)
		}
	}
}

func loaded(s *Store, id string) *Player {
	p := s.Player(id)
	<-p.Loaded()
	return p
}

// reopen returns what a later run of the program finds.
func reopen(t *testing.T, dir, id string) *Player {
	s := Open(dir)
	t.Cleanup(func() { s.Close() })
	return loaded(s, id)
}

func at(seconds int64) time.Time { return time.Unix(1_700_000_000+seconds, 0) }

var (
	sampleResult = play.Result{ID: "a", Name: "横刀立马", Moves: 90, Par: 81, Stars: 2, Hints: 3, Extras: 1, At: at(1)}
	sampleGame   = play.Saved{ID: "b", Key: "first", Name: "First", Log: []engine.Move{"1-3", engine.Restart, "2-3"}, Cursor: 2, Hints: 1, Extras: 1, At: at(2)}
	sampleLevel  = host.OwnLevel{ID: "c", Name: "Mine", Text: "r b\nb r\n-\n", At: at(3)}
	sampleMark   = Mark{Result: play.Result{ID: "d", Name: "Homework", Moves: 4, Par: 7, Hints: 1, At: at(5)}, Set: at(4)}
	playedMark   = Mark{sampleMark.Result, sampleMark.Set, []engine.Move{"1-3", "2-1"}, true} // since version 5
	sampleBallot = Ballot{"ann", "安", Poll{at(6), "q", "Which is next?", []string{"a \"b\"", "甲"}, 0}, Vote{at(6), 1, at(7)}}
)

// sampleDir returns a data folder in which "ann" has one record of each kind.
func sampleDir(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "odd #% 名字")
	if runtime.GOOS != "windows" { // which allows no such name
		dir += "?"
	}
	s := Open(dir)
	p := s.Player("ann")
	p.SetSetting(NameSetting, "安")
	p.Record(sampleResult)
	p.SaveGame(sampleGame)
	p.SaveOwnLevel(sampleLevel)
	p.SaveDraft("water", "{}")
	p.SaveMark(playedMark)
	p.SaveVote(sampleBallot.Vote)
	s.Player(Class).SavePoll(sampleBallot.Poll)
	must(t, s.Close())
	return dir
}

func checkSamples(t *testing.T, dir string) {
	t.Helper()
	checkSamplesWith(t, dir, playedMark)
}

func checkSamplesWith(t *testing.T, dir string, mark Mark) {
	t.Helper()
	p := reopen(t, dir, "ann")
	best, _ := p.Best("a")
	lines, err := Report(dir)
	must(t, err)
	got := []any{p.Setting(NameSetting), best, p.Games(), p.OwnLevels(), p.Draft("water"), lines}
	want := []any{"安", sampleResult, []play.Saved{sampleGame}, []host.OwnLevel{sampleLevel}, "{}",
		[]Line{{"ann", "安", mark}, {"ann", "安", Mark{Result: sampleResult}}}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func contents(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func TestRecordsSurviveARestart(t *testing.T) {
	dir := sampleDir(t)
	if *writeFixture != "" {
		must(t, os.WriteFile(*writeFixture, contents(t, filepath.Join(dir, fileName)), 0o644))
	}
	checkSamples(t, dir)
	if other := reopen(t, dir, "bob"); other.Setting(NameSetting) != "" || len(other.Games()) > 0 {
		t.Error("one player sees another's records")
	}
}

func TestAGameKeepsItsShortTube(t *testing.T) {
	dir, short := t.TempDir(), sampleGame
	short.Extras, short.SmallExtra = 1, true
	s := Open(dir)
	s.Player("ann").SaveGame(short)
	must(t, s.Close())
	if got := reopen(t, dir, "ann").Games(); !reflect.DeepEqual(got, []play.Saved{short}) {
		t.Errorf("got %v, want %v", got, short)
	}
}

func TestEveryVersionOpens(t *testing.T) {
	fixtures, _ := filepath.Glob("testdata/version*.db")
	if len(fixtures) != len(migrations()) {
		t.Fatalf("%d fixtures for %d versions", len(fixtures), len(migrations()))
	}
	for _, fixture := range fixtures {
		dir := t.TempDir()
		must(t, os.WriteFile(filepath.Join(dir, fileName), contents(t, fixture), 0o600))
		var want []Ballot
		if filepath.Base(fixture) >= "version3.db" {
			want = []Ballot{sampleBallot}
		}
		mark := sampleMark
		if filepath.Base(fixture) >= "version5.db" {
			mark = playedMark
		}
		checkBallots(t, dir, want) // before it is migrated
		if lines, err := Report(dir); err != nil || !reflect.DeepEqual(lines[0].Mark, mark) {
			t.Errorf("%s reports %v (%v)", fixture, lines, err)
		}
		checkSamplesWith(t, dir, mark)
		checkBallots(t, dir, want)

		s := Open(dir)
		s.Player("ann").SaveVote(sampleBallot.Vote)
		s.Player(Class).SavePoll(sampleBallot.Poll)
		must(t, s.Close())
		checkBallots(t, dir, []Ballot{sampleBallot})
	}
}

func checkBallots(t *testing.T, dir string, want []Ballot) {
	t.Helper()
	if got, err := Ballots(dir); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}

func TestAServerRestoresTheResultsOfThoseWhoLeft(t *testing.T) {
	for name, lose := range map[string]func(string) error{
		"damaged": func(path string) error { return os.WriteFile(path, bytes.Repeat([]byte("x"), 9999), 0o600) },
		"emptied": func(path string) error { return os.Truncate(path, 0) },
		"deleted": os.Remove,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := sampleDir(t) // Ann came before this run, and Bob leaves during it
			s := OpenClass(dir)
			defer s.Close()
			bob := loaded(s, "bob")
			bob.SetSetting(NameSetting, "Bob")
			bob.SaveMark(sampleMark)
			bob.Release()
			eventually(t, "Bob is freed", func() bool { s.mu.Lock(); defer s.mu.Unlock(); return len(s.players) == 0 })
			want, err := Report(dir)
			must(t, err)
			if err := lose(filepath.Join(dir, fileName)); err != nil {
				t.Skip("this system protects open files:", err)
			}
			eventually(t, "the results are back", func() bool {
				got, _ := Report(dir)
				return len(got) == 3 && reflect.DeepEqual(got, want)
			})
			checkBallots(t, dir, []Ballot{sampleBallot})
		})
	}
}

func TestMigrationRunsOnlyWhatIsNew(t *testing.T) {
	db, err := dial(filepath.Join(sampleDir(t), fileName))
	must(t, err)
	defer db.Close()
	scripts := append(migrations(), `ALTER TABLE results ADD COLUMN seconds INT NOT NULL DEFAULT 7`)
	for range 2 {
		tx, err := db.Begin()
		must(t, err)
		must(t, migrate(tx, scripts))
		must(t, tx.Commit())
	}
	var sum int
	must(t, db.QueryRow(`SELECT moves + seconds FROM results`).Scan(&sum))
	if sum != sampleResult.Moves+7 {
		t.Errorf("the migrated row adds up to %d", sum)
	}
}

func TestChangesBeforeLoadingWin(t *testing.T) {
	dir := sampleDir(t)
	// Holding the file keeps the store from loading until the changes are made.
	lock, err := dial(filepath.Join(dir, fileName))
	must(t, err)
	_, err = lock.Exec(`BEGIN EXCLUSIVE`)
	must(t, err)
	s := Open(dir)
	p := s.Player("ann")
	p.SetSetting(NameSetting, "Ann")
	p.DeleteGame("b")
	p.DeleteOwnLevel("c")
	p.Record(play.Result{ID: "a", Moves: 200, Stars: 1})
	must(t, lock.Close())
	must(t, s.Close())
	for _, p := range []*Player{p, reopen(t, dir, "ann")} {
		best, _ := p.Best("a")
		if p.Setting(NameSetting) != "Ann" || len(p.Games())+len(p.OwnLevels()) > 0 || best != sampleResult {
			t.Errorf("name %q, games %v, levels %v, best %v", p.Setting(NameSetting), p.Games(), p.OwnLevels(), best)
		}
	}
}

func moves(text string) (log []engine.Move) {
	for move := range strings.FieldsSeq(text) {
		log = append(log, engine.Move(move))
	}
	return log
}

func played(text string, second int64) play.Saved {
	return play.Saved{ID: "a", Log: moves(text), Cursor: len(moves(text)), At: at(second)}
}

func TestTwoCopiesOnOneLevel(t *testing.T) {
	helped := played("a x", 1)
	helped.Extras = 1
	play := func(g play.Saved) func(*Player) { return func(p *Player) { p.SaveGame(g) } }
	win := func(p *Player) { p.DeleteGame("a") }
	for name, c := range map[string]struct {
		first, second func(*Player)
		// The game that the next run finds, and the one after it has been won.
		want, then string
	}{
		"undo reaches the earlier":  {play(played("a b", 1)), play(played("a c", 2)), "a b restart a c", ""},
		"whichever is written last": {play(played("a b", 2)), play(played("a c", 1)), "a c restart a b", ""},
		"nothing is there twice":    {play(played("a restart b", 1)), play(played("a restart b c", 2)), "a restart b c", ""},
		"a win keeps the other's":   {play(played("a b", 1)), win, "a b", ""},
		"a win of the same game":    {func(*Player) {}, win, "", ""},
		"an extra tube waits":       {play(helped), play(played("a c", 2)), "a c", "a x"},
		"the clock was put back":    {func(*Player) {}, play(played("b", -9)), "b", ""},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			together := func(runs ...func(*Player)) {
				var players []*Player
				for range runs {
					players = append(players, loaded(Open(dir), Local))
				}
				for i, p := range players {
					runs[i](p)
					must(t, p.store.Close())
				}
			}
			together(play(played("a", 0)))
			together(c.first, c.second)
			for _, want := range []string{c.want, c.then} {
				together(func(p *Player) {
					if got, _ := p.Game("a"); !slices.Equal(got.Log, moves(want)) || got.Cursor != len(got.Log) {
						t.Errorf("the game is %v, want %q", got, want)
					}
					win(p)
				})
			}
		})
	}
}

func TestOnlyTheLatestDraftsAreKept(t *testing.T) {
	dir := t.TempDir()
	s := Open(dir)
	p := loaded(s, Local)
	for i := range maxDrafts {
		p.change(draft{fmt.Sprint(i), "old", at(int64(i))})
	}
	p.SaveDraft("0", "changed")
	p.SaveDraft("new", "new")
	p.SaveDraft("5", "")
	must(t, s.Close())
	for name, want := range map[string]string{"0": "changed", "1": "", "2": "old", "5": "", "new": "new"} {
		if got := reopen(t, dir, Local).Draft(name); got != want || p.Draft(name) != want {
			t.Errorf("draft %s is %q, and %q when stored", name, p.Draft(name), got)
		}
	}
}

func TestARemotePlayerHasAQuota(t *testing.T) {
	dir := t.TempDir()
	large := func(id string) host.OwnLevel { return host.OwnLevel{ID: id, Text: strings.Repeat("x", quota*2/5)} }
	// run saves levels, and returns the trouble and the levels that are then stored.
	run := func(player string, saves string, then func(*Player)) (stored string, trouble error) {
		s := Open(dir)
		p := loaded(s, player)
		for _, id := range saves {
			p.SaveOwnLevel(large(string(id)))
		}
		then(p)
		must(t, s.Close())
		for _, level := range reopen(t, dir, player).OwnLevels() {
			stored += level.ID
		}
		return stored, p.Trouble()
	}
	if stored, trouble := run(Local, "abc", func(*Player) {}); stored != "abc" || trouble != nil {
		t.Errorf("the local player has %q (%v)", stored, trouble)
	}
	if stored, trouble := run("ann", "abc", func(p *Player) { p.SaveMark(sampleMark) }); stored != "ab" || trouble == nil {
		t.Errorf("beyond the quota, %q is stored (%v)", stored, trouble)
	}
	if stored, trouble := run("ann", "d", func(p *Player) { p.DeleteOwnLevel("a") }); stored != "bd" || trouble != nil {
		t.Errorf("with room made, %q is stored (%v)", stored, trouble)
	}
	if lines, err := Report(dir); len(lines) != 1 {
		t.Errorf("the marks are %v (%v)", lines, err)
	}
}

func TestAPlayerWhoLeftIsFreedOnceSaved(t *testing.T) {
	s := Open(t.TempDir())
	defer s.Close()
	p := loaded(s, "ann")
	p.SaveGame(sampleGame)
	p.Release()
	eventually(t, "the player is freed", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return len(s.players) == 0
	})
	if _, ok := loaded(s, "ann").Game("b"); !ok {
		t.Error("the game is gone")
	}
}

func TestDamageIsSetAside(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"not a database": func([]byte) []byte { return []byte(strings.Repeat("a shopping list\n", 99)) },
		"cut short":      func(b []byte) []byte { return b[:len(b)/2] },
		"a bad page":     func(b []byte) []byte { copy(b[len(b)-4096:], bytes.Repeat([]byte{0xa5}, 64)); return b },
	} {
		t.Run(name, func(t *testing.T) {
			dir := sampleDir(t)
			path := filepath.Join(dir, fileName)
			for round := 1; round <= 2; round++ { // the second must not overwrite the first
				broken := damage(contents(t, path))
				must(t, os.WriteFile(path, broken, 0o600))
				s := Open(dir)
				p := loaded(s, "ann")
				p.SetSetting("theme", "light")
				must(t, s.Close())
				if p.Notice() == nil {
					t.Fatal("the player is not told")
				}
				words := strings.Fields(p.Notice().Error())
				if !bytes.Equal(contents(t, filepath.Join(dir, words[len(words)-1])), broken) {
					t.Error("the damaged file was changed")
				}
				if files, _ := os.ReadDir(dir); len(files) != round+1 {
					t.Errorf("round %d left %v", round, files)
				}
			}
			if reopen(t, dir, "ann").Setting("theme") != "light" {
				t.Error("saving did not go on")
			}
		})
	}
}

func TestLosingTheFileInPlayLosesNothing(t *testing.T) {
	for name, lose := range map[string]func(string) error{
		"damaged": func(path string) error { return os.WriteFile(path, bytes.Repeat([]byte("x"), 9999), 0o600) },
		"moved":   func(path string) error { return os.Rename(path, path+".old") },
	} {
		t.Run(name, func(t *testing.T) {
			dir := sampleDir(t)
			s := Open(dir)
			p := loaded(s, "ann")
			if err := lose(filepath.Join(dir, fileName)); err != nil {
				s.Close()
				t.Skip("this system protects open files:", err)
			}
			p.SaveMark(playedMark)
			must(t, s.Close())
			checkSamples(t, dir)
		})
	}
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	dir := sampleDir(t)
	path := filepath.Join(dir, fileName)
	running := Open(dir)
	loaded(running, "ann")
	db, err := dial(path)
	must(t, err)
	_, err = db.Exec(`PRAGMA user_version = 999`)
	must(t, err)
	must(t, db.Close())
	before := contents(t, path)

	for _, s := range []*Store{running, Open(dir)} {
		p := loaded(s, "ann")
		p.SetSetting("theme", "light")
		if err := s.Close(); err == nil || !strings.Contains(err.Error(), "newer version") {
			t.Errorf("closing said %v", err)
		}
		if p.Setting("theme") != "light" {
			t.Error("the game did not go on")
		}
	}
	if _, err := Report(dir); err == nil {
		t.Error("the report read a schema that it does not know")
	}
	if files, _ := os.ReadDir(dir); len(files) != 1 || !bytes.Equal(contents(t, path), before) {
		t.Errorf("the folder changed: %v", files)
	}
}

func TestReportMakesNothing(t *testing.T) {
	dir := t.TempDir()
	lines, err := Report(dir)
	if files, _ := os.ReadDir(dir); err != nil || len(lines)+len(files) > 0 {
		t.Errorf("lines %v, files %v, error %v", lines, files, err)
	}
}
