package construct

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// With a fourfold symmetry, rectangles can seldom be matched up as they are in
// pairs. So a tiling keeps whole orbits of cells as sites for its clues, and changes
// rectangles and sites until no rectangle is a misfit: one without exactly one site.

const (
	// A rectangle with one site is laid fitWeight times as readily as a misfit.
	fitWeight = 200
	// resitePercent of the changes at a misfit add or remove sites, and the rest only lay rectangles again.
	resitePercent = 35
	// worsePercent of the changes that leave one more misfit are kept, to get out of dead ends.
	worsePercent = 10
	// Fitting is given up after fittingPatience changes in a row that leave no fewer misfits than ever.
	fittingPatience = 400
	// fittingsPerBoard changes cost about as much as solving the board.
	fittingsPerBoard = 20
)

// fitting is the memory of [Tiling.fitSites].
type fitting struct {
	sites, oldSites []bool
	oldSolution     puzzle.Solution
	// misfits holds a cell of each, and trial those that a change would leave.
	misfits, trial []logic.Cell
}

// liftClues turns the clues into sites.
func (t *Tiling) liftClues() {
	t.fitting.sites = t.fitting.sites[:0]
	for _, clue := range t.Puzzle.Clues {
		t.fitting.sites = append(t.fitting.sites, clue != puzzle.Blank)
	}
	clear(t.Puzzle.Clues)
}

// changeFourfold lays the rectangles round some cells again, and covers any others that are free.
func (t *Tiling) changeFourfold(cells []logic.Cell) bool {
	t.liftClues()
	for _, cell := range cells {
		if t.Solution[cell] != free && t.Rand.Percent(movePercent) {
			t.moveSite(cell)
		} else {
			t.eraseAround(cell)
		}
	}
	if !t.fill() || !t.fitSites() {
		return false
	}
	for cell := range t.Grid.Cells {
		if t.fitting.sites[cell] {
			t.Puzzle.Clues[cell] = t.ClueFor(t.boxAt(cell).Size())
		}
	}
	return true
}

// fitSites reports whether it has left no misfit.
func (t *Tiling) fitSites() bool {
	f := &t.fitting
	f.misfits = t.appendMisfits(f.misfits[:0])
	for changes, idle, fewest := 1, 0, len(f.misfits); len(f.misfits) > 0; changes, idle = changes+1, idle+1 {
		if idle >= fittingPatience || changes%fittingsPerBoard == 0 && !t.Spend(1) {
			return false
		}
		t.refit(t.randomCellOf(Pick(&t.Rand, f.misfits)))
		if len(f.misfits) < fewest {
			idle, fewest = 0, len(f.misfits)
		}
	}
	return true
}

// refit makes a change at a cell of a misfit, and takes it back if it does harm.
func (t *Tiling) refit(cell logic.Cell) {
	f := &t.fitting
	f.oldSites, f.oldSolution = append(f.oldSites[:0], f.sites...), append(f.oldSolution[:0], t.Solution...)
	t.clueless = t.clueless[:0]
	if t.Rand.Percent(resitePercent) {
		t.resite(cell)
	} else {
		t.eraseAround(cell)
	}
	most := len(f.misfits)
	if t.Rand.Percent(worsePercent) {
		most++
	}
	if t.fill() {
		f.trial = t.appendMisfits(f.trial[:0])
		if len(f.trial) <= most {
			f.misfits, f.trial = f.trial, f.misfits
			return
		}
	}
	copy(f.sites, f.oldSites)
	copy(t.Solution, f.oldSolution)
}

// resite takes a site from a misfit that has several. One that has none gets
// one, at times in exchange for that of a rectangle under an image of it.
func (t *Tiling) resite(cell logic.Cell) {
	if t.countSites(t.boxAt(cell)) > 0 {
		for !t.fitting.sites[cell] {
			cell = t.randomCellOf(cell)
		}
		t.setSites(cell, false)
		return
	}
	orbit := t.OrbitOf(cell)
	t.moveSite(logic.Cell(Pick(&t.Rand, orbit[:])))
}

// moveSite makes a cell the only site of its rectangle.
func (t *Tiling) moveSite(cell logic.Cell) {
	for other := range t.boxAt(cell).Cells(t.Width) {
		if t.fitting.sites[other] {
			t.setSites(other, false)
		}
	}
	t.setSites(cell, true)
}

func (t *Tiling) setSites(cell logic.Cell, isSite bool) {
	for _, image := range t.OrbitOf(cell) {
		t.fitting.sites[image] = isSite
	}
}

func (t *Tiling) countSites(box technique.Box) (count int) {
	for cell := range box.Cells(t.Width) {
		if t.fitting.sites[cell] {
			count++
		}
	}
	return count
}

func (t *Tiling) appendMisfits(misfits []logic.Cell) []logic.Cell {
	for cell := range t.Grid.Cells {
		if cell == t.firstCell(cell) && t.countSites(t.boxAt(cell)) != 1 {
			misfits = append(misfits, cell)
		}
	}
	return misfits
}

// favourFits raises the weights of the listed shapes that would have one site.
func (t *Tiling) favourFits(line, place int) {
	for i, shape := range t.shapes {
		if t.countSites(t.boxOf(line, place, shape)) == 1 {
			t.weights[i] *= fitWeight
		}
	}
}
