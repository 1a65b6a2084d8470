package source

import (
	"cmp"
	"slices"
)

// Width returns the commonest number of cells in a row, the greater in a tie.
func Width(rows []Row) int {
	counts := Tally(lengths(rows))
	return slices.MaxFunc(lengths(rows), func(a, b int) int { return cmp.Or(counts[a]-counts[b], a-b) })
}

// Widest returns the most cells in a row.
func Widest(rows []Row) int { return slices.Max(lengths(rows)) }

func lengths(rows []Row) []int {
	if len(rows) == 0 {
		return []int{0}
	}
	return Map(rows, func(r Row) int { return len(r.Cells) })
}

// Column returns a cell of each row, which is empty where a row is too short.
func Column(rows []Row, i int) []string {
	cells := make([]string, len(rows))
	for j, row := range rows {
		if i < len(row.Cells) {
			cells[j] = row.Cells[i]
		}
	}
	return cells
}

// Columns returns rows with only the cells from one column up to another.
func Columns(rows []Row, from, to int) []Row {
	rows = slices.Clone(rows)
	for i, row := range rows {
		n := len(row.Cells)
		rows[i].Cells = slices.Clip(row.Cells[min(from, n):min(to, n)])
	}
	return rows
}

// Cells returns the cells of all rows.
func Cells(rows []Row) []string {
	return slices.Concat(Map(rows, func(r Row) []string { return r.Cells })...)
}

// Map returns what a function makes of each item.
func Map[T, U any](items []T, change func(T) U) []U {
	changed := make([]U, len(items))
	for i, item := range items {
		changed[i] = change(item)
	}
	return changed
}

// All reports whether every item passes a test.
func All[T any](items []T, test func(T) bool) bool { return Count(items, test) == len(items) }

// Most reports whether more than half of the items pass a test.
func Most[T any](items []T, test func(T) bool) bool { return 2*Count(items, test) > len(items) }

// Count returns how many items pass a test.
func Count[T any](items []T, test func(T) bool) int { return len(Only(items, test)) }

// Only returns a copy with just the items that pass a test.
func Only[T any](items []T, test func(T) bool) []T {
	return Without(items, func(item T) bool { return !test(item) })
}

// Without returns a copy without the items that pass a test.
func Without[T any](items []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), test)
}

// Tally counts each item.
func Tally[T comparable](items []T) map[T]int {
	counts := map[T]int{}
	for _, item := range items {
		counts[item]++
	}
	return counts
}
