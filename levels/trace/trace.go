// Package trace logs a search event by event, as text or as JSON Lines. The
// events and their numbers are those of the lab.
package trace

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"puzzlescope/engine"
	"puzzlescope/i18n"
)

// Detail is a set of kinds of line. The start and the end are always logged.
type Detail uint8

// The details.
const (
	Layers   Detail = 1 << iota // each layer or round as it begins
	Nodes                       // each expansion, and each child that is kept
	Shares                      // each colour's or piece's part of a node's h
	Prunings                    // each child that is turned away

	All = Layers | Nodes | Shares | Prunings
)

// DetailNames lists what [ParseDetail] accepts.
func DetailNames() []string { return []string{"layers", "nodes", "shares", "prunings", "all"} }

// ParseDetail reads a list such as "layers,prunings".
func ParseDetail(list string) (Detail, error) {
	details := map[string]Detail{"layers": Layers, "nodes": Nodes, "shares": Nodes | Shares, "prunings": Prunings, "all": All}
	var detail Detail
	for name := range strings.SplitSeq(list, ",") {
		more, ok := details[strings.TrimSpace(name)]
		if !ok {
			return 0, i18n.Errorf("choose from %s", strings.Join(DetailNames(), ", "))
		}
		detail |= more
	}
	return detail, nil
}

// Log says what to write, and where.
type Log struct {
	Out    io.Writer
	Detail Detail
	// JSON chooses JSON Lines. Otherwise the log is text in Lang.
	JSON bool
	Lang i18n.Lang
}

// checkEvery is how many events pass between looks at the context and the clock.
const checkEvery = 64

// Solve is [engine.Solve] for a named algorithm, logged under the name of its
// level. It also fails if the log cannot be written.
func (l Log) Solve(ctx context.Context, level string, p engine.Position, o engine.Options) (engine.Result, error) {
	o, began := o.WithDefaults(), time.Now()
	search, err := engine.NewSearch(p, o)
	if err != nil {
		return engine.Result{}, err
	}
	out := bufio.NewWriter(l.Out)
	write := newTextWriter(out, l.Lang)
	if l.JSON {
		write = newJSONWriter(out)
	}

	r := &recorder{search: search, options: o, detail: l.Detail}
	err = write(r.start(level, p))
	for flushed := began; err == nil && !search.Done(); {
		if r.events%checkEvery == 0 {
			if ctx.Err() != nil {
				break
			}
			// Layers alone can take minutes to fill the buffer.
			if time.Since(flushed) > 100*time.Millisecond {
				err, flushed = out.Flush(), time.Now()
			}
		}
		if line := r.step(); line != nil && err == nil {
			err = write(line)
		}
	}

	result := search.Result()
	if !search.Done() {
		result = engine.Result{Status: engine.Limit, Stop: engine.StopCancelled, Moves: []engine.Move{}, Stats: search.Stats()}
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			result.Stop = engine.StopTime
		}
	}
	result.Elapsed = time.Since(began)
	if err == nil {
		err = write(r.done(result))
	}
	if err == nil {
		err = out.Flush()
	}
	return result, err
}
