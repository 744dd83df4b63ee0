package audit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/format"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// compare holds what was claimed against the clues and the proof.
func (f *Finding) compare() {
	f.Notes = f.doubts.Notes(f.Puzzle, f.Verdict == prove.Unique)
	if f.Claims.Solution != nil {
		f.compareSolution()
	}
	f.compareFields()
	if f.Record != nil {
		f.compareRecord()
	}
	if f.Verdict == prove.Unique {
		f.compareSteps()
		f.compareTask()
	}
}

func (f *Finding) problem(format string, args ...any) {
	f.Problems = append(f.Problems, fmt.Sprintf(format, args...))
}

// claimed is the word for what the input says.
func (f *Finding) claimed() string {
	if f.Record != nil {
		return "stored"
	}
	return "claimed"
}

func (f *Finding) compareSolution() {
	f.SolutionChecked = true
	claimed, err := puzzle.SolutionFromRows(f.Puzzle.Size, f.Claims.Solution)
	if err != nil {
		f.Violations = []puzzle.Violation{{Rule: puzzle.RuleEveryCell}}
	} else if f.Violations, err = f.Puzzle.Violations(claimed); len(f.Violations) > 0 {
		err = &f.Violations[0]
	}
	if err != nil {
		f.problem("the claimed solution %v", err)
		return
	}
	if f.Puzzle.Type.Labelled() {
		claimed = claimed.Renumbered()
	}
	// A lawful solution that the prover missed would be a bug in the prover.
	if f.Verdict == prove.None {
		f.problem("the claimed solution obeys the rules, yet the prover found none; please report this")
	} else if f.Verdict == prove.Unique && !slices.Equal(claimed, f.Solution) {
		f.problem("the claimed solution differs from the one solution, yet obeys the rules; please report this")
	}
}

// differs reports whether a value was claimed and is not the true one.
func differs[T comparable](claim format.Optional[T], truth T) bool {
	return claim.Given && claim.Value != truth
}

// compareFields checks what follows from the clues alone.
func (f *Finding) compareFields() {
	c, p := f.Claims, f.Puzzle
	if clues := p.ClueCount(); differs(c.Clues, clues) {
		f.problem("the %s clue count is %d, but the puzzle has %d", f.claimed(), c.Clues.Value, clues)
	}
	if c.Fingerprint.Given {
		if fingerprint := p.Fingerprint().String(); !strings.EqualFold(strings.TrimSpace(c.Fingerprint.Value), fingerprint) {
			f.problem("the %s fingerprint is %.40s, but the puzzle's is %s", f.claimed(), c.Fingerprint.Value, fingerprint)
		}
	}
	if c.URL.Given {
		if other, err := puzzlink.Parse(c.URL.Value); err != nil || puzzlink.Format(other) != f.URL {
			f.problem("the URL above the grid is not the grid's")
		}
	}
	if band := puzzle.DifficultyOf(c.Score.Value); c.Score.Given && (band == 0 || differs(c.Difficulty, band)) {
		f.problem("the %s score %d does not belong to the difficulty %v", f.claimed(), c.Score.Value, c.Difficulty.Value)
	}
	if c.Split.Given && !slices.Contains([]string{"train", "validation", "test"}, c.Split.Value) {
		f.problem("the split %.20q is none of train, validation and test", c.Split.Value)
	}
}

// compareRecord checks that a row is in the form that a corpus promises.
func (f *Finding) compareRecord() {
	r := f.Record
	if url := puzzlink.Format(f.Puzzle); r.URL != url {
		f.problem("the stored URL is not in its standard form, %s", url)
	}
	if r.Type.Labelled() && !slices.Equal(r.Solution, r.Solution.Renumbered()) {
		f.problem("the stored solution's regions are not numbered in order of first appearance")
	}
}

// compareSteps checks a solve path's conclusions. Its reasons may change between releases.
func (f *Finding) compareSteps() {
	for _, d := range f.Claims.Decided {
		if !f.Puzzle.Contains(d.Cell) || f.Solution[f.Puzzle.Index(d.Cell)] != d.Value {
			f.problem("a claimed step gives %v the value %d, which the solution does not", d.Cell, d.Value)
			return
		}
	}
}
