// Package levels reads, writes and generates the levels of Water Sort and
// Klotski, and holds the built-in ones. A [Level] is a position from
// [puzzlescope/engine] with its title and par.
//
//   - [Read] takes a level file, a spreadsheet, JSON or a published Klotski code,
//     by the named form that fits it. What the file leaves open is a [Question], or an [Assumption].
//   - [Text] and [JSON] write what Read reads.
//   - [ID] and [ParseID] turn a position into one word, and back.
//   - [Packs] and [Builtin] give the built-in levels.
//   - [Generate] and [Daily] make new ones from a seed.
//
// Files, IDs and seeds mean the same in every later release. Every function is
// safe for concurrent use.
package levels
