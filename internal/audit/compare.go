package audit

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// compare holds everything that was claimed against what was found.
func (f *Finding) compare(regenerate bool) {
	if f.Claimed != nil {
		f.compareSolution()
	}
	if f.Record != nil {
		f.compareRecord()
		if regenerate {
			f.regenerate()
		}
	}
}

func (f *Finding) problem(format string, args ...any) {
	f.Problems = append(f.Problems, fmt.Sprintf(format, args...))
}

func (f *Finding) compareSolution() {
	claimed, err := puzzle.SolutionFromRows(f.Puzzle.Size, f.Claimed)
	if err == nil {
		err = f.Puzzle.Check(claimed)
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

func (f *Finding) compareRecord() {
	r := f.Record
	if clues := f.Puzzle.ClueCount(); r.Clues != clues {
		f.problem("the stored clue count is %d, but the puzzle has %d", r.Clues, clues)
	}
	if fingerprint := f.Puzzle.Fingerprint(); r.Fingerprint != fingerprint {
		f.problem("the stored fingerprint is %v, but the puzzle's is %v", r.Fingerprint, fingerprint)
	}
	if url := puzzlink.Format(f.Puzzle); r.URL != url {
		f.problem("the stored URL is not in its standard form, %s", url)
	}
	if r.Type.Labelled() && !slices.Equal(r.Solution, r.Solution.Renumbered()) {
		f.problem("the stored solution's regions are not numbered in order of first appearance")
	}
	if puzzle.DifficultyOf(r.Grade.Score) != r.Grade.Difficulty {
		f.problem("the stored score %d does not belong to the difficulty %v", r.Grade.Score, r.Grade.Difficulty)
	}
}

func (f *Finding) regenerate() {
	r := f.Record
	var made gen.Result
	recipe, err := gen.ParseRecipe(r.Recipe)
	if err == nil {
		made, err = gen.Generate(gen.Request{Type: r.Type, Size: r.Size, Seed: r.Seed, Recipe: recipe})
	}
	switch {
	case err != nil:
		f.problem("its seed cannot be regenerated: %v", err)
	case !slices.Equal(made.Puzzle.Clues, r.Puzzle.Clues):
		f.problem("its seed gives another puzzle, %s", puzzlink.Format(made.Puzzle))
	case made.Grade != r.Grade:
		f.problem("its seed gives the grade %v %d, not %v %d", made.Grade.Difficulty, made.Grade.Score, r.Grade.Difficulty, r.Grade.Score)
	}
}

// Differences returns the cells in which the two solutions of a puzzle with
// several differ: in their value or, for regions, in the clue that owns them.
func (f *Finding) Differences() []int {
	one, other := f.Solution, f.Other
	if f.Puzzle.Type.Labelled() {
		one, other = owners(f.Puzzle, one), owners(f.Puzzle, other)
	}
	var cells []int
	for cell := range one {
		if one[cell] != other[cell] {
			cells = append(cells, cell)
		}
	}
	return cells
}

// owners relabels each region with the position of its clue.
func owners(p puzzle.Puzzle, s puzzle.Solution) puzzle.Solution {
	clueOf := map[int]int{}
	for position, clue := range p.Clues {
		if clue != puzzle.Blank {
			clueOf[s[p.Touched(position)[0]]] = position
		}
	}
	relabelled := make(puzzle.Solution, len(s))
	for cell, label := range s {
		relabelled[cell] = clueOf[label]
	}
	return relabelled
}
