// Package store keeps every player's progress in one SQLite file.
//
// Players read and write memory only. One goroutine owns the database: it loads
// each player once, and writes what has changed a moment after it changes. What
// cannot be written stays in memory and is tried again.
package store

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/adrg/xdg"

	"puzzlescope/i18n"
)

const (
	// batchDelay gathers changes into one transaction. It leaves most of the
	// second that a crash may lose to the disk.
	batchDelay = 200 * time.Millisecond
	retryDelay = time.Second
)

// Dir returns the data folder, which need not exist.
func Dir(getenv func(string) string) string {
	if home := getenv("PUZZLESCOPE_HOME"); home != "" {
		return home
	}
	return filepath.Join(xdg.DataHome, "puzzlescope")
}

// Store is the progress of all players in one data folder.
type Store struct {
	wake    chan struct{} // something is waiting to be loaded or written
	news    chan struct{}
	closing chan struct{}
	closed  chan struct{}

	// Only the goroutine in run uses these.
	path string
	db   *database   // nil while the file is not open
	file os.FileInfo // the file that was last open
	left os.FileInfo // the file as the last job that worked left it

	book     gradebook // nil except on a server
	bookRead bool      // it has what was stored before this run
	bookLost bool      // the file is new, and lacks it

	mu      sync.Mutex // guards what follows, and the players' records
	players map[string]*Player
	trouble error
	notice  error
}

// Open returns at once, and opens the database in the background. It cannot
// fail: without a database, progress lasts as long as the process.
func Open(dir string) *Store { return open(dir, nil) }

// OpenClass is [Open] for a server. It keeps everyone's results in memory too, writes
// them anew if the file is lost, and lets [Stale] know when it cannot save.
func OpenClass(dir string) *Store { return open(dir, gradebook{}) }

func open(dir string, book gradebook) *Store {
	s := &Store{
		book:    book,
		wake:    make(chan struct{}, 1),
		news:    make(chan struct{}, 1),
		closing: make(chan struct{}),
		closed:  make(chan struct{}),
		path:    filepath.Join(dir, fileName),
		players: map[string]*Player{},
	}
	go s.run()
	return s
}

// Close writes what is left, and says why if something could not be saved.
func (s *Store) Close() error {
	close(s.closing)
	<-s.closed
	if !s.behind() {
		return nil
	}
	return s.Trouble()
}

// Trouble says why nothing is being saved, or is nil while all is well.
func (s *Store) Trouble() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.trouble
}

// Notice says that a damaged database was set aside, if one was.
func (s *Store) Notice() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.notice
}

// News receives a value when Trouble or Notice has changed, and is closed with
// the store. It is for one reader.
func (s *Store) News() <-chan struct{} { return s.news }

// setTrouble needs the lock.
func (s *Store) setTrouble(err error) {
	if fmt.Sprint(err) != fmt.Sprint(s.trouble) {
		s.trouble = err
		signal(s.news)
	}
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (s *Store) run() {
	defer close(s.closed)
	defer close(s.news)
	defer s.disconnect()
	// The first write is made even with nothing to save, to find out whether
	// saving works before the player has anything to lose.
	due := time.After(batchDelay)
	var check <-chan time.Time
	if s.book != nil {
		check = time.Tick(checkDelay)
	}
	for {
		select {
		case <-check:
			if due == nil && s.changedOutside() {
				due = time.After(0)
			}
		case <-s.wake:
			s.load()
			if due == nil && s.behind() {
				due = time.After(batchDelay)
			}
		case <-due:
			due = nil
			err := s.save()
			if err != nil && s.behind() {
				due = time.After(retryDelay)
			}
		case <-s.closing:
			s.load()
			if s.behind() || s.changedOutside() {
				_ = s.save() // Close reports the trouble
			}
			return
		}
		s.forget()
	}
}

// behind reports whether the file lacks something.
func (s *Store) behind() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, p := range s.players {
		if len(p.dirty) > 0 {
			return true
		}
	}
	return s.bookLost && len(s.book) > 0
}

