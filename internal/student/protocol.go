package student

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"puzzlescope/i18n"
)

// version is that of the protocol. Fields may be added within a version.
const version = 1

// Rounding is the error that is forgiven in a heuristic's arithmetic.
const Rounding = 1e-9

// Whole rounds an estimate up, into the engine's range. Costs are whole, so that keeps
// it admissible and consistent if it was.
func Whole(h float64) int { return int(min(max(math.Ceil(h-Rounding), 0), math.MaxUint16)) }

// Failure is the error of a program that gave no answer.
type Failure struct {
	Why error
	// AnyLevel says that the level is not to blame: the program does not load, or the
	// function is missing, or is still the kit's stub.
	AnyLevel bool
	// Traceback is as the program wrote it. It may be empty.
	Traceback string
	// State is the one that the heuristic had been given, if that is known.
	State *State
}

func (f *Failure) Error() string { return f.Why.Error() }
func (f *Failure) Unwrap() error { return f.Why }

// Session is one run of a program for one task, on any number of levels. Its errors
// end it. They are of type [*Failure] if the program is to blame.
type Session struct {
	task    Task
	limits  Limits
	process *process
	// mentioned lists the current level's states by their numbers in the protocol.
	// Those follow the conversation, so they tell nothing about the rest of the space.
	mentioned []*State
	numbers   map[*State]int
}

// Start runs a copy of the program. The caller must call [Session.Close]. An error is
// a [*Failure] only if the student is to blame.
func (p *Program) Start(ctx context.Context, task Task, limits Limits) (*Session, error) {
	limits = limits.WithDefaults()
	running, err := p.start(ctx, limits)
	if err != nil {
		return nil, err
	}
	return &Session{task: task.Code(), limits: limits, process: running}, nil
}

// Close ends the program and all that it started.
func (s *Session) Close() { _ = s.process.end(nil) }

// Printed returns the last lines that the program printed. They are all there only
// after [Session.Close].
func (s *Session) Printed() string { return s.process.printed.String() }

// Search has the program search a level. After so many expansions it ends the
// session, without an answer or an error. A run that fails is returned too.
func (s *Session) Search(space *Space, most int) (Run, error) {
	var run Run
	request := s.request(space, "start")
	request = append(s.appendState(request, space.Start()), '}')
	for {
		reply, err := s.ask(request)
		switch {
		case err != nil:
			return run, err
		case reply.Moves != nil:
			if json.Unmarshal(reply.Moves, &run.Moves) != nil {
				return run, s.misspoke()
			}
			run.Answered = true
			return run, nil
		case s.state(reply.Expand) == nil:
			return run, s.misspoke()
		case len(run.Expanded) == most:
			s.Close()
			return run, nil
		}
		state := s.state(reply.Expand)
		run.Expanded = append(run.Expanded, state)
		request = append(request[:0], `{"successors":[`...)
		for _, next := range space.Successors(state) {
			move, _ := json.Marshal(next.Move)
			request = fmt.Appendf(request, `{"move":%s,"cost":%d,"state":`, move, next.Cost)
			request = append(s.appendState(request, next.State), "},"...)
		}
		request = closeList(request)
	}
}

// Estimates returns the student's heuristic for every state of a space.
func (s *Session) Estimates(space *Space) (map[*State]float64, error) {
	values := make(map[*State]float64, len(space.States))
	for batch := range slices.Chunk(space.States, 500) {
		request := append(s.request(space, "states"), '[')
		for _, state := range batch {
			request = append(s.appendState(request, state), ',')
		}
		reply, err := s.ask(closeList(request))
		if err != nil {
			return nil, err
		}
		if len(reply.Estimates) != len(batch) {
			return nil, s.misspoke()
		}
		for i, state := range batch {
			values[state] = float64(reply.Estimates[i])
		}
	}
	return values, nil
}

// request begins a request, up to the value of its last field.
func (s *Session) request(space *Space, last string) []byte {
	s.mentioned, s.numbers = nil, map[*State]int{}
	start := space.Start().Position
	return fmt.Appendf(nil, `{"protocol":%d,"task":%q,"game":%q,"rule":%q,"seconds":%g,"memory":%d,%q:`,
		version, s.task, start.Game(), start.Rule(), s.limits.Time.Seconds(), s.limits.Memory, last)
}

