package widget

import "slices"

// Cycle returns the value some places on from another, going round the end. After
// a value that is not in the list comes the first.
func Cycle[T comparable](values []T, from T, by int) T {
	return values[max(slices.Index(values, from)+by+len(values), 0)%len(values)]
}
