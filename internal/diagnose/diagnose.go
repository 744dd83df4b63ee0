// Package diagnose tells a setter what to change in a draft: where it is
// ambiguous and which clues would mend that, which clues conflict, or which could go.
//
// It states no rule. It edits clues by their kind, and leaves every judgement to
// the rule checker and the prover. So, like the prover, it runs in the verifier's
// child process, which may be ended at any moment: it reports as it goes.
package diagnose

import (
	"slices"

	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
)

// Part is one question of a diagnosis, by the name of its field in JSON.
type Part string

// The parts.
const (
	OpenCells  Part = "open_cells"
	Repairs    Part = "repairs"
	Conflict   Part = "conflict"
	SpareClues Part = "spare_clues"
)

// Report is a diagnosis, finished or not. Cells are indices in reading order.
type Report struct {
	Verdict prove.Verdict
	// Parts are those that apply to the type and the verdict, in the order of
	// work. The first Finished of them are complete, and the rest were cut short.
	Parts    []Part
	Finished int
	// Reason says why a part was cut short.
	Reason string

	// OpenCells differ between two solutions: in value or, for regions, in a border.
	OpenCells []int
	// Repairs are each proved unique, and add equally many clues.
	Repairs []Repair
	// Conflict is clues that have no solution, with all the others dropped.
	Conflict []int
	// SpareClues can each be dropped alone, leaving the puzzle unique.
	SpareClues []int
}

// CutShort lists the parts that were not finished. What they hold is true, but may not be all, or minimal.
func (r Report) CutShort() []Part { return r.Parts[r.Finished:] }

// Plan returns the report on a puzzle with a verdict, before any work is done.
func Plan(p puzzle.Puzzle, verdict prove.Verdict) Report {
	r, kind := Report{Verdict: verdict}, kindOf(p)
	switch {
	case verdict == prove.Multiple && kind.Choices == nil:
		r.Parts = []Part{OpenCells}
	case verdict == prove.Multiple:
		r.Parts = []Part{OpenCells, Repairs}
	case verdict == prove.None && kind.Droppable:
		r.Parts, r.Conflict = []Part{Conflict}, kind.droppableCells(p)
	case verdict == prove.Unique && kind.Droppable:
		r.Parts = []Part{SpareClues}
	}
	return r
}

// diagnosis is the work on one draft.
type diagnosis struct {
	draft   puzzle.Puzzle
	kind    clueKind
	options prove.Options
	report  Report
	// progress is given the report whenever it has grown.
	progress func(Report)
	// solutions are some of the draft's, without repeats.
	solutions []puzzle.Solution
}

// Run diagnoses a puzzle whose verdict has been proved. It calls progress, if that is
// not nil, with each better report, which is only good until the call returns.
// If a proof fails, as by being too large, the rest is cut short.
func Run(p puzzle.Puzzle, verdict prove.Verdict, checkProofs bool, progress func(Report)) Report {
	d := &diagnosis{draft: p, kind: kindOf(p), options: prove.Options{CheckProof: checkProofs}, report: Plan(p, verdict), progress: progress}
	work := map[Part]func() error{OpenCells: d.findOpenCells, Repairs: d.findRepairs, Conflict: d.findConflict, SpareClues: d.findSpareClues}
	for _, part := range d.report.Parts {
		if err := work[part](); err != nil {
			d.report.Reason = err.Error()
			break
		}
		d.report.Finished++
		d.publish()
	}
	return d.report
}

func (d *diagnosis) publish() {
	if d.progress != nil {
		d.progress(d.report)
	}
}

// Edit puts a clue at a position of the puzzle's lattice.
type Edit struct {
	Position int
	Clue     puzzle.Clue
}

// edited returns a copy of a puzzle with some edits.
func edited(p puzzle.Puzzle, edits ...Edit) puzzle.Puzzle {
	p.Clues = slices.Clone(p.Clues)
	for _, e := range edits {
		p.Clues[e.Position] = e.Clue
	}
	return p
}
