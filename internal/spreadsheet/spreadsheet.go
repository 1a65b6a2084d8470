// Package spreadsheet writes CSV that a spreadsheet opens as it was meant.
package spreadsheet

import (
	"encoding/csv"
	"io"
	"strings"
)

// Write writes rows of cells. Pass a cell that a user wrote through [Text] first.
func Write(w io.Writer, rows [][]string) error {
	// Without the byte order mark, Excel reads Chinese in the local code page.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return out.WriteAll(rows)
}

// Text keeps a spreadsheet from taking a cell for a formula. Some split cells at
// semicolons, so the same goes for what follows one.
func Text(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		if start := strings.TrimLeft(part, ` "`); strings.IndexAny(start, "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
