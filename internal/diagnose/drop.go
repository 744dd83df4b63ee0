package diagnose

import (
	"slices"

	"github.com/gridproof/gridproof/internal/prove"
)

func (d *diagnosis) findSpareClues() error {
	for _, cell := range d.kind.droppableCells(d.draft) {
		r, err := prove.Prove(d.kind.without(d.draft, cell), d.options)
		if err != nil {
			return err
		}
		if r.Verdict == prove.Unique {
			d.report.SpareClues = append(d.report.SpareClues, cell)
			d.publish()
		}
	}
	return nil
}

// findConflict drops clues for as long as no solution appears: first in large
// batches, and at last one by one. As dropping a clue loses no solution, one that
// had to stay then has to stay among the fewer that are left in the end.
func (d *diagnosis) findConflict() error {
	p := d.draft
	for batch := max(len(d.report.Conflict)/2, 1); batch > 0; batch /= 2 {
		for cells := range slices.Chunk(d.report.Conflict, batch) {
			looser := d.kind.without(p, cells...)
			solvable, err := prove.Solvable(looser, d.options)
			if err != nil {
				return err
			}
			if !solvable {
				p, d.report.Conflict = looser, d.kind.droppableCells(looser)
				d.publish()
			}
		}
	}
	return nil
}
