package maze

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlescope/engine"
	"puzzlescope/engine/maze"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
	"puzzlescope/levels/typo"
)

// graphFormat reads and writes graphs.
type graphFormat struct{}

func (graphFormat) Syntax() source.Syntax {
	return source.Syntax{
		Headers:    []source.Header{source.Named("start", "起点"), source.Named("goal", "goals", "终点", "目标")},
		Forms:      []source.Form{{Name: "a graph", Read: readGraph}},
		OnlyByName: true,
	}
}

// atlas is a graph being read.
type atlas struct {
	maze.Graph
	source.Reading
	numbers map[string]int // of the places, by spelling
	// roadOn has the line of the road from one place to another, and its cost.
	roadOn map[[2]int][2]int
	// estimates are the items of h, each a place and a number.
	estimates []source.Line
}

func readGraph(doc *source.Document) (source.Reading, error) {
	lines, start, goal := doc.Lines, doc.Headers["start"], doc.Headers["goal"]
	if j := doc.JSON; j != nil {
		h := lineOf(j.Field("h"))
		h.Text = "h: " + h.Text
		lines, start, goal = append(listed(j.Field("roads")), h), lineOf(j.Field("start")), lineOf(j.Field("goal"))
	}
	a := atlas{numbers: map[string]int{}, roadOn: map[[2]int][2]int{}}
	roads, err := a.sortLines(lines, doc.Headers["game"].Number)
	if err != nil {
		return a.Reading, err
	}
	if err := a.addRoads(roads, append(items(goal), start)); err != nil {
		return a.Reading, err
	}
	if err := a.addEnds(start, goal); err != nil {
		return a.Reading, err
	}
	if err := a.addEstimates(); err != nil {
		return a.Reading, err
	}
	p, err := maze.NewGraph(a.Graph)
	if err != nil {
		return a.Reading, err
	}
	a.Position = p
	if over := p.Overestimates(); len(over) > 0 {
		a.Notes = append(a.Notes, i18n.Text("h overestimates at %s: it is %d, but the way from there costs %d", over[0].Name, over[0].H, over[0].Distance))
	}
	return a.Reading, nil
}

var (
	estimateHeader = source.Pattern(`(?i)^(?:h|h\(n\)|heuristics?|启发值)\s*[:=]\s*(.*)$`)
	estimateCall   = source.Pattern(`(?i)\bh\(([^()]+)\)`)
)

// sortLines tells the roads from the estimates, whose list may run on over several lines.
func (a *atlas) sortLines(lines []source.Line, gameLine int) (roads []road, err error) {
	inList := false
	for i, line := range lines {
		line.Text = strings.Trim(source.Clean(source.Uncomment(strings.ReplaceAll(line.Text, "//", "# "))), ` ,;"`)
		r, isRoad := cutRoad(line)
		list := estimateHeader().FindStringSubmatch(line.Text)
		switch {
		case line.Text == "":
		case list != nil:
			line.Text, inList = list[1], true
			a.estimates = append(a.estimates, items(line)...)
		case estimateCall().MatchString(line.Text):
			line.Text = estimateCall().ReplaceAllString(line.Text, "$1")
			a.estimates = append(a.estimates, items(line)...)
		case i == 0 && line.Number < gameLine && lines[len(lines)-1].Number > gameLine:
			a.takeTitle(line)
		case isRoad:
			r.listed = inList && r.tight
			roads, inList = append(roads, r), r.listed
		case strings.HasSuffix(line.Text, ":"): // such as "roads:"
			inList = false
		case inList:
			a.estimates = append(a.estimates, items(line)...)
		case len(roads) == 0 && a.Title == "" && !unicode.IsDigit(rune(line.Text[len(line.Text)-1])):
			a.takeTitle(line)
		default:
			return nil, source.Errorf(line.Number, "%q is not a road; write \"A - B 5\" for both ways, or \"A > B 5\" for one", source.Brief(line.Text))
		}
	}
	return roads, nil
}

func (a *atlas) takeTitle(line source.Line) {
	a.Title, a.Notes = line.Text, append(a.Notes, source.Skipped(line))
}

func items(line source.Line) (list []source.Line) {
	for item := range strings.FieldsFuncSeq(line.Text, func(r rune) bool { return strings.ContainsRune(",;、､", r) }) {
		if item = strings.Trim(item, ` "`); item != "" {
			list = append(list, source.Line{Number: line.Number, Text: item})
		}
	}
	return list
}

