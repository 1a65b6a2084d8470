package water

import "puzzlescope/engine/internal/packed"

// facts is what the prover has learnt of outlines. It holds under any budget, so
// later searches build on it, and one that was interrupted picks up where it stopped.
type facts struct {
	table *packed.Table
	// rows holds, by ID in the table, the budgets and then the margins of the failure.
	rows packed.Rows[uint64]
	row  []uint64
	// older, if set, is consulted too, and never written.
	older *facts
}

// budgets packs two counts: an outline fails with any budget below the low half,
// and is solved with any budget from the high half on.
type budgets uint64

const unknownBudgets = budgets(anyWaste+1) << 32

func (b budgets) failsBelow() int { return int(b & (1<<32 - 1)) }
func (b budgets) solvesFrom() int { return int(b >> 32) }

func newFacts(keyWords, marginWords int) facts {
	f := facts{table: packed.NewTable(keyWords), rows: packed.NewRows[uint64](1 + marginWords), row: make([]uint64, 1+marginWords)}
	f.row[0] = uint64(unknownBudgets)
	return f
}

func (f *facts) memory() int64 { return f.table.Memory() + f.rows.Memory() }

// recall answers from what is known. With a no, it fills in the margins.
func (f *facts) recall(key packed.Key, budget int, m margins) outcome {
	for hash := packed.Hash(key); f != nil; f = f.older {
		id, known := f.table.Find(key, hash)
		if !known {
			continue
		}
		switch row := f.rows.Row(id); {
		case budget < budgets(row[0]).failsBelow():
			copy(m, row[1:])
			return no
		case budget >= budgets(row[0]).solvesFrom():
			return yes
		}
	}
	return unknown
}

// record keeps the result of a search, and returns 1 if the outline is new, or else 0.
func (f *facts) record(key packed.Key, budget int, result outcome, m margins) (added int) {
	if result == yes {
		return f.learn(key, packed.Hash(key), budgets(budget)<<32, m)
	}
	return f.learn(key, packed.Hash(key), unknownBudgets|budgets(budget+1), m)
}

func (f *facts) learn(key packed.Key, hash uint32, news budgets, m margins) (added int) {
	id, known := f.table.Find(key, hash)
	if !known {
		id, added = f.table.Add(key, hash), 1
		f.rows.Append(f.row...)
	}
	row := f.rows.Row(id)
	old := budgets(row[0])
	if news.failsBelow() > old.failsBelow() {
		copy(row[1:], m)
	}
	row[0] = uint64(min(old.solvesFrom(), news.solvesFrom()))<<32 | uint64(max(old.failsBelow(), news.failsBelow()))
	return added
}

// absorb learns all that other facts hold, and returns how many outlines are new.
func (f *facts) absorb(other *facts) (added int) {
	const batch = 256 // whose cache misses overlap
	var keys []uint64
	var hashes []uint32
	for id, end := uint32(0), uint32(other.table.Len()); id < end; {
		keys = keys[:0]
		for next := id; next < min(id+batch, end); next++ {
			keys = append(keys, other.table.Key(next)...)
		}
		hashes = f.table.Prepare(hashes[:0], keys)
		for _, hash := range hashes {
			row := other.rows.Row(id)
			added += f.learn(other.table.Key(id), hash, budgets(row[0]), row[1:])
			id++
		}
	}
	return added
}
