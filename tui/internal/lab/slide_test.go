package lab_test

import (
	"fmt"
	"slices"
	"testing"

	"charm.land/bubbles/v2/key"

	"puzzlescope/levels/route"
)

func TestTheTreeFollowsTheSearch(t *testing.T) {
	for _, args := range []string{"--at layer:41", "--algo dfs --at node:900", "--algo astar --at node:5000", "--algo iddfs --at node:4000"} {
		g := open(t, "classic --view tree "+args)
		g.Press("down")
		node := frame(g).Node
		g.Expect("Tree below #", fmt.Sprintf("\n %d ", node.Depth), "◆")
	}
}

func TestTheQueueShowsWhoEntersAndLeaves(t *testing.T) {
	g := open(t, "classic --view queue --at node:3")
	g.Expect("s: #2", "#3 ", "#11", "4 more")
	g.Press("right")
	g.Expect("s: #3", "#4 ", "3 more")
	g.Press("down")
	g.Expect("c: child 6 of 6", "▸#12")
}

func TestASlideLeavesOutTheNoise(t *testing.T) {
	g := open(t, "classic --at node:3 --slide")
	g.Expect("seen before", "expanded 3")
	g.Reject("symmetr", "KiB", "~", "generated", "Layers")
	open(t, "classic --at node:3 --slide --symmetry full").Expect("symmetric")
}

func TestAPhoneSeesEveryChoice(t *testing.T) {
	g := open(t, "classic --at node:1 --predict verdict")
	g.Resize(40, 20)
	g.Expect("[1] new", "[4] goal")
}

func TestMarksArePartOfTheMoment(t *testing.T) {
	for args, want := range map[string]string{
		"water-12 --algo astar --at node:9 --view waiting --mark 3,7 --slide": "g=1 h=",
		"classic --at layer:20 --view tree --mark 30 --slide":                 "▸#30",
		"classic --at end --view layers --mark 26 --slide":                    "Layer 26: ",
		"classic --at layer:0 --view waiting --mark 99":                       "No such node",
	} {
		g := open(t, args)
		g.Expect(want)
		if again := command(g); again != args {
			t.Errorf("%q reopens as %q", args, again)
		}
	}
}

func TestNoKeyIsListedTwiceAndTheViewsAreCounted(t *testing.T) {
	for _, view := range route.LabViews() {
		keys := open(t, "water-2 --at node:3 --view "+string(view)).Screen().Keys()
		for _, list := range [][]key.Binding{keys.Short, slices.Concat(keys.Full...)} {
			seen := map[string]bool{}
			for _, binding := range slices.DeleteFunc(list, func(b key.Binding) bool { return !b.Enabled() }) {
				if seen[binding.Help().Key] {
					t.Errorf("the %s view lists %s twice", view, binding.Help().Key)
				}
				seen[binding.Help().Key] = true
			}
		}
	}
	for args, want := range map[string]string{"--algo bfs": "1-7", "--algo iddfs": "1-8"} {
		g := open(t, args)
		g.Press("?")
		g.Expect(want)
	}
}

// A lesson refuses an item that does not exist, so the lab must not write one.
func TestACommandNamesTheItemThatIsShown(t *testing.T) {
	for args, want := range map[string]string{
		"water-3 --view path --item 6":      "water-3 --view path --item 1",
		"water-3 --view heuristic --item 2": "water-3 --view heuristic",
	} {
		if got := command(open(t, args)); got != want {
			t.Errorf("%q reopens as %q", args, got)
		}
	}
}

func TestAPredictionShowsTheSeenSet(t *testing.T) {
	g := open(t, "classic --at node:1 --predict verdict")
	g.Expect("Child 1", "Seen-set: 5 of 9; any match is among them", "symmetric: seen in another arrangement")
	open(t, "water-3 --algo idastar --table=false --at node:3 --predict verdict").Expect("The path so far", "limit ")
	open(t, "roads --algo ucs --view node --at node:2 --predict verdict").Reject("symmetric")
}
