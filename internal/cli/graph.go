package cli

import (
	"bufio"
	"fmt"
	"html"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"puzzlescope/engine"
	"puzzlescope/levels/flagset"
)

// export is a graph file that a flag asks for.
type export struct {
	format graphFormat
	// path is "-" for standard output, and empty if the flag was not given.
	path string
	// next is the argument after the flag, which may be its path, or -1.
	next int
}

// exportFlag adds a flag that works as "--dot", "--dot FILE" and "--dot=FILE".
func exportFlag(flags *pflag.FlagSet, name, usage string, format graphFormat) *export {
	x := &export{format: format, next: -1}
	flags.VarPF(&flagset.Value{Kind: "file", Parse: func(path string) error {
		x.path = path
		if path == "-" {
			x.next = flags.NArg()
		}
		return nil
	}}, name, "", usage).NoOptDefVal = "-"
	return x
}

// takePaths gives the exports the arguments that follow them, for as long as one
// is left over to be the level.
func takePaths(exports []*export, args []string) []string {
	for _, x := range slices.SortedFunc(slices.Values(exports), func(x, y *export) int { return y.next - x.next }) {
		if len(args) > 1 && x.next >= 0 && x.next < len(args) {
			x.path, args = args[x.next], slices.Delete(slices.Clone(args), x.next, x.next+1)
		}
	}
	return args
}

// node is a state as an export describes it.
type node struct {
	id    engine.NodeID
	board string
	layer int
	goal  bool
	// distance is to the nearest goal, or -1 if there is none or it is unknown.
	distance int
}

// graphFormat writes one kind of file, a piece at a time.
type graphFormat struct {
	begin, end string
	node       func(node) string
	edge       func(edge) string
}

type edge struct {
	from, to engine.NodeID
	tree     bool // it belongs to the BFS tree
	// cost is empty if every move costs 1.
	cost string
}

func writeGraph(out io.Writer, format graphFormat, g *engine.Graph) error {
	w := bufio.NewWriterSize(out, 32<<10)
	w.WriteString(format.begin)
	layer, layerEnd, hasCosts := 0, g.Layers[0], false
	for id, p := range g.Positions() {
		hasCosts = engine.HasCosts(p)
		if int(id) == layerEnd {
			layer++
			layerEnd += g.Layers[layer]
		}
		n := node{id: id, board: p.String(), layer: layer, goal: g.Goal(id), distance: -1}
		if distance, ok := g.Distance(id); ok {
			n.distance = distance
		}
		if _, err := w.WriteString(format.node(n)); err != nil {
			return err
		}
	}
	for from := range engine.NodeID(g.States) {
		for _, to := range g.Edges(from) {
			e := edge{from: from, to: to, tree: g.Parent(to) == from}
			if hasCosts {
				e.cost = strconv.Itoa(g.EdgeCost(from, to))
			}
			if _, err := w.WriteString(format.edge(e)); err != nil {
				return err
			}
		}
	}
	w.WriteString(format.end)
	return w.Flush()
}

// dot draws each layer as a rank, with the edges of the BFS tree in black and
// the others in grey.
var dot = graphFormat{
	begin: "digraph states {\n  node [shape=box, style=\"rounded,filled\", fillcolor=white, fontname=\"monospace\"];\n",
	end:   "}\n", node: dotNode, edge: dotEdge,
}

func dotNode(n node) string {
	label := strings.ReplaceAll(strings.ReplaceAll(n.board, `\`, `\\`), `"`, `\"`)
	label = strings.ReplaceAll(strings.ReplaceAll(label, "&", "&amp;"), "/", `\l`)
	style := ""
	if n.goal {
		style = ", fillcolor=gold, peripheries=2"
	} else if n.id == 0 {
		style = ", fillcolor=lightblue"
	}
	return fmt.Sprintf("  n%d [label=\"%s\\l\"%s];\n", n.id, label, style)
}

func dotEdge(e edge) string {
	var style []string
	if e.cost != "" {
		style = append(style, "label="+e.cost)
	}
	if !e.tree {
		style = append(style, "color=grey, constraint=false")
	}
	if style == nil {
		return fmt.Sprintf("  n%d -> n%d;\n", e.from, e.to)
	}
	return fmt.Sprintf("  n%d -> n%d [%s];\n", e.from, e.to, strings.Join(style, ", "))
}

var graphML = graphFormat{
	begin: `<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="board" for="node" attr.name="board" attr.type="string"/>
  <key id="layer" for="node" attr.name="layer" attr.type="int"/>
  <key id="goal" for="node" attr.name="goal" attr.type="boolean"/>
  <key id="distance" for="node" attr.name="distance" attr.type="int"/>
  <key id="tree" for="edge" attr.name="tree" attr.type="boolean"/>
  <key id="cost" for="edge" attr.name="cost" attr.type="int"><default>1</default></key>
  <graph id="states" edgedefault="directed">
`,
	end: "  </graph>\n</graphml>\n", node: graphMLNode, edge: graphMLEdge,
}

func graphMLNode(n node) string {
	distance := ""
	if n.distance >= 0 {
		distance = fmt.Sprintf(`<data key="distance">%d</data>`, n.distance)
	}
	return fmt.Sprintf(`    <node id="n%d"><data key="board">%s</data><data key="layer">%d</data><data key="goal">%t</data>%s</node>`+"\n",
		n.id, html.EscapeString(n.board), n.layer, n.goal, distance)
}

func graphMLEdge(e edge) string {
	if e.cost != "" {
		e.cost = `<data key="cost">` + e.cost + `</data>`
	}
	return fmt.Sprintf(`    <edge source="n%d" target="n%d"><data key="tree">%t</data>%s</edge>`+"\n", e.from, e.to, e.tree, e.cost)
}
