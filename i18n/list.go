package i18n

// List joins one or more phrases as a sentence does: "red, green and blue".
func List[P Phrase](items ...P) Phrase {
	return Func(func(l Lang) string {
		text := items[0].In(l)
		for i, item := range items[1:] {
			if i == len(items)-2 {
				return l.T("%s and %s##items", text, item.In(l))
			}
			text = l.T("%s, %s##items", text, item.In(l))
		}
		return text
	})
}

// Verbatim is a phrase that is the same in every language, such as a name or a number.
func Verbatim(text string) Phrase { return Func(func(Lang) string { return text }) }
