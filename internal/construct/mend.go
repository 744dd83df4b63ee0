package construct

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// The changes of a round are more than mendingGap cells apart. A smaller gap
	// takes fewer rounds, but blames more changes for what another did.
	mendingGap = 2
	// A draft is given up after mendingPatience rounds in a row that leave no fewer stalls.
	mendingPatience = 60
	// A stall gets up to mendingTries tries in a round. After each triesPerStep, they may lie one cell further off.
	mendingTries, triesPerStep = 200, 40
	// Rounds that do not help widen later ones by up to mostWidening: they make more changes, further off.
	mostWidening = 2
	// A round with few stalls solves only the cells within mendingFocus of them. Less is quicker, but misses more of what a change does.
	mendingFocus = 6
)

// Mender changes a draft until it is solved without assumptions, for a type whose
// stalls are many and hardly depend on each other.
//
// A round makes a change at nearly every stall, solves the board once, and judges
// each change by the stalls nearest to it. So the rounds hardly grow with the
// board. To drop the bad changes it goes back, and makes the good ones again
// from the random numbers that they had.
type Mender struct {
	*Draft
	// Change tries a random change at a cell and reports whether it made it, in a
	// state that Read takes from the draft's puzzle and solution and Write puts back.
	Read, Write func()
	Change      func(logic.Cell) bool
	// Changes is how many are made at a stall before they are judged.
	Changes int

	widening      int // of the current round
	trials        []trial
	stalls, after []logic.Cell
	before        snapshot
	// focused is set if the latest round solved only the cells in focus.
	focused bool
	inFocus logic.CellSet
}

// trial is one change of a round.
type trial struct {
	cell logic.Cell
	rand Rand
	// gain is how many fewer stalls lie nearest to it afterwards.
	gain int
}

// Mend reports whether it has left no stall.
func (m *Mender) Mend() bool {
	m.stalls = m.stalls[:0]
	for idle, fewest := 0, m.Area(); idle < mendingPatience; idle++ {
		// Only the whole board, as it stands, can show that none is left.
		if len(m.stalls) == 0 {
			if !m.findStalls() {
				return false
			}
			if len(m.after) == 0 {
				return true
			}
			m.stalls = append(m.stalls, m.after...)
		}
		if len(m.stalls) < fewest {
			idle, fewest = 0, len(m.stalls)
		}
		m.widening = m.Rand.IntN(1 + min(idle, mostWidening))
		m.tryChanges()
		if !m.findStalls() {
			return false
		}
		if len(m.after) == 0 && !m.focused {
			return true
		}
		m.keepGains()
	}
	return false
}

// focusOnStalls fills in the cells that are far from every stall, which is quicker than solving them, if there are few stalls.
func (m *Mender) focusOnStalls() {
	const side = 2*mendingFocus + 1
	m.focused = len(m.stalls) > 0 && len(m.stalls)*side*side < m.Area()
	if !m.focused {
		return
	}
	m.inFocus.Reset(m.Grid.Cells)
	for _, stall := range m.stalls {
		for cell := range m.Grid.Square(stall, mendingFocus) {
			m.inFocus.Add(cell)
		}
	}
	for cell := range m.Grid.Cells {
		if !m.inFocus.Has(cell) {
			m.Solver.Fill(cell, m.Solution)
		}
	}
}

// near returns a random cell of the block round a stall. The stall is the first
// open cell in reading order, so its cause is likelier to lie below it or to its right.
func (m *Mender) near(stall logic.Cell, reach int) logic.Cell {
	at := m.Grid.At[stall]
	row := at.Row - reach + m.Rand.IntN(2*reach+2)
	col := at.Col - reach + m.Rand.IntN(2*reach+2)
	return m.Grid.CellAt(min(max(row, 0), m.Height-1), min(max(col, 0), m.Width-1))
}

// change tries cells further and further from a stall, until it has made its changes.
func (m *Mender) change(stall logic.Cell) {
	for try, left := 0, m.Changes*(1+m.widening); try < mendingTries && left > 0; try++ {
		if m.Change(m.near(stall, m.widening+try/triesPerStep)) {
			left--
		}
	}
}

// findStalls solves the board, and takes a cell from the solution wherever it is stuck.
func (m *Mender) findStalls() bool {
	if !m.Spend(1) || !m.Load() {
		return false
	}
	m.after = m.after[:0]
	m.focusOnStalls()
	tier := min(m.Ceiling, puzzle.Medium)
	m.Solver.Propagate(tier)
	for cell := range m.Grid.Cells {
		if m.Solver.Open(cell) {
			m.after = append(m.after, cell)
			m.Solver.Fill(cell, m.Solution)
			m.Solver.Propagate(tier)
		}
	}
	return true
}

func (m *Mender) tryChanges() {
	m.before.take(m.Draft)
	m.trials = m.trials[:0]
	Shuffle(&m.Rand, m.stalls)
	m.Read()
	for _, cell := range m.stalls {
		if len(m.trials) == 0 || m.Grid.Distance(cell, m.nearest(cell).cell) > mendingGap {
			m.trials = append(m.trials, trial{cell: cell, rand: m.Rand})
			m.change(cell)
		}
	}
	m.Write()
}

func (m *Mender) nearest(cell logic.Cell) *trial {
	best, least := 0, m.Area()
	for i := range m.trials {
		if distance := m.Grid.Distance(cell, m.trials[i].cell); distance < least {
			best, least = i, distance
		}
	}
	return &m.trials[best]
}

// keepGains drops the changes that made more stalls, and pieces together the list of those that are left.
func (m *Mender) keepGains() {
	for _, cell := range m.stalls {
		m.nearest(cell).gain++
	}
	for _, cell := range m.after {
		m.nearest(cell).gain--
	}
	m.stalls = slices.DeleteFunc(m.stalls, func(cell logic.Cell) bool { return m.nearest(cell).gain >= 0 })
	anyLoss := slices.ContainsFunc(m.trials, func(t trial) bool { return t.gain < 0 })
	for _, cell := range m.after {
		if m.nearest(cell).gain >= 0 {
			m.stalls = append(m.stalls, cell)
		}
	}
	if anyLoss {
		m.redoGains()
	}
}

func (m *Mender) redoGains() {
	latest := m.Rand
	m.before.restore(m.Draft)
	m.Read()
	for i := range m.trials {
		if m.trials[i].gain >= 0 {
			m.Rand = m.trials[i].rand
			m.change(m.trials[i].cell)
		}
	}
	m.Write()
	m.Rand = latest
}
