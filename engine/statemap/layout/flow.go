package layout

import (
	"cmp"
	"math"
	"slices"
)

// thin is the most states that a layer can have and still stand in one file.
const thin = 16

// Flow places a graph whose moves cannot be undone as two streams that run from
// left to right, a layer a unit: above Y = 0 the states that can be won, and below
// it those that are lost. By distances such a graph would be a hairball.
func Flow(g Graph, layers []int, lost func(state int32) bool) []Point {
	// Streams[0] is the upper one. Each holds its states by layer.
	streams := [2][][]int32{make([][]int32, len(layers)), make([][]int32, len(layers))}
	state := int32(0)
	for depth, size := range layers {
		for range size {
			side := 0
			if lost(state) {
				side = 1
			}
			streams[side][depth] = append(streams[side][depth], state)
			state++
		}
	}
	crowded := slices.Max(layers) > thin
	widths := [2][]float32{streamWidths(streams[0], crowded), streamWidths(streams[1], crowded)}
	var gap float32 // which a tiny graph cannot spare, if its states are to be boards
	if g.Len() > 2*thin {
		gap = (slices.Max(widths[0]) + slices.Max(widths[1])) / 20
	}
	middles := [2]float32{-gap - slices.Max(widths[0])/2, gap + slices.Max(widths[1])/2}

	points := make([]Point, g.Len())
	// Pulls sums the heights of each state's predecessors, and counts them.
	type pull struct{ sum, count float32 }
	pulls := make([]pull, g.Len())
	for depth := range layers {
		for side, stream := range streams {
			layer := stream[depth]
			// A state goes opposite those that lead to it, so that few edges cross.
			slices.SortStableFunc(layer, func(a, b int32) int {
				return cmp.Compare(pulls[a].sum*pulls[b].count, pulls[b].sum*pulls[a].count)
			})
			for rank, state := range layer {
				x := float32(depth)
				if len(layer) > thin {
					x += scatter(rank) - 0.5
				}
				share := (float32(rank)+0.5)/float32(len(layer)) - 0.5
				points[state] = Point{x, middles[side] + share*between(widths[side], x)}
			}
		}
		for _, stream := range streams {
			for _, state := range stream[depth] {
				for _, target := range g.From(state) {
					pulls[target] = pull{pulls[target].sum + points[state].Y, pulls[target].count + 1}
				}
			}
		}
	}
	return points
}

// streamWidths takes roots in a crowded graph, where the first layers would
// otherwise be too narrow to see.
func streamWidths(stream [][]int32, crowded bool) []float32 {
	widths := make([]float32, len(stream))
	for depth, layer := range stream {
		widths[depth] = float32(len(layer))
		if crowded {
			widths[depth] = float32(math.Sqrt(float64(len(layer))))
		}
	}
	return widths
}

// between interpolates, so that a stream's banks are smooth.
func between(widths []float32, x float32) float32 {
	x = min(max(x, 0), float32(len(widths)-1))
	i := int(x)
	return widths[i] + (widths[min(i+1, len(widths)-1)]-widths[i])*(x-float32(i))
}
