package paint

import (
	"bytes"
	"hash/maphash"
	"strings"
	"sync"

	"github.com/charmbracelet/colorprofile"
)

// change is the step from one frame to the next, on one kind of terminal.
type change struct {
	old, now      string
	width, height int
	profile       colorprofile.Profile
}

// output returns what makes the change.
func (c change) output() []byte {
	var strokes []stroke
	var was, is string
	old, now := c.old, c.now
	for y := range c.height {
		was, old, _ = strings.Cut(old, "\n")
		is, now, _ = strings.Cut(now, "\n")
		if is != was {
			strokes = patch(strokes, y, c.width, was, is)
		}
	}
	return reduced(paint(strokes), c.profile)
}

// reduced brings colours within a terminal's reach. The themes see to that
// themselves, so the common profiles are spared the parsing.
func reduced(output []byte, profile colorprofile.Profile) []byte {
	if profile == colorprofile.TrueColor || profile == colorprofile.ANSI256 && !bytes.Contains(output, []byte("8;2;")) {
		return output
	}
	var reduced bytes.Buffer
	// The profile below ASCII would strip the cursor's movements too.
	_, _ = (&colorprofile.Writer{Forward: &reduced, Profile: max(profile, colorprofile.ASCII)}).Write(output)
	return reduced.Bytes()
}

// Cache holds the latest changes, so that terminals which show the same frames
// need one comparison between them. It is safe for all painters to share.
type Cache struct {
	seed  maphash.Seed
	mu    sync.Mutex
	slots [128]cached // by hash; a newer change takes an older one's place
}

type cached struct {
	change change
	output func() []byte
}

// NewCache returns an empty cache.
func NewCache() *Cache { return &Cache{seed: maphash.MakeSeed()} }

// output is [change.output], whose result must not be changed.
func (c *Cache) output(step change) []byte {
	slot := &c.slots[maphash.Comparable(c.seed, step)%uint64(len(c.slots))]
	c.mu.Lock()
	if slot.output == nil || slot.change != step {
		*slot = cached{step, sync.OnceValue(step.output)}
	}
	output := slot.output
	c.mu.Unlock()
	return output()
}

// Clear frees the frames that the cache holds.
func (c *Cache) Clear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	clear(c.slots[:])
}
