package water

import "puzzlescope/engine/internal/packed"

// facts is what the prover has learnt of outlines. It holds under any budget, so
// later searches build on it, and one that was interrupted picks up where it stopped.
type facts struct {
	table *packed.Table
	// rows holds, by ID in the table, the budgets and then the margins of the failure.
	rows packed.Rows[uint64]
	row  []uint64
}

// budgets packs two counts: an outline fails with any budget below the low half,
// and is solved with any budget from the high half on.
type budgets uint64

const unknownBudgets = budgets(anyWaste+1) << 32

func (b budgets) failsBelow() int { return int(b & (1<<32 - 1)) }
func (b budgets) solvesFrom() int { return int(b >> 32) }

func newFacts(keyWords, marginWords int) facts {
	f := facts{packed.NewTable(keyWords), packed.NewRows[uint64](1 + marginWords), make([]uint64, 1+marginWords)}
	f.row[0] = uint64(unknownBudgets)
	return f
}

func (f *facts) memory() int64 { return f.table.Memory() + f.rows.Memory() }

// recall answers from what is known. With a no, it fills in the margins.
func (f *facts) recall(key packed.Key, budget int, m margins) outcome {
	id, known := f.table.Find(key, packed.Hash(key))
	if !known {
		return unknown
	}
	switch row := f.rows.Row(id); {
	case budget < budgets(row[0]).failsBelow():
		copy(m, row[1:])
		return no
	case budget >= budgets(row[0]).solvesFrom():
		return yes
	}
	return unknown
}

// record keeps the result of a search that recall could not answer.
func (f *facts) record(key packed.Key, budget int, result outcome, m margins) {
	hash := packed.Hash(key)
	id, known := f.table.Find(key, hash)
	if !known {
		id = f.table.Add(key, hash)
		f.rows.Append(f.row...)
	}
	row := f.rows.Row(id)
	if result == yes {
		row[0] = uint64(budget)<<32 | uint64(budgets(row[0]).failsBelow())
		return
	}
	row[0] = uint64(budgets(row[0]).solvesFrom())<<32 | uint64(budget+1)
	copy(row[1:], m)
}
