// Puzzlescope plays Water Sort and Klotski in the terminal, with solvers that
// you can look inside.
package main

import (
	"os"

	"puzzlescope/internal/cli"
)

// version is set by the linker in a release.
var version string

func main() { os.Exit(cli.Main(version)) }
