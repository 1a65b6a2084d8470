package roster

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestListsAsPeopleSaveThem(t *testing.T) {
	const plain = "101 student a; 102 student b"
	for text, want := range map[string]string{
		"name,student_id\nstudent a,101\nstudent b,102\n":                                                  plain,
		"sep=;\r\nSearch, spring;;\r\n;;\r\nNo.;STUDENT ID;Name\r\n1;101;student a\r\n\r\n2;102;student b": plain,
		"ID\tName\r101\t student  a\r=\"102\"\tstudent b\r":                                                plain,
		"student a,101\nstudent b,102\nstudent a,101\n":                                                    plain,
		"101;student a\n102;student b\n":                                                                   plain,
		"name,id\nstudent a,101\nname,id\nstudent b,102\n":                                                 plain,
		"序号，姓名，学号\n1，学生甲，１０１\n":                                                                            "101 学生甲",
		"名,姓,学号\n甲,学生,101\n":                                                                               "101 学生甲",
		"Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n" +
			"\"a, student\",101,s1,sa,One,9\n\"Student, Test\",999,,f00,One,\n": "101 a, student",
		"\"First name\",\"Last name\",\"ID number\",Institution,\"Email address\",\"Feedback: Quiz\"\n" +
			"student,a,101,,a@example.com,\"two\nlines\"\nstudent,b,,,b@example.com,-\n": "101 student a; b@example.com student b",

		"":                                    "no row of headings",
		"student a\nstudent b\n":              "no row of headings",
		"student 1,101\nstudent 2,102\n":      "no row of headings",
		"who,number\nstudent a,101\n":         "no row of headings",
		"name,id\n":                           "lists no student",
		"name,id\nstudent a,\n":               `line 2: "student a" has no student ID`,
		"name,id\na, student,101\n":           "line 2: this row has more cells",
		"name,id\nstudent a,1\nstudent b,01":  `line 3: "student b" has the same ID as "student a"`,
		"name,id\nstudent a,2.02701E+11\n":    "line 2: a spreadsheet has turned",
		"id,name\n1,\"student a\n2,student b": "line 2: a name or an ID runs over",
		"name,id\nstudent a,1\x1b[2J\n":       "is not a student ID",
	} {
		students, err := parse(text)
		var rows []string
		for _, s := range students {
			rows = append(rows, s.ID+" "+s.Name)
		}
		if got := strings.Join(rows, "; "); got != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q gave %q, %v", text, got, err)
		}
	}
}

func TestCodesOutliveTheirList(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(dir, "class.csv")
	write := func(path, text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	running := &Roster{Path: path, Dir: dir}
	write(path, "name,id\nstudent-a,42\nstudent-b,43\n") // a spreadsheet has dropped the zeros
	first, err := running.Students()
	if err != nil || first[0].ID != "0042" || first[0].Code != "7kqm-2xhd" {
		t.Fatal(first, err)
	}
	if code, ok := Code(strings.ToUpper(strings.ReplaceAll(first[1].Code, "-", ""))); !ok || code != first[1].Code {
		t.Errorf("%q is read as %q", first[1].Code, code)
	}

	write(path, "name,id\nstudent-b,\n")
	if kept, err := running.Students(); err == nil || len(kept) != 2 {
		t.Errorf("a slip left %v, %v", kept, err)
	}
	write(path, "name,id\nstudent-c,S9\nstudent-b,43\nstudent-a,0042\n")
	renewed, err := (&Roster{Path: path, Dir: dir}).Renew("42")
	now, _ := running.Students()
	want := fmt.Sprint([]Student{{"s9", "student-c", "", "2abc-defg"}, first[1], renewed})
	if err != nil || renewed.Code == first[0].Code || fmt.Sprint(now) != want {
		t.Errorf("the list is %v, want %v (%v)", now, want, err)
	}

	write(running.codesPath(), `{"version":2}`)
	if _, err := running.Students(); err == nil || !strings.Contains(err.Error(), "newer version") {
		t.Errorf("newer codes gave %v", err)
	}
}
