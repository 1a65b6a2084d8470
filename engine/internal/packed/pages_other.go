//go:build !linux

package packed

func mapPages[T any]([]T) {}