// appendState writes JSON by hand, so that a class shares the encoding of each state.
func (s *Session) appendState(line []byte, state *State) []byte {
	number, known := s.numbers[state]
	if !known {
		number = len(s.mentioned)
		s.mentioned, s.numbers[state] = append(s.mentioned, state), number
	}
	line = fmt.Appendf(line, `{"id":%d,"goal":%t,`, number, state.Goal)
	if s.task == AStar {
		line = fmt.Appendf(line, `"h":%d,`, state.H)
	}
	return append(append(line, state.fields...), '}')
}

func closeList(line []byte) []byte { return append(bytes.TrimSuffix(line, []byte(",")), "]}"...) }

func (s *Session) state(number *int) *State {
	if number == nil || *number < 0 || *number >= len(s.mentioned) {
		return nil
	}
	return s.mentioned[*number]
}

// reply is any line that a program sends.
type reply struct {
	Expand    *int
	Moves     json.RawMessage
	Estimates []estimate
	States    []Description

	Error, Detail, Traceback string
	State                    *int
	Loading                  bool
}

// estimate is a number, or "inf", which JSON has no number for.
type estimate float64

func (e *estimate) UnmarshalJSON(text []byte) error {
	if string(text) == `"inf"` {
		*e = estimate(math.Inf(1))
		return nil
	}
	value, err := strconv.ParseFloat(string(text), 64)
	*e = estimate(value)
	return err
}

var errHungUp = errors.New("the program closed its output")

func (s *Session) ask(request []byte) (reply, error) {
	s.process.turn.Add(1)
	defer s.process.turn.Add(1)
	// If the program has gone, reading will find its last words.
	_, _ = s.process.in.Write(append(request, '\n'))
	lines := s.process.lines
	for lines.Scan() && s.process.ctx.Err() == nil {
		if !bytes.HasPrefix(bytes.TrimSpace(lines.Bytes()), []byte("{")) {
			fmt.Fprintf(s.process.printed, "%s\n", lines.Bytes())
			continue
		}
		var r reply
		if json.Unmarshal(lines.Bytes(), &r) != nil {
			return r, s.misspoke()
		}
		if r.Error != "" {
			return r, s.failure(r)
		}
		if late := s.process.late(); late != nil {
			return r, &Failure{Why: s.process.end(late)}
		}
		return r, nil
	}
	tooLong := lines.Err() != nil
	why := s.process.end(errHungUp)
	switch {
	case why == errCrawled:
		return reply{}, why
	case why != errHungUp:
	case s.process.late() != nil:
		why = s.process.late()
	case s.process.turn.Load() == 1 && slices.Contains([]int{126, 127}, s.process.exit.ExitCode()):
		// That is how a shell or a loader says that something is missing from this machine.
		return reply{}, i18n.Errorf("it could not be started: %v", lastLines(s.Printed(), 1)+" ("+s.process.exit.String()+")")
	case tooLong:
		why = i18n.Errorf("It sent a line that is too long.")
	case s.process.exit.String() == "signal: killed":
		// A machine that runs short of memory kills students' programs first.
		return reply{}, i18n.Errorf("it was killed, perhaps because the machine ran short of memory; mark it again")
	default:
		why = i18n.Errorf("It ended without an answer (%s).", s.process.exit.String())
	}
	return reply{}, &Failure{Why: why}
}

// misspoke ends the session over the line just read.
func (s *Session) misspoke() error {
	why := i18n.Errorf("It sent %s, which the protocol does not allow here.", shorten(s.process.lines.Text(), 80))
	return &Failure{Why: s.process.end(why)}
}

func (s *Session) failure(r reply) error {
	f := &Failure{Traceback: lastLines(r.Traceback, 30), State: s.state(r.State), AnyLevel: r.Loading}
	detail := shorten(r.Detail, 160)
	switch {
	case r.Error == "time":
		f.Why = cmp.Or(s.process.late(), s.limits.tooSlow())
	case r.Error == "memory":
		f.Why = s.limits.tooLarge()
	case r.Error == "unwritten":
		f = &Failure{Why: i18n.Errorf("%s is not written yet.", s.task), AnyLevel: true}
	case r.Error == "result" && s.task.Search().Algorithm == "":
		f.Why = i18n.Errorf("It returned %s, which is not a number.", detail)
	case r.Error == "result":
		f.Why = i18n.Errorf("It returned %s, which is neither a list of moves nor None.", detail)
	case r.Loading:
		f.Why = i18n.Errorf("It could not be loaded: %s", detail)
	default:
		f.Why = i18n.Errorf("It crashed: %s", detail)
	}
	s.Close()
	return f
}
