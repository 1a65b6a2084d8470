package cli

import (
	"context"
	"io"
	"os"
)

// await gives up on a call that blocks once ctx ends. The call is left running,
// until the process exits or the session's streams are closed.
func await[T any](ctx context.Context, call func() (T, error)) (T, error) {
	var result, none T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = call()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// interruptible lets Ctrl+C end a wait for standard input or a named pipe.
type interruptible struct {
	ctx context.Context
	io.ReadCloser
}

func (i interruptible) Read(p []byte) (int, error) {
	buffer := make([]byte, len(p)) // an abandoned read must not write to p
	n, err := await(i.ctx, func() (int, error) { return i.ReadCloser.Read(buffer) })
	return copy(p, buffer[:n]), err
}

// openInterruptibly opens a file, which for a named pipe waits for a writer.
func openInterruptibly(ctx context.Context, path string) (io.ReadCloser, error) {
	file, err := await(ctx, func() (*os.File, error) { return os.Open(path) })
	if err != nil {
		return nil, err
	}
	return interruptible{ctx, file}, nil
}