// attempt runs a job on the database, opening it first if need be. Damage found
// on the way costs one more try, on a new file.
func (s *Store) attempt(job func(*database) error) error {
	try := func() error {
		if err := s.connect(); err != nil {
			return err
		}
		return job(s.db)
	}
	err := try()
	if damaged(err) {
		err = s.setAside()
		if err == nil {
			err = try()
		}
	}
	if err == nil {
		s.left, _ = os.Stat(s.path)
		return nil
	}
	s.disconnect()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.setTrouble(explain(err))
	return err
}

func (s *Store) connect() error {
	if s.db != nil && s.sameFile() && !s.changedOutside() {
		return nil
	}
	s.disconnect()
	if !s.sameFile() {
		s.touchAll()
	}
	var err error
	s.file, err = create(s.path)
	if err != nil {
		return err
	}
	s.db, err = openDatabase(s.path)
	if err != nil {
		return err
	}
	if s.db.empty {
		s.touchAll()
	}
	return s.syncGradebook()
}

func (s *Store) disconnect() {
	if s.db != nil {
		_ = s.db.Close() // every transaction has ended, so nothing depends on it
		s.db = nil
	}
}

// sameFile reports whether the path still names the file that was last open.
func (s *Store) sameFile() bool {
	now, err := os.Stat(s.path)
	return err == nil && s.file != nil && os.SameFile(now, s.file)
}

// setAside gives a damaged database a name of its own, unless another copy of
// the program has just done so.
func (s *Store) setAside() error {
	s.disconnect()
	if !s.sameFile() {
		return nil
	}
	// Reserving the name keeps an earlier damaged file from being overwritten.
	aside, err := os.CreateTemp(filepath.Dir(s.path), fileName+time.Now().Format(".damaged-2006-01-02-*"))
	if err != nil {
		return err
	}
	if err := errors.Join(aside.Close(), os.Rename(s.path, aside.Name())); err != nil {
		_ = os.Remove(aside.Name())
		return err
	}
	_ = os.Rename(s.path+"-journal", aside.Name()+"-journal") // there is seldom one
	s.mu.Lock()
	defer s.mu.Unlock()
	s.notice = i18n.Errorf("Saved progress was damaged, and is kept as %s", filepath.Base(aside.Name()))
	signal(s.news)
	return nil
}

// load reads the players who are waiting for it.
func (s *Store) load() {
	s.mu.Lock()
	players := slices.Collect(maps.Values(s.players))
	s.mu.Unlock()
	var err error
	for _, p := range players {
		select {
		case <-p.loaded:
			continue
		default:
		}
		if err == nil { // one failure answers for all, since each may be slow
			err = s.attempt(p.readFrom)
		}
		close(p.loaded)
	}
}

// save writes every change in one transaction.
func (s *Store) save() error {
	err := s.attempt(s.writeChanges)
	s.flagSaved(err == nil || !s.behind())
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.setTrouble(nil)
	return nil
}

// change is a record to be written.
type change struct {
	player *Player
	record record
}

// writeChanges takes what is unsaved, and puts it back if it cannot be written.
func (s *Store) writeChanges(db *database) error {
	var batch []change
	s.mu.Lock()
	for _, p := range s.players {
		for key := range p.dirty {
			batch = append(batch, change{p, p.records[key]})
		}
		clear(p.dirty)
	}
	s.mu.Unlock()
	err := db.write(batch)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range batch {
		if err != nil {
			c.player.dirty[c.record.key()] = true
		} else {
			s.book.note(c.player.id, c.record)
		}
	}
	return err
}

// touchAll has all that is known written again, to a file that is new.
func (s *Store) touchAll() {
	s.bookLost = true
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, p := range s.players {
		for key := range p.records {
			p.dirty[key] = true
		}
	}
}

// forget frees the players who have left and whose records are all safe.
func (s *Store) forget() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for id, p := range s.players {
		if p.users > 0 || len(p.dirty) > 0 {
			continue
		}
		s.book.leave(p)
		delete(s.players, id)
	}
}
