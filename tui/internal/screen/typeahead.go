package screen

import tea "charm.land/bubbletea/v2"

// TypeAhead keeps the keys that are pressed while a screen waits for a job.
type TypeAhead []tea.KeyPressMsg

// Add keeps a key, unless very many are waiting.
func (q *TypeAhead) Add(key tea.KeyPressMsg) {
	if len(*q) < 256 {
		*q = append(*q, key)
	}
}

// Replay presses the keys again. Those that must still wait may be added back.
func (q *TypeAhead) Replay(press func(tea.KeyPressMsg) tea.Cmd) tea.Cmd {
	keys := *q
	*q = nil
	var cmds []tea.Cmd
	for _, key := range keys {
		cmds = append(cmds, press(key))
	}
	return tea.Batch(cmds...)
}
