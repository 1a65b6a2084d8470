package levels

import (
	"bytes"
	"embed"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"puzzlescope/engine"
)

//go:generate go run ./internal/mkpacks

var (
	//go:embed packs/*/*.txt
	packFiles embed.FS
	// packIndex lets one name be found without reading any other level.
	// Its own comments give its form.
	//go:embed packs/index.txt
	packIndex string
)

// Pack is a series of built-in levels of one game. Each is solvable, and has a
// Key, both titles and a proven Par.
type Pack struct {
	// Key names the pack on the command line.
	Key string
	// Name is the title, and Chinese the title in Chinese.
	Name, Chinese string
	Game          engine.Game
	// Levels are in the order in which to play them.
	Levels []Level
}

// Packs returns the packs that are offered for play, in the order in which to
// offer them. The first call reads them.
func Packs() []Pack {
	packs := slices.Clone(readPacks())
	for i := range packs {
		levels := slices.Clone(packs[i].Levels)
		for j := range levels {
			levels[j].Par = maps.Clone(levels[j].Par)
		}
		packs[i].Levels = levels
	}
	return packs
}

// Builtin returns the built-in level with a name: its Key, or for a traditional
// layout its name in pinyin or Chinese. It also finds the unsolvable layouts
// that are kept for teaching, which are in no pack and have no Par.
//
// A name may also be written in words, so "Dad's Puzzler" is "dads-puzzler".
func Builtin(name string) (Level, bool) {
	if strings.Contains(name, " ") {
		name = strings.NewReplacer(" ", "-", "'", "", "’", "").Replace(strings.ToLower(name))
	}
	if !strings.Contains(packIndex, "/"+name) && !strings.Contains(packIndex, " "+name) {
		return Level{}, false
	}
	for line := range strings.Lines(packIndex) {
		if !strings.Contains(line, name) {
			continue
		}
		if file, names := indexEntry(line); slices.Contains(names, name) {
			return readBuiltin(file), true
		}
	}
	return Level{}, false
}

// indexEntry returns the file and the names on a line of the index, if it is a level's.
func indexEntry(line string) (file string, names []string) {
	names = strings.Fields(line)
	if len(names) == 0 || !strings.Contains(names[0], "/") {
		return "", nil
	}
	file, names[0] = names[0], path.Base(names[0])
	return file, names
}

var readPacks = sync.OnceValue(func() []Pack {
	var packs []Pack
	for line := range strings.Lines(packIndex) {
		if heading, ok := strings.CutPrefix(strings.TrimSpace(line), "pack "); ok {
			fields := strings.Split(heading, " | ")
			packs = append(packs, Pack{Key: fields[0], Name: fields[1], Chinese: fields[2]})
		} else if file, _ := indexEntry(line); file != "" && path.Dir(file) == packs[len(packs)-1].Key {
			pack, l := &packs[len(packs)-1], readBuiltin(file)
			pack.Game, pack.Levels = l.Start.Game(), append(pack.Levels, l)
		}
	}
	return packs
})

// readBuiltin goes by the comments that go generate adds to a file: the proven
// pars, and the board ID, which is ten times quicker to read than the board. It
// panics on a fault, since the files are part of the program and a test holds
// each against [Read].
func readBuiltin(file string) Level {
	data, err := packFiles.ReadFile("packs/" + file + ".txt")
	if err != nil {
		panic(err)
	}
	var l Level
	var name, chinese string
	pars := map[engine.Rule]int{}
	for line := range strings.Lines(string(data)) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), ": ")
		switch rule, isPar := strings.CutPrefix(key, "# par by "); {
		case isPar:
			pars[engine.Rule(rule)], _ = strconv.Atoi(value)
		case key == "name":
			name = value
		case key == "chinese":
			chinese = value
		case key == "# id":
			l, err = RestoreID(value)
		}
	}
	if l.Start == nil && err == nil { // a new file, until go generate has been run
		l, _, err = Read(bytes.NewReader(data), ReadOptions{})
	}
	if err != nil {
		panic(fmt.Sprintf("levels: %s: %v", file, err))
	}
	l.Key, l.Name, l.Chinese, l.Par = path.Base(file), name, chinese, pars
	return l
}
