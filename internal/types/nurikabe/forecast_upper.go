package nurikabe

import (
	"math/bits"

	"github.com/gridproof/gridproof/puzzle"
)

const (
	// The most rounds in a chain that is likely to be a hard assumption, and in a long one.
	hardChain   = 5
	expertChain = 30
	// Hard assumptions are made only when at most openPercent of the cells are open. With more open
	// they are slow to try, and an edit is likelier to help.
	openPercent = 45
	// rivalChoices bounds the search for another solution. More finds more, and costs more where there is none.
	rivalChoices = 40
)

// solve goes as far as a tier can.
func (f *forecast) solve(tier puzzle.Difficulty) {
	f.propagate(tier)
	// Where there is a second solution, every long chain is tried in vain, which is the slowest work of all.
	if choices := rivalChoices; tier < puzzle.Hard || tier == puzzle.Expert && f.hasRival(false, &choices) {
		return
	}
	for !f.broken && f.assume(tier) {
		f.propagate(tier)
	}
}

// propagate goes as far as a tier can without assumptions.
func (f *forecast) propagate(tier puzzle.Difficulty) {
	for progress := true; progress && !f.broken; {
		progress = f.easyRound() || tier > puzzle.Easy && f.listShapes(false)
	}
}

// noteKeyStep counts the step just made, if it is of the tier aimed at.
func (f *forecast) noteKeyStep(tier puzzle.Difficulty) {
	if tier == f.Difficulty {
		f.keySteps.putCell(f.changed.nth(0))
	}
}

// listShapes settles what all the shapes of an island agree on, for all islands or the first where they do.
func (f *forecast) listShapes(all bool) (found bool) {
	for home := range f.unlisted.all() {
		f.unlisted.removeCell(home)
		found = f.commonCells(f.islandOf(home)) || found
		if found && !all {
			f.noteKeyStep(puzzle.Medium)
			break
		}
	}
	return found
}

// commonCells settles what all the shapes of an island that keep the wall whole agree on, if anything.
func (f *forecast) commonCells(is *islandForecast) bool {
	room, missing := is.reach.count(), is.size-is.own.count()
	top, bottom := is.reach.top-1, is.reach.end-2 // as rows of the board
	p := patchAround(f.Grid, (top+bottom)/2, (bits.TrailingZeros64(is.columns)+bits.Len64(is.columns)-1)/2)
	own, home := is.own.in(&p), p.area(f.Grid.CellAt(is.home.Row, is.home.Col))
	if missing <= 0 || home.empty() || own.count()+missing < is.size {
		return false
	}
	s := &f.search
	s.position = position{board: p.board, rim: p.rim, land: f.land.in(&p), wall: f.wall.in(&p), shared: f.shared.in(&p)}
	if hasGoal := s.begin(is.size, home, own, is.reach.in(&p)); !hasGoal && missing > f.limits.looseMissing && room > is.size+missing {
		return false
	}
	common := shape{s.open(), s.open()}
	if !s.list(f.limits.growths, func(one shape) bool {
		if fewer := common.and(one); fewer != common && !s.isCutBy(one) {
			common = fewer
		}
		return common != shape{}
	}) {
		return false
	}
	for cell := range p.cells(common.land) {
		f.decideCell(&f.land, f.Grid.At[cell])
	}
	for cell := range p.cells(common.wall) {
		f.decideCell(&f.wall, f.Grid.At[cell])
	}
	return common != shape{}
}

// assume gives its true shade to a cell whose other shade breaks a rule. At
// expert, if that chain would be the longest so far, it first looks for a shorter one.
func (f *forecast) assume(tier puzzle.Difficulty) (found bool) {
	cells, limit, enough := f.openAmong(&f.untried, true), hardChain, hardChain
	if tier == puzzle.Expert {
		limit, enough = expertChain, max(f.longest, f.usual, 1)
	}
	if tier == puzzle.Hard && 100*f.countOpen() > openPercent*f.Area() {
		return false
	}
	var start checkpoint
	var best puzzle.Cell
	f.save(&start)
	for at := range cells.all() {
		if !cells.has(at) {
			continue
		}
		f.suppose(at, false)
		rounds, refuted := f.follow(limit, tier == puzzle.Expert)
		if !refuted && f.changed.empty() { // it led nowhere, so neither will what it implies
			for y := cells.top; y < cells.end; y++ {
				cells.rows[y] &^= f.land.rows[y]&f.shaded.rows[y] | f.wall.rows[y]&f.unshaded.rows[y]
			}
		}
		if !refuted && tier == puzzle.Hard {
			start.untried.removeCell(at)
		}
		f.restore(&start)
		if refuted {
			best, found, limit = at, true, rounds-1
			if rounds <= enough {
				break
			}
		}
	}
	if found {
		f.suppose(best, true)
		f.noteKeyStep(puzzle.Hard)
		f.longest = max(f.longest, limit+1)
	}
	return found
}

// follow draws up to some rounds of consequences, by easy techniques and perhaps shapes.
func (f *forecast) follow(limit int, shapes bool) (rounds int, refuted bool) {
	for ; rounds < limit && f.easyRound(); rounds++ {
		if shapes && !f.broken {
			f.listShapes(true)
		}
	}
	return rounds, f.broken
}

// suppose gives a cell the shade that it has in the layout, or the other.
func (f *forecast) suppose(at puzzle.Cell, truly bool) {
	if f.shaded.has(at) == truly {
		f.decideCell(&f.wall, at)
	} else {
		f.decideCell(&f.land, at)
	}
}

// hasRival searches briefly for another solution. That is mostly like the
// layout, so after one false shade the true ones go first.
func (f *forecast) hasRival(differs bool, choices *int) bool {
	f.propagate(puzzle.Easy)
	open := f.openAmong(&f.board, false)
	if f.broken || open.empty() {
		return differs && !f.broken
	}
	var start checkpoint
	f.save(&start)
	for _, truly := range [...]bool{differs, !differs} {
		*choices--
		if *choices < 0 {
			break
		}
		f.suppose(open.nth(0), truly)
		found := f.hasRival(differs || !truly, choices)
		f.restore(&start)
		if found {
			return true
		}
	}
	return false
}
