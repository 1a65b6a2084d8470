package cli

import (
	"io"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestWhatIsNewIsNotOfferedRemotely(t *testing.T) {
	for _, line := range []string{"new", "solve --new", "solve --everywhere=x", "solve --json"} {
		ran := false
		run := func(*cobra.Command, []string) { ran = true }
		root, solve := &cobra.Command{Use: "root", Run: run}, &cobra.Command{Use: "solve", Run: run}
		root.AddCommand(solve, &cobra.Command{Use: "new", Run: run})
		root.PersistentFlags().String("everywhere", "", "")
		solve.Flags().Bool("new", false, "")
		solve.Flags().Bool("json", false, "")
		restrict(root)
		root.SetOut(io.Discard)
		root.SetErr(io.Discard)
		root.SetArgs(strings.Fields(line))
		if err := root.Execute(); ran != (line == "solve --json") || ran != (err == nil) {
			t.Errorf("%s: ran is %v, with error %v", line, ran, err)
		}
	}
}
