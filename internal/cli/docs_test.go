package cli_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/anmitsu/go-shlex"

	"puzzlescope/internal/cli"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
)

var (
	fencedCode = regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```")
	inlineCode = regexp.MustCompile("`([^`]+)`")
	// invocation finds the program's name, or that of the host that serves it, before its arguments.
	invocation = regexp.MustCompile(`(?:^|\s|\./|/bin/)puzzlescope +([^=\s].*)|^ssh .*\bHOST +(.*)`)
	// noCommand matches lines that use the name for something else.
	noCommand = regexp.MustCompile(`^(Description=|<!--|go )|systemctl`)
	// placeholders gives values to the words in capitals that have a natural one.
	placeholders = strings.NewReplacer("[LEVEL]", "water-2", "LEVEL", "water-2", "COMMAND", "solve", `\|`, "|")
)

// commandsOf lists what follows the program's name in a page's code.
func commandsOf(page string) (commands []string) {
	var lines []string
	prose := fencedCode.ReplaceAllStringFunc(strings.ReplaceAll(page, "\r\n", "\n"), func(block string) string {
		if match := fencedCode.FindStringSubmatch(block); match[1] != "go" {
			lines = append(lines, strings.Split(strings.ReplaceAll(match[2], "\\\n", " "), "\n")...)
		}
		return ""
	})
	for _, span := range inlineCode.FindAllStringSubmatch(prose, -1) {
		lines = append(lines, strings.ReplaceAll(span[1], "\n", " "))
	}
	for _, line := range lines {
		line, _, _ = strings.Cut(strings.TrimSpace(line), " # ")
		match := invocation.FindStringSubmatch(line)
		if match != nil && !noCommand.MatchString(line) {
			commands = append(commands, placeholders.Replace(match[1]+match[2]))
		}
	}
	return commands
}

// TestTheDocsCommandsWork runs every command of the manual, page by page in an empty
// folder, so that one finds the files that those before it wrote.
func TestTheDocsCommandsWork(t *testing.T) {
	docs, _ := filepath.Glob("../../docs/*.md")
	readmes, _ := filepath.Glob("../../README*.md")
	found := 0
	for _, path := range append(docs, readmes...) {
		page, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Chdir(t.TempDir())
			for _, line := range commandsOf(string(page)) {
				found++
				runPipeline(t, line)
			}
		})
	}
	if found < 50 {
		t.Errorf("only %d commands were found", found)
	}
}

// runPipeline runs a line as a shell would, as far as its commands are ours.
func runPipeline(t *testing.T, line string) {
	words, err := shlex.Split(line, true)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	input := "r b r b\nb r b r\n-\n" // for "- < FILE"
	for {
		end := slices.IndexFunc(words, func(word string) bool { return slices.Contains([]string{"|", ">", "<", "&&"}, word) })
		if end < 0 {
			runDocumented(t, words, input)
			return
		}
		output := runDocumented(t, words[:end], input)
		operator, rest := words[end], words[end+1:]
		if operator == ">" && filepath.Base(rest[0]) == rest[0] {
			_ = os.WriteFile(rest[0], []byte(output), 0o600) // a later command would miss it
		}
		if rest[0] != "puzzlescope" {
			return
		}
		words, input = rest[1:], output
	}
}

// runDocumented runs a command, which may find a level unsolvable, meet the test's time limit, or
// miss a file of the reader's. One that would listen or run Python has only its flags read.
func runDocumented(t *testing.T, args []string, input string) string {
	var out, errs strings.Builder
	env := hostEnv("data", &out, &errs)
	env.In, env.Play = strings.NewReader(input), func(context.Context, *host.Config) error { return nil }
	env.Machine.WriteFile, env.Machine.Tidy = local.WriteFile, func() {}
	if slices.ContainsFunc(args, regexp.MustCompile(`^(serve|grade|--student|--phone)\b`).MatchString) {
		args = append(slices.Clip(args), "--help")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Second)
	defer cancel()
	status := cli.Run(ctx, env, args)
	missed := func(arg string) bool {
		_, err := os.Stat(arg)
		return err != nil && regexp.MustCompile(`^[A-Z]+$|\.[a-z]{2,4}$`).MatchString(arg) && strings.Contains(errs.String(), arg)
	}
	if failed := status == 2 || status == 1 && args[0] == "check"; failed && !slices.ContainsFunc(args, missed) {
		t.Errorf("%q: status %d\n%s%.300s", args, status, &errs, &out)
	}
	return out.String()
}

func TestCheckReadsWhatSolvePrints(t *testing.T) {
	run := func(line string, in string) (string, int) {
		var out strings.Builder
		env := hostEnv(t.TempDir(), &out, io.Discard)
		env.In = strings.NewReader(in)
		status := cli.Run(t.Context(), env, strings.Fields(line))
		return out.String(), status
	}
	for solve, want := range map[string]int{
		"classic": 0, "classic --lang zh": 0, "water-2 --ascii": 0, "water-2 --json": 0, "water-11 --algo dfs --profile": 0,
		"classic --max-states 9": 2, "water-2 --frames": 2,
	} {
		printed, _ := run("solve "+solve, "")
		if out, status := run("check "+strings.Fields(solve)[0]+" -", printed); status != want {
			t.Errorf("solve %s: status %d\n%s", solve, status, out)
		}
	}
}
