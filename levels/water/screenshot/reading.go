package screenshot

import "slices"

// mostUnits is more than any level shows, and few enough to cluster quickly.
const mostUnits = 300

// reading turns the cells into units, leaving out some spare levels at the top.
func (s *survey) reading(spare int) Reading {
	r := Reading{Kind: s.kind}
	var cells []cell // those that show a colour
	var units []*Unit
	complete := true
	for _, row := range s.rows {
		before := len(r.Tubes)
		for _, t := range row {
			if s.isOffer(t) {
				r.Offers++
				continue
			}
			read := Tube{Capacity: max(1, t.capacity-spare), Covered: t.covered}
			if t.covered {
				read.Units, complete = slices.Repeat([]Unit{{Hidden, true}}, read.Capacity), false
			} else {
				read.Units = make([]Unit, len(t.cells))
				for i, c := range t.cells {
					read.Units[i] = Unit{Hidden, c.air || c.uneven && !c.hidden}
					if c.hidden {
						complete = false
					} else {
						cells, units = append(cells, c), append(units, &read.Units[i])
					}
				}
			}
			r.Tubes = append(r.Tubes, read)
		}
		if len(r.Tubes) > before {
			r.Rows = append(r.Rows, len(r.Tubes)-before)
		}
	}
	if len(cells) == 0 || len(cells) > mostUnits {
		return Reading{}
	}
	r.Colours = colourUnits(units, cells, r.usualCapacity(), complete)
	return r
}

func (r Reading) usualCapacity() int {
	filled := slices.DeleteFunc(slices.Clone(r.Tubes), func(t Tube) bool { return len(t.Units) == 0 })
	return medianOf(filled, func(t Tube) int { return t.Capacity })
}

// colourUnits gives each unit the colour of its cell. One that is almost as near
// to another colour is doubtful.
func colourUnits(units []*Unit, cells []cell, capacity int, complete bool) []Colour {
	points := make([]point, len(cells))
	for i, c := range cells {
		points[i] = labOf(c.colour)
	}
	clusters := clusterColours(points, capacity, complete)
	var shades []rgb
	for _, c := range clusters {
		for _, part := range splitByIcon(c, cells, capacity) {
			var own []rgb
			for _, m := range part.members {
				near := max(2*points[m].distance(c.centre), usuallySame/2)
				rivals := count(clusters, func(d cluster) bool { return points[m].distance(d.centre) < near })
				units[m].Colour, units[m].Doubtful = len(shades), units[m].Doubtful || rivals > 1
				own = append(own, cells[m].colour)
			}
			shades = append(shades, medianColour(own))
		}
	}
	return named(shades)
}
