package packed

import (
	"syscall"
	"unsafe"
)

// preferHugePages asks for a big slice to be mapped in pages of 2 MiB. Look-ups
// land all over it, and with small pages nearly each one misses the processor's
// page cache as well as its data cache.
func preferHugePages[T any](s []T) {
	if size := Bytes(s); size >= 2<<20 {
		// This is only advice: without it everything still works.
		_ = syscall.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&s[0])), size), syscall.MADV_HUGEPAGE)
	}
}
