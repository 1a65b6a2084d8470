// Package typo recognises slips of the keys.
package typo

// Near reports whether a word is probably a slip of the keys for another: one
// letter is wrong, missing, extra or swapped with the next.
func Near(word, meant string) bool {
	for word != "" && meant != "" && word[0] == meant[0] {
		word, meant = word[1:], meant[1:]
	}
	for word != "" && meant != "" && word[len(word)-1] == meant[len(meant)-1] {
		word, meant = word[:len(word)-1], meant[:len(meant)-1]
	}
	swapped := len(word) == 2 && len(meant) == 2 && word[0] == meant[1] && word[1] == meant[0]
	return swapped || len(word) <= 1 && len(meant) <= 1
}
