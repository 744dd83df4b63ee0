package construct

import (
	"math/bits"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// A mask fixes where the clues stand, so none can be added or taken away. What
// is left to choose is the solution. The search varies it in one place at a time,
// and keeps a change unless it adds much to the doubt: the number of values that
// the techniques cannot rule out. That is simulated annealing at a steady heat.

const (
	// A seed that aims at no grade spends mediumPercent of its budget on doing without assumptions.
	mediumPercent = 30
	// plantingCost is what each new solution takes from the budget.
	plantingCost = 50
	// A change is up to variations calls of Vary, since many leave every clue as it was.
	variations = 20
	// openPercent of the changes are at an open cell. The rest go anywhere, since the cause may lie far off.
	openPercent = 80
	// A solution that misses its grade is shaken by shakes changes and annealed again, up to gradingRounds times.
	// That is quicker than a new one, and less likely to differ in grade.
	gradingRounds, shakes = 10, 6
	// assumingCost is about how many times as much solving costs with assumptions.
	assumingCost = 2
	// A variable adds its spare values to the doubt, up to mostDoubt, so that those with very many do not drown the rest.
	mostDoubt = 8
	// noSolution is the doubt of clues that break a rule.
	noSolution = 1 << 30
)

// patiences holds how many changes for each cell may bring no new best before a solution is
// given up. Some masks are best begun again and again, and others need one long search.
var patiences = [...]int{3, 3, 3, 3, 10, 10, 30}

// Masked is all that it takes to put a type's clues on a mask.
type Masked struct {
	// Plant fills in a solution that has a clue for every marked cell, or returns false.
	Plant func() bool
	// Vary turns it into another such solution, which differs near a cell. If it returns
	// false its work is undone, so it keeps no state but the draft's solution.
	Vary func(logic.Cell) bool
	// ClueAt returns the clue that the solution gives a marked cell.
	ClueAt func(logic.Cell) puzzle.Clue
	// Clues stands in for those three in a type whose solutions can seldom be varied without
	// losing a clue. It lists all that a cell can hold, and the search chooses among them.
	Clues []puzzle.Clue
	// Heat is how much doubt a change may add: each further Heat is half as likely to be kept.
	// More gets out of more dead ends, and holds on less to what was gained.
	Heat int
	// Finish, if set, takes a draft that the techniques solve to its grade. Without it the solution is varied further.
	Finish func() bool
}

// Builder returns what [Type.NewMaskBuilder] must.
func (m Masked) Builder(d *Draft) func() bool {
	return (&maskSearch{Draft: d, parts: m}).attempt
}

type maskSearch struct {
	*Draft
	parts  Masked
	before snapshot
	// variables is how many the model declares for this mask.
	variables logic.Var
	// open lists the cells that the techniques leave open in the solution that was kept last.
	open []logic.Cell
}

func (m *maskSearch) attempt() bool {
	if !m.Spend(plantingCost) || !m.plant() || !m.Load() {
		return false
	}
	m.variables = logic.Var(len(m.Solver.Declared()))
	if m.Difficulty == 0 && m.budget < m.maskBudget()*(100-mediumPercent)/100 {
		m.Ceiling = puzzle.Hard
	}
	if m.parts.Finish != nil {
		return m.anneal() && m.parts.Finish()
	}
	for range gradingRounds {
		if !m.anneal() {
			return false
		}
		if m.Repair(m.rework) {
			return true
		}
		m.shake()
	}
	return false
}

// shake makes a few changes whatever doubt they add, so that annealing leads to another puzzle nearby.
func (m *maskSearch) shake() {
	for range shakes {
		if !m.Spend(1) {
			continue
		}
		changed := m.change(m.Rand.Cell(m.Grid))
		if changed && m.doubt() == noSolution {
			m.before.restore(m.Draft)
		}
	}
}

// yieldsToAssumptions reports whether a draft that may need them is solved with them.
func (m *maskSearch) yieldsToAssumptions() bool {
	if m.Ceiling < puzzle.Hard || m.parts.Finish != nil || m.blanks() > 0 {
		return false
	}
	// Assumptions are checked against a solution, which chosen clues do not have yet.
	if m.choosesClues() && !m.solve() {
		return false
	}
	return m.Spend(assumingCost) && m.Load() && m.Solver.Settle(puzzle.Hard, m.Solution)
}

// blanks counts the marked cells that have no clue.
func (m *maskSearch) blanks() int { return m.Mask.Count() - m.Puzzle.ClueCount() }

func (m *maskSearch) choosesClues() bool { return m.parts.Clues != nil }

func (m *maskSearch) plant() bool {
	if m.choosesClues() {
		return true
	}
	if !m.parts.Plant() {
		return false
	}
	m.printClues()
	return true
}

func (m *maskSearch) printClues() {
	for cell := range m.Grid.Cells {
		if m.Mask.Has(cell) {
			m.Puzzle.Clues[cell] = m.parts.ClueAt(cell)
		}
	}
}

// anneal varies the solution until the techniques find it, and reports whether they do.
func (m *maskSearch) anneal() bool {
	patience := Pick(&m.Rand, patiences[:]) * m.Area()
	now := m.doubt()
	m.listOpen()
	for idle, least := 0, now; now > 0; idle++ {
		if idle >= patience || now == noSolution || !m.Spend(1) {
			return false
		}
		if !m.change(m.target()) {
			continue
		}
		next := m.doubt()
		if next > now+m.allowance() {
			m.before.restore(m.Draft)
			continue
		}
		now = next
		m.listOpen()
		if now > 0 && m.yieldsToAssumptions() {
			return true
		}
		if now < least {
			idle, least = 0, now
		}
	}
	return true
}

// doubt solves the puzzle without assumptions, and adds up the values that are not ruled out yet.
func (m *maskSearch) doubt() (sum int) {
	m.Load() // a mask that has loaded once always does
	if !m.Solver.Exhaust(min(m.Ceiling, puzzle.Medium)) {
		return noSolution
	}
	sum = blankDoubt * m.blanks()
	if sum == 0 && m.Solver.Solved() {
		if m.choosesClues() && !m.solve() {
			return noSolution
		}
		return 0
	}
	for v := range m.variables {
		sum += min(m.Solver.Domain(v).Count()-1, mostDoubt)
	}
	return sum
}

func (m *maskSearch) listOpen() {
	m.open = m.open[:0]
	for cell := range m.Grid.Cells {
		if m.Solver.Open(cell) || m.Mask.Has(cell) && m.Puzzle.Clues[cell] == puzzle.Blank {
			m.open = append(m.open, cell)
		}
	}
}

func (m *maskSearch) target() logic.Cell {
	if m.Rand.Percent(openPercent) {
		return Pick(&m.Rand, m.open)
	}
	return m.Rand.Cell(m.Grid)
}

// allowance is how much doubt the next change may add.
func (m *maskSearch) allowance() int {
	const halvings = 16
	heats := bits.TrailingZeros(uint(m.Rand.IntN(1<<halvings) | 1<<halvings))
	return heats*m.parts.Heat + m.Rand.IntN(m.parts.Heat)
}

// change varies the solution near a cell until a clue differs, and reports
// whether one does. It leaves in m.before the draft just before that.
func (m *maskSearch) change(cell logic.Cell) bool {
	if m.choosesClues() {
		m.before.take(m.Draft)
		m.changeClues(cell, blankPercent)
		return true
	}
	for range variations {
		m.before.take(m.Draft)
		if !m.parts.Vary(cell) {
			m.before.restore(m.Draft)
			continue
		}
		m.printClues()
		if !slices.Equal(m.Puzzle.Clues, m.before.puzzle.Clues) {
			return true
		}
	}
	return false
}

// rework serves [Draft.Repair].
func (m *maskSearch) rework(cells []logic.Cell) (changed bool) {
	for _, cell := range cells {
		changed = m.changeSolution(cell) || changed
	}
	return changed
}

// changeSolution is [maskSearch.change], but leaves a clue in every marked cell, and their solution.
func (m *maskSearch) changeSolution(cell logic.Cell) bool {
	if !m.choosesClues() {
		return m.change(cell)
	}
	for range variations {
		m.before.take(m.Draft)
		m.changeClues(cell, 0)
		if !slices.Equal(m.Puzzle.Clues, m.before.puzzle.Clues) && m.solve() {
			return true
		}
		m.before.restore(m.Draft)
	}
	return false
}
