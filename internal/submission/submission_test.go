package submission

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"puzzlescope/i18n"
)

type tree = map[string]string

func zipped(t *testing.T, files tree) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		w, err := archive.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(w, files[name])
	}
	archive.Close()
	return data.String()
}

func folder(t *testing.T, files tree) string {
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		_ = os.MkdirAll(filepath.Dir(path), 0o700)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// expect checks each student's search.py, or a part of the reason that there is none.
func expect(t *testing.T, want tree, args ...string) {
	t.Helper()
	class, err := Find(args...)
	if err != nil {
		t.Fatal(err)
	}
	defer class.Close()
	if len(class.Submissions) != len(want) {
		t.Errorf("%v holds %d students, not %d", args, len(class.Submissions), len(want))
	}
	for _, s := range class.Submissions {
		dir := t.TempDir()
		run, err := s.CopyTo(dir, definesBFS)
		got, _ := os.ReadFile(filepath.Join(dir, run))
		if err != nil {
			got = []byte("not marked: " + i18n.English.Err(err))
		}
		if part, listed := want[s.Name+s.ID]; !listed || !strings.HasPrefix(string(got), part) {
			t.Errorf("%v: %s%s has %q, want %q", args, s.Name, s.ID, got, part)
		}
	}
}

func TestADownloadIsTheSameHoweverItIsGiven(t *testing.T) {
	const moodle = "_assignsubmission_file"
	for _, c := range []struct{ files, want tree }{
		{tree{
			"a_1_90_search.py": "a", "a_1_91_report.pdf": "",
			"b_LATE_2_92_search-1.py": "b",
			"c_3_93_hw_1_2_final.zip": zipped(t, tree{`hw\Search.py`: "c", "__MACOSX/hw/._search.py": ""}),
			"d_4_94_essay.pdf":        "",
			"e_5_text.html":           "",
			"f_6_95_search.py":        "old", "f_6_96_search-1.py": "new",
			"g_7_97_work.zip":                       "damaged",
			"LATE_anon_x7Ab2_80_search.py":          "hidden",
			"i_10_81_A_1_assignsubmission_file_.py": "def bfs(problem): i",
			"h_8_98_mine.py":                        "def bfs(problem): h",
			"a_9_99_search.py.txt":                  "another a",
		}, tree{
			"a1": "a", "b2": "b", "c3": "c", "d4": "not marked: there is no search.py, only essay.pdf", "e5": "not marked",
			"f6": "not marked: it is not clear", "g7": "not marked: work.zip cannot be unpacked", "h8": "def bfs", "a9": "another a",
			"anonx7Ab2": "hidden", "i10": "def bfs",
		}},
		{tree{
			"index.html":                            "",
			"A a_1" + moodle + "_/search (1).py":    "a",
			"学生 B_2" + moodle + "/hw/src/SEARCH.PY": "b", "学生 B_2" + moodle + "/hw/src/old/search.py": "old",
			"C_3" + moodle + "_search.py":                      "c",
			"D_4" + moodle + "_/1.zip":                         zipped(t, tree{"2.zip": zipped(t, tree{"search.py": "d"})}),
			"E_5_assignsubmission_onlinetext_/onlinetext.html": "",
			"F_6" + moodle + "_/command.txt":                   "node f.js", "F_6" + moodle + "_/search.py": "stub",
		}, tree{"A a1": "a", "学生 B2": "b", "C3": "c", "D4": "d", "E5": "not marked", "F6": "node f.js"}},
	} {
		wrapped := tree{}
		for name, text := range c.files {
			wrapped["download/"+name] = text
		}
		for _, files := range []tree{c.files, wrapped} {
			expect(t, c.want, filepath.Join(folder(t, tree{"all.zip": zipped(t, files)}), "all.zip"))
			expect(t, c.want, folder(t, files))
		}
		expect(t, c.want, filepath.Join(folder(t, c.files), "*"))
	}
}

func TestFolders(t *testing.T) {
	class := folder(t, tree{
		"a/search.py": "a", "a/search (1).py": "older", "a/run_1_2_x.py": "",
		"b/hw/search.py": "b", "b/IMG_2027_01_a.png": "",
		"c/1/search.py": "one", "c/2/search.py": "two",
		"d.zip":     zipped(t, tree{"search.py": "d"}),
		"e.zip":     "damaged",
		"notes.txt": "", ".git/config": "",
	})
	expect(t, tree{"a": "a", "b": "b", "c": "not marked: it is not clear", "d": "d", "e": "not marked", "f": "not marked: there is no folder"},
		filepath.Join(class, "*"), filepath.Join(class, "f"))
}

func TestARenamedModuleIsFoundByItsFirstName(t *testing.T) {
	class, err := Find(folder(t, tree{"a_1_2_search-2.py": "", "a_1_3_queues-2.py": ""}))
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if _, err := class.Submissions[0].CopyTo(dir, definesBFS); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(dir, "queues.py")); err != nil {
		t.Error(err)
	}
}

func TestALinkDoesNotBringAClassmatesFile(t *testing.T) {
	class := folder(t, tree{"a/search.py": "a", "b/notes": "", "c/mine": "c"})
	for link, target := range map[string]string{"b/search.py": "../a/search.py", "b/hw": "../a", "c/search.py": "mine"} {
		if err := os.Symlink(target, filepath.Join(class, link)); err != nil {
			t.Skip("skipped for want of links:", err)
		}
	}
	expect(t, tree{"a": "a", "b": "not marked", "c": "c"}, filepath.Join(class, "*"))
}

func TestAnArchiveStaysInsideAndWithinItsLimit(t *testing.T) {
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	_, _ = archive.Create("search.py")
	_, _ = archive.CreateRaw(&zip.FileHeader{Name: "zeros", Method: zip.Deflate, UncompressedSize64: 1 << 40})
	archive.Close()
	dir := folder(t, tree{"a.zip": zipped(t, tree{"../search.py": "out", `..\search.py`: "out", "x/search.py": "in", "x/../../out": ""}), "b.zip": bomb.String()})
	expect(t, tree{"a": "in", "b": "not marked: it unpacks to more than 256 MiB"}, filepath.Join(dir, "*"))
}

func definesBFS(code []byte) bool { return strings.Contains(string(code), "def bfs(") }

func TestAFilesNameDoesNotTakeAFolderFromItsStudent(t *testing.T) {
	const a, b = "def bfs(): a", "def bfs(): b"
	alike := folder(t, tree{"a/cs_101_2_search.py": a, "b/cs_101_2_search.py": b})
	expect(t, tree{"a": a, "b": b}, filepath.Join(alike, "*"))
	posing := folder(t, tree{"a/search.py": a, "b/a_1_1_search.py": b, "c/search.py": "c"})
	expect(t, tree{"a": a, "b": b, "c": "c"}, filepath.Join(posing, "*"))
	late := folder(t, tree{"all.zip": zipped(t, tree{"a_1_1_search.py": a}), "b/search.py": b})
	expect(t, tree{"a1": a, "b": b}, filepath.Join(late, "*"))
}

func TestFoldersCountAgainstAnArchivesLimit(t *testing.T) {
	files := tree{"search.py": ""}
	for i := range 201 {
		files[fmt.Sprint(i, strings.Repeat("/a", 100))] = ""
	}
	expect(t, tree{"a": "not marked: it unpacks to more than"}, filepath.Join(folder(t, tree{"a.zip": zipped(t, files)}), "*"))
}
