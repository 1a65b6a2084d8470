package budget

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"puzzlescope/engine"
	. "puzzlescope/internal/server/sshtest"
	"puzzlescope/tui/host"
)

func twoCores() *Budget {
	b := New(900<<20, 10*time.Second, func() int { return 0 })
	b.turns, b.liveHeap = 2, func() int64 { return 0 }
	return b
}

// These run on synctest's clock, so the times are exact.

func TestAHintOvertakesHugeSearches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := twoCores()
		var searches sync.WaitGroup
		var inUse atomic.Int64
		for range 20 {
			searches.Go(func() {
				grant, err := b.Share(false).Acquire(t.Context(), 8<<30)
				if err != nil {
					t.Error(err)
					return
				}
				defer grant.Release()
				if inUse.Add(grant.Memory) > b.total/2 {
					t.Error("too much memory is granted at once")
				}
				defer inUse.Add(-grant.Memory)
				ctx, cancel := context.WithCancel(grant.Ctx)
				defer cancel()
				if <-ctx.Done(); !errors.Is(ctx.Err(), context.DeadlineExceeded) {
					t.Errorf("a search ended with %v, not as out of time", ctx.Err())
				}
			})
		}
		time.Sleep(2500 * time.Millisecond)
		asked := time.Now()
		hint, err := b.Share(false).Acquire(t.Context(), 0)
		if err != nil || time.Since(asked) > shortTurn {
			t.Errorf("the hint waited %v (%v)", time.Since(asked), err)
		}
		hint.Release()
		searches.Wait()
	})
}

func TestLabsThatKeepAskingShutNobodyOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const labs, slice = 20, 120 * time.Millisecond
		b := twoCores()
		turn := func(s host.Budget, length, patience time.Duration) {
			asked := time.Now()
			grant, err := s.Acquire(t.Context(), 0)
			if waited := time.Since(asked); err != nil || waited > patience {
				t.Errorf("a turn of %v waited %v (%v)", length, waited, err)
			}
			if time.Sleep(length); err == nil {
				grant.Release()
			}
		}
		var all sync.WaitGroup
		for range labs {
			all.Go(func() {
				lab := b.Share(false)
				for range 50 {
					turn(lab, slice, labs*slice)
				}
			})
		}
		player := b.Share(false)
		for range 10 {
			time.Sleep(2 * time.Second)
			turn(player, 5*time.Millisecond, slice)
		}
		all.Wait()
	})
}

func TestASearchKeepsItsTimeUnlessOthersWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, began := twoCores(), time.Now()
		teacher, _ := b.Share(true).Acquire(t.Context(), 0)
		student, _ := b.Share(false).Acquire(t.Context(), 0)
		time.Sleep(5 * time.Second)
		if student.Ctx.Err() != nil {
			t.Error("a search was stopped with nobody waiting")
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		if _, err := b.Share(false).Acquire(ctx, 0); err == nil || student.Ctx.Err() == nil {
			t.Error("a turn was given before the one that it stopped had ended")
		}
		student.Release()
		if <-teacher.Ctx.Done(); time.Since(began) != b.timeout {
			t.Errorf("the teacher had %v", time.Since(began))
		}
		teacher.Release()
		if len(b.running)+len(b.waiting) > 0 {
			t.Error("turns are left over")
		}
	})
}

func TestATurnThatIsNeverReleasedIsTakenBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, began := twoCores(), time.Now()
		for range 3 {
			if _, err := b.Share(false).Acquire(t.Context(), 0); err != nil || time.Since(began) > 2*shortTurn {
				t.Errorf("waited %v (%v)", time.Since(began), err)
			}
		}
	})
}

func TestGrantsShrinkAsMemoryFills(t *testing.T) {
	b := twoCores()
	for live, want := range map[int64]int64{0: 200 << 20, 450 << 20: 50 << 20, 1 << 30: leastMemory} {
		b.liveHeap = func() int64 { return live }
		if got := b.memory(); got != want {
			t.Errorf("with %d bytes live, %d are granted", live, got)
		}
	}
}

func TestLabsAreCountedAsTheyArePromised(t *testing.T) {
	for students, least := range map[int]int64{1: 30 << 20, 30: 10 << 20, 200: modestKeep, 300: leastKeep} {
		synctest.Test(t, func(t *testing.T) {
			b := New(1<<30, 10*time.Second, func() int { return students })
			lesson, end := context.WithCancel(t.Context())
			promised := b.Share(true).Keep(lesson)
			for i := range students {
				student := b.Share(false)
				allowed := student.Keep(lesson)
				promised += allowed
				covering, leave := context.WithCancel(lesson)
				if again := student.Keep(covering); again != allowed || allowed < least {
					t.Fatalf("student %d of %d may keep %d bytes, and then %d", i, students, allowed, again)
				}
				leave()
			}
			if synctest.Wait(); b.kept != promised || promised > b.total*3/4 {
				t.Errorf("%d bytes are promised to %d students, and %d counted", promised, students, b.kept)
			}
			end()
			if synctest.Wait(); b.kept != 0 || b.keeping != 0 {
				t.Errorf("%d bytes are still counted", b.kept)
			}
		})
	}
}

func TestAnimationsThinOutWhenBusy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := twoCores()
		last := b.Frames(8)
		if last != 8 {
			t.Errorf("an idle server allows %d frames", last)
		}
		for range 10 * b.frames.Burst() {
			last = b.Frames(8)
		}
		if time.Sleep(time.Second); last != 0 || b.Frames(8) != 8 {
			t.Errorf("a busy server allows %d frames, or does not recover", last)
		}
	})
}

func TestSearchesShareTheCores(t *testing.T) {
	b := twoCores()
	b.cores, b.turns = 8, 8
	for _, want := range []int{4, 2, 1, 1} {
		grant, err := b.Share(false).Acquire(t.Context(), 0)
		Must(t, err)
		defer grant.Release()
		all, one := grant.Limit(engine.Options{}), grant.Limit(engine.Options{Workers: 1, MaxMemory: 99})
		if all.Workers != want || all.MaxMemory != grant.Memory || one.Workers != 1 || one.MaxMemory != 99 {
			t.Errorf("got %+v and %+v, want %d workers", all, one, want)
		}
	}
}

func TestEveryFirstSearchComesBeforeASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, began := twoCores(), time.Now()
		var class sync.WaitGroup
		for range 20 {
			class.Go(func() {
				share := b.Share(false)
				for i, work := range []time.Duration{50 * time.Millisecond, shortTurn} {
					grant, err := share.Acquire(t.Context(), 0)
					if err != nil {
						t.Error(err)
						return
					}
					if i == 0 && time.Since(began) > shortTurn {
						t.Errorf("a first search waited %v", time.Since(began))
					}
					time.Sleep(work)
					grant.Release()
				}
			})
		}
		class.Wait()
	})
}
