package packed

import (
	"syscall"
	"unsafe"
)

// madvPopulateWrite came with Linux 5.14, after package syscall was frozen.
const madvPopulateWrite = 23

// mapPages tells the kernel how a new slice will be used. It is only advice: without
// it everything still works.
func mapPages[T any](s []T) {
	size := Bytes(s)
	if size < 64<<10 {
		return
	}
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&s[0])), size)
	// Look-ups land all over a big slice, and with small pages nearly each one misses the
	// processor's page cache as well as its data cache.
	if size >= 2<<20 {
		_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE)
	}
	// One call is cheaper than a fault for each page, but a long one would delay a time limit.
	if size <= 32<<20 {
		_ = syscall.Madvise(memory, madvPopulateWrite)
	}
}
