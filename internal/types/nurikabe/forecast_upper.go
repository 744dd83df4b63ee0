package nurikabe

import (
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
		found = f.commonCells(&f.islands[home]) || found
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
	p := f.patchOn(&is.reach)
	own, home := f.areaIn(&is.own, p), p.area(f.cellOf[is.home])
	if missing <= 0 || home.empty() || own.count()+missing < is.size {
		return false
	}
	s := &f.search
	s.position = position{board: p.board, rim: p.rim, land: f.areaIn(&f.land, p), wall: f.areaIn(&f.wall, p), shared: f.areaIn(&f.shared, p)}
	if hasGoal := s.begin(is.size, home, own, f.areaIn(&is.reach, p)); !hasGoal && missing > f.limits.looseMissing && room > is.size+missing {
		return false
	}
	common, listed := f.intersectShapes(&f.witnesses[is.home], p)
	if !listed {
		return false
	}
	for cell := range p.cells(common.land) {
		f.decideCell(&f.land, f.spotOf[cell])
	}
	for cell := range p.cells(common.wall) {
		f.decideCell(&f.wall, f.spotOf[cell])
	}
	return common != shape{}
}

// witnesses are the shapes that told most about an island when it was last listed. As long as they
// still fit and have nothing in common, there is no need to list it again.
type witnesses struct {
	top, left int // of their patch
	lands     []area
}

// intersectShapes returns what the shapes of the search in hand have in common, or false if that is nothing or they are too many.
func (f *forecast) intersectShapes(w *witnesses, p *patch) (common shape, listed bool) {
	s, earlier := &f.search, w.lands
	if w.top != p.top || w.left != p.left {
		earlier = nil
	}
	common = shape{s.open(), s.open()}
	telling := f.telling[:0]
	narrow := func(one shape) bool {
		if fewer := common.and(one); fewer != common && !s.isCutBy(one) {
			common, telling = fewer, append(telling, one.land)
		}
		return common != shape{}
	}
	// The latest differ most from the first, and make those between them needless.
	open := true
	for i := len(earlier) - 1; i >= 0 && open; i-- {
		if land := earlier[i]; land.count() == s.size && land.without(s.reach).empty() {
			open = s.offer(land, land.grown(), narrow)
		}
	}
	listed = open && s.list(f.limits.growths, narrow)
	f.telling, *w = w.lands, witnesses{p.top, p.left, telling}
	return common, listed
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
	var best spot
	f.save(&start)
	for at := range cells.all() {
		if !cells.has(at) {
			continue
		}
		f.suppose(at, false)
		rounds, refuted := f.follow(limit, tier == puzzle.Expert)
		if !refuted && f.changed.empty() { // it led nowhere, so neither will what it implies
			for y := cells.top; y < cells.end; y++ {
				cells.bands[y] &^= f.land.bands[y]&f.shaded.bands[y] | f.wall.bands[y]&f.unshaded.bands[y]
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
func (f *forecast) suppose(at spot, truly bool) {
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
