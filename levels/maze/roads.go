package maze

import (
	"cmp"
	"strconv"
	"strings"

	"puzzlescope/engine/maze"
	"puzzlescope/levels/source"
)

// road is a line, cut at its link. What follows the link may end in a cost.
type road struct {
	line             int
	left, link, rest string
	// tight says that the link is a dash with no space beside it, and listed that it stands in the
	// list of h. It may then be part of a name.
	tight, listed bool
}

var (
	// A dash may be part of a name, so one with a space beside it goes first. A dash just
	// before a digit is a minus, unless it has nothing else to be.
	spacedLink = source.Pattern(`^(.*?)\s*(<[-=]*>|[-=]*>|<[-=]*|[↔⇄→⟶⇒←]|-{2,}|—+| [-–] |[-–] | [-–](\D))(.*)$`)
	tightLink  = source.Pattern(`^(.*?\S)([-–])(\S.*)$`)
	// A number is set off from a name, unless that is in Chinese.
	lastNumber = source.Pattern(`^(.*?(?:\S[\s:=,;(\[]+?|\p{Han}))([-−+]?\d[\d.,]*)\s*(?:km|kms|mi|miles?|min|m|公里|千米|分钟)?[)\]]?$`)
	// A number among words is taken for a cost in some unknown unit.
	strayNumber = source.Pattern(`\s-?\d[\d.]*\s+\S`)
)

func cutSpaced(text string) (road, bool) {
	m := spacedLink().FindStringSubmatch(text)
	if m == nil {
		return road{}, false
	}
	return road{left: m[1], link: strings.TrimSpace(strings.TrimSuffix(m[2], m[3])), rest: m[3] + m[4]}, true
}

func cutRoad(line source.Line) (road, bool) {
	r, ok := cutSpaced(line.Text)
	if m := tightLink().FindStringSubmatch(line.Text); !ok && m != nil {
		r, ok = road{left: m[1], link: m[2], rest: m[3], tight: true}, true
	}
	r.line, r.left, r.rest = line.Number, strings.Trim(r.left, ` ,;"`), strings.Trim(r.rest, ` ,;"`)
	return r, ok
}

// cutNumber parts a name from the number after it, if there is one.
func cutNumber(text string) (name, number string) {
	if m := lastNumber().FindStringSubmatch(text); m != nil {
		return strings.Trim(m[1], ` :=,;(["`), m[2]
	}
	return text, ""
}

// addRoads needs all the roads and the names in the headers at once, since only those tell
// whether "Room 2" is a place or a place and a cost.
func (a *atlas) addRoads(roads []road, named []source.Line) error {
	for _, r := range roads {
		named = append(named, source.Line{Text: r.left})
		if right, _ := cutNumber(r.rest); strings.Contains(right, "-") {
			named = append(named, source.Line{Text: right})
		}
	}
	certain, numbered := map[string]bool{}, map[string]bool{}
	for _, name := range named {
		certain[spelling(name.Text)] = true
		if stem, number := cutNumber(name.Text); number != "" {
			numbered[spelling(stem)] = true
		}
	}
	for _, r := range roads {
		right, cost := cutNumber(r.rest)
		switch whole := right + " " + cost; {
		case cost != "" && r.rest == whole && numbered[spelling(right)] && !certain[spelling(right)]:
			right, cost = whole, ""
		case cost == "" && strayNumber().MatchString(right) && !certain[spelling(right)]:
			return source.Errorf(r.line, "%q is not a place and a cost; the cost comes last", source.Brief(right))
		}
		switch joined := r.left + r.link + right; {
		case !r.tight || !certain[spelling(joined)]:
			if err := a.addRoad(r, right, cmp.Or(cost, "1")); err != nil {
				return err
			}
		case r.listed:
			a.estimates = append(a.estimates, source.Line{Number: r.line, Text: joined + " " + cost})
		default:
			return source.Errorf(r.line, "%q is a place, so this is no road; put spaces round a road's dash", source.Brief(joined))
		}
	}
	return nil
}

func (a *atlas) addRoad(r road, right, price string) error {
	cost, err := strconv.Atoi(price)
	if err != nil || cost < 0 || cost > maze.MaxRoadCost {
		return source.Errorf(r.line, "a cost is a whole number from 0 to %d, not %s", maze.MaxRoadCost, source.Brief(price))
	}
	back, forth := strings.ContainsAny(r.link, "<←"), strings.ContainsAny(r.link, ">→⟶⇒")
	left := r.left
	if back && !forth {
		left, right = right, left
	}
	from, err := a.add(r.line, left)
	if err != nil {
		return err
	}
	to, err := a.add(r.line, right)
	if err != nil {
		return err
	}
	if from == to {
		return source.Errorf(r.line, "this road leads from %s to itself", a.Places[from].Name)
	}
	ways := [][2]int{{from, to}}
	if back == forth {
		ways = append(ways, [2]int{to, from})
	}
	// A list of each place's neighbours has every road twice.
	var fresh [][2]int
	for _, way := range ways {
		switch first, again := a.roadOn[way]; {
		case !again:
			a.roadOn[way], fresh = [2]int{r.line, cost}, append(fresh, way)
		case first[1] != cost:
			return source.Errorf(r.line, "line %d gives the road from %s to %s another cost", first[0], a.Places[way[0]].Name, a.Places[way[1]].Name)
		}
	}
	if len(fresh) > 0 {
		a.Roads = append(a.Roads, maze.Road{From: fresh[0][0], To: fresh[0][1], Cost: cost, OneWay: len(fresh) == 1})
	}
	return nil
}
