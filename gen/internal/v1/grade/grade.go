// Package grade is the vocabulary that the graders in its subpackages share.
//
// A grader solves a puzzle as a person would, always with the weakest technique
// that makes progress, and writes what it used to a [Log]. The strongest tier in
// the log is the puzzle's difficulty; the cost of all steps places its score.
package grade

import "github.com/gridproof/gridproof/puzzle"

// Grader works through a puzzle that has exactly one solution, to the end.
//
// The solution is no source of deductions. It only spares the hard tier from
// trying assumptions that are true, and supplies the outcome of a [Search].
type Grader func(p puzzle.Puzzle, solution puzzle.Solution, log *Log)

// Technique is a named way of reasoning.
type Technique struct {
	Name string
	Tier puzzle.Difficulty
}

// The upper tiers are the same for every type.
var (
	// Assumption supposes one thing and lets easy rules refute it in a short chain.
	Assumption = Technique{"assumption", puzzle.Hard}
	// Search settles a cell that no named technique can.
	Search = Technique{"search", puzzle.Expert}
)

// stepCost is the effort of one step in each tier.
var stepCost = [...]int{puzzle.Easy: 1, puzzle.Medium: 4, puzzle.Hard: 15, puzzle.Expert: 40}

// Mark is a decided cell.
type Mark struct {
	Cell int
	// Value is the cell's value in the solution or, where solutions are
	// labelled, the lattice position of the clue that owns the cell.
	Value int
}

// Reason is one use of a technique.
type Reason struct {
	Technique Technique
	// Why is one plain sentence.
	Why string
}

// Step decides at least one cell.
type Step struct {
	Reason
	Marks []Mark
	// Premises are the deductions since the last step that narrowed the
	// possibilities without deciding a cell.
	Premises []Reason
}

// Log collects a grader's work. The zero value only keeps the tally, which
// allocates nothing.
type Log struct {
	// Explaining asks the grader to call [Log.Explain] after each [Log.Use].
	Explaining bool
	Steps      []Step

	tier     puzzle.Difficulty
	effort   int
	premises []Reason
}

// Use counts one use of a technique.
func (l *Log) Use(t Technique) {
	l.tier = max(l.tier, t.Tier)
	l.effort += stepCost[t.Tier]
}

// Explain records why a technique applied and the cells that it decided. With
// no marks, it becomes a premise of the next step.
func (l *Log) Explain(t Technique, why string, marks ...Mark) {
	if len(marks) == 0 {
		l.premises = append(l.premises, Reason{t, why})
		return
	}
	l.Steps = append(l.Steps, Step{Reason{t, why}, marks, l.premises})
	l.premises = nil
}

// Grade sums up the log for a board of the given size. Within the band of its
// difficulty, the score rises with the effort for each cell.
func (l *Log) Grade(size puzzle.Size) puzzle.Grade {
	tier := max(l.tier, puzzle.Easy)
	within := puzzle.ScoreBand * int64(l.effort) / int64(l.effort+size.Area())
	return puzzle.Grade{Difficulty: tier, Score: puzzle.ScoreBand*int(tier-puzzle.Easy) + int(within)}
}
