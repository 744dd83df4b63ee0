package logic

import (
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// stepCost is the effort of one step in each tier.
var stepCost = [...]int{puzzle.Easy: 1, puzzle.Medium: 4, puzzle.Hard: 15, puzzle.Expert: 40}

// Path sums up a walk through a puzzle. A step decides at least one cell, and
// takes the name and tier of the hardest deduction since the step before.
// The slices are valid until the solver's next walk.
type Path struct {
	// Steps counts the steps of each tier.
	Steps [puzzle.Expert + 1]int
	// Assumptions counts the refuted suppositions, whether or not they decided a cell.
	Assumptions int
	// Longest ranks the hardest of their chains, by its kind and then its length.
	Longest int
	// Stalls lists the cells that were taken from the solution for want of a
	// technique. A walk without any proves that solution to be the only one.
	Stalls []Cell
	// KeySteps lists the steps above easy, which set the grade.
	KeySteps []KeyStep

	cells      int
	techniques []*Named
}

// KeyStep is a step above easy, by one of its cells.
type KeyStep struct {
	Cell Cell
	Tier puzzle.Difficulty
}

func (p *Path) add(technique *Named, cell Cell) {
	p.Steps[technique.Tier]++
	if technique.Tier > puzzle.Easy {
		p.KeySteps = append(p.KeySteps, KeyStep{cell, technique.Tier})
	}
	if !slices.Contains(p.techniques, technique) {
		p.techniques = append(p.techniques, technique)
	}
}

// difficulty is the tier of the hardest step.
func (p *Path) difficulty() puzzle.Difficulty {
	tier := puzzle.Expert
	for tier > puzzle.Easy && p.Steps[tier] == 0 {
		tier--
	}
	return tier
}

func (p *Path) effort() (effort int) {
	for tier, steps := range p.Steps {
		effort += steps * stepCost[tier]
	}
	return effort
}

// Grade places the path in the band of its difficulty by its effort for each cell.
func (p *Path) Grade() puzzle.Grade {
	tier, effort := p.difficulty(), p.effort()
	within := puzzle.ScoreBand * int64(effort) / int64(effort+p.cells)
	return puzzle.Grade{Difficulty: tier, Score: puzzle.ScoreBand*int(tier-puzzle.Easy) + int(within)}
}

// Workload says what the path asks of a solver.
func (p *Path) Workload() puzzle.Workload {
	w := puzzle.Workload{Effort: p.effort(), Techniques: make([]string, len(p.techniques))}
	for _, steps := range p.Steps {
		w.Steps += steps
	}
	for i, technique := range p.techniques {
		w.Techniques[i] = technique.Name
	}
	slices.Sort(w.Techniques)
	w.Techniques = slices.Compact(w.Techniques)
	return w
}
