package canvas

import "strings"

// font has five rows of dots for each digit.
var font = [10][5]string{
	{"###", "# #", "# #", "# #", "###"}, {" #", "##", " #", " #", " #"},
	{"###", "  #", "###", "#  ", "###"}, {"###", "  #", " ##", "  #", "###"},
	{"# #", "# #", "###", "  #", "  #"}, {"###", "#  ", "###", "  #", "###"},
	{"###", "#  ", "###", "# #", "###"}, {"###", "  #", "  #", "  #", "  #"},
	{"###", "# #", "###", "# #", "###"}, {"###", "# #", "###", "  #", "###"},
}

// Digits spells a number in five rows of dots, where # is a dot that is lit.
func Digits(number string) (rows [5]string) {
	for y := range rows {
		for _, digit := range number {
			rows[y] += font[digit-'0'][y] + " "
		}
		rows[y] = strings.TrimSuffix(rows[y], " ")
	}
	return rows
}
