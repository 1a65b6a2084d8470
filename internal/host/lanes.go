package host

// A race has from MinLanes to MaxLanes lanes.
const MinLanes, MaxLanes = 2, 4

// Finish is a [Start.Frame] past the end of every race: its closing table.
const Finish = 1 << 30
