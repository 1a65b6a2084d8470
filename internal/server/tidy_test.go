package server

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestMemoryIsGivenBackWhenHalfHaveLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var times atomic.Int32
		tidier := tidier{tidy: func() { times.Add(1) }}
		for _, step := range []struct {
			players []int
			want    int32
		}{{[]int{1, 100, 99, 100, 51}, 0}, {[]int{50, 20, 3}, 1}, {[]int{2}, 1}, {[]int{0}, 2}, {[]int{0}, 2}} {
			for _, n := range step.players {
				tidier.note(n)
			}
			time.Sleep(2 * tidyDelay)
			if times.Load() != step.want {
				t.Errorf("after %v: %d times", step.players, times.Load())
			}
		}
	})
}
