package course

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/route"
)

// missing reports what a stage names but its search lacks. The lab would take the
// nearest that exists, and so show something other than the teacher meant. A search
// that is cut short is no fault here, since the lab says how far it can go.
func (s *searcher) missing(stage route.Start) []error {
	lab, ok := stage.Screen.(route.Lab)
	if !ok {
		return nil
	}
	at := lab.Moment
	if at.At.N == 0 && at.Item == 0 && at.Marks == nil {
		return nil
	}
	m, _ := s.momentOf(stage, -1)
	f, err := m.frame()
	switch {
	case err != nil:
		return nil
	case at.At.N > 0 && !f.Reached(m.place):
		return []error{i18n.Errorf("this search ends before %s, at node:%d; write --at end for its end", m.place.String(), f.Expanded)}
	}
	var errs []error
	for _, mark := range at.Marks {
		errs = append(errs, m.missingMark(at.View, mark))
	}
	if at.Item > 0 {
		errs = append(errs, m.missingItem(f, at))
	}
	return slices.DeleteFunc(errs, func(err error) bool { return err == nil })
}

func (m moment) missingMark(view route.LabView, mark int) error {
	switch view {
	case route.LayersView:
		if _, err := layerSize(m, mark); err != nil {
			return i18n.Errorf("--mark %d: %v", mark, err)
		}
	case route.TreeView, route.WaitingView:
		f, err := m.frameWith(candidate(mark))
		switch {
		case err != nil:
		case len(f.Candidates) == 0:
			return i18n.Errorf("--mark %d: at this moment the search has no such node", mark)
		case view == route.WaitingView && f.Candidates[0].Expanded:
			return i18n.Errorf("--mark %d: at this moment that node has been expanded, so it is not waiting", mark)
		}
	default:
		return i18n.Errorf("--mark needs one of the views %s", "tree, waiting, layers")
	}
	return nil
}

func (m moment) missingItem(f *timeline.Frame, at route.Moment) error {
	// A search that is cut short cannot tell, and leaves count as it is.
	count := at.Item
	switch at.View {
	case route.TwinView:
		if at.Item > len(f.Children) || !timeline.HasTwin(f.Children[at.Item-1]) {
			return i18n.Errorf("--item %d: at this moment no child of that number is a duplicate", at.Item)
		}
	case route.PathView:
		count = len(f.Node.Moves) + 1
	case route.BoardsView:
		if f, err := m.frameWith(timeline.Detail{Part: timeline.SheetPart, Layer: at.Layer}); err == nil {
			count = f.Sheet.Count
		}
	case route.HeuristicView:
		o := m.walk()
		o.Algorithm, o.Weight = m.options.Algorithm, m.options.Weight
		if survey, err := timeline.NewSurvey(m.ctx, lookup.Searched(m.level), o); err == nil && survey.Stop == "" {
			count = len(survey.Worst)
		}
	case route.MapView:
		o := m.walk()
		o.MaxStates = at.Item // the whole space may be far too large, and is not needed
		if g, err := engine.Explore(m.ctx, lookup.Searched(m.level), o); err == nil && g.Stop == "" {
			count = g.States
		}
	default:
		return i18n.Errorf("--item needs one of the views %s", "boards, twin, heuristic, path, map")
	}
	if at.Item > count {
		return i18n.Errorf("--item %d: at this moment the view has only %d to choose from", at.Item, count)
	}
	return nil
}
