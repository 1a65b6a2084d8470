package course

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/i18n"
)

// Fault is something wrong on a line of a lesson.
type Fault struct {
	Line int
	Err  error
}

// In implements [i18n.Phrase].
func (f Fault) In(lang i18n.Lang) string { return lang.T("line %d: %v", f.Line, f.Err) }

// Faults is the error for a lesson that cannot be given. It lists all that was found.
type Faults []Fault

func (f Faults) Error() string { return f.In(i18n.English) }

// In implements [i18n.Phrase].
func (f Faults) In(lang i18n.Lang) string {
	texts := make([]string, len(f))
	for i, fault := range f {
		texts[i] = fault.In(lang)
	}
	return strings.Join(texts, "; ")
}

func (f *Faults) add(line int, m i18n.Msg, args ...any) {
	*f = append(*f, Fault{line, i18n.Errorf(m, args...)})
}

// err is nil if there are none. A fault in both languages of a caption counts once.
func (f Faults) err() error {
	if len(f) == 0 {
		return nil
	}
	slices.SortStableFunc(f, func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Err.Error(), b.Err.Error()))
	})
	return slices.CompactFunc(f, func(a, b Fault) bool { return a.Line == b.Line && a.Err.Error() == b.Err.Error() })
}
