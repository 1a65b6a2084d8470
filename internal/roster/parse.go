package roster

import (
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// The headings of each column, the best first, without case, spaces or punctuation.
// Canvas has "Student" and "ID", which is the number that its downloads and imports use
// too. Moodle has "First name", "Last name" and "ID number", or in a grading worksheet
// "Full name" and "Identifier".
const (
	idHeadings    = "studentid studentidnumber studentnumber studentno sid 学号 學號 idnumber id sisuserid userid identifier username"
	nameHeadings  = "fullname studentname name student 姓名 学生姓名 全名 学生"
	firstHeadings = "firstname givenname forename first 名字 名"
	lastHeadings  = "lastname surname familyname last 姓氏 姓"
	emailHeadings = "emailaddress email 邮箱 电子邮件 电子邮件地址"
)

// maxID is the most bytes of an ID, which may be an e-mail address.
const maxID = 100

// row is a line of the file that is not empty.
type row struct {
	line  int
	cells []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// columns says where each thing stands in a row, or has -1.
type columns struct{ id, name, first, last, email int }

// parse reads the students in a CSV file's text. The separator is the one that shows
// the headings, and what stands above those is a title.
func parse(text string) ([]Student, error) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	var tables [][]row
	for _, separator := range ",;\t|，" {
		rows := split(text, separator)
		for i, heading := range rows {
			if c := columnsOf(heading); max(c.id, c.email) >= 0 && max(c.name, c.first, c.last) >= 0 {
				return c.students(heading, rows[i+1:])
			}
		}
		tables = append(tables, rows)
	}
	for _, rows := range tables {
		if c, ok := bareColumns(rows); ok {
			return c.students(rows[0], rows)
		}
	}
	return nil, i18n.Errorf("no row of headings names the columns; begin the file with the line name,student_id")
}

func split(text string, separator rune) []row {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	var rows []row
	for {
		cells, err := reader.Read()
		if err == io.EOF { // with these settings there is no other
			return rows
		}
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		if line, _ := reader.FieldPos(0); strings.Join(cells, "") != "" {
			rows = append(rows, row{line, cells})
		}
	}
}

func columnsOf(heading row) columns {
	names := make([]string, len(heading.cells))
	for i, cell := range heading.cells {
		words := strings.FieldsFunc(norm.NFKC.String(cell), func(r rune) bool { return !unicode.IsLetter(r) })
		names[i] = strings.ToLower(strings.Join(words, ""))
	}
	find := func(headings string) int {
		for name := range strings.FieldsSeq(headings) {
			if i := slices.Index(names, name); i >= 0 {
				return i
			}
		}
		return -1
	}
	return columns{find(idHeadings), find(nameHeadings), find(firstHeadings), find(lastHeadings), find(emailHeadings)}
}

// bareColumns recognises two columns without headings, of which just one has a digit in every row.
func bareColumns(rows []row) (columns, bool) {
	numbered := func(column int) bool {
		return !slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != 2 || !strings.ContainsFunc(r.cells[column], unicode.IsDigit) })
	}
	if numbered(0) {
		return columns{0, 1, -1, -1, -1}, !numbered(1)
	}
	return columns{1, 0, -1, -1, -1}, numbered(1)
}

func (c columns) students(heading row, rows []row) ([]Student, error) {
	var students []Student
	seen := map[string]Student{}
	for _, r := range rows {
		s := c.student(r)
		earlier, again := seen[fold(s.ID)]
		switch {
		case strings.Contains(r.cell(c.id)+r.cell(c.name)+r.cell(c.first)+r.cell(c.last), "\n"):
			return nil, source.Errorf(r.line, "a name or an ID runs over several lines; is a quote not closed?")
		case s.Name == "" && s.ID == "", isCanvasOwn(s.Name), c == columnsOf(r):
		case len(r.cells) > len(heading.cells) && strings.Join(r.cells[len(heading.cells):], "") != "":
			return nil, source.Errorf(r.line, "this row has more cells than there are headings; put a name with a comma in quotes")
		case s.ID == "":
			return nil, source.Errorf(r.line, "%q has no student ID", source.Brief(s.Name))
		case len(s.ID) > maxID || source.Unclean(s.ID):
			return nil, source.Errorf(r.line, "%q is not a student ID", source.Brief(s.ID))
		case rounded().MatchString(s.ID):
			return nil, source.Errorf(r.line, "a spreadsheet has turned this ID into %s; format the column as text, and save it again", s.ID)
		case again && !strings.EqualFold(earlier.Name, s.Name):
			return nil, source.Errorf(r.line, "%q has the same ID as %q", source.Brief(s.Name), source.Brief(earlier.Name))
		case !again: // a student may be listed once for each section
			s.Name = cmp.Or(s.Name, s.ID)
			students, seen[fold(s.ID)] = append(students, s), c.student(r)
		}
	}
	if len(students) == 0 {
		return nil, i18n.Errorf("the roster lists no student")
	}
	return students, nil
}

func (c columns) student(r row) Student {
	name, first, last := r.cell(c.name), r.cell(c.first), r.cell(c.last)
	if name == "" || c.first >= 0 && c.last >= 0 {
		name = first + " " + last
		if isHan(first) && isHan(last) {
			name = last + first
		}
	}
	// Spreadsheets keep an ID's leading zeros as ="007" or '007.
	id := strings.Trim(norm.NFKC.String(r.cell(c.id)), `="' `)
	// Moodle's ID number is optional.
	return Student{ID: cmp.Or(id, r.cell(c.email)), Name: strings.Join(strings.Fields(source.Clean(name)), " "), Email: r.cell(c.email)}
}

func isHan(name string) bool {
	return strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

// isCanvasOwn reports whether a name is that of a row which Canvas adds to its gradebook.
func isCanvasOwn(name string) bool {
	return slices.Contains([]string{"points possible", "student, test", "test student"}, strings.ToLower(name))
}

// rounded matches a number that is written with an exponent, decimals or thousands.
var rounded = source.Pattern(`^(\d([.,]\d+)?[eE]\+\d+|\d+[.,]0+|\d{1,3}([, ]\d{3})+)$`)

// fold is the same for all the ways in which an ID comes back from a spreadsheet.
func fold(id string) string { return strings.TrimLeft(strings.ToLower(id), "0") }
