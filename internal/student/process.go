package student

import (
	"bufio"
	"context"
	"os"
	"sync/atomic"
	"time"

	"puzzlescope/i18n"
	"puzzlescope/internal/confine"
)

const (
	maxLine = 16 << 20
	// graceLooks let the helper say where the program was when its time ran out.
	graceLooks = 10
)

// process is a running program, with all the processes that it starts.
type process struct {
	in      *os.File
	lines   *bufio.Scanner
	printed *tail
	// turn counts questions and answers, so it is odd while an answer is due.
	turn atomic.Int64
	// overtime is set when its time is up.
	overtime atomic.Pointer[error]
	// ctx ends, with the cause, when the program must stop.
	ctx  context.Context
	stop context.CancelCauseFunc
	// exit is set once gone is closed.
	exit *os.ProcessState
	gone chan struct{}
}

// start runs a copy of the program in a scratch folder of its own.
func (p *Program) start(ctx context.Context, limits Limits) (running *process, err error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	scratch, err := confine.NewScratch()
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			confine.RemoveScratch(scratch)
		}
	}()
	command, err := p.prepare(scratch)
	if err != nil {
		return nil, err
	}
	command.Memory = limits.Memory
	return run(ctx, command, limits)
}

func run(ctx context.Context, command confine.Command, limits Limits) (*process, error) {
	brought, _ := weigh(command.Scratch)
	theirIn, in, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirIn.Close()
	out, theirOut, err := os.Pipe()
	if err != nil {
		in.Close()
		return nil, err
	}
	defer theirOut.Close()
	ctx, stop := context.WithCancelCause(ctx)
	p := &process{in: in, lines: bufio.NewScanner(out), ctx: ctx, stop: stop, printed: &tail{overflow: stop}, gone: make(chan struct{})}
	p.lines.Buffer(nil, maxLine)
	family, err := confine.Start(command, confine.Streams{In: theirIn, Out: theirOut, Err: p.printed})
	if err != nil {
		stop(nil)
		in.Close()
		out.Close()
		return nil, i18n.Errorf("it could not be started: %v", err)
	}
	go func() {
		p.supervise(family, limits, command.Scratch, brought)
		p.exit = family.End()
		in.Close()
		out.Close()
		confine.RemoveScratch(command.Scratch)
		close(p.gone)
	}()
	return p, nil
}

// supervise holds the program to its limits, until it must stop.
func (p *process) supervise(family *confine.Family, limits Limits, scratch string, brought int64) {
	clock, grace := meter{limits: limits}, graceLooks
	var lastTurn int64
	for {
		select {
		case <-p.ctx.Done():
			return
		case <-time.After(pollEvery):
		}
		usage, turn := family.Usage(), p.turn.Load()
		late := clock.look(usage, turn%2 == 1 && turn == lastTurn)
		lastTurn = turn
		switch excess := limits.excess(usage, scratch, brought); {
		case excess != nil:
			p.stop(excess)
		case late == errCrawled:
			p.stop(late)
		case p.late() != nil:
			if grace--; grace == 0 {
				p.stop(p.late())
			}
		case late != nil:
			p.overtime.Store(&late)
			family.Warn()
		}
	}
}

// late returns why the program's time is up, or nil.
func (p *process) late() error {
	if why := p.overtime.Load(); why != nil {
		return *why
	}
	return nil
}

// end stops the program, waits until it is gone, and returns why it stopped: the
// given cause, unless a limit came first.
func (p *process) end(cause error) error {
	p.stop(cause)
	<-p.gone
	return context.Cause(p.ctx)
}
