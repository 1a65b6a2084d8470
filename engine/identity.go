package engine

import "encoding/binary"

// Identifier returns a function that names the positions which a start can lead to, alike
// exactly where a symmetry merges them. It serves one goroutine at a time.
func Identifier(start Position, symmetry Symmetry) func(Position) string {
	if space := start.Pack(Options{Symmetry: symmetry}.WithDefaults()); space != nil {
		var key []uint64
		var name []byte
		return func(p Position) string {
			key, name = space.Key(key[:0], p), name[:0]
			for _, word := range key {
				name = binary.LittleEndian.AppendUint64(name, word)
			}
			return string(name)
		}
	}
	if _, ok := start.(symmetric); ok && symmetry != NoSymmetry {
		return func(p Position) string { return p.(symmetric).Canonical(symmetry) }
	}
	return Position.String
}
