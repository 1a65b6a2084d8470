package water

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// spell cuts tubes such as "RGRY" into letters, unless they are names of one colour each.
func (r reader) spell(rows []source.Row) []source.Row {
	words := source.Without(source.Cells(rows), source.IsBlank)
	counts := source.Tally(words)
	// Tubes of letters are seldom alike, unless they are sorted.
	isName := func(word string) bool {
		return isOneColour(word) || counts[word] > 2 && len(word) > 2 && 2*len(source.Tally(letters(word))) > len(letters(word))
	}
	lettered := func(row source.Row) bool {
		return len(row.Filled()) == 1 && !holdsNothing(row) && !isOneColour(row.Filled()[0])
	}
	if !r.table.Spelled || r.capacity == 1 || !slices.ContainsFunc(rows, lettered) || !r.own && source.Most(words, isName) && len(counts) < len(words) {
		return rows
	}
	return source.Spell(rows, letters)
}

// letters splits a tube into characters, keeping 深蓝 and 红色 whole.
func letters(cell string) []string {
	var units []string
	for _, glyph := range source.Glyphs(cell) {
		if n := len(units) - 1; n >= 0 && (glyph == "色" || strings.Contains("深浅淺淡", units[n])) {
			units[n] += glyph
		} else {
			units = append(units, glyph)
		}
	}
	return units
}

// isOneColour recognises a word that cannot be a tube of letters: "R", "red",
// "c12", "#ff0000" or "红色".
func isOneColour(word string) bool {
	return len(letters(word)) == 1 || isCommon(strings.ToLower(word)) || isHex(word) || strings.HasSuffix(word, ")") && strings.Contains(word, "(") ||
		len(word) <= 4 && strings.HasPrefix(word, "c") && strings.Trim(word[1:], "0123456789") == ""
}

func isHex(word string) bool { return len(word) == 7 && word[0] == '#' }

func isCommon(name string) bool {
	return !strings.Contains(name, " ") && strings.Contains(" "+commonColours+" ", " "+name+" ")
}

// The patterns match a row whose cells are joined by commas.
const (
	colourWord = `(?P<colour>(?:(?:light|dark)[ ,])?[\pL\p{So}]+)`
	countWord  = `(?P<count>1[0-6]|[1-9])`
)

var (
	chain = source.Pattern(`^\pL+(,?(->|[->→]),?\pL+)+$`)
	link  = source.Pattern(`,?(->|[->→]),?`)
	runs  = []func() *regexp.Regexp{
		source.Pattern(`(?i)` + colourWord + `(?:[ ,]x|[ ,]?[×*])[ ,]?` + countWord + `\b`),
		source.Pattern(`(?i)` + colourWord + `\(` + countWord + `\)`),
		source.Pattern(`(?P<colour>[\p{Han}\p{So}]+)[xX]` + countWord + `\b`),
		source.Pattern(`(?i)\b` + countWord + `(?:[ ,]?x[ ,]|[ ,]?[×*][ ,]?| )` + colourWord),
	}
)

// expand writes "red x2", "2 red" and "red-blue" with a cell for each unit, and
// "light blue" in one. Left as they are, they would pass for other colours.
func (r *reader) expand(rows []source.Row) []source.Row {
	texts := source.Map(rows, func(row source.Row) string { return strings.Join(row.Cells, ",") })
	dashed := source.Only(texts, func(text string) bool { return strings.ContainsAny(text, "->→") && !source.IsBlank(text) })
	chained := len(dashed) > 1 && source.All(dashed, chain().MatchString)
	rows, first := slices.Clone(rows), ""
	for i, text := range texts {
		if chained && chain().MatchString(text) {
			text = link().ReplaceAllString(text, ",")
		}
		for _, run := range runs {
			text = run().ReplaceAllStringFunc(text, func(short string) string {
				match := run().FindStringSubmatch(short)
				n := source.Atoi(match[run().SubexpIndex("count")])
				first = cmp.Or(first, strings.ReplaceAll(short, ",", " "))
				return strings.Join(slices.Repeat([]string{match[run().SubexpIndex("colour")]}, n), ",")
			})
		}
		if text != texts[i] {
			rows[i].Cells, r.table.Spelled = strings.Split(text, ","), false
		}
	}
	if first != "" {
		r.table.Notes = append(r.table.Notes, i18n.Text("read %q and the like as that many units", source.Brief(first)))
	}
	return joinShades(rows)
}

// joinShades makes one colour of "light blue", if "light" never stands otherwise.
func joinShades(rows []source.Row) []source.Row {
	apart := map[string]bool{}
	for _, row := range rows {
		for i, cell := range row.Cells {
			if i+1 == len(row.Cells) || !isShade(strings.ToLower(cell), strings.ToLower(row.Cells[i+1])) {
				apart[strings.ToLower(cell)] = true
			}
		}
	}
	return source.Map(rows, func(row source.Row) source.Row {
		for j := len(row.Cells) - 2; j >= 0; j-- {
			if !apart[strings.ToLower(row.Cells[j])] {
				row.Cells = slices.Concat(row.Cells[:j], []string{row.Cells[j] + " " + row.Cells[j+1]}, row.Cells[j+2:])
			}
		}
		return row
	})
}

func isShade(first, second string) bool {
	switch first {
	case "light", "dark", "pale", "deep", "bright", "hot", "neon":
		return isCommon(second)
	case "sky", "navy", "royal", "baby":
		return second == "blue"
	}
	return second == "green" && slices.Contains([]string{"lime", "olive", "mint", "forest", "sea"}, first)
}

// withoutRules drops rows such as "-----". One with a dash for each unit is an empty
// tube, and so are all of them if they stand where empty tubes do and none is written otherwise.
func (r *reader) withoutRules(rows []source.Row) []source.Row {
	tubes := source.Without(rows, holdsNothing)
	stroke := func(row source.Row) bool { return row.Label == "" && source.IsRule(row.Text) }
	first := slices.IndexFunc(rows, stroke)
	if first < 0 || len(tubes) == 0 {
		return rows
	}
	between := len(tubes) > 2
	for i := 1; i < len(rows); i++ {
		between = between && (holdsNothing(rows[i]) || stroke(rows[i-1]))
	}
	asLong := len(source.Glyphs(strings.TrimSpace(rows[first].Text))) == source.Widest(tubes)
	otherwise := slices.ContainsFunc(rows, func(row source.Row) bool { return holdsNothing(row) && !stroke(row) })
	if asLong && r.table.Spelled && !(between && otherwise) || !between && (asLong && first > 0 || !otherwise && (first > 0 || asLong)) {
		return rows
	}
	r.table.Notes = append(r.table.Notes, i18n.Text("skipped line %d and any like it as a rule; an empty tube is one \"-\"", rows[first].Line))
	return source.Without(rows, func(row source.Row) bool { return strings.TrimSpace(row.Text) == strings.TrimSpace(rows[first].Text) })
}
