package review

// NeverExplore leaves a judge to its solvers, as a large level does.
func (j *Judge) NeverExplore() { j.tried = plenty }