// spelling is the same for the ways in which one name is typed. Letter case tells apart
// only names of one letter, since exercises have a "g" beside their "G".
func spelling(name string) string {
	if len([]rune(name)) == 1 {
		return name
	}
	return strings.ToLower(strings.ReplaceAll(name, "_", " "))
}

// maxName is the longest name of a place, in characters.
const maxName = 40

// validName reports whether a name can be written in a file, and in a list of moves.
func validName(name string) bool {
	_, isRoad := cutSpaced(name)
	return name != "" && len([]rune(name)) <= maxName && !source.Unclean(name) && !isRoad && name != string(engine.Restart) &&
		!strings.ContainsAny(name, `,;:="#[]{}、､`) && !strings.Contains(name, "//") && !estimateCall().MatchString(name) && strings.Trim(name, "-–— ") == name
}

// add returns the number of a place, which is new unless a road has named it.
func (a *atlas) add(line int, name string) (int, error) {
	if n, known := a.numbers[spelling(name)]; known {
		return n, nil
	}
	switch {
	case !validName(name):
		return 0, source.Errorf(line, "%q cannot name a place; write one road a line, such as \"A - B 5\"", source.Brief(name))
	case len(a.Places) == maze.MaxPlaces:
		return 0, source.Errorf(line, "a graph has at most %d places", maze.MaxPlaces)
	}
	for _, other := range a.Places {
		if strings.EqualFold(other.Name, name) {
			a.Notes = append(a.Notes, i18n.Text("took %s and %s for two places", other.Name, name))
		}
	}
	a.numbers[spelling(name)] = len(a.Places)
	a.Places = append(a.Places, maze.Place{Name: name})
	return len(a.Places) - 1, nil
}

// find returns the number of a place that a road has named.
func (a *atlas) find(name source.Line) (int, error) {
	if n, known := a.numbers[spelling(name.Text)]; known {
		return n, nil
	}
	if n := slices.IndexFunc(a.Places, func(p maze.Place) bool { return strings.EqualFold(p.Name, name.Text) }); n >= 0 {
		return n, nil
	}
	for _, p := range a.Places {
		if len(p.Name) > 3 && typo.Near(spelling(name.Text), spelling(p.Name)) {
			return 0, source.Errorf(name.Number, "no road leads to or from %q; did you mean %q?", source.Brief(name.Text), p.Name)
		}
	}
	return 0, source.Errorf(name.Number, "no road leads to or from %q", source.Brief(name.Text))
}

func (a *atlas) addEnds(start, goal source.Line) (err error) {
	switch {
	case len(a.Roads) == 0:
		return i18n.Errorf("the graph has no roads")
	case start.Text == "":
		return i18n.Errorf("the graph has no start; add a line such as \"start: %s\"", a.Places[0].Name)
	case len(items(goal)) == 0:
		return i18n.Errorf("the graph has no goal; add a line such as \"goal: %s\"", a.Places[len(a.Places)-1].Name)
	}
	if a.Start, err = a.find(start); err != nil {
		return err
	}
	for _, name := range items(goal) {
		place, err := a.find(name)
		if err != nil {
			return err
		}
		a.Goals = append(a.Goals, place)
	}
	return nil
}

func (a *atlas) addEstimates() error {
	givenOn := map[int]int{}
	for _, item := range a.estimates {
		name, number := cutNumber(item.Text)
		if number == "" {
			return source.Errorf(item.Number, "%q is not a place and its h, such as \"%s 12\"", source.Brief(item.Text), a.Places[0].Name)
		}
		place, err := a.find(source.Line{Number: item.Number, Text: name})
		if err != nil {
			return err
		}
		h, err := strconv.Atoi(number)
		switch first, again := givenOn[place]; {
		case err != nil || h < 0 || h > engine.MaxEstimate:
			return source.Errorf(item.Number, "h is a whole number from 0 to %d, not %s", engine.MaxEstimate, source.Brief(number))
		case again && a.Places[place].H != h:
			return source.Errorf(item.Number, "%s was given another h on line %d", a.Places[place].Name, first)
		}
		a.Places[place].H, givenOn[place] = h, item.Number
	}
	return nil
}
