package server

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// typedAhead is how many reads of a client's input are held for a command that is
// not reading. Up to then, a Ctrl+C behind them is still seen.
const typedAhead = 32

// input is what a client sends. Unlike the channel, it stops blocking when the
// command's context ends.
type input struct {
	ctx    context.Context
	chunks chan []byte
	rest   []byte
}

// readInput starts reading from the client. On a terminal, Ctrl+C calls interrupt,
// unless a game has the keyboard.
func (s *session) readInput(ctx context.Context, interrupt func()) *input {
	in, terminal := &input{ctx: ctx, chunks: make(chan []byte, typedAhead)}, s.size() != window{}
	go func() {
		defer close(in.chunks)
		buffer := make([]byte, 4096)
		for {
			n, err := s.channel.Read(buffer)
			if err != nil {
				return
			}
			s.active()
			if terminal && !s.playing.Load() && bytes.IndexByte(buffer[:n], ansi.ETX) >= 0 {
				interrupt()
				continue
			}
			select {
			case in.chunks <- bytes.Clone(buffer[:n]):
			case <-ctx.Done():
				return
			}
		}
	}()
	return in
}

func (in *input) Read(p []byte) (int, error) {
	for len(in.rest) == 0 {
		select {
		case <-in.ctx.Done():
			return 0, context.Cause(in.ctx)
		case chunk, open := <-in.chunks:
			if !open && in.ctx.Err() == nil {
				return 0, io.EOF
			}
			in.rest = chunk
		}
	}
	n := copy(p, in.rest)
	in.rest = in.rest[n:]
	return n, nil
}

// maxLine is where a line that is being typed is handed over without its end.
const maxLine = 4096

// lineEditor lets a command read a level that is typed or pasted, with the echo,
// Backspace, Ctrl+U and Ctrl+D that a real terminal's driver would provide.
type lineEditor struct {
	keys *bufio.Reader
	echo io.Writer
	last rune
	done []byte // the line that has been entered, as far as it is unread
}

func newLineEditor(in io.Reader, out io.Writer) *lineEditor {
	return &lineEditor{keys: bufio.NewReaderSize(in, 256), echo: out}
}

func (e *lineEditor) Read(p []byte) (int, error) {
	if len(e.done) == 0 {
		line, err := e.readLine()
		if err != nil {
			return 0, err
		}
		e.done = []byte(line)
	}
	n := copy(p, e.done)
	e.done = e.done[n:]
	return n, nil
}

func (e *lineEditor) readLine() (string, error) {
	var line []rune
	for len(line) < maxLine {
		key, err := e.readKey()
		switch {
		case len(line) > 0 && (err == io.EOF || key == ansi.EOT):
			return string(line), nil
		case err != nil:
			return "", err
		case key == ansi.EOT:
			return "", io.EOF
		case key == '\r', key == '\n':
			e.show("\n")
			return string(line) + "\n", nil
		case key == ansi.DEL, key == ansi.BS:
			line = e.erase(line, max(len(line)-1, 0))
		case key == ansi.NAK: // Ctrl+U
			line = e.erase(line, 0)
		case key == '\t', !unicode.IsControl(key):
			line = append(line, key)
			e.show(string(key))
		}
	}
	return string(line), nil
}

// readKey returns the next character. It skips the "\n" of "\r\n", and the
// sequences that arrow keys and the like send.
func (e *lineEditor) readKey() (rune, error) {
	for {
		key, _, err := e.keys.ReadRune()
		before := e.last
		e.last = key
		switch {
		case err != nil:
			return 0, err
		case key == '\n' && before == '\r':
		case before == ansi.ESC && (key == '[' || key == 'O'):
			for ended := false; !ended; {
				b, err := e.keys.ReadByte()
				ended = err != nil || b >= '@'
			}
		default:
			return key, nil
		}
	}
}

// erase cuts a line to n characters, on the screen too.
func (e *lineEditor) erase(line []rune, n int) []rune {
	e.show(strings.Repeat("\b \b", columns(line)-columns(line[:n])))
	return line[:n]
}

// columns is how wide a line is on a terminal, whose tab stops are 8 apart.
func columns(line []rune) int {
	width := 0
	for i, cell := range strings.Split(string(line), "\t") {
		if i > 0 {
			width += 8 - width%8
		}
		width += ansi.StringWidth(cell)
	}
	return width
}

func (e *lineEditor) show(text string) {
	_, _ = io.WriteString(e.echo, text) // if the client has gone, the next read says so
}
