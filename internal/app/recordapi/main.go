// Command recordapi writes the exported API to .ci/api, for apidiff to hold later
// changes against. Run it from the top of the checkout, at a release.
//
// It writes what "apidiff -w" does, less the paths of the source files.
package main

import (
	"bytes"
	"go/token"
	"log"
	"os"
	"strings"

	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"
)

func main() {
	config := &packages.Config{Mode: packages.NeedName | packages.NeedTypes}
	loaded, err := packages.Load(config, "./engine", "./engine/water", "./engine/klotski", "./levels", "./tui")
	if err != nil {
		log.Fatal(err)
	}
	if packages.PrintErrors(loaded) > 0 {
		os.Exit(1)
	}
	for _, pkg := range loaded {
		record := bytes.NewBufferString(pkg.PkgPath + "\n")
		if err := gcexportdata.Write(record, token.NewFileSet(), pkg.Types); err != nil {
			log.Fatal(err)
		}
		name := strings.ReplaceAll(strings.TrimPrefix(pkg.PkgPath, "puzzlescope/"), "/", "-")
		if err := os.WriteFile(".ci/api/"+name+".api", record.Bytes(), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
