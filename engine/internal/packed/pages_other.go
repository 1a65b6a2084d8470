//go:build !linux

package packed

func preferHugePages[T any]([]T) {}
