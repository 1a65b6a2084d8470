//go:build !linux

package packed

func preferHugePages([]uint64) {}
