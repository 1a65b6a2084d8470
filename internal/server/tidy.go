package server

import (
	"sync"
	"time"
)

// tidyDelay lets a class finish leaving, and the store save and free its players.
const tidyDelay = 3 * time.Second

// tidier gives memory back once half of the players have left. An idle process
// would otherwise keep it for many minutes.
type tidier struct {
	tidy func()

	mu    sync.Mutex
	peak  int // the most players since the last time
	timer *time.Timer
}

// note is told how many players there are, whenever one comes or goes.
func (t *tidier) note(players int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.peak = max(t.peak, players)
	if t.peak == 0 || players > t.peak/2 {
		return
	}
	if t.timer != nil {
		t.timer.Stop()
	}
	t.peak, t.timer = players, time.AfterFunc(tidyDelay, t.tidy)
}
