package source

import "slices"

// Width returns the commonest number of cells in a row, the greater in a tie.
func Width(rows []Row) int {
	counts, width := map[int]int{}, 0
	for _, row := range rows {
		n := len(row.Cells)
		counts[n]++
		if counts[n] > counts[width] || counts[n] == counts[width] && n > width {
			width = n
		}
	}
	return width
}

// Widest returns the most cells in a row.
func Widest(rows []Row) int {
	width := 0
	for _, row := range rows {
		width = max(width, len(row.Cells))
	}
	return width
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
	var cells []string
	for _, row := range rows {
		cells = append(cells, row.Cells...)
	}
	return cells
}

// All reports whether every item passes a test.
func All[T any](items []T, test func(T) bool) bool { return Count(items, test) == len(items) }

// Most reports whether more than half of the items pass a test.
func Most[T any](items []T, test func(T) bool) bool { return 2*Count(items, test) > len(items) }

// Count returns how many items pass a test.
func Count[T any](items []T, test func(T) bool) int {
	n := 0
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// Without returns a copy without the items that pass a test.
func Without[T any](items []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), test)
}

// Tally counts each word.
func Tally(words []string) map[string]int {
	counts := map[string]int{}
	for _, word := range words {
		counts[word]++
	}
	return counts
}
