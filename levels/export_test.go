package levels

import "testing"

// Sweep marks a test that goes through many cases. These run side by side, and
// -short leaves them out, since the race detector makes them ten times slower.
func Sweep(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("a long sweep")
	}
	t.Parallel()
}
