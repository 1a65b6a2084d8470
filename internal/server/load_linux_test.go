package server

import (
	"fmt"
	"io"
	"runtime"
	"runtime/metrics"
	"strings"
	"sync"
	"testing"
	"time"

	. "puzzlescope/internal/server/sshtest"
	"puzzlescope/levels"
)

// Each benchmark is one bounded run, so give -benchtime 1x.
const (
	classSize = 200
	hallSize  = 500
	runTime   = 10 * time.Second
)

// waterID is a level with two empty tubes after the first.
func waterID(b *testing.B, colours int) string {
	var text strings.Builder
	for tube := range colours {
		for _, shift := range []int{0, 1, 3, 7} {
			text.WriteByte(byte('a' + (tube*(1+shift%2*(colours-2))+shift)%colours))
		}
		if text.WriteString("\n"); tube == 0 {
			text.WriteString("-\n-\n")
		}
	}
	level, _, err := levels.Read(strings.NewReader(text.String()), levels.ReadOptions{Game: "water"})
	Must(b, err)
	return levels.ID(level)
}

type stroke struct{ key, brings string }

// seatPlayers connects players, half at 14 tubes and half at the classic Klotski,
// and returns what makes each of them press two keys a second.
func (r *rig) seatPlayers(n int) ([]*recorder, func()) {
	players, strokes, water := make([]*recorder, n), make([][]stroke, n), waterID(r.b, 12)
	for i := range players {
		if i%2 == 0 {
			players[i] = r.join(NewKey(r.b), "play "+water, "moves")
			strokes[i] = []stroke{{"1", "Holding"}, {"2", "moves 1"}, {"\x1a", "moves 0"}}
		} else {
			players[i] = r.join(NewKey(r.b), "play classic", "moves")
			io.WriteString(players[i].keys, "g")
			strokes[i] = []stroke{{"\x1b[B", "moves 1"}, {"\x1b[A", "moves 0"}}
		}
	}
	time.Sleep(2 * time.Second) // for the pars to be found
	return players, func() {
		const period = time.Second / 2
		var hands sync.WaitGroup
		began := time.Now()
		for i, player := range players {
			hands.Go(func() {
				for k := range int(runTime / period) {
					time.Sleep(time.Until(began.Add(period*time.Duration(k) + period*time.Duration(i)/time.Duration(n))))
					stroke := strokes[i][k%len(strokes[i])]
					player.await(stroke.brings)
					io.WriteString(player.keys, stroke.key)
				}
			})
		}
		hands.Wait()
	}
}

// From a key to the frame that shows it.
func BenchmarkPlayers(b *testing.B) {
	r := newRig(b)
	players, play := r.seatPlayers(classSize)
	r.measure(play)
	r.reportDelays(players)
}

func BenchmarkIdlePlayers(b *testing.B) {
	r := newRig(b)
	r.seatPlayers(classSize)
	r.measure(func() { time.Sleep(runTime) })
}

// From the presenter's key to each follower's frame, at five steps a second. One
// more follower never reads.
func BenchmarkFollowers(b *testing.B) {
	for _, show := range []struct{ name, command, key, brings string }{
		{"watch", "watch classic", "\x1b[C", " %d / 81"},
		{"lab", "lab classic --algo bfs", "\x1b[C", "event %d\n"},
	} {
		b.Run(show.name, func(b *testing.B) {
			r := newRig(b)
			teacher := r.join(r.teacher, show.command, "help")
			io.WriteString(teacher.keys, ":")
			unread, output := io.Pipe()
			defer unread.Close()
			Dial(b, r.address, User{Name: "stuck"}).Start("", Options{}, output)
			followers := make([]*recorder, hallSize)
			for i := range followers {
				followers[i] = r.join(NewKey(b), "", "live")
			}
			time.Sleep(time.Second)
			r.measure(func() {
				const period = time.Second / 5
				ticks := time.Tick(period)
				for step := range int(runTime / period) {
					for _, follower := range followers {
						follower.await(fmt.Sprintf(show.brings, step+1))
					}
					io.WriteString(teacher.keys, show.key)
					<-ticks
				}
			})
			r.reportDelays(followers)
		})
	}
}

