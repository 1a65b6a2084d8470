//go:build linux

package confine

import "testing"

// UseLandlock makes the kernel seem older for the rest of a test.
func UseLandlock(t *testing.T, version int) {
	newest := landlockVersion
	landlockVersion = func() int { return min(version, newest()) }
	t.Cleanup(func() { landlockVersion = newest })
}
