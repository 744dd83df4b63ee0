package nurikabe

import "github.com/gridproof/gridproof/puzzle"

const (
	// Assumptions are made only when at most maxSupposed cells are open.
	maxSupposed = 50
	// The most steps in the chain of an assumption, at hard and at expert.
	hardChain   = 6
	expertChain = 60
	// An island's shapes are sought among quickGrowths partial ones. One that has
	// nothing to get to and much room is passed over if it lacks over looseMissing cells.
	quickGrowths = 100
	looseMissing = 3
)

// forecast estimates how far the techniques get in a patch, on bit sets and many
// times faster than the engine. It only chooses between edits: a mistake here
// costs time, since it is the engine that accepts and grades a puzzle.
type forecast struct {
	position
	// solution is the true land, which shows which suppositions are false.
	solution area
	// depth holds the [outlook.depth] for each tier.
	depth [puzzle.Expert + 1]int

	spare  []growing
	search shapeSearch
}

// solve goes as far as a tier can.
func (f *forecast) solve(tier puzzle.Difficulty, solution area) {
	f.solution = solution
	clear(f.depth[:])
	for !f.broken && !f.open().empty() {
		switch {
		case f.easyPass():
		case tier >= puzzle.Medium && f.commonCells(false), tier >= puzzle.Hard && f.bottleneck():
			f.depth[puzzle.Medium]++
		case tier < puzzle.Hard || f.open().count() > maxSupposed:
			return
		case tier == puzzle.Expert && f.commonCells(true), f.assume(tier):
			f.depth[puzzle.Hard]++
		default:
			return
		}
	}
}

// easyPass applies the cheapest easy techniques that find anything.
func (f *forecast) easyPass() bool {
	land, wall := f.land, f.wall
	if f.extendIslands(); f.land == land && f.wall == wall {
		f.wall = f.wall.or(f.soleExits(f.wall))
		f.land = f.land.or(f.soleExits(f.strayLand()))
	}
	claimed := f.land == land && f.wall == wall && f.measureReach()
	f.broken = f.broken || f.land.meets(f.wall)
	return claimed || f.land != land || f.wall != wall
}

// extendIslands walls in finished islands, keeps the others apart, takes their only exits, and avoids pools.
func (f *forecast) extendIslands() {
	var touched area
	for i := len(f.islands) - 1; i >= 0; i-- {
		is := &f.islands[i]
		is.piece = is.piece.flooded(f.land)
		near := is.piece.grown().and(f.board)
		f.wall, touched = f.wall.or(touched.and(near)), touched.or(near)
		exits := near.without(is.piece).without(f.wall)
		switch left := is.size - is.piece.count(); {
		case left == 0:
			f.wall, f.settled = f.wall.or(exits), f.settled.or(is.piece)
			f.islands[i] = f.islands[len(f.islands)-1]
			f.islands = f.islands[:len(f.islands)-1]
		case left < 0 || exits.empty():
			f.broken = true
		case exits == exits.first():
			f.land = f.land.or(exits)
		}
	}
	f.land = f.land.or(f.wall.completions())
}

// strayLand redepth the land that is joined to no clue.
func (f *forecast) strayLand() area {
	f.settled = f.settled.flooded(f.land)
	stray := f.land.without(f.settled)
	for i := range f.islands {
		stray = stray.without(f.islands[i].piece)
	}
	return stray
}

// soleExits redepth the open cell beside each piece of some cells that has just one and must go on.
func (f *forecast) soleExits(cells area) (found area) {
	open := f.open()
	free := cells.and(f.rim) // known to have other ways out
	for starts := cells.and(open.grown()).without(free); !starts.empty(); {
		piece := starts.first()
		for {
			near := piece.grown()
			exits, larger := near.and(open), near.and(cells)
			if exits != exits.first() || larger.meets(free) {
				free = free.or(larger)
				break
			}
			if larger == piece {
				if piece != f.wall {
					found = found.or(exits)
				}
				break
			}
			piece = larger
		}
		starts = starts.without(piece).without(free)
	}
	return found
}

// commonCells settles what all the shapes of one island agree on, of those that
// keep the wall whole and perhaps suit its neighbours.
func (f *forecast) commonCells(neighbours bool) bool {
	for i := range f.islands {
		is := &f.islands[i]
		now := [2]area{is.reach.without(f.land), is.reach.without(f.shared).or(f.wall.and(is.reach.grown()))}
		if now == is.listed && !neighbours {
			continue
		}
		is.listed = now
		if missing := is.size - is.piece.count(); !f.search.begin(&f.position, is) && missing > looseMissing && is.reach.count() > is.size+missing {
			continue
		}
		land, wall := f.open(), f.open()
		if f.search.list(quickGrowths, func(s shape) bool {
			differs := !land.without(s.land).or(wall.without(s.wall)).empty()
			if differs && !f.isCutBy(s) && (!neighbours || !f.isHarmedBy(s, &f.spare)) {
				land, wall = land.and(s.land), wall.and(s.wall)
			}
			return !land.or(wall).empty()
		}) {
			f.land, f.wall, f.broken = f.land.or(land), f.wall.or(wall), land.meets(wall)
			return true
		}
	}
	return false
}

// bottleneck walls a cell without which the wall would be cut.
func (f *forecast) bottleneck() bool {
	for cells := f.open().without(f.solution); !cells.empty(); cells = cells.rest() {
		if f.isCutBy(shape{land: cells.first()}) {
			f.wall = f.wall.or(cells.first())
			return true
		}
	}
	return false
}

// assume gives its true shade to a cell whose other shade breaks a rule. At
// expert, it looks on for as long as the chain would be the longest yet.
func (f *forecast) assume(tier puzzle.Difficulty) bool {
	start, best, limit := f.position, area{}, hardChain
	if tier == puzzle.Expert {
		limit = expertChain
	}
	for cells := f.open().and(f.land.or(f.wall).grown()); !cells.empty(); cells = cells.rest() {
		cell, steps := cells.first(), 0
		f.spare = append(f.spare[:0], start.islands...)
		f.islands, f.land, f.wall = f.spare, f.land.or(cell.without(f.solution)), f.wall.or(cell.and(f.solution))
		for steps < limit && !f.broken && (f.easyPass() || tier == puzzle.Expert && f.commonCells(false)) {
			steps++
		}
		refuted, full := f.broken || f.isCutBy(shape{}), f.open().empty() && len(f.islands) == 0
		if f.position = start; refuted {
			if best, limit = cell, steps-1; steps <= max(f.depth[puzzle.Expert], hardChain) {
				break
			}
		} else if full {
			return false // a second solution
		}
	}
	if best.empty() {
		return false
	}
	f.land, f.wall = f.land.or(best.and(f.solution)), f.wall.or(best.without(f.solution))
	f.depth[puzzle.Expert] = max(f.depth[puzzle.Expert], limit+1)
	return true
}