// The delays of 50 players while twenty others ask for a search too large for any
// memory, and how long a small search waits among them.
func BenchmarkHugeSearches(b *testing.B) {
	const hogs = 20
	huge := " --algo bfs --symmetry none " + waterID(b, 20)
	for _, way := range []struct {
		name string
		// prepare connects a student, and returns what makes them ask.
		prepare func(*rig) func()
	}{
		{"solve", func(r *rig) func() {
			client := Dial(r.b, r.address, User{Name: "student"})
			return func() {
				if out, errs, status := client.Run("solve"+huge, ""); status != 3 {
					r.b.Errorf("a huge search ended with %d: %s%s", status, out, errs)
				}
			}
		}},
		{"lab", func(r *rig) func() {
			lab := r.join(NewKey(r.b), "lab"+huge, "event")
			return func() {
				io.WriteString(lab.keys, "\x1b[F") // End
				time.Sleep(2 * runTime)
			}
		}},
	} {
		b.Run(way.name, func(b *testing.B) {
			r := newRig(b)
			players, play := r.seatPlayers(50)
			work, small := []func(){play}, Dial(b, r.address, User{Name: "student"})
			for range hogs {
				work = append(work, way.prepare(r))
			}
			r.measure(func() {
				var all sync.WaitGroup
				for _, do := range work {
					all.Go(do)
				}
				time.Sleep(2500 * time.Millisecond)
				asked := time.Now()
				if _, errs, status := small.Run("solve classic", ""); status != 0 {
					b.Error("the small search failed:", errs)
				}
				b.ReportMetric(time.Since(asked).Seconds()*1000, "small-search-ms")
				all.Wait()
			})
			r.reportDelays(players)
		})
	}
}

// The memory of a server on which every student has run a search too large for it
// as far as it goes, and holds it open.
func BenchmarkFullLabs(b *testing.B) {
	huge := " --symmetry none " + waterID(b, 20)
	for _, way := range []struct{ name, command, full string }{
		{"lab", "lab --algo bfs --at end", "The search is not over"},
		{"race", "race --algo bfs,bfs:symmetry=swap,astar:heuristic=zero,astar:heuristic=misplaced --at end", "proves nothing"},
	} {
		b.Run(way.name, func(b *testing.B) {
			r := newRig(b)
			r.measure(func() {
				students := make([]*Terminal, classSize)
				for i := range students {
					students[i] = Dial(b, r.address, User{Name: "student"}).Open(way.command+huge, Options{})
				}
				for _, student := range students {
					student.Type("\x1b[F") // End, which also clears the welcome
					student.Expect(way.full)
				}
			})
		})
	}
}

// The server's memory before, during and after a lecture.
func BenchmarkLeaving(b *testing.B) {
	r := newRig(b)
	b.ReportMetric(r.mebibytes("VmRSS:"), "before-MiB")
	clients := make([]*Client, hallSize)
	for i := range clients {
		clients[i] = Dial(b, r.address, User{Name: "student"})
		clients[i].Start("play classic", Options{}, io.Discard)
	}
	time.Sleep(2 * time.Second)
	b.ReportMetric(r.mebibytes("VmRSS:"), "during-MiB")
	for _, client := range clients {
		client.Drop()
	}
	time.Sleep(runTime)
	b.ReportMetric(r.mebibytes("VmRSS:"), "after-MiB")
	b.ReportMetric(0, "ns/op")
}

// What is left after connections are reset in the middle of a game. This server
// is in the benchmark's process, where its goroutines can be counted.
func BenchmarkDisconnects(b *testing.B) {
	s := serve(b, Config{})
	round := func() (goroutines int, heap float64) {
		clients := make([]*Client, classSize)
		for i := range clients {
			clients[i] = s.dial(User{Name: "student"})
			_, keys := clients[i].Start("play classic", Options{}, io.Discard)
			io.WriteString(keys, "1\x1b[B\x14")
		}
		s.awaitSeats(classSize)
		for _, client := range clients {
			client.Drop()
		}
		s.clients = nil
		s.awaitSeats(0)
		return settled()
	}
	goroutines, heap := settled()
	for _, name := range []string{"first", "second"} { // the first also fills caches
		goroutinesNow, heapNow := round()
		b.ReportMetric(float64(goroutinesNow-goroutines), name+"-goroutines")
		b.ReportMetric(heapNow-heap, name+"-MiB")
		goroutines, heap = goroutinesNow, heapNow
	}
	b.ReportMetric(0, "ns/op")
}

func settled() (goroutines int, heapMiB float64) {
	time.Sleep(2 * time.Second)
	runtime.GC()
	runtime.GC() // the second empties the pools
	return runtime.NumGoroutine(), float64(heapInUse()) / (1 << 20)
}

func heapInUse() int64 {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}
