package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"puzzlescope/levels"
)

// runPiped runs a command line as a remote user with no terminal would.
func runPiped(t *testing.T, stdin, line string) (out, errs string, code int) {
	var o, e strings.Builder
	code = Run(t.Context(), Env{In: strings.NewReader(stdin), Out: &o, Err: &e, Getenv: func(string) string { return "" }}, strings.Fields(line))
	return o.String(), e.String(), code
}

func TestGenWritesALevelThatSolvesInItsPar(t *testing.T) {
	for _, args := range []string{
		"water", "water --colors 5 --capacity 6 --rule ball --hidden", "water --colours 8", "water --difficulty easy --empty 1",
		"klotski --difficulty easy --rule step", "klotski --rows 3 --cols 8",
	} {
		file, errs, code := runPiped(t, "", "gen "+args+" --seed 3")
		if code != 0 || errs != "" {
			t.Fatalf("%s: exit %d: %s", args, code, errs)
		}
		first, _, _ := strings.Cut(file, "\n")
		if again, _, _ := runPiped(t, "", strings.TrimPrefix(first, "# puzzlescope ")); again != file {
			t.Errorf("%s: the command in the file makes\n%s\nand not\n%s", args, again, file)
		}
		snapshot, _, _ := runPiped(t, "", "gen "+args+" --seed 3 --json")
		for _, level := range []string{file, snapshot} {
			var solved struct{ Length, Par int }
			out, errs, _ := runPiped(t, level, "solve - --json")
			if json.Unmarshal([]byte(out), &solved) != nil || json.Unmarshal([]byte(snapshot), &solved) != nil ||
				errs != "" || solved.Par != solved.Length || !strings.Contains(file, fmt.Sprintf("par: %d\n", solved.Length)) {
				t.Errorf("%s: solving\n%s\ngives %s%s", args, level, out, errs)
			}
		}
	}
}

func TestGenSaysWhyItFails(t *testing.T) {
	for _, c := range []struct {
		args, want string
		code       status
	}{
		{"chess", `no game "chess"`, statusBadInput},
		{"water --seed -1", "--seed", statusBadInput},
		{"water --colours many", "from 2 to 24", statusBadInput},
		{"water --rows 5", "rows does not apply to water", statusBadInput},
		{"water --empty 0 --lang zh", "应在 1 到 6 之间", statusBadInput},
		{"klotski --rows 3 --columns 3 --min-par 50", "short of 50", statusLimit},
		{"water --timeout 1ns", "time ran out", statusLimit},
	} {
		if out, errs, code := runPiped(t, "", "gen "+c.args); out != "" || code != int(c.code) || !strings.Contains(errs, c.want) {
			t.Errorf("%s: exit %d: %s%s", c.args, code, out, errs)
		}
	}
}

func TestLevelsListsWhatCanBePlayed(t *testing.T) {
	total := 0
	for _, pack := range levels.Packs() {
		total += len(pack.Levels)
	}
	for args, want := range map[string]int{"": total, "three-kingdoms cousins": 7, "klotski": 123, "--game klotski": 123} {
		if out, _, _ := runPiped(t, "", "levels --json "+args); strings.Count(out, "\n") != want {
			t.Errorf("levels %s: %d lines, want %d", args, strings.Count(out, "\n"), want)
		}
	}
	if out, _, _ := runPiped(t, "", "levels --lang zh"); !strings.Contains(out, "classic") || !strings.Contains(out, "横刀立马") || strings.Contains(out, "variant-3") {
		t.Errorf("the list is\n%s", out)
	}
	if _, errs, code := runPiped(t, "", "levels nope"); code != int(statusBadInput) || !strings.Contains(errs, "three-kingdoms") {
		t.Errorf("an unknown pack: exit %d: %s", code, errs)
	}
}
