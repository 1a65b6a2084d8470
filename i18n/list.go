package i18n

import "unicode/utf8"

// List joins one or more phrases as a sentence does: "red, green and blue".
func List[P Phrase](items ...P) Phrase {
	return Func(func(l Lang) string {
		text := items[0].In(l)
		for i, item := range items[1:] {
			if i == len(items)-2 {
				return spaced(l, text, item.In(l))
			}
			text = l.T("%s, %s##items", text, item.In(l))
		}
		return text
	})
}

// spaced joins the last two items. In Chinese, Latin letters and digits keep a space from 和.
func spaced(l Lang, left, right string) string {
	if l == Chinese && left != "" && left[len(left)-1] < utf8.RuneSelf {
		left += " "
	}
	if l == Chinese && right != "" && right[0] < utf8.RuneSelf {
		right = " " + right
	}
	return l.T("%s and %s##items", left, right)
}

// Verbatim is a phrase that is the same in every language, such as a name or a number.
func Verbatim(text string) Phrase { return Func(func(Lang) string { return text }) }
